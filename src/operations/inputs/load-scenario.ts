import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.ts';
import { chooseRelease } from '../../config/volcano/releases.ts';
import { unreadable } from '../../documents/source.ts';
import type { Kind } from '../../kube/objects/kinds.ts';
import { NoClusterError } from '../../live/client/errors.ts';
import type { Omissions } from '../../simulation/gaps/inputs.ts';
import type { RunOptions, Scenario } from '../../simulation/simulation.ts';
import { laterKinds } from '../../snapshot/snapshot-format.ts';
import { emptyCluster, loadCluster, type LoadedCluster } from './load-cluster.ts';
import { loadTrace } from './load-trace.ts';
import { expandManifests, readManifests } from './manifests.ts';
import { ObjectPlaces } from './object-places.ts';
import type { ResolvedOptions } from './options.ts';
import { admitVolcanoObjects } from './volcano-admission.ts';

/** A cluster, and what is to happen to it. */
export interface LoadedScenario {
  loaded: LoadedCluster;
  scenario: Required<Pick<Scenario, 'add' | 'hpaMax' | 'drain' | 'fail' | 'omissions'>> & Pick<Scenario, 'trace'>;
  run: RunOptions;
  /** Where the objects of `scenario.add` are written. */
  addedPlaces: ObjectPlaces;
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
export async function loadScenario(options: ResolvedOptions): Promise<LoadedScenario> {
  const { hpaMax, drain, fail } = options.scenario;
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
  const { cluster, info, showsBudgets } = loaded;
  if (snapshot?.length && cluster.nodes.length === 0 && !addsNodes) {
    throw new InputError(`${snapshot.join(', ')} has no nodes`, {
      hint: 'Take a whole snapshot with "stowage snapshot".',
    });
  }

  const { objects, leftOut } = expandManifests(manifests, cluster, !trace && info.unlisted.length === 0);
  const release = chooseRelease({ volcanoVersion: options.configs.volcanoVersion });
  const add = admitVolcanoObjects(objects, cluster.objects, release, manifests.places);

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
    scenario: { add, hpaMax, drain, fail, omissions, trace },
    run: { ...options.run, now },
    addedPlaces,
  };
}
