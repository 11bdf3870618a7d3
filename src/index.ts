/// <reference types="node" preserve="true" />
// The library. Each export is a promise: docs/reference/library.md describes them, and index.test.ts lists them.
export { InputError, OperationError, StowageError } from './base/errors.ts';
export type { Finding, Severity } from './documents/finding.ts';
export { parseRelease, type Release } from './kube/release.ts';
export { check, type CheckOptions, type CheckReport, type CheckResult } from './operations/check.ts';
export { migrate, type MigrateOptions, type MigrateResult } from './operations/migrate.ts';
export { render, type RenderOptions, type RenderResult } from './operations/render.ts';
export { ConfigError } from './operations/configs/config-error.ts';
export {
  explain,
  explainJob,
  explainPending,
  type Explanation,
  type JobExplanation,
  type PendingExplanation,
} from './operations/explain.ts';
export { plan, type Plan, type PlanOptions } from './operations/plan.ts';
export { simulate, type SimulateOptions, type SimulateResult } from './operations/simulate.ts';
export { tune, type TuneOptions, type TuneResult } from './operations/tune.ts';
export type { SimulationOptions } from './operations/inputs/options.ts';
export { capacity, type CapacityOptions, type CapacityResult } from './operations/capacity.ts';
export { record, type RecordOptions, type RecordSummary } from './operations/record.ts';
export type { Timeline } from './simulation/trace/timeline.ts';
export { apply, type ApplyOptions } from './operations/apply.ts';
export type { HostAddress } from './operations/hosts/addresses.ts';
export type { ChangeResult, Proposal } from './operations/hosts/proposal.ts';
export { history } from './operations/history.ts';
export type { HistoryEntry } from './operations/hosts/host-state.ts';
export { rollback, type RollbackOptions } from './operations/rollback.ts';
export type { CustomHooks as SchedulerHooks, CustomPlugin as SchedulerPlugin } from './engine/volcano/custom-plugin.ts';
export { runScheduler, type RunSchedulerOptions } from './operations/run-scheduler.ts';
