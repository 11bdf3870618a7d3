import { InputError } from '../base/errors.ts';
import { formatCount } from '../base/text.ts';
import type { Finding } from '../documents/finding.ts';
import { formatTime } from '../kube/time.ts';
import { costOfMissing } from '../live/unlisted.ts';
import type { Omissions } from '../simulation/gaps/inputs.ts';
import { nodeUsageOf, type NodeUsagePair } from '../simulation/node-usage.ts';
import type { Outcome } from '../simulation/results.ts';
import { schedulerNamesOf, type Setup } from '../simulation/setup.ts';
import { Simulator, type OutputName } from '../simulation/simulator/simulator.ts';
import type { Timeline } from '../simulation/trace/timeline.ts';
import { withRemedies } from '../simulation/workloads/remedies.ts';
import type { SnapshotHeader } from '../snapshot/snapshot-format.ts';
import { withExtenders } from './inputs/extender-scenario.ts';
import type { LoadedCluster } from './inputs/load-cluster.ts';
import { resolveOptions, type ScenarioOptions } from './inputs/options.ts';
import { loadInputs } from './inputs/simulation-inputs.ts';

export interface SimulateOptions extends ScenarioOptions {
  /** Add `timings`, which makes the result differ from run to run. */
  timings?: boolean;
  /** Writes the end state to this file, as a snapshot. A name that ends in `.yaml` or `.gz` sets the format. */
  save?: string;
  /** Once the rest has settled, each is drained and comes back in turn: names with commas between, or a label selector. */
  drainBatch?: readonly string[];
  /** How many nodes of each batch are replaced by new ones, which join first. */
  surge?: number;
}

export interface SimulateResult extends Outcome {
  findings: Finding[];
  /** With a trace: what became of its jobs. */
  timeline?: Timeline;
  timings?: { loadMs: number; decideMs: number };
}

/** What happens to the cluster under these configs. Throws `ConfigError` if one has an error. */
export async function simulate(configs: readonly string[], options: SimulateOptions = {}): Promise<SimulateResult> {
  return (await simulateInDetail(configs, options)).result;
}

export interface SimulateDetails {
  result: SimulateResult;
  /** The text of the files that its findings point into. */
  sources: ReadonlyMap<string, string>;
  /** As the cluster stands, and as the simulation leaves it. */
  nodeUsage?: NodeUsagePair;
  setup: Setup;
}

/** `simulate`, with what only its reports need. */
export async function simulateInDetail(configs: readonly string[], options: SimulateOptions): Promise<SimulateDetails> {
  const started = performance.now();
  const { save, drainBatch = [], surge } = options;
  if (surge && drainBatch.length === 0)
    throw new InputError('--surge is for the nodes of --drain-batch', { hint: 'Give some, or leave it out.' });
  const drainBatches = drainBatch.map((text) => (/[=!(<>]/.test(text) ? [text] : text.split(',')));
  const resolved = resolveOptions(options);
  const snapshots = save === undefined ? undefined : await import('./files/snapshot-file.ts');
  await snapshots?.checkSnapshotFile(save!);
  const { loaded, scenario, run, setup, findings, sources } = await loadInputs(configs, resolved);
  const before = resolved.withNodeUsage ? nodeUsageOf(loaded.cluster) : undefined;
  const loadMs = performance.now() - started;

  const replay = resolved.scenario.replay ? new Set(setup.flatMap(schedulerNamesOf)) : undefined;
  // Remedies are tried on the cluster as it was, so only then is the run undone.
  const mayStick =
    scenario.add.some(({ kind }) => kind !== 'Pod') ||
    scenario.drain.length + scenario.fail.length > 0 ||
    scenario.hpaMax ||
    loaded.cluster.nodes.some((node) => node.isUnreachable);
  const outputs: OutputName[] = ['outcome', 'elapsedMs', 'timeline'];
  if (before) outputs.push('nodeUsage');
  if (mayStick) outputs.push('obstacles');
  if (snapshots) outputs.push('endState');

  const { outcome, nodeUsage, elapsedMs, endState, timeline } = await withExtenders(
    setup,
    resolved.extenders,
    async (extenders) => {
      const simulator = new Simulator(loaded.cluster);
      const job = { setup, scenario: { ...scenario, replay, extenders, drainBatches, surge }, options: run, outputs };
      const result = simulator[mayStick ? 'run' : 'runLast'](job, ({ round, done, total }) =>
        resolved.cluster.onProgress?.(
          round === 0
            ? `Job ${formatCount(done)} of ${formatCount(total)}`
            : `Round ${round}: ${formatCount(done)} of ${formatCount(total)} pods`,
        ),
      );
      const { workloads, bindings, summary } = result.outcome!;
      const stuck = {
        job,
        workloads,
        obstacles: result.obstacles ?? [],
        decisions: bindings.length + summary.pending,
        nodes: summary.nodes,
      };
      return {
        ...result,
        outcome: { ...result.outcome!, workloads: await withRemedies(stuck, (trial) => simulator.run(trial)) },
      };
    },
  );
  await snapshots?.saveObjects(save!, savedHeader(loaded, scenario.omissions, endState!.now), endState!.objects);
  const timings = options.timings && { timings: { loadMs, decideMs: elapsedMs! } };
  return {
    result: { findings, ...outcome, ...(timeline && { timeline }), ...timings },
    sources,
    setup,
    nodeUsage: before && { before, after: nodeUsage! },
  };
}

/** The end state lacks what the cluster's snapshot lacked. */
function savedHeader({ info }: LoadedCluster, { unlisted, showsBudgets }: Omissions, now: number): SnapshotHeader {
  const kind = 'PodDisruptionBudget';
  const budgets =
    showsBudgets || unlisted.some((each) => each.kind === kind) ? [] : [{ kind, cost: costOfMissing(kind) }];
  return { ...info, takenAt: formatTime(now), unlisted: [...unlisted, ...budgets] };
}
