import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { verdictOn, type EvictionVerdict } from '../../engine/descheduler/verdict.ts';
import { cycleOptionsOf, gapOfFailure, policiesIn } from '../descheduler/descheduler.ts';
import type { Gap } from '../gaps/gap.ts';
import type { Setup } from '../setup.ts';
import type { RunOptions } from '../simulation.ts';

/** Null without a policy, or for a pod on no node. Of several policies, one that evicts the pod speaks. */
export function explainEviction(
  cluster: Cluster,
  pod: Pod,
  setup: Setup,
  { now, requireDestination }: RunOptions,
): { eviction: EvictionVerdict | null; gaps: Gap[] } {
  const results = (pod.node ? policiesIn(setup) : []).map((policy) =>
    verdictOn(pod, cluster, policy, cycleOptionsOf(cluster, setup, now, requireDestination)),
  );
  return {
    eviction: (results.find(({ verdict }) => verdict.evictedBy) ?? results[0])?.verdict ?? null,
    gaps: results.flatMap(({ failures }) => failures.map(gapOfFailure)),
  };
}
