import { InputError } from '../base/errors.ts';
import { formatCount, plural } from '../base/text.ts';
import type { ProgramOptions } from '../config/program.ts';
import type { LoadedConfig } from '../config/programs.ts';
import type { Finding } from '../documents/finding.ts';
import { parseDocuments } from '../documents/parse.ts';
import { unifiedDiff } from '../host/diff.ts';
import { parseImage } from '../kube/image.ts';
import { isExtendedResource } from '../kube/validation.ts';
import { schedulerNamesOf, type Setup } from '../simulation/setup.ts';
import type { Run } from '../simulation/comparison/runs.ts';
import { spareWorkers, WorkerPool } from '../simulation/simulator/worker-pool.ts';
import type { Objective } from '../simulation/tuning/objective.ts';
import type { SearchContext } from '../simulation/tuning/settings/setting.ts';
import { changesOf, spaceOf } from '../simulation/tuning/settings/space.ts';
import { Tuner, type Confirmation, type StopReason, type TuneProgress } from '../simulation/tuning/tuner.ts';
import { checkOutputs, writeOutput } from './files/outputs.ts';
import { withExtenders } from './inputs/extender-scenario.ts';
import { resolveOptions, type ScenarioOptions } from './inputs/options.ts';
import { loadInputs, type SimulationInputs } from './inputs/simulation-inputs.ts';
import { configChanges, type ConfigChange } from './plans/config-changes.ts';
import { tunedOutput } from './tuning/output.ts';
import { TunedFile } from './tuning/tuned-file.ts';

const DEFAULT_BUDGET_MS = 60_000;
const MOST_EXTENDED_RESOURCES = 3;
const DEFAULTS_COMMENT = "# kube-scheduler's defaults, as changed by stowage tune.\n";

export interface TuneOptions extends ScenarioOptions {
  /** A key of the summary, such as `pending` or `requested.nvidia.com/gpu`. Give this or `maximize`. */
  minimize?: string;
  maximize?: string;
  /** The time for the search and the confirmation, once the cluster is loaded. The default is a minute. */
  budgetMs?: number;
  /** In place of a budget: how many configs to try. The result is then the same on any machine. */
  trials?: number;
  /** Lets a Volcano conf gain the score `stowage-fragmentation`, which only `run scheduler` has. */
  withFragmentation?: boolean;
  /** Writes `text` to this file. */
  out?: string;
  /** Ends the search. The best config so far is still confirmed. */
  signal?: AbortSignal;
  /** @internal Called once the inputs are loaded. */
  onSearch?: () => void;
}

export interface TuneResult extends Objective, Confirmation {
  findings: Finding[];
  /** The file that was tuned; null for kube-scheduler's defaults. */
  file: string | null;
  /** Configs tried, and the simulations that it took. */
  trials: number;
  simulations: number;
  stoppedBy: StopReason;
  configChanges: ConfigChange[];
  /** The whole file with the best config, which is the present one unless `improved`. */
  text: string;
  /** From the file as it is to `text`, with secrets hidden. */
  diff: string;
}

/** Searches for the config that gives the best figure. Throws `ConfigError` if a config has an error. */
export async function tune(configs: readonly string[], options: TuneOptions): Promise<TuneResult> {
  return (await tuneInDetail(configs, options)).result;
}

/** `tune`, with the text of the files that its findings point into. */
export async function tuneInDetail(
  configs: readonly string[],
  options: TuneOptions,
): Promise<{ result: TuneResult; sources: ReadonlyMap<string, string> }> {
  const { out, signal, onProgress, withFragmentation } = options;
  const [objective, limits] = [objectiveOf(options), limitsOf(options)];
  const resolved = resolveOptions(options);
  if (out !== undefined) await checkOutputs([{ file: out, kind: 'the tuned config', isEarlier: () => true }]);
  const inputs = await loadInputs(configs, resolved);
  const { loaded, run, findings, sources, loadedWith } = inputs;
  const setup = inputs.setup.map((config) => (loadedWith.has(config) ? config : asNewFile(config)));
  const tuned = configsToTune(setup, inputs);
  if (withFragmentation) checkFragmentation(tuned, inputs);
  const replay = resolved.scenario.replay ? new Set(setup.flatMap(schedulerNamesOf)) : undefined;

  options.onSearch?.();
  const result = await withExtenders(setup, resolved.extenders, async (extenders): Promise<TuneResult> => {
    const pool = new WorkerPool(loaded.cluster, extenders.call ? 0 : spareWorkers());
    try {
      const tuner = new Tuner(
        pool,
        { setup, scenario: { ...inputs.scenario, replay, extenders }, options: run },
        { objective, ...limits, signal, onProgress: (progress) => onProgress?.(describe(objective, progress)) },
      );
      const context = { ...contextOf(await tuner.start(), objective), withFragmentation };
      const optionsOf = (config: LoadedConfig): ProgramOptions =>
        loadedWith.get(config) ?? { ...resolved.configs, image: undefined, fallbackRelease: loaded.release };
      const file = await TunedFile.open(setup, tuned, { context, optionsOf, kind: options.kind });
      const output = out === undefined ? undefined : await tunedOutput(out, file);
      await checkOutputs(output ? [output] : []);
      // A file that cannot be edited is refused now, and not after the search.
      file.textWith(changesOf(file.space.settings, ({ choices }) => choices.at(-1)));

      const { changes, ...search } = await tuner.search({ space: file.space, build: (each) => file.build(each) });
      const edited = file.textWith(changes);
      const best = (await file.setupFrom(edited))!;
      const confirmation = await tuner.confirm(best);
      const { file: name, text: original } = file.source;
      const text = confirmation.improved ? edited : original;
      if (output) await writeOutput(output, text);
      return {
        findings,
        file: loadedWith.has(tuned[0]!) ? name : null,
        ...objective,
        ...confirmation,
        ...search,
        simulations: tuner.simulations,
        configChanges: confirmation.improved ? configChanges(setup, best) : [],
        text,
        diff: text === original ? '' : unifiedDiff(name, out ?? name, original, text),
      };
    } finally {
      await pool.close();
    }
  });
  return { result, sources };
}

