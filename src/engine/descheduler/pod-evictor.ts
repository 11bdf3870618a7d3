// Matches pkg/descheduler/evictions/evictions.go in the descheduler.
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy, ResolvedProfile, Step } from '../../config/descheduler/resolved.ts';
import { formatTime } from '../../kube/time.ts';
import type { ClusterView } from './cluster-view.ts';
import { DefaultEvictor } from './default-evictor.ts';
import type { Destinations } from './destinations.ts';
import { EvictionLimits } from './limits.ts';
import type { Refusal } from './refusal.ts';
import type { EvictionCandidate } from './strategies/strategy.ts';

export interface ProposedEviction extends EvictionCandidate {
  node: Node;
  step: Step;
}

export interface EvictionOutcome extends ProposedEviction {
  /** Absent when the pod was evicted. */
  refusal?: Refusal | undefined;
}

/**
 * Yields each eviction that passed all checks. The caller performs it, then passes `next` the API server's refusal, or
 * undefined if the pod was evicted.
 */
export type EvictionAttempts<Result> = Generator<ProposedEviction, Result, Refusal | undefined>;

export interface PodEvictorOptions {
  /** Epoch milliseconds. */
  now: number;
  /** If set, a pod is evicted only if its replacement would be placed on another node. */
  destinations?: Destinations | undefined;
  /** Pods whose eviction an earlier cycle began. They use up the limits, and are not evicted again. */
  underway?: Iterable<Pod> | undefined;
  /** Called for each candidate, once it is evicted or refused. */
  onOutcome?: ((outcome: EvictionOutcome) => void) | undefined;
}

/**
 * Checks every eviction of a cycle against the protections, limits and disruption budgets. An evicted pod stays in the
 * cluster as a terminating pod.
 */
export class PodEvictor {
  private readonly view: ClusterView;
  private readonly options: PodEvictorOptions;
  private readonly defaultEvictors: ReadonlyMap<ResolvedProfile, DefaultEvictor>;
  private readonly limits: EvictionLimits;
  private readonly underway: ReadonlySet<Pod>;
  private readonly evicted = new Set<Pod>();

  constructor(view: ClusterView, { profiles, settings }: ResolvedPolicy, options: PodEvictorOptions) {
    this.view = view;
    this.options = options;
    this.defaultEvictors = new Map(
      profiles.map((profile) => [profile, new DefaultEvictor(profile.evictor, view, options.now)]),
    );
    this.limits = new EvictionLimits(settings);
    this.underway = new Set(options.underway);
    for (const pod of this.underway) this.limits.count(pod, view.nodeOf(pod));
  }

  defaultEvictorOf(profile: ResolvedProfile): DefaultEvictor {
    return this.defaultEvictors.get(profile)!;
  }

  /** Returns the refusal, which uses up no limit or budget. Undefined if the pod is now, or was already, evicted. */
  *tryEvict(eviction: ProposedEviction): EvictionAttempts<Refusal | undefined> {
    const { pod, node, step } = eviction;
    let refusal = this.defaultEvictorOf(step.profile).firstRefusal(pod);
    if (!refusal && this.underway.has(pod)) return undefined;
    refusal ??= this.limits.refusal(pod, node);
    // With the evict annotation, a later strategy can select a terminating pod again. The descheduler counts it twice.
    const isRepeat = this.evicted.has(pod);
    if (!refusal && !isRepeat) refusal = yield* this.evict(eviction);
    if (!refusal) this.limits.count(pod, node);
    if (!isRepeat) this.options.onOutcome?.({ refusal, ...eviction });
    return refusal;
  }

  private *evict(eviction: ProposedEviction): EvictionAttempts<Refusal | undefined> {
    const { pod } = eviction;
    const { cluster } = this.view;
    const { now, destinations } = this.options;
    let isEvicted = false;
    cluster.journal.begin();
    try {
      const objection = cluster.budgets.requestEviction(pod);
      if (objection) return { by: 'budget', rule: 'PodDisruptionBudget', message: objection };
      cluster.terminate(pod, pod.deletionTimestamp ?? formatTime(now));
      const refusal = destinations?.reserve(eviction) ?? (yield eviction);
      isEvicted = refusal === undefined;
      if (isEvicted) this.evicted.add(pod);
      return refusal;
    } finally {
      if (isEvicted) cluster.journal.commit();
      else cluster.journal.undo();
    }
  }
}
