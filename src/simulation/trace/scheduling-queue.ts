// Matches pkg/scheduler/backend/queue/scheduling_queue.go in Kubernetes.
import type { ClusterEvent } from '../../apiserver/events.ts';
import { getOrCreate } from '../../base/collections.ts';
import { Heap } from '../../base/heap.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { SchedulerConfig } from '../../config/kube-scheduler/load.ts';
import { byQueueOrder } from '../../engine/plugins/priority-sort.ts';
import { isGateOn } from '../../kube/feature-gates.ts';
import type { SimulatedKubeScheduler } from '../kube-scheduler.ts';
import { Alarm, nextTick } from './alarm.ts';
import type { TimedProgram, TraceContext } from './programs.ts';

/** How often kube-scheduler looks for pods whose back-off has ended. */
const FLUSH_MS = 1000;

/** Pending pods that get the same answer from the same cluster, oldest first. If one fails, all have failed. */
interface Peers {
  /** For each pod, what `failures` was when it came. */
  pods: Map<Pod, number>;
  failures: number;
  /** When the back-off ends. */
  readyAt: number;
  /** What `changes` was at the last failure. */
  failedAt: number;
}

/** Tries each pod as it arrives, and one that failed again when the cluster has changed and its back-off has ended. */
export class SchedulingQueue implements TimedProgram {
  private readonly context: TraceContext;
  private readonly scheduler: SimulatedKubeScheduler;
  private readonly onFailure: (pod: Pod) => void;
  private readonly alarm: Alarm;
  private readonly initialBackoffMs: number;
  private readonly maxBackoffMs: number;
  private readonly peers = new Map<string, Peers>();
  private readonly keys = new Map<Pod, string>();
  /** Those that another pod's binding may help: by affinity, by spread, or in a group. */
  private readonly awaitingPods = new Set<Peers>();
  /** How many changes there have been that could let a failed pod fit. */
  private changes = 0;

  constructor(
    context: TraceContext,
    scheduler: SimulatedKubeScheduler,
    { resolved, effective }: SchedulerConfig,
    onFailure: (pod: Pod) => void,
  ) {
    this.context = context;
    this.scheduler = scheduler;
    this.onFailure = onFailure;
    this.alarm = new Alarm(context.events, 'schedule', () => this.pass());
    // With this gate a scheduler that has nothing else to do does not wait for a back-off to end.
    const backsOff = !isGateOn('SchedulerPopFromBackoffQ', resolved.release, resolved.featureGates);
    this.initialBackoffMs = backsOff ? effective.podInitialBackoffSeconds * 1000 : 0;
    this.maxBackoffMs = backsOff ? effective.podMaxBackoffSeconds * 1000 : 0;
    for (const pod of context.cluster.pendingPods().sort(byQueueOrder)) this.add(pod);
    context.api.watch((event) => this.clusterChanged(event));
  }

  wake(): void {
    if (this.peers.size > 0) this.alarm.set(this.context.events.now);
  }

  arePeers(a: Pod, b: Pod): boolean {
    return this.keys.get(a) === this.keys.get(b);
  }

  /** Leaves the scheduler with the reason of each pod that still waits. */
  finish(): void {
    this.scheduler.review(this.context.cluster.pendingPods().filter((pod) => this.keys.has(pod)));
  }

  private clusterChanged(event: ClusterEvent): void {
    if (event.type === 'pod-created') this.add(event.pod);
    else if (event.type === 'object' || event.type === 'pod-removed') this.changes++;
    else if (event.type === 'pod-bound') for (const peers of this.awaitingPods) peers.failedAt = -1;
    if (event.type === 'pod-removed' || (event.type !== 'object' && !event.pod.isPending)) this.delete(event.pod);
  }

  private add(pod: Pod): void {
    if (!pod.isPending || !this.scheduler.names.includes(pod.schedulerName)) return;
    const key = this.scheduler.peerKeyOf(pod);
    const peers = getOrCreate(this.peers, key, () => ({ pods: new Map(), failures: 0, readyAt: 0, failedAt: -1 }));
    peers.pods.set(pod, peers.failures);
    // A new pod is tried at once, though only the oldest of its peers can gain by that.
    peers.failedAt = -1;
    this.keys.set(pod, key);
    const { affinity, topologySpreadConstraints, schedulingGroup } = pod.spec;
    if (affinity?.podAffinity ?? topologySpreadConstraints ?? schedulingGroup) this.awaitingPods.add(peers);
  }

  private delete(pod: Pod): void {
    const key = this.keys.get(pod);
    if (key === undefined) return;
    const peers = this.peers.get(key)!;
    this.keys.delete(pod);
    peers.pods.delete(pod);
    if (peers.pods.size > 0) return;
    this.peers.delete(key);
    this.awaitingPods.delete(peers);
  }

  private pass(): void {
    const { cluster, events } = this.context;
    if (!this.context.takeTurn()) return;
    const turns = new Heap<{ pod: Pod; peers: Peers; rest: Iterator<Pod, undefined> }>((a, b) =>
      byQueueOrder(a.pod, b.pod),
    );
    const takeNext = (peers: Peers, rest: Iterator<Pod, undefined>): void => {
      const { value: pod } = rest.next();
      if (pod) turns.push({ pod, peers, rest });
    };
    for (const peers of this.peers.values()) {
      if (peers.failedAt === this.changes) continue;
      if (peers.readyAt <= events.now) takeNext(peers, peers.pods.keys());
      else this.alarm.set(peers.readyAt);
    }
    for (let turn; (turn = turns.pop());) {
      const { pod, peers, rest } = turn;
      const { revision } = cluster;
      if (peers.pods.has(pod)) this.scheduler.cycle([pod]);
      if (peers.pods.has(pod)) this.failed(pod, peers);
      // A pod that preempts, or waits for its victims to go, says nothing of the next.
      if (!peers.pods.has(pod) || pod.nominatedNode || cluster.revision !== revision) takeNext(peers, rest);
    }
  }

  private failed(pod: Pod, peers: Peers): void {
    const { now } = this.context.events;
    const attempts = ++peers.failures - peers.pods.get(pod)!;
    const backoffMs = Math.min(this.maxBackoffMs, this.initialBackoffMs * 2 ** Math.min(attempts - 1, 32));
    peers.readyAt = backoffMs > 0 ? nextTick(now + backoffMs, FLUSH_MS) : now;
    peers.failedAt = this.changes;
    this.onFailure(pod);
  }
}
