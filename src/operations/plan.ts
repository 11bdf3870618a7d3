import { InputError } from '../base/errors.ts';
import type { ApiModelConfig } from '../config/aks-engine/load.ts';
import type { ProgramOptions } from '../config/program.ts';
import type { Finding } from '../documents/finding.ts';
import { hasErrors } from '../documents/findings.ts';
import { NoClusterError } from '../live/client/errors.ts';
import type { Effects } from '../simulation/comparison/compare.ts';
import { policiesInForce } from '../simulation/extenders/telemetry.ts';
import { completeSetup, defaultsFor, overlay, replaces, servesDefault, type Setup } from '../simulation/setup.ts';
import { withClusterWarnings } from './lint/cluster-warnings.ts';
import { workloadWarnings } from './lint/simulated-workloads.ts';
import { configChanges, type ConfigChange } from './plans/config-changes.ts';
import { loadConfigs } from './configs/load-configs.ts';
import { silenceWarnings } from './configs/silence.ts';
import { judgePlan, type GateOptions, type Judgement } from './plans/gate.ts';
import {
  NO_HOST_CHANGES,
  planOnHosts,
  type ChangesToHosts,
  type ComparedConfigs,
  type HostPlanOptions,
} from './hosts/plan-hosts.ts';
import { programOptionsOf, type LoadedCluster } from './inputs/load-cluster.ts';
import { admitScenario, checkPaths, readScenario, type ScenarioFiles } from './inputs/load-scenario.ts';
import { resolveOptions, type ResolvedOptions, type ScenarioOptions } from './inputs/options.ts';
import { effectsOnPods, NO_EFFECTS, type PlanNodeUsage, type PodEffects } from './plans/pod-effects.ts';
import { isOverLimit, setsThreshold } from './plans/thresholds.ts';
import { checkWaitLimits } from './plans/wait-thresholds.ts';

export interface PlanOptions extends ScenarioOptions, HostPlanOptions, GateOptions {
  /** The configs in force now. The default is the host's config, else upstream's defaults. */
  baseline?: readonly string[];
  /** Runs of each setup, to tell an effect from the noise of ties. The default is as many as are quick, from 1 to 9. */
  runs?: number;
}

/** A plan without a cluster, or with an error among its findings, has no `before`, `after`, `effects` or `replayed`. */
export interface Plan extends PodEffects, ChangesToHosts, Judgement {
  findings: Finding[];
  /** The files that the baseline came from; none for upstream's defaults. */
  baseline: string[];
  configChanges: ConfigChange[];
  /** What `upgrade` does to an apimodel's components. */
  components?: ApiModelConfig['upgrade'];
  /** What the plan does not cover, and why. */
  leftOut: string[];
}

/** Checks configs, and compares what they would do to the cluster with what the baseline does. */
export async function plan(configs: readonly string[], options: PlanOptions = {}): Promise<Plan> {
  return (await planInDetail(configs, options)).plan;
}

export interface PlanDetails {
  plan: Plan;
  /** The text of the files that its findings point into. */
  sources: Map<string, string>;
  nodeUsage?: PlanNodeUsage;
  /** The configs that would run; none if one has an error. */
  setup?: Setup;
}

