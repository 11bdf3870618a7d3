import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import { Cycle, type CycleOptions, type Failure } from './cycle.ts';
import type { Refusal } from './refusal.ts';

interface Nominated {
  plugin: string;
  profile: string;
  reason: string;
}

/** What the next cycle of a policy means for one pod on a node. */
export interface EvictionVerdict {
  evictedBy: Nominated | null;
  /** The strategies that nominate it in vain. */
  spared: (Nominated & Refusal)[];
  /** Each profile's protections that cover it, whether or not a strategy wants it gone. */
  protections: { profile: string; rule: string; message: string }[];
  /** Why no strategy looks at it at all. */
  outOfReach: string | null;
  /** The strategies that could not be run, and so might yet evict it. */
  notRun: string[];
}

/** Runs a whole cycle, since other pods may use up a limit or a budget first. Leaves the cluster as it was. */
export function verdictOn(
  pod: Pod,
  cluster: Cluster,
  policy: ResolvedPolicy,
  options: CycleOptions,
): { verdict: EvictionVerdict; failures: Failure[] } {
  const verdict: EvictionVerdict = { evictedBy: null, spared: [], protections: [], outOfReach: null, notRun: [] };
  const cycle = new Cycle(cluster, policy, {
    ...options,
    isExhaustive: true,
    onOutcome({ pod: nominee, step, reason, refusal }) {
      if (nominee !== pod) return;
      const nominated = { plugin: step.name, profile: step.profile.name, reason };
      if (refusal) verdict.spared.push({ ...nominated, ...refusal });
      else verdict.evictedBy = nominated;
    },
  });
  verdict.protections = policy.profiles.flatMap((profile) =>
    cycle.evictor
      .protectionsOf(profile)
      .refusals(pod)
      .map(({ rule, message }) => ({
        profile: profile.name,
        rule,
        message,
      })),
  );
  const { nodes } = cycle.view;
  if (!nodes.includes(pod.node!))
    verdict.outOfReach = "its node is not ready, or the policy's nodeSelector leaves it out";
  else if (nodes.length < 2) verdict.outOfReach = 'the descheduler does nothing with fewer than two ready nodes';
  const failures = cluster.journal.whatIf(() => cycle.runAll());
  verdict.notRun = [...new Set(failures.map(({ step }) => step.name))];
  return { verdict, failures };
}
