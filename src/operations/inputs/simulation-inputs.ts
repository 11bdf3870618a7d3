import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.ts';
import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import { unreadable } from '../../documents/source.ts';
import type { Kind, KubeObject } from '../../kube/objects/kinds.ts';
import type { LeftOutObject, Omissions } from '../../simulation/gaps/inputs.ts';
import { completeSetup, type Setup } from '../../simulation/setup.ts';
import type { RunOptions } from '../../simulation/simulation.ts';
import { withClusterWarnings } from '../lint/cluster-warnings.ts';
import { ConfigError } from '../configs/config-error.ts';
import { loadConfigs, type LoadOptions } from '../configs/load-configs.ts';
import { silenceWarnings } from '../configs/silence.ts';
import type { ExtenderOptions } from './extender-scenario.ts';
import { leftOutOf } from './left-out.ts';
import { loadCluster, programOptionsOf, readFiles, type ClusterOptions, type LoadedCluster } from './load-cluster.ts';

/** What `explain`, `simulate` and `plan` all take. */
export interface SimulationOptions extends ClusterOptions, ExtenderOptions, Omit<LoadOptions, 'fallbackRelease'> {
  /** Files of pods, workloads, nodes and other objects to submit first. */
  add?: readonly string[];
  /** Breaks ties. The default is 1. */
  seed?: number;
  /** The default is when the snapshot was taken, if it says, else the present. */
  now?: Date;
  /** As `run descheduler --require-destination`: evict only pods that would land on another node. */
  requireDestination?: boolean;
}

export interface ScenarioOptions extends SimulationOptions {
  /** Place all movable pods afresh. */
  replay?: boolean;
  /** Nodes to empty. */
  drain?: readonly string[];
  /** The default is to go on until the cluster settles, or for 250 rounds after a drain last made progress. */
  rounds?: number;
  /** @internal Also gives each node's use, for the HTML report. */
  withNodeUsage?: boolean;
}

/** Finds what is wrong with the paths before a cluster is read, which may take minutes. */
export async function checkPaths(
  configs: readonly string[],
  { snapshot = [], add = [] }: SimulationOptions,
): Promise<void> {
  if ([...configs, ...snapshot, ...add].filter((path) => path === '-').length > 1) {
    throw new InputError('standard input can be read only once', {
      hint: 'Give "-" for one input, and files for the others.',
    });
  }
  for (const path of [...configs, ...add]) {
    if (path !== '-') await stat(path).catch((error) => Promise.reject(unreadable(path, error)));
  }
}

interface Additions {
  objects: KubeObject[];
  /** What the cluster and these files lack. */
  omissions: Omissions;
}

/** What `simulate` and `explain` work on. Throws `ConfigError` if a program would refuse its config. */
export async function loadInputs(
  paths: readonly string[],
  options: SimulationOptions,
): Promise<{
  loaded: LoadedCluster;
  setup: Setup;
  findings: Finding[];
  sources: ReadonlyMap<string, string>;
  additions: Additions;
}> {
  await checkPaths(paths, options);
  const loaded = await loadCluster(options);
  const { findings, sources, configs } = await loadConfigs(paths, { ...options, ...programOptionsOf(loaded) });
  if (hasErrors(findings)) throw new ConfigError({ findings, sources });
  if (configs.length > 0 && configs.every(({ kind }) => kind === 'apimodel')) {
    throw new InputError('an apimodel does not say how pods are placed', {
      hint: "Give the scheduler's config. `stowage plan` shows what an apimodel changes.",
    });
  }
  const additions = await loadAdditions(loaded, options);
  const { now } = runOptionsOf(loaded, options);
  const all = await withClusterWarnings({ findings, sources, configs }, loaded.cluster, now, additions.objects);
  const setup = completeSetup(configs, options.kubeVersion ?? loaded.release, options.featureGates);
  return { loaded, setup, findings: silenceWarnings(all, sources), sources, additions };
}

/** The objects of `--add`. With them, the cluster must have a node. */
export async function loadAdditions(
  loaded: LoadedCluster,
  { add = [], snapshot }: SimulationOptions,
): Promise<Additions> {
  const { cluster, showsBudgets } = loaded;
  const objects: KubeObject[] = [];
  const leftOut: LeftOutObject[] = [];
  const { info, unknownFields } = await readFiles(add, (object) => objects.push(object), {
    onSkip: (kind, raw) => leftOut.push(...leftOutOf(kind, raw)),
  });
  const skipped = Object.keys(info.skippedKinds);
  if (objects.length + leftOut.length === 0 && skipped.length > 0) {
    throw new InputError(
      `${add.join(', ')}: nothing here bears on scheduling (found ${skipped.slice(0, 5).join(', ')})`,
      {
        hint: 'Give pods, workloads or nodes.',
      },
    );
  }
  if (snapshot?.length && cluster.nodes.length === 0 && !objects.some(({ kind }) => kind === 'Node')) {
    throw new InputError(`${snapshot.join(', ')} has no nodes`, {
      hint: 'Take a whole snapshot with "stowage snapshot".',
    });
  }
  const omissions = {
    // Another file may have brought what one could not list.
    unlisted: loaded.info.unlisted.filter(({ kind }) => cluster.objects.count(kind as Kind) === 0),
    showsBudgets,
    unknownFields: [...loaded.unknownFields, ...unknownFields],
    leftOut,
  };
  return { objects, omissions };
}

export function runOptionsOf(
  { info }: LoadedCluster,
  { seed = 1, now, rounds, requireDestination }: ScenarioOptions,
): RunOptions {
  return {
    seed,
    rounds,
    requireDestination,
    now: now?.getTime() ?? (info.takenAt ? Date.parse(info.takenAt) : Date.now()),
  };
}
