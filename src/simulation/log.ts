import type { ClusterApi } from '../apiserver/cluster-api.ts';
import type { ClusterEvent } from '../apiserver/events.ts';
import type { Pod } from '../cluster/pod.ts';
import { devicesHeldBy } from '../cluster/pod-claims.ts';
import { workloadOf } from '../cluster/workloads.ts';
import type { EventQueue } from '../controllers/event-queue.ts';
import type { Binding, Eviction } from './outcome.ts';

/** The bindings and evictions of one simulation, in order. */
export class SimulationLog {
  readonly bindings: Binding[] = [];
  readonly evictions: Eviction[] = [];
  /** For each evicted pod, the eviction that ended it. */
  readonly evicted = new Map<Pod, Eviction>();
  /** For each replacement pod, the eviction that it makes up for. */
  readonly replaced = new Map<Pod, Eviction>();
  /** The keys of the pods that were created for any other reason. */
  readonly created = new Set<string>();
  readonly addedNodes = new Set<string>();
  private readonly api: ClusterApi;
  private readonly events: EventQueue;

  constructor(api: ClusterApi, events: EventQueue) {
    this.api = api;
    this.events = events;
    api.watch((event) => this.record(event));
  }

  private record(event: ClusterEvent): void {
    const { round } = this.events;
    if (event.type === 'pod-bound') {
      const devices = devicesHeldBy(this.api.cluster.objects, event.pod);
      const binding: Binding = { pod: event.pod.key, node: event.node.name, round };
      if (devices.length > 0 || event.pod.spec.resourceClaims) binding.devices = devices;
      this.bindings.push(binding);
      const eviction = this.replaced.get(event.pod);
      if (eviction) eviction.landedOn = event.node.name;
    } else if (event.type === 'pod-evicted') {
      const { pod, cause } = event;
      const workload = workloadOf(this.api.cluster.objects, pod);
      const node = pod.node?.name ?? '';
      const eviction = { pod: pod.key, node, ...cause, round, workload, replacement: null, landedOn: null };
      this.evictions.push(eviction);
      if (!event.wasTerminating) this.evicted.set(pod, eviction);
    } else if (event.type === 'pod-created') {
      const eviction = event.replaces && this.evicted.get(event.replaces);
      if (!eviction) return void this.created.add(event.pod.key);
      eviction.replacement = event.pod.key;
      this.replaced.set(event.pod, eviction);
    } else if (event.type === 'object' && event.after?.kind === 'Node' && !event.before) {
      this.addedNodes.add(event.after.metadata.name);
    }
  }
}
