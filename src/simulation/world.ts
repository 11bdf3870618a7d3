import { checkHeap } from '../base/memory.ts';
import type { Random } from '../base/random.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Node } from '../cluster/node.ts';
import type { Pod } from '../cluster/pod.ts';
import { workloadOf } from '../cluster/workloads.ts';
import { assumePod, type Reservation } from '../engine/framework/reservation.ts';
import { volumePlanOf } from '../engine/plugins/volumes/volume-binding.ts';
import { formatTime } from '../kube/time.ts';
import { SimulatedExtenders } from './extenders/extenders.ts';
import type { Binding, Eviction } from './outcome.ts';

/** A cluster during one simulation. Programs act on it through `bind` and `evict`, which keep the record. */
export class World {
  readonly cluster: Cluster;
  readonly random: Random;
  readonly extenders: SimulatedExtenders;
  /** Epoch milliseconds. */
  now: number;
  round = 0;
  readonly bindings: Binding[] = [];
  readonly evictions: Eviction[] = [];
  readonly evicted = new Map<Pod, Eviction>();
  /** Evicted, and not yet seen by their controllers. */
  readonly unreplaced: { pod: Pod; eviction: Eviction }[] = [];
  /** For each replacement pod, the eviction that it makes up for. */
  readonly replaced = new Map<Pod, Eviction>();
  /** Called just before a replacement is bound, while the cluster is as its scheduler saw it. */
  onLanding: ((pod: Pod, node: Node, eviction: Eviction) => void) | undefined = undefined;
  private starting: Pod[] = [];
  private leaving: Pod[];

  constructor(cluster: Cluster, random: Random, now: number, extenders = new SimulatedExtenders(cluster, [])) {
    this.cluster = cluster;
    this.random = random;
    this.extenders = extenders;
    this.now = now;
    this.leaving = [...cluster.pods.values()].filter((pod) => pod.isTerminating);
  }

  bind(pod: Pod, node: Node, reservations: readonly Reservation[]): void {
    checkHeap();
    const eviction = this.replaced.get(pod);
    if (eviction) this.onLanding?.(pod, node, eviction);
    this.extenders.recordBinding(pod, node, volumePlanOf(reservations));
    assumePod(this.cluster, pod, node, reservations);
    this.starting.push(pod);
    this.bindings.push({ pod: pod.key, node: node.name, round: this.round });
    if (eviction) eviction.landedOn = node.name;
  }

  /** The pod holds its room until the next `settle`. Budgets are the caller's to respect and to spend. */
  evict(pod: Pod, cause: Pick<Eviction, 'by' | 'plugin' | 'reason'>): Eviction {
    const workload = workloadOf(this.cluster.objects, pod);
    const eviction = {
      pod: pod.key,
      node: pod.node?.name ?? '',
      ...cause,
      round: this.round,
      workload,
      replacement: null,
      landedOn: null,
    };
    this.evictions.push(eviction);
    if (pod.isTerminating) return eviction;
    this.evicted.set(pod, eviction);
    this.cluster.terminate(pod, formatTime(this.now));
    this.leaving.push(pod);
    this.unreplaced.push({ pod, eviction });
    return eviction;
  }

  /** What kubelets do between two scheduling cycles: terminating pods vanish and bound ones start. False if none did. */
  settle(): boolean {
    const { cluster, starting, leaving } = this;
    [this.starting, this.leaving] = [[], []];
    const running = {
      phase: 'Running',
      startTime: formatTime(this.now),
      conditions: [{ type: 'Ready', status: 'True' }],
    };
    for (const pod of starting) if (!pod.isTerminating) cluster.setStatus(pod, running);
    for (const pod of leaving) if (cluster.pod(pod.key) === pod) cluster.removePod(pod);
    return starting.length + leaving.length > 0;
  }
}
