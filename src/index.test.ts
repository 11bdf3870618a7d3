import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const VALUES =
  'ConfigError InputError OperationError StowageError apply capacity check explain explainJob explainPending history migrate parseRelease plan record render rollback runScheduler simulate tune';
const TYPES = `ApplyOptions CapacityOptions CapacityResult ChangeResult CheckOptions CheckReport CheckResult Explanation Finding HistoryEntry HostAddress JobExplanation MigrateOptions
  MigrateResult PendingExplanation Plan PlanOptions Proposal RecordOptions RecordSummary Release RenderOptions RenderResult RollbackOptions RunSchedulerOptions
  SchedulerHooks SchedulerPlugin Severity SimulateOptions SimulateResult SimulationOptions TuneOptions TuneResult Timeline`;
const PROMISED = `${VALUES} ${TYPES}`.split(/\s+/).sort();

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');

it('exports what is promised, and no more', () => {
  const source = read('index.ts');
  expect(source.match(/\w+(?=,| })(?=[^{]*} from)/g).sort()).toEqual(PROMISED);
  expect(source).not.toMatch(/^export (?!(type )?{)/m);
});

it('documents each export', () => {
  const page = read('../docs/reference/library.md');
  expect(PROMISED.filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});