/** `plan`, with what only its reports need. */
export async function planInDetail(configs: readonly string[], options: PlanOptions): Promise<PlanDetails> {
  const resolved = resolveOptions(options);
  const {
    baseline: baselinePaths = [],
    runs,
    strict,
    allowUnmodelled,
    maxMorePending,
    maxEvictions,
    failOnLoop,
    maxWait = [],
  } = options;
  const gate = { strict, allowUnmodelled, maxMorePending, maxEvictions, failOnLoop, maxWait };
  checkWaitLimits(maxWait, options.trace !== undefined);
  await checkPaths([...configs, ...baselinePaths], resolved);
  const { proposed, baseline, inputs, loadOptions, onHosts, save, ...planned } = await planOnHosts(
    configs,
    options,
    async (paths, program) => {
      const files = await readScenarioIfAny(resolved);
      const loadOptions = { ...resolved.configs, ...program, ...(files && programOptionsOf(files.loaded)) };
      const proposed = await loadConfigs(paths, loadOptions);
      const baseline = await loadConfigs(baselinePaths, loadOptions);
      const inputs = files && admitScenario(files, [...proposed.configs, ...baseline.configs], resolved);
      return { inputs, loadOptions, proposed, baseline };
    },
  );
  const loaded = inputs?.loaded;
  const sources = new Map([...baseline.sources, ...proposed.sources]);
  const own = silenceWarnings(await withClusterWarnings(proposed, loaded?.cluster, { now: inputs?.run.now }), sources);
  const ofWorkloads = inputs ? await workloadWarnings(inputs, [...proposed.configs, ...baseline.configs], sources) : [];
  // The baseline's warnings are old news, but with an error there is nothing to compare with.
  const findings = [...own, ...ofWorkloads, ...baseline.findings.filter(({ severity }) => severity === 'error')];
  const model = planned.model ?? proposed.configs.find((each) => each.kind === 'apimodel');
  const common = {
    findings,
    components: model?.upgrade,
    baseline: [...baseline.sources.keys()],
    configChanges: [],
    ...(onHosts ?? NO_HOST_CHANGES),
    ...NO_EFFECTS,
  };
  if (hasErrors(findings))
    return {
      plan: {
        ...common,
        ...judgePlan(findings, undefined, gate),
        leftOut: ['The effect on pods: mend the errors first.'],
      },
      sources,
    };

  if (options.upgrade && model === undefined) {
    throw new InputError('--upgrade is for an apimodel', { hint: 'Give one, or use --kube-version alone.' });
  }

  const { before, after } = setupsOf({ baseline, proposed }, loadOptions, loaded, onHosts !== undefined);
  const changed = configChanges(before, after);
  const isClose = setsThreshold(gate) ? (quick: Effects): boolean => isOverLimit(quick, gate) : undefined;
  const { effects, nodeUsage } = inputs
    ? await effectsOnPods(inputs, { before: changed.length ? before : after, after, runs, isClose }, resolved)
    : {};
  const leftOut = loaded
    ? []
    : ['The effect on pods: no cluster is configured. Give --snapshot FILE or --kubeconfig FILE.'];
  const judgement = judgePlan(findings, effects, gate);
  // Whoever applies a saved plan does not see its gate, so a change that failed it is not saved.
  if (judgement.gate?.passed !== false) await save?.();
  else if (save && (options.out ?? options.kubeadmOut) !== undefined)
    leftOut.push('The files of --out and --kubeadm-out: a plan that fails is not saved.');
  return {
    plan: { ...common, configChanges: changed, ...effects, ...judgement, leftOut },
    sources,
    nodeUsage,
    setup: after,
  };
}

/** The configs that run on each side. What has no baseline is compared with what the cluster has, else the defaults. */
function setupsOf(
  { baseline, proposed }: ComparedConfigs,
  program: ProgramOptions,
  loaded: LoadedCluster | undefined,
  isOnHost: boolean,
): { before: Setup; after: Setup } {
  const release = program.kubeVersion ?? loaded?.release;
  const scheduling = proposed.configs.filter(({ kind }) => kind !== 'apimodel');
  const after = completeSetup(overlay(baseline.configs, scheduling), release, program);
  const unmatched = scheduling.filter((config) => overlay(baseline.configs, [config]).length > baseline.configs.length);
  const inForce = [...baseline.configs, ...defaultsFor(unmatched), ...policiesInForce(unmatched, loaded?.cluster)];
  const before = completeSetup(inForce, release, program);
  // Nothing stands in for a default profile that the change takes away: ordinary pods would stay pending.
  const old = before.find(servesDefault)!;
  const schedulers = scheduling.filter(({ kind }) => kind === 'kube-scheduler');
  const isHostsOwn = isOnHost && baseline.configs.every((each) => each === old || each.kind !== 'kube-scheduler');
  const dropsDefault = !schedulers.some(servesDefault) && schedulers.some((each) => isHostsOwn || replaces(each, old));
  return { before, after: dropsDefault ? after.filter((each) => !servesDefault(each)) : after };
}

/** Whether a setting, a component or a file of the host would change. */
export function wouldChange({ configChanges: settings, changes, components }: Plan): boolean {
  return settings.length + changes.length > 0 || !!components?.components.some((each) => each.changes.length > 0);
}

async function readScenarioIfAny(options: ResolvedOptions): Promise<ScenarioFiles | undefined> {
  try {
    return await readScenario(options);
  } catch (error) {
    const { add, drain, fail, hpaMax, replay, trace } = options.scenario;
    const { kubeconfig, context } = options.cluster;
    const needsCluster =
      add.length + drain.length + fail.length > 0 || hpaMax || replay || trace || kubeconfig || context;
    if (error instanceof NoClusterError && !needsCluster) return undefined;
    throw error;
  }
}
