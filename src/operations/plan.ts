import { formatCount } from '../base/text.ts';
import type { Finding } from '../documents/finding.ts';
import { hasErrors } from '../documents/findings.ts';
import { NoClusterError } from '../live/client/errors.ts';
import type { Comparison, Effects } from '../simulation/comparison/compare.ts';
import { compareSetups } from '../simulation/comparison/compare-setups.ts';
import type { NotModelled, Summary } from '../simulation/outcome.ts';
import { movablePods } from '../simulation/scenarios/replay.ts';
import { completeSetup, defaultsFor, overlay, schedulerNamesOf, type Setup } from '../simulation/setup.ts';
import { configChanges, type ConfigChange } from './config-changes.ts';
import { loadCluster, type LoadedCluster } from './load-cluster.ts';
import { loadConfigs } from './load-configs.ts';
import { allGaps, checkStandardInput, loadAdditions, runOptionsOf, type ScenarioOptions } from './simulation-inputs.ts';

export interface PlanOptions extends ScenarioOptions {
  /** The configs in force now. The default is upstream's defaults. */
  baseline?: readonly string[];
  /** Runs a side, to tell an effect from the noise of ties. The default is as many as are quick, from 1 to 9. */
  runs?: number;
}

/** A plan without a cluster, or with an error among its findings, has no `before`, `after`, `effects` or `replayed`. */
export interface Plan {
  findings: Finding[];
  /** The files that the baseline came from; none for upstream's defaults. */
  baseline: string[];
  configChanges: ConfigChange[];
  /** The host's files that would change. */
  changes: { file: string; diff: string }[];
  /** The cluster as it stands, once its pending pods have had their turn. */
  before: Summary | null;
  after: Summary | null;
  effects: Effects | null;
  /** The same with all movable pods placed afresh. */
  replayed: Comparison | null;
  /** How many pods are pending now, and how many a replay moves. */
  pods: { pending: number; movable: number } | null;
  notModelled: NotModelled[];
  /** What the plan does not cover, and why. */
  leftOut: string[];
}

const NO_EFFECTS = { before: null, after: null, effects: null, replayed: null, pods: null, notModelled: [] };

/** Checks configs, and compares what they would do to the cluster with what the baseline does. */
export async function plan(configs: readonly string[], options: PlanOptions = {}): Promise<Plan> {
  return (await planWithSources(configs, options)).plan;
}

/** `plan`, and the text of the files that its findings point into. */
export async function planWithSources(configs: readonly string[], options: PlanOptions): Promise<{ plan: Plan; sources: Map<string, string> }> {
  checkStandardInput([...configs, ...(options.baseline ?? [])], options);
  const loaded = await loadClusterIfAny(options);
  const loadOptions = { ...options, fallbackRelease: loaded?.release };
  const proposed = await loadConfigs(configs, loadOptions);
  const baseline = await loadConfigs(options.baseline ?? [], loadOptions);
  const sources = new Map([...baseline.sources, ...proposed.sources]);
  // The baseline's warnings are old news, but with an error there is nothing to compare with.
  const findings = [...proposed.findings, ...baseline.findings.filter(({ severity }) => severity === 'error')];
  const common = { findings, baseline: [...baseline.sources.keys()], configChanges: [], changes: [], ...NO_EFFECTS };
  if (hasErrors(findings)) return { plan: { ...common, leftOut: ['The effect on pods: mend the errors first.'] }, sources };

  const release = options.kubeVersion ?? loaded?.release;
  const after = completeSetup(overlay(baseline.configs, proposed.configs), release);
  const unmatched = proposed.configs.filter((config) => overlay(baseline.configs, [config]).length > baseline.configs.length);
  const before = completeSetup([...baseline.configs, ...defaultsFor(unmatched)], release);
  const effects = loaded && (await effectsOnPods(loaded, before, after, options));
  const leftOut = loaded ? [] : ['The effect on pods: no cluster is configured. Give --snapshot FILE or --kubeconfig FILE.'];
  return { plan: { ...common, configChanges: configChanges(before, after), ...effects, leftOut }, sources };
}

async function loadClusterIfAny(options: PlanOptions): Promise<LoadedCluster | undefined> {
  try {
    return await loadCluster(options);
  } catch (error) {
    const needsCluster = options.add?.length || options.drain?.length || options.replay || options.kubeconfig || options.context;
    if (error instanceof NoClusterError && !needsCluster) return undefined;
    throw error;
  }
}

async function effectsOnPods(loaded: LoadedCluster, before: Setup, after: Setup, options: PlanOptions): Promise<Pick<Plan, keyof typeof NO_EFFECTS>> {
  const { cluster } = loaded;
  const additions = await loadAdditions(loaded, options);
  const compare = (replay: ReadonlySet<string> | undefined): ReturnType<typeof compareSetups> => {
    const scenario = { replay, add: additions.objects, drain: options.drain };
    return compareSetups(cluster, { setup: before, scenario }, { setup: after, scenario }, {
      ...runOptionsOf(loaded, options),
      runs: options.runs,
      onProgress: ({ side, run, done, total }) => options.onProgress?.(`${replay ? 'Replaying' : 'Scheduling'}, ${side}, run ${run}: ${formatCount(done)} of ${formatCount(total)} pods`),
    });
  };

  // By the baseline's names, so that the pods of a profile that the change drops show up as pending.
  const served = new Set(before.flatMap(schedulerNamesOf));
  const pods = { pending: [...cluster.pods.values()].filter((pod) => pod.isPending).length, movable: movablePods(cluster, served).length };
  const { notModelled, ...standing } = compare(options.replay && pods.movable > 0 ? served : undefined);
  const { before: beforeReplay, after: afterReplay, effects } = options.replay || pods.movable === 0 ? standing : compare(served);
  const replayed = { before: beforeReplay, after: afterReplay, effects };
  return { ...standing, replayed, pods, notModelled: allGaps(loaded, options, [...notModelled, ...additions.gaps]) };
}