function objectiveOf({ minimize, maximize }: TuneOptions): Objective {
  if ((minimize === undefined) === (maximize === undefined)) {
    throw new InputError('give either --minimize or --maximize', {
      hint: 'For example: --minimize pending, --minimize nodesUsed or --maximize requested.nvidia.com/gpu.',
    });
  }
  return { figure: (minimize ?? maximize)!, goal: minimize === undefined ? 'maximize' : 'minimize' };
}

function limitsOf({ trials, budgetMs }: TuneOptions): { trials: number; budgetMs: number } {
  if (trials !== undefined && budgetMs !== undefined) {
    throw new InputError('give either --budget or --trials', {
      hint: 'A number of trials gives the same result on any machine. A budget bounds the time.',
    });
  }
  const limit = trials ?? budgetMs ?? DEFAULT_BUDGET_MS;
  if (!(limit > 0 && limit < Infinity))
    throw new InputError('the budget or the trials must be above 0', { hint: 'Give, say, --budget 60s.' });
  return trials === undefined ? { trials: Infinity, budgetMs: limit } : { trials, budgetMs: Infinity };
}

/** Upstream's defaults, as the start of a file that says where it came from. */
function asNewFile(config: LoadedConfig): LoadedConfig {
  const { file, text } = config.document.source;
  return { ...config, document: parseDocuments({ file, text: DEFAULTS_COMMENT + text })[0] };
}

/** Those of the first file that has something to tune. */
function configsToTune(setup: Setup, { loadedWith }: SimulationInputs): LoadedConfig[] {
  const tunable = setup.filter((config) => spaceOf(config, { nodes: 0, extendedResources: [] }).settings.length > 0);
  const policy = setup.find(({ kind }) => kind === 'descheduler');
  if (policy && !tunable.some((config) => loadedWith.has(config))) {
    throw new InputError(`${policy.file} has no thresholds to tune`, {
      hint: "Enable LowNodeUtilization or HighNodeUtilization in it, or give the scheduler's config too.",
    });
  }
  return tunable.filter(({ file }) => file === tunable[0]?.file);
}

function checkFragmentation(tuned: readonly LoadedConfig[], { loadedWith }: SimulationInputs): void {
  const conf = tuned.find(({ kind }) => kind === 'volcano');
  if (conf && parseImage(loadedWith.get(conf)?.image ?? '').name !== 'vc-scheduler') return;
  throw new InputError(`--with-fragmentation is for "stowage run scheduler"${conf ? ', not for vc-scheduler' : ''}`, {
    hint: 'Give its Volcano conf first, in a file of its own.',
  });
}

/** The resources of the objective and of the trace come first, and then the fullest. */
function contextOf({ summary, timeline }: Run, { figure }: Objective): SearchContext {
  const { nodes, requested, allocatable } = summary;
  const isWanted = (name: string): boolean => figure.endsWith(`.${name}`) || timeline?.resources[name] !== undefined;
  const rank = (name: string): number => Number(isWanted(name)) + requested[name]! / allocatable[name]!;
  const extended = Object.keys(allocatable).filter(
    (name) => isExtendedResource(name) && !name.startsWith('deviceclass/') && allocatable[name]! > 0,
  );
  return { nodes, extendedResources: extended.sort((a, b) => rank(b) - rank(a)).slice(0, MOST_EXTENDED_RESOURCES) };
}

function describe({ figure }: Objective, { phase, trials, before, best }: TuneProgress): string {
  const doing = { search: 'Searching', simplify: 'Making the edit smaller', confirm: 'Confirming' }[phase];
  return `${doing}: ${figure} ${formatCount(Math.round(before))} → ${formatCount(Math.round(best))} after ${plural(trials, 'trial')}`;
}
