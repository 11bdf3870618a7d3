import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { CycleResult } from '../../engine/volcano/result.ts';

/** Where the decisions of one term go: into the cluster, or only into the log. */
export interface Outlet {
  /** Moves on whenever a cycle is called for although no watched object may have changed. */
  readonly progress: number;
  /** Whether binds are waiting their turn, so that new decisions would only queue behind them. */
  readonly isBusy?: boolean;
  /** Runs on the refreshed cluster, just before a cycle. */
  prepare(conf: ResolvedVolcano): void;
  /** Runs in the same turn as the cycle, and waits for nothing. */
  carryOut(result: CycleResult, conf: ResolvedVolcano, now: number): void;
  /** Waits for the writes that are under way. */
  close(): Promise<void>;
}
