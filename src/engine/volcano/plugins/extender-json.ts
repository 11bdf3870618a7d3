// Matches pkg/scheduler/plugins/extender/argument.go in Volcano.
// It sends its own structures, as Go encodes them.
import { groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { JobInfo, QueueInfo, TaskInfo, TaskStatus } from '../model.ts';
import type { ResourceColumns } from '../node-resources.ts';
import { CPU, MEMORY, minus, PODS, type ReadonlyResourceVector } from '../resource-vector.ts';
import type { Session } from '../session.ts';

/** Each is sent as 2 to the power of its index. */
const STATUSES: readonly TaskStatus[] = [
  'Pending',
  'Allocated',
  'Pipelined',
  'Binding',
  'Bound',
  'Running',
  'Releasing',
  'Succeeded',
  'Failed',
  'Unknown',
];
const codeOf = (status: TaskStatus): number => 2 ** STATUSES.indexOf(status);

/** A pod from a manifest has no uid. */
export const idOf = ({ uid, key }: Pod): string => uid ?? key;

function keyed<T>(items: Iterable<T>, keyOf: (item: T) => string, encode: (item: T) => object): object {
  return Object.fromEntries(Array.from(items, (item) => [keyOf(item), encode(item)]));
}

/** Encodes the session's state as it is at each call. */
export class ExtenderJson {
  private readonly session: Session;
  private readonly tasks: ReadonlyMap<Pod, TaskInfo>;

  constructor(session: Session) {
    this.session = session;
    this.tasks = new Map(session.jobs.flatMap(({ tasks }) => tasks.map((task) => [task.pod, task])));
  }

  all(): object {
    const { jobs, cluster, nodeResources, clusterInfo } = this.session;
    return {
      Jobs: keyed(
        jobs,
        ({ key }) => key,
        (job) => this.job(job),
      ),
      Nodes: keyed(
        Array.from(nodeResources.usable, (index) => cluster.nodeAt(index)),
        ({ name }) => name,
        (node) => this.node(node),
      ),
      Queues: keyed(
        clusterInfo.queues.values(),
        ({ name }) => name,
        (queue) => this.queue(queue),
      ),
    };
  }

  task(pod: Pod): object {
    const task = this.tasks.get(pod);
    const { amounts, isBestEffort } = this.session.clusterInfo.requestOf(pod);
    const request = this.resource(amounts);
    return {
      UID: idOf(pod),
      Job: task?.job.key ?? '',
      Name: pod.name,
      Namespace: pod.namespace,
      TaskRole: task?.role ?? '',
      Resreq: request,
      InitResreq: request,
      NodeName: (task ?? pod).node?.name ?? '',
      Status: codeOf(task?.status ?? (pod.isTerminating ? 'Releasing' : 'Running')),
      Priority: task?.priority ?? pod.priority,
      BestEffort: isBestEffort,
      SchGated: task?.isGated ?? false,
      Pod: pod.toObject(),
    };
  }

  node({ name, index, object, pods }: Node): object {
    const { nodeResources } = this.session;
    const own = (columns: ResourceColumns): number[] => columns.map((column) => column[index]!);
    const [allocatable, idle] = [own(nodeResources.allocatable), own(nodeResources.idle)];
    return {
      Name: name,
      Node: object,
      Allocatable: { ...this.resource(allocatable), MaxTaskNum: allocatable[PODS] },
      Idle: this.resource(idle),
      Used: this.resource(minus(allocatable, idle)),
      Releasing: this.resourceOf(pods, 'Releasing'),
      Pipelined: this.resourceOf(pods, 'Pipelined'),
      Tasks: keyed(
        pods,
        ({ key }) => key,
        (pod) => this.task(pod),
      ),
    };
  }

  job({ key, group, queue, priority, minMember, tasks, allocated, phase }: JobInfo): object {
    const byId = (some: readonly TaskInfo[]): object =>
      keyed(
        some.map(({ pod }) => pod),
        idOf,
        (pod) => this.task(pod),
      );
    const { metadata, spec } = group;
    return {
      UID: key,
      Name: metadata.name,
      Namespace: metadata.namespace,
      Queue: queue.name,
      Priority: priority,
      MinAvailable: minMember,
      TaskMinAvailable: spec.minTaskMember ?? {},
      Tasks: byId(tasks),
      TaskStatusIndex: keyed(
        groupBy(tasks, ({ status }) => status),
        ([status]) => `${codeOf(status)}`,
        ([, some]) => byId(some),
      ),
      Allocated: this.resource(allocated),
      TotalRequest: this.resource(this.session.dimensions.sum(tasks, ({ request }) => request.amounts)),
      CreationTimestamp: metadata.creationTimestamp,
      PodGroup: { metadata, spec, status: { phase } },
    };
  }

  queue({ name, object: { metadata, spec, status } }: QueueInfo): object {
    return { UID: name, Name: name, Weight: spec.weight ?? 1, Queue: { metadata, spec, status } };
  }

  private resourceOf(pods: Iterable<Pod>, status: TaskStatus): object {
    const { dimensions, clusterInfo } = this.session;
    const some = [...pods].filter(
      (pod) => (this.tasks.get(pod)?.status ?? (pod.isTerminating && 'Releasing')) === status,
    );
    return this.resource(dimensions.sum(some, (pod) => clusterInfo.requestOf(pod).amounts));
  }

  private resource(amounts: ReadonlyResourceVector): object {
    const scalars = this.session.dimensions.names.flatMap((name, d) =>
      d === CPU || d === MEMORY || !amounts[d] ? [] : [[name, amounts[d]] as const],
    );
    return { MilliCPU: amounts[CPU], Memory: amounts[MEMORY], ScalarResources: Object.fromEntries(scalars) };
  }
}
