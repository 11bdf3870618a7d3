import type { LiveCluster } from '../live-cluster.ts';
import type { Term } from '../election/term.ts';
import type { EventRecorder } from '../events.ts';
import type { Logger } from '../logger.ts';
import type { SchedulerMetrics } from './metrics.ts';

/** What every writer of one term works with. */
export interface WriteContext {
  term: Term;
  live: LiveCluster;
  events: EventRecorder;
  metrics: SchedulerMetrics;
  logger: Logger;
  /** Runs a write beside the cycles. The term waits for it before it ends, and fails if it rejects. */
  spawn(work: Promise<void>): void;
}
