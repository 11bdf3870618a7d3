// Matches pkg/scheduler/plugins/task-topology/manager.go in Volcano.
import { compareText, getOrCreate, sumOf, tally } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import { ROLE_KEY } from '../../../kube/objects/volcano.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import { MEMORY } from '../resource-vector.ts';

/** Pods that should share a node. */
export interface Bucket {
  index: number;
  /** Those that have not been given a node. */
  waiting: Set<TaskInfo>;
  /** How many it has of each role, and how many on each node. */
  roles: Map<string, number>;
  nodes: Map<Node, number>;
  /** The requests of its waiting pods as one number, which keeps buckets even. */
  load: number;
}

/** Sets of roles. A set of one role relates the pods of that role to each other. */
type Relation = readonly (readonly string[])[];

const roleOf = ({ pod }: TaskInfo): string => pod.annotations?.[ROLE_KEY] ?? '';

/** Undefined if the PodGroup asks for no topology, or names a role twice in a set, or one that it has no pod of. */
export function bucketsOf(job: JobInfo): JobBuckets | undefined {
  const [affinity = [], antiAffinity = [], order = []] = ['affinity', 'anti-affinity', 'task-order'].map((key) =>
    job.group.metadata.annotations?.[`volcano.sh/task-topology-${key}`]?.split(';').map((set) => set.split(',')),
  );
  const sets = [...affinity, ...antiAffinity, ...order].map((set) => set.filter(Boolean));
  if (sets.length === 0) return undefined;
  const roles = new Set(job.tasks.map(({ role }) => role));
  const isValid = sets.every((set) => new Set(set).size === set.length && set.every((role) => roles.has(role)));
  return isValid ? new JobBuckets(job, affinity, antiAffinity, order.flat()) : undefined;
}

export class JobBuckets {
  readonly byTask = new Map<TaskInfo, Bucket>();
  /** The size of the largest bucket. */
  largest = 0;
  private readonly affinity: Relation;
  private readonly antiAffinity: Relation;
  private readonly order: readonly string[];
  /** By node, how many pods of each role this cycle has put there. */
  private readonly arrivals = new Map<Node, Map<string, number>>();

  constructor(job: JobInfo, affinity: Relation, antiAffinity: Relation, order: readonly string[]) {
    this.affinity = affinity;
    this.antiAffinity = antiAffinity;
    this.order = order;
    const buckets: Bucket[] = [];
    const tasks = job.tasks
      .filter((task) => roleOf(task) && this.rankOf(roleOf(task)) > 0)
      .sort((a, b) =>
        a.node || b.node
          ? Number(!a.node) - Number(!b.node) || compareText(a.node!.name, b.node!.name)
          : this.compareRoles(a, b) || compareText(a.pod.name, b.pod.name),
      );
    for (const task of tasks) {
      const { node, request } = task;
      let bucket = node ? buckets.find(({ nodes }) => nodes.has(node)) : this.bestFor(roleOf(task), buckets);
      if (!bucket)
        buckets.push(
          (bucket = { index: buckets.length, waiting: new Set(), roles: new Map(), nodes: new Map(), load: 0 }),
        );
      this.byTask.set(task, bucket);
      tally(bucket.roles, roleOf(task), 1);
      this.largest = Math.max(
        this.largest,
        sumOf(bucket.roles.values(), (count) => count),
      );
      if (node) tally(bucket.nodes, node, 1);
      else {
        bucket.waiting.add(task);
        bucket.load += sumOf(request.amounts.entries(), ([d, amount]) => (d === MEMORY ? amount / 2 ** 20 : amount));
      }
    }
  }

  /** By the order that the PodGroup gives, and then the most constrained role first. */
  compareRoles(a: TaskInfo, b: TaskInfo): number {
    const placeOf = (task: TaskInfo): number =>
      this.order.includes(roleOf(task)) ? this.order.indexOf(roleOf(task)) : this.order.length;
    return placeOf(a) - placeOf(b) || this.rankOf(roleOf(b)) - this.rankOf(roleOf(a));
  }

  /** As in Volcano, this is not taken back when the statement is discarded. */
  arrive(task: TaskInfo, node: Node): void {
    tally(
      getOrCreate(this.arrivals, node, () => new Map<string, number>()),
      roleOf(task),
      1,
    );
    const bucket = this.byTask.get(task);
    if (bucket?.waiting.delete(task)) tally(bucket.nodes, node, 1);
  }

  /** How many of the pods that this cycle has put on the node the task is to keep away from. */
  clashesOn(node: Node, task: TaskInfo): number {
    return countRelated(this.antiAffinity, roleOf(task), this.arrivals.get(node));
  }

  private rankOf(role: string): number {
    const isIn = (relation: Relation, isAlone: boolean): boolean =>
      relation.some((set) => (set.length === 1) === isAlone && set.includes(role));
    const { affinity, antiAffinity } = this;
    return (
      [isIn(antiAffinity, false), isIn(affinity, true), isIn(affinity, false), isIn(antiAffinity, true)].lastIndexOf(
        true,
      ) + 1
    );
  }

  /** The bucket that draws the role most, or the lightest of those. None if every bucket repels it. */
  private bestFor(role: string, buckets: readonly Bucket[]): Bucket | undefined {
    let [best, most]: [Bucket | undefined, number] = [undefined, 0];
    for (const bucket of buckets) {
      const pull =
        countRelated(this.affinity, role, bucket.roles) - countRelated(this.antiAffinity, role, bucket.roles);
      if (pull > most || (pull === most && (!best || bucket.load < best.load))) [best, most] = [bucket, pull];
    }
    return best;
  }
}

function countRelated(relation: Relation, role: string, counts: ReadonlyMap<string, number> | undefined): number {
  const isRelated = (other: string): boolean =>
    relation.some((set) => (set.length === 1) === (other === role) && set.includes(role) && set.includes(other));
  return sumOf(counts ?? [], ([other, count]) => (isRelated(other) ? count : 0));
}
