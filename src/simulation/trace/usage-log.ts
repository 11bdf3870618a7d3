import type { ClusterEvent } from '../../apiserver/events.ts';
import { tally } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import type { Pod } from '../../cluster/pod.ts';
import { isUnreachable, type NodeObject } from '../../kube/objects/node.ts';
import { nanosOf, schedulerAmount } from '../../kube/quantity.ts';
import type { SimulationContext } from '../programs.ts';
import type { Job } from './job.ts';

/** The cluster from one time, in epoch milliseconds, until the next sample. Amounts are in the scheduler's units. */
export interface Sample {
  time: number;
  waiting: number;
  running: number;
  requested: ReadonlyMap<string, number>;
  allocatable: ReadonlyMap<string, number>;
}

/** Follows how many jobs wait and run, and how much of the cluster is taken. */
export class UsageLog {
  /** For each resource, its amount times the milliseconds of the runs that evictions undid. */
  readonly lost = new Map<string, number>();
  private readonly context: SimulationContext;
  private readonly earlier: Sample[] = [];
  private readonly present: Sample & Record<'requested' | 'allocatable', Map<string, number>>;

  constructor(context: SimulationContext) {
    const { cluster, api, events } = context;
    this.context = context;
    this.present = { time: events.now, waiting: 0, running: 0, requested: new Map(), allocatable: new Map() };
    for (const node of cluster.nodes) {
      this.addNode(node.object, 1);
      for (const pod of node.pods) this.addPod(pod, 1);
    }
    api.watch((event) => this.clusterChanged(event));
  }

  get samples(): Sample[] {
    return [...this.earlier, this.present];
  }

  /** Takes a job out of the counts before its state changes, and puts it back afterwards. */
  count(job: Job, sign: 1 | -1): void {
    this.catchUp();
    this.present[job.isRunning ? 'running' : 'waiting'] += sign;
  }

  loseWork({ requests }: Pod, since: number): void {
    for (const { resource, amount } of requests)
      tally(this.lost, resource.name, amount * (this.context.events.now - since));
  }

  private clusterChanged(event: ClusterEvent): void {
    if (event.type === 'object') {
      if (event.before?.kind === 'Node') this.addNode(event.before, -1);
      if (event.after?.kind === 'Node') this.addNode(event.after, 1);
    } else if (event.type === 'pod-bound' || (event.type === 'pod-created' && event.pod.node))
      this.addPod(event.pod, 1);
    else if (event.type === 'pod-removed' && event.node) this.addPod(event.pod, -1);
  }

  private addPod({ requests, isFinished }: Pod, sign: number): void {
    this.catchUp();
    for (const { resource, amount } of isFinished ? [] : requests)
      tally(this.present.requested, resource.name, sign * amount);
  }

  private addNode(node: NodeObject | undefined, sign: number): void {
    this.catchUp();
    if (!node || isUnreachable(node)) return;
    // Earlier samples share the map.
    if (this.earlier.at(-1)?.allocatable === this.present.allocatable)
      this.present.allocatable = new Map(this.present.allocatable);
    for (const [name, quantity] of Object.entries(node.status?.allocatable ?? {}))
      tally(this.present.allocatable, name, sign * Number(schedulerAmount(name, nanosOf(quantity))));
  }

  private catchUp(): void {
    const { present } = this;
    const { now } = this.context.events;
    if (now === present.time) return;
    checkHeap(ENTRY_BYTES, 'the trace');
    this.earlier.push({ ...present, requested: new Map(present.requested) });
    present.time = now;
  }
}
