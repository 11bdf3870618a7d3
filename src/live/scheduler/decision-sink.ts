import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { CycleResult } from '../../engine/volcano/result.ts';

/** Where the decisions of one term go: into the cluster, or only into the log. */
export interface DecisionSink {
  /** Rises when a gang's binds end. A failed bind changes no watched object, but still calls for a new cycle. */
  readonly finishedWrites: number;
  /** Whether binds are waiting their turn, so that new decisions would only queue behind them. */
  readonly isBusy?: boolean;
  /** Runs on the refreshed cluster, just before a cycle. */
  prepare(conf: ResolvedVolcano): void;
  /** Starts the writes and returns at once. Call it right after the cycle, before the cluster is refreshed. */
  apply(result: CycleResult, conf: ResolvedVolcano, now: number): void;
  /** Waits for the writes that are under way. */
  close(): Promise<void>;
}
