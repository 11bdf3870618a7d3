import { printable } from '../base/text.ts';
import { hasErrors } from '../documents/findings.ts';
import type { GateFailure } from '../operations/plans/gate.ts';
import { wouldChange, type Plan } from '../operations/plan.ts';
import type { Comparison, Effects } from '../simulation/comparison/compare.ts';
import type { Loop } from '../simulation/descheduler/outcome.ts';
import type { WorkloadOutcome } from '../simulation/workloads/outcome.ts';
import { countFindings } from './findings.ts';
import { caveatOf } from './lines.ts';
import { headlinesOf } from './headlines.ts';
import { stuckTitle } from './workloads.ts';

/** One sentence of a plan's conclusion, the same in every format. */
export interface Verdict {
  tone: 'failed' | 'worse' | 'better' | 'passed' | 'neutral';
  /** Leads the text; may be empty. */
  label: string;
  text: string;
}

const NO_EFFECT = { before: 0, after: 0, noise: 0, isEffect: false };

export const LOOP_TITLE = 'Pods would be evicted in a loop';

const FAILURE_TITLES: Record<GateFailure['reason'], string> = {
  stuck: 'This plan fails: a rollout is stuck',
  refused: 'This plan fails: pods are refused',
  unavailable: 'This plan fails: workloads lose pods',
  threshold: 'This plan fails a threshold',
  'blocked-drain': 'This plan fails: the drain cannot finish',
  unsettled: 'This plan fails: the cluster does not settle',
  'not-modelled': 'This plan fails: it depends on what is not modelled',
  findings: 'This plan fails on a warning',
};

/** Worst news first. */
export function verdictsOf(plan: Plan, views: readonly { when: string; comparison: Comparison }[]): Verdict[] {
  if (hasErrors(plan.findings)) {
    const subject = isBaselineAtFault(plan) ? 'the baseline' : 'this config';
    const text = `${countFindings(plan.findings)}: ${subject} would not start, so there is no plan.`;
    return [{ tone: 'failed', label: '', text }];
  }
  const isDrain = takesNodesAway(plan);
  const effects = (['worse', 'better'] as const).flatMap((tone) =>
    views.flatMap(({ when, comparison }): Verdict[] => {
      const items = headlinesOf({ ...comparison.effects, ...(isDrain && { nodesUsed: NO_EFFECT }) })[tone];
      const label = `${tone === 'worse' ? 'Worse' : 'Better'}${views.length > 1 || when !== 'now' ? ` ${when}` : ''}:`;
      return items.length ? [{ tone, label, text: `${items.join('; ')}.` }] : [];
    }),
  );
  if (effects.length === 0 && views.length > 0 && plan.configChanges.length > 0) {
    const subjects = plan.timeline ? 'waits or evictions' : 'pending pods, evictions, spread or nodes in use';
    const text = `No effect on ${subjects}, beyond the noise of random ties.`;
    effects.push({ tone: 'neutral', label: '', text });
  }
  for (const { schedulerName, similar } of plan.unusedProfiles) {
    const next = similar ? `Did you mean ${similar}?` : 'Try it on a workload that does, with --add.';
    const text = printable(`No pod names the profile ${schedulerName}, so this plan does not test it. ${next}`);
    effects.push({ tone: 'neutral', label: '', text });
  }
  // A gate that fails for them has said so.
  if (!plan.gate?.failures.some(({ reason }) => reason === 'not-modelled'))
    effects.push(...caveatOf(plan.notModelled).map((text): Verdict => ({ tone: 'neutral', label: '', text })));
  const gate = gateVerdicts(plan);
  return [...gate.filter(({ tone }) => tone === 'failed'), ...effects, ...gate.filter(({ tone }) => tone !== 'failed')];
}

/** That a drained or failed node is no longer in use is no good news to set against the pods that it displaces. */
export function takesNodesAway({ scenario }: Plan): boolean {
  return scenario.isTheChange && scenario.drained.length + scenario.failed.length > 0;
}

/** Why the gate failed, then the other thresholds. None is said to pass unless the whole gate does. */
export function gateVerdicts({ gate, thresholds, notModelled }: Plan): Verdict[] {
  if (!gate) return [];
  const failures = gate.failures.map(({ message }) => message);
  const verdict = (tone: Verdict['tone'], label: string, text: string): Verdict => ({
    tone,
    label,
    text: printable(`${text}.`),
  });
  const allowed = notModelled.some(({ touches }) => touches.length > 0) ? ', as far as is modelled' : '';
  return [
    ...failures.map((message) => verdict('failed', 'Failed:', message)),
    ...thresholds
      .filter(({ message }) => !failures.includes(message))
      .map(({ message }) =>
        gate.passed ? verdict('passed', 'Passed:', message + allowed) : verdict('neutral', 'Measured:', message),
      ),
  ];
}

/** The loops of the cluster as it stands, else those that start once pods are replaced. */
export function loopsToShow({ loops, replayed }: Plan): Loop[] {
  return loops.length > 0 ? loops : (replayed?.effects.loops ?? []);
}

/** The scenario's workloads, then those whose next rollout the change would block. */
export function workloadsToShow({ workloads, effects, replayed }: Plan): WorkloadOutcome[] {
  if (!replayed || replayed.effects === effects) return workloads;
  const later = newlyStuckIn(replayed.effects).filter(({ workload }) => !effects?.newlyStuck.includes(workload));
  return [...workloads, ...later.map((each) => ({ ...each, workload: `${each.workload}, at its next rollout` }))];
}

export function newlyStuckIn({ workloads, newlyStuck }: Effects): WorkloadOutcome[] {
  const names = new Set(newlyStuck);
  return workloads.filter(({ workload }) => names.has(workload));
}

/** The verdicts in a few words, for a heading. */
export function titleOf(plan: Plan, verdicts: readonly Verdict[]): string {
  const has = (wanted: Verdict['tone']): boolean => verdicts.some(({ tone }) => tone === wanted);
  const wouldAct = wouldChange(plan) || plan.scenario.isTheChange;
  if (hasErrors(plan.findings)) return `${isBaselineAtFault(plan) ? 'The baseline' : 'This config'} would not start`;
  if (plan.gate?.failures[0]) return FAILURE_TITLES[plan.gate.failures[0].reason];
  if (loopsToShow(plan).length > 0) return LOOP_TITLE;
  const stuck = stuckTitle(
    plan.workloads.filter(
      ({ change, workload }) => change === 'applied' || plan.effects?.newlyStuck.includes(workload),
    ),
  );
  if (stuck) return stuck;
  if (has('worse')) return has('better') ? 'Better in some ways, worse in others' : 'Worse than the baseline';
  if (wouldAct && plan.notModelled.some(({ touches }) => touches.length > 0))
    return `${has('better') ? 'Better' : 'No effect'}, as far as is modelled`;
  if (has('better')) return 'Better than the baseline';
  if (!wouldAct) return 'No setting would change';
  return plan.effects ? 'No effect beyond the noise' : 'The config would change, with no cluster to try it on';
}

function isBaselineAtFault({ findings, baseline }: Plan): boolean {
  return findings.every(({ severity, file }) => severity !== 'error' || baseline.includes(file));
}
