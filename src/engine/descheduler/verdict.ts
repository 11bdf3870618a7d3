import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import { DeschedulingCycle, type DeschedulingOptions, type StrategyFailure } from './cycle.ts';
import { TOO_FEW_NODES, type IdleStrategy } from './idle.ts';
import type { Refusal } from './refusal.ts';

interface Selection {
  plugin: string;
  profile: string;
  reason: string;
}

/** What the next cycle of a policy means for one pod on a node. */
export interface EvictionVerdict {
  evictedBy: Selection | null;
  /** The strategies that select it, each with the reason why it is not evicted. */
  spared: (Selection & Refusal)[];
  /** The strategies that pass over it for a reason of their own, or that nominate no pod at all. */
  idleStrategies: IdleStrategy[];
  /** Each profile's protections that apply to it, whether or not a strategy selects it. */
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
  options: DeschedulingOptions,
): { verdict: EvictionVerdict; failures: StrategyFailure[] } {
  const verdict: EvictionVerdict = {
    evictedBy: null,
    spared: [],
    idleStrategies: [],
    protections: [],
    outOfReach: null,
    notRun: [],
  };
  const noteIdle = (idle: IdleStrategy): void => {
    if (!verdict.idleStrategies.some(({ plugin, profile }) => plugin === idle.plugin && profile === idle.profile))
      verdict.idleStrategies.push(idle);
  };
  const cycle = new DeschedulingCycle(cluster, policy, {
    ...options,
    isExhaustive: true,
    onIdle: noteIdle,
    onHeldBack(held, { name, profile }, why) {
      if (held === pod) noteIdle({ plugin: name, profile: profile.name, reason: why() });
    },
    onOutcome({ pod: candidate, step, reason, refusal }) {
      if (candidate !== pod) return;
      const selection = { plugin: step.name, profile: step.profile.name, reason };
      if (refusal) verdict.spared.push({ ...selection, ...refusal });
      else verdict.evictedBy = selection;
    },
  });
  verdict.protections = policy.profiles.flatMap((profile) =>
    cycle.evictor
      .defaultEvictorOf(profile)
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
  else if (nodes.length < 2) verdict.outOfReach = TOO_FEW_NODES;
  const failures = cluster.journal.whatIf(() => cycle.runAll());
  verdict.notRun = [...new Set(failures.map(({ step }) => step.name))];
  return { verdict, failures };
}
