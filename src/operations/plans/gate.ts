import { plural } from '../../base/text.ts';
import type { Finding } from '../../documents/finding.ts';
import type { NotModelled } from '../../simulation/outcome.ts';
import type { PodEffects } from './pod-effects.ts';
import { workloadFailures } from './stuck-workloads.ts';
import { judgeThresholds, phasesOf, setsThreshold, type ThresholdResult, type Thresholds } from './thresholds.ts';

export interface GateOptions extends Thresholds {
  /** Sets the gate, as a threshold does, and fails it on a warning too. */
  strict?: boolean;
  /** The gate may pass although something that is not modelled touches the pods that it judges. */
  allowUnmodelled?: boolean;
}

/** These keys are the JSON of `plan`'s `gate`. */
export interface Gate {
  passed: boolean;
  failures: GateFailure[];
}

export interface GateFailure {
  reason:
    'findings' | 'stuck' | 'refused' | 'unavailable' | 'threshold' | 'blocked-drain' | 'unsettled' | 'not-modelled';
  message: string;
}

export interface Judgement {
  /** One for each threshold that was set. */
  thresholds: ThresholdResult[];
  /** Null without a threshold or `strict`. */
  gate: Gate | null;
}

/** Whether the plan passes. `effects` is undefined without a cluster, and for a config that has an error. */
export function judgePlan(
  findings: readonly Finding[],
  effects: PodEffects | undefined,
  options: GateOptions,
): Judgement {
  if (!options.strict && !setsThreshold(options)) return { thresholds: [], gate: null };
  const count = (wanted: Finding['severity']): number => findings.filter(({ severity }) => severity === wanted).length;
  if (count('error') > 0) {
    const message = `${plural(count('error'), 'error')} in the configs`;
    return { thresholds: [], gate: { passed: false, failures: [{ reason: 'findings', message }] } };
  }

  const measured = judgeThresholds(effects, options);
  const doubts = effects ? doubtsOf(effects, options) : [];
  const failures = [
    ...(effects ? workloadFailures(effects, options) : []),
    ...measured.flatMap(({ passed, message }): GateFailure[] => (passed ? [] : [{ reason: 'threshold', message }])),
    ...doubts,
  ];
  if (options.strict && count('warning') > 0)
    failures.push({ reason: 'findings', message: `${plural(count('warning'), 'warning')} (--strict)` });
  // A figure from a run that is incomplete proves nothing by being low.
  const thresholds = measured.map((result) =>
    result.passed && doubts.length > 0
      ? { ...result, passed: false, message: `${result.message}, in a simulation that is incomplete` }
      : result,
  );
  return { thresholds, gate: { passed: failures.length === 0, failures } };
}

/** Why the simulation cannot vouch for the change, whatever its figures. */
function doubtsOf(effects: PodEffects, { allowUnmodelled }: GateOptions): GateFailure[] {
  const phases = phasesOf(effects);
  const doubts: GateFailure[] = [];
  // In a run that was cut short, the pods left on the node may only be waiting their turn.
  const stuck = phases.find((phase) => phase.effects.settled && phase.effects.blocked.length > 0);
  if (stuck) {
    const { blocked } = stuck.effects;
    const { pod, reason } = blocked[0]!;
    const message = `the drain cannot finish${stuck.when}: ${plural(blocked.length, 'pod')} cannot be evicted, such as ${pod} (${reason})`;
    doubts.push({ reason: 'blocked-drain', message });
  }
  const moving = phases.find((phase) => !phase.effects.settled);
  if (moving) {
    const message = `the cluster did not settle${moving.when}: pods were still moving when the run stopped, after ${plural(moving.effects.rounds, 'round')}`;
    doubts.push({ reason: 'unsettled', message });
  }
  const touching = allowUnmodelled ? [] : effects.notModelled.filter(({ touches }) => touches.length > 0);
  return [...doubts, ...touching.map(failureOf)];
}

function failureOf({ message, touches: [first, ...others] }: NotModelled): GateFailure {
  const touched = `${first}${others.length > 0 ? ` and ${plural(others.length, 'other workload')}` : ''}`;
  return {
    reason: 'not-modelled',
    message: `something that is not modelled touches ${touched}: ${message}. --allow-unmodelled accepts that`,
  };
}
