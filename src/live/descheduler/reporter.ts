import type { ProposedEviction, EvictionOutcome } from '../../engine/descheduler/pod-evictor.ts';
import type { EvictionLimitName } from '../../engine/descheduler/limits.ts';
import { subjectOf, type EventRecorder } from '../events.ts';
import type { Logger } from '../logger.ts';
import type { DeschedulerMetrics } from './metrics.ts';

/** Upstream's words, which dashboards match on. */
const LIMIT_RESULTS: Record<EvictionLimitName, string> = {
  maxNoOfPodsToEvictTotal: 'maximum number of evicted pods per a descheduling cycle reached',
  maxNoOfPodsToEvictPerNode: 'maximum number of evicted pods per node reached',
  maxNoOfPodsToEvictPerNamespace: 'maximum number of evicted pods per namespace reached',
};

export interface ReporterOptions {
  logger: Logger;
  metrics: DeschedulerMetrics;
  /** Absent in a dry run. */
  events: EventRecorder | undefined;
  notifiesOfFailures: boolean;
  /** Given in a dry run, and told of each pod that would go. */
  onDryRun: ((eviction: ProposedEviction) => void) | undefined;
}

/** Puts the outcome of a nomination into the log, the metrics and an event. */
export function reportOutcome(outcome: EvictionOutcome, isInBackground: boolean, options: ReporterOptions): void {
  const { logger, metrics, events, onDryRun } = options;
  const { pod, node, step, reason, refusal } = outcome;
  const fields = { pod: pod.key, node: node.name, strategy: step.name, profile: step.profile.name, reason };
  const summary = `pod eviction from ${node.name} node by sigs.k8s.io/descheduler`;

  if (refusal) {
    const isRoutine = refusal.by === 'protection' || refusal.by === 'limit';
    logger[isRoutine ? 'debug' : 'info'](
      { ...fields, by: refusal.by, rule: refusal.rule, why: refusal.message },
      'Spared pod',
    );
    if (refusal.by === 'protection' || refusal.by === 'destination') return;
    metrics.countEviction(outcome, refusal.by === 'limit' ? LIMIT_RESULTS[refusal.rule as EvictionLimitName] : 'error');
    if (!options.notifiesOfFailures) return;
    events?.record(subjectOf(pod), {
      type: 'Warning',
      reason: 'EvictionFailed',
      action: 'Descheduled',
      message: `${summary} failed: ${refusal.message}`,
    });
  } else if (isInBackground) {
    logger.info(fields, 'Eviction goes on in the background');
    metrics.countEviction(outcome, 'background');
  } else {
    if (onDryRun) onDryRun(outcome);
    else logger.info(fields, 'Evicted pod');
    metrics.countEviction(outcome, 'success');
    events?.record(subjectOf(pod), {
      type: 'Normal',
      reason: step.name,
      action: 'Descheduled',
      message: `${summary}: ${reason}`,
    });
  }
}
