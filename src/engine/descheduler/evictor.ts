import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy, ResolvedProfile, Step } from '../../config/descheduler/resolved.ts';
import { formatTime } from '../../kube/time.ts';
import type { Destinations } from './destinations.ts';
import { Limits } from './limits.ts';
import { Protections } from './protections.ts';
import type { Refusal } from './refusal.ts';
import type { Nomination } from './strategies/strategy.ts';
import type { View } from './view.ts';

export interface Eviction extends Nomination {
  node: Node;
  step: Step;
}

export interface Outcome extends Eviction {
  /** Absent when the pod was evicted. */
  refusal?: Refusal | undefined;
}

/** Yields each eviction that passed every guard. The driver carries it out, and answers with the refusal if it got one. */
export type Attempts<Result> = Generator<Eviction, Result, Refusal | undefined>;

export interface EvictorOptions {
  /** Epoch milliseconds. */
  now: number;
  /** Lets a pod go only if it has somewhere else to go. */
  destinations?: Destinations | undefined;
  /** Pods whose eviction an earlier cycle began. They use up the limits, and are not evicted again. */
  underway?: Iterable<Pod> | undefined;
  /** Told of each nomination as it is settled. */
  onOutcome?: ((outcome: Outcome) => void) | undefined;
}

/** The one owner of a cycle's protections, limits and budgets. An evicted pod is left terminating in the cluster. */
export class Evictor {
  private readonly view: View;
  private readonly options: EvictorOptions;
  private readonly protections: ReadonlyMap<ResolvedProfile, Protections>;
  private readonly limits: Limits;
  private readonly underway: ReadonlySet<Pod>;
  private readonly evicted = new Set<Pod>();

  constructor(view: View, { profiles, settings }: ResolvedPolicy, options: EvictorOptions) {
    this.view = view;
    this.options = options;
    this.protections = new Map(
      profiles.map((profile) => [profile, new Protections(profile.evictor, view, options.now)]),
    );
    this.limits = new Limits(settings);
    this.underway = new Set(options.underway);
    for (const pod of this.underway) this.limits.count(pod, view.nodeOf(pod));
  }

  protectionsOf(profile: ResolvedProfile): Protections {
    return this.protections.get(profile)!;
  }

  /** Gives the refusal, or undefined for a pod that is on its way out. A refusal uses up no limit and no budget. */
  *consider(eviction: Eviction): Attempts<Refusal | undefined> {
    const { pod, node, step, unmodelled } = eviction;
    let refusal = this.protectionsOf(step.profile).firstRefusal(pod);
    if (unmodelled) refusal ??= { by: 'protection', rule: 'NotModelled', message: unmodelled };
    if (!refusal && this.underway.has(pod)) return undefined;
    refusal ??= this.limits.refusal(pod, node);
    // The evict annotation lets a later strategy take a pod again, and upstream counts it again.
    const isRepeat = this.evicted.has(pod);
    if (!refusal && !isRepeat) refusal = yield* this.evict(eviction);
    if (!refusal) this.limits.count(pod, node);
    if (!isRepeat) this.options.onOutcome?.({ refusal, ...eviction });
    return refusal;
  }

  private *evict(eviction: Eviction): Attempts<Refusal | undefined> {
    const { pod } = eviction;
    const { cluster } = this.view;
    const { now, destinations } = this.options;
    let isGone = false;
    cluster.journal.begin();
    try {
      const objection = cluster.budgets.requestEviction(pod);
      if (objection) return { by: 'budget', rule: 'PodDisruptionBudget', message: objection };
      cluster.terminate(pod, pod.deletionTimestamp ?? formatTime(now));
      const refusal = destinations?.reserve(eviction) ?? (yield eviction);
      isGone = refusal === undefined;
      if (isGone) this.evicted.add(pod);
      return refusal;
    } finally {
      if (isGone) cluster.journal.commit();
      else cluster.journal.undo();
    }
  }
}
