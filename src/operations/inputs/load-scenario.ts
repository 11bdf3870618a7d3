import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import { unreadable } from '../../documents/source.ts';
import type { Kind } from '../../kube/objects/kinds.ts';
import { NoClusterError } from '../../live/client/errors.ts';
import type { Omissions } from '../../simulation/gaps/inputs.ts';
import type { RunOptions, Scenario } from '../../simulation/simulation.ts';
import { laterKinds } from '../../snapshot/snapshot-format.ts';
import { emptyCluster, loadCluster, type LoadedCluster } from './load-cluster.ts';
import { loadTrace } from './load-trace.ts';
import { expandManifests, readManifests, validateManifests, type Manifests } from './manifests.ts';
import { ObjectPlaces } from './object-places.ts';
import type { ResolvedOptions } from './options.ts';
import { admitQueues } from './volcano-admission.ts';
import { targetReleases, type TargetReleases } from './written-objects.ts';

/** What was read, before the added objects are judged. */
export interface ScenarioFiles extends Pick<Scenario, 'trace'> {
  loaded: LoadedCluster;
  manifests: Manifests;
  addedPlaces: ObjectPlaces;
}

/** A cluster, and what is to happen to it. */
export interface LoadedScenario {
  loaded: LoadedCluster;
  scenario: Required<
    Pick<Scenario, 'add' | 'hasVolcanoPodPolicy' | 'stalled' | 'hpaMax' | 'drain' | 'fail' | 'omissions'>
  > &
    Pick<Scenario, 'trace'>;
  run: RunOptions;
  /** Where the objects of `scenario.add` are written. */
  addedPlaces: ObjectPlaces;
  releases: TargetReleases;
}

/** Finds what is wrong with the paths before a cluster is read, which may take minutes. */
export async function checkPaths(configs: readonly string[], { cluster, scenario }: ResolvedOptions): Promise<void> {
  if (
    [...configs, ...(cluster.snapshot ?? []), ...scenario.add, scenario.trace].filter((path) => path === '-').length > 1
  ) {
    throw new InputError('standard input can be read only once', {
      hint: 'Give "-" for one input, and files for the others.',
    });
  }
  for (const path of [...configs, ...scenario.add]) {
    if (path !== '-') await stat(path).catch((error) => Promise.reject(unreadable(path, error)));
  }
}

/** Throws `NoClusterError` if there is no snapshot and no kubeconfig, and no node among the added files. */
export async function readScenario(options: ResolvedOptions): Promise<ScenarioFiles> {
  const trace = await loadTrace(options.scenario);
  const addedPlaces = new ObjectPlaces();
  const { add: paths, namespace, bringsNodes } = options.scenario;
  if (namespace !== undefined && paths.length === 0)
    throw new InputError('--namespace is for the objects of --add', { hint: 'Give some, or leave it out.' });
  const manifests = await readManifests(paths, namespace, addedPlaces);
  const { snapshot, kubeconfig, context } = options.cluster;
  const addsNodes = bringsNodes || manifests.objects.some(({ kind }) => kind === 'Node');
  const loaded = await loadCluster(options.cluster).catch((error: unknown) => {
    if (error instanceof NoClusterError && addsNodes && !kubeconfig && !context) return emptyCluster();
    throw error;
  });
  if (snapshot?.length && loaded.cluster.nodes.length === 0 && !addsNodes) {
    throw new InputError(`${snapshot.join(', ')} has no nodes`, {
      hint: 'Take a whole snapshot with "stowage snapshot".',
    });
  }
  return { loaded, manifests, addedPlaces, trace };
}

/** Throws if an added object would be refused. The configs say which release of Volcano judges it. */
export function admitScenario(
  { loaded, manifests, addedPlaces, trace }: ScenarioFiles,
  configs: readonly LoadedConfig[],
  options: ResolvedOptions,
): LoadedScenario {
  const { hpaMax, drain, fail } = options.scenario;
  const { cluster, info, showsBudgets } = loaded;
  const releases = targetReleases(options.configs, loaded.release, configs);
  validateManifests(manifests, releases);
  const { objects, leftOut, stalled, hasVolcanoPodPolicy } = expandManifests(manifests, cluster, {
    isWhole: !trace && info.unlisted.length === 0,
    // Stowage asks no cluster for templates. In other files, a kind that is not there is taken not to exist.
    lacks: (kind) => !info.takenAt && !(kind in info.skippedKinds),
  });
  const add = admitQueues(objects, cluster.objects, releases.volcano, manifests.places);

  // Another file may have brought what one could not list.
  const isAbsent = (kind: string): boolean => cluster.objects.count(kind as Kind) === 0;
  const omissions: Omissions = {
    unlisted: info.unlisted.filter(({ kind }) => isAbsent(kind)),
    laterKinds: laterKinds(info).filter(isAbsent),
    isFormat1: info.formatVersion === 1,
    showsBudgets,
    unknownFields: [...loaded.unknownFields, ...manifests.unknownFields],
    leftOut,
  };
  const now = options.run.now ?? (info.takenAt ? Date.parse(info.takenAt) : Date.now());
  return {
    loaded,
    scenario: { add, hasVolcanoPodPolicy, stalled, hpaMax, drain, fail, omissions, trace },
    run: { ...options.run, now },
    addedPlaces,
    releases,
  };
}
