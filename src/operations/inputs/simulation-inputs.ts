import { InputError } from '../../base/errors.ts';
import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import { parseName, podNamed } from '../../simulation/explain/names.ts';
import { completeSetup, type Setup } from '../../simulation/setup.ts';
import { ConfigError } from '../configs/config-error.ts';
import { loadConfigs, type LoadedWith } from '../configs/load-configs.ts';
import { silenceWarnings } from '../configs/silence.ts';
import { withClusterWarnings } from '../lint/cluster-warnings.ts';
import { workloadWarnings } from '../lint/simulated-workloads.ts';
import { programOptionsOf } from './load-cluster.ts';
import { admitScenario, checkPaths, readScenario, type LoadedScenario } from './load-scenario.ts';
import type { ResolvedOptions } from './options.ts';

/** What `simulate` and `explain` work on. */
export interface SimulationInputs extends LoadedScenario {
  setup: Setup;
  /** It lacks the defaults that complete the setup. */
  loadedWith: LoadedWith;
  findings: Finding[];
  sources: ReadonlyMap<string, string>;
}

/** Throws `ConfigError` if a program would refuse its config. The cluster's pod that `name` stands for is judged as added ones are. */
export async function loadInputs(
  paths: readonly string[],
  options: ResolvedOptions,
  name?: string,
): Promise<SimulationInputs> {
  const { kubeVersion, featureGates } = options.configs;
  await checkPaths(paths, options);
  // A namespace with nothing to add is an error, unless it is that of the name.
  const isForName = name !== undefined && options.scenario.add.length === 0;
  const files = await readScenario(
    isForName ? { ...options, scenario: { ...options.scenario, namespace: undefined } } : options,
  );
  const { loaded } = files;
  const { findings, sources, configs, loadedWith } = await loadConfigs(paths, {
    ...options.configs,
    ...programOptionsOf(loaded),
  });
  if (hasErrors(findings)) throw new ConfigError({ findings, sources });
  const inputs = admitScenario(files, configs, options);
  const { scenario, run } = inputs;
  if (configs.length > 0 && configs.every(({ kind }) => kind === 'apimodel')) {
    throw new InputError('an apimodel does not say how pods are placed', {
      hint: "Give the scheduler's config. `stowage plan` shows what an apimodel changes.",
    });
  }
  const all = await withClusterWarnings({ findings, sources, configs }, loaded.cluster, {
    now: run.now,
    added: scenario.add,
  });
  const setup = completeSetup(configs, kubeVersion ?? loaded.release, { featureGates });
  const ofConfigs = silenceWarnings(all, sources);
  const pod =
    name === undefined
      ? undefined
      : podNamed(loaded.cluster, parseName(loaded.cluster, name, options.scenario.namespace));
  const ofWorkloads = await workloadWarnings(inputs, configs, sources, pod);
  return { ...inputs, setup, loadedWith, findings: [...ofConfigs, ...ofWorkloads], sources };
}
