import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.ts';
import { expandCustomObject, isTemplate } from '../../controllers/operators/expand.ts';
import { unreadable } from '../../documents/source.ts';
import type { Kind, KubeObject } from '../../kube/objects/kinds.ts';
import { isDnsLabel } from '../../kube/validation.ts';
import { NoClusterError } from '../../live/client/errors.ts';
import type { LeftOutObject, Omissions } from '../../simulation/gaps/inputs.ts';
import type { RunOptions, Scenario } from '../../simulation/simulation.ts';
import type { Mapping } from '../../snapshot/decoders/decoder.ts';
import { laterKinds } from '../../snapshot/snapshot-format.ts';
import { leftOutOf } from './left-out.ts';
import { emptyCluster, loadCluster, readFiles, type LoadedCluster } from './load-cluster.ts';
import { loadTrace } from './load-trace.ts';
import { ObjectPlaces } from './object-places.ts';
import type { ResolvedOptions, ScenarioRequest } from './options.ts';

/** A cluster, and what is to happen to it. */
export interface LoadedScenario {
  loaded: LoadedCluster;
  scenario: Required<Pick<Scenario, 'add' | 'hpaMax' | 'drain' | 'fail' | 'omissions'>> & Pick<Scenario, 'trace'>;
  run: RunOptions;
  /** Where the objects of `scenario.add` are written. */
  addedPlaces: ObjectPlaces;
}

/** An added object of a kind that no snapshot holds. */
interface CustomObject {
  raw: Mapping;
  /** How it is listed if no operator is modelled for it. */
  unread: LeftOutObject;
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
  const { add, custom, unknownFields } = await readAdditions(options.scenario, addedPlaces);
  const { snapshot, kubeconfig, context } = options.cluster;
  const addsNodes = add.some(({ kind }) => kind === 'Node');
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

  const leftOut: LeftOutObject[] = [];
  const written = custom.map(({ raw }) => raw);
  for (const { raw, unread } of custom) {
    const made = isTemplate(raw) ? [] : expandCustomObject(raw, written, cluster, options.scenario.namespace);
    for (const object of made ?? []) add.push(object);
    if (!made) leftOut.push(unread);
  }

  // Another file may have brought what one could not list.
  const isAbsent = (kind: string): boolean => cluster.objects.count(kind as Kind) === 0;
  const omissions: Omissions = {
    unlisted: info.unlisted.filter(({ kind }) => isAbsent(kind)),
    laterKinds: laterKinds(info).filter(isAbsent),
    isFormat1: info.formatVersion === 1,
    showsBudgets,
    unknownFields: [...loaded.unknownFields, ...unknownFields],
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

async function readAdditions(
  { add: paths, namespace }: ScenarioRequest,
  places: ObjectPlaces,
): Promise<{ add: KubeObject[]; custom: CustomObject[] } & Pick<Omissions, 'unknownFields'>> {
  if (namespace !== undefined && (paths.length === 0 || !isDnsLabel(namespace))) {
    throw paths.length === 0
      ? new InputError('--namespace is for the objects of --add', { hint: 'Give some, or leave it out.' })
      : new InputError(`"${namespace}" is no name of a namespace`, { hint: 'Use lower-case letters, digits and "-".' });
  }
  const add: KubeObject[] = [];
  const custom: CustomObject[] = [];
  const { info, unknownFields } = await readFiles(paths, (object) => add.push(object), {
    namespace,
    onPlace: places.note,
    onSkip: (kind, raw) => custom.push(...leftOutOf(kind, raw, namespace).map((unread) => ({ raw, unread }))),
  });
  const skipped = Object.keys(info.skippedKinds);
  if (add.length + custom.length === 0 && skipped.length > 0) {
    const message = `${paths.join(', ')}: nothing here bears on scheduling (found ${skipped.slice(0, 5).join(', ')})`;
    throw new InputError(message, { hint: 'Give pods, workloads or nodes.' });
  }
  return { add, custom, unknownFields };
}
