// Reads files as `kubectl apply` would be given them.
import { InputError } from '../../base/errors.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { expandCustomObject, isTemplate } from '../../controllers/operators/expand.ts';
import { findUnknownCustomFields } from '../../controllers/operators/unknown-fields.ts';
import { isWorkload, validateWorkload } from '../../controllers/workloads/owned.ts';
import { validateVolcanoJob } from '../../controllers/workloads/volcano-roles.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { isDnsLabel } from '../../kube/validation.ts';
import type { LeftOutObject, Omissions } from '../../simulation/gaps/inputs.ts';
import { appliedOf } from '../../simulation/scenarios/add.ts';
import type { Scenario } from '../../simulation/simulation.ts';
import type { Mapping } from '../../snapshot/decoders/decoder.ts';
import { bindsVolcanoPodPolicy, isHarmlessAdmission, mentionsIn } from './admission-configs.ts';
import { hasNoEffect, leftOutOf } from './left-out.ts';
import { readFiles } from './load-cluster.ts';
import { ObjectPlaces, placeKey } from './object-places.ts';
import { validateTopology } from './volcano-admission.ts';
import {
  readWrittenObjects,
  titleOf,
  validateDecoded,
  validateWritten,
  type Place,
  type TargetReleases,
  type WrittenObject,
} from './written-objects.ts';

export interface Manifests extends Pick<Omissions, 'unknownFields'> {
  objects: KubeObject[];
  /** Those of a kind that no snapshot holds, and how each is listed if no operator is modelled for it. */
  custom: (WrittenObject & { unread: LeftOutObject })[];
  /** Those whose written form is at hand, of any kind. */
  written: WrittenObject[];
  places: ObjectPlaces;
  namespace: string | undefined;
}

/** What is known of the cluster beyond its objects. */
interface Knowledge {
  /** The simulation has no other objects than the added ones and the cluster's. */
  isWhole: boolean;
  /** Whether the cluster is known to have no object of a kind that is not read. */
  lacks: (kind: string) => boolean;
}

export interface Expansion extends Required<Pick<Scenario, 'hasVolcanoPodPolicy' | 'stalled'>> {
  /** With those that operators would make of the custom ones. */
  objects: KubeObject[];
  leftOut: LeftOutObject[];
}

/** `namespace` is for the objects that give none. */
export async function readManifests(
  paths: readonly string[],
  namespace: string | undefined,
  places = new ObjectPlaces(),
): Promise<Manifests> {
  if (namespace !== undefined && !isDnsLabel(namespace))
    throw new InputError(`"${namespace}" is no name of a namespace`, {
      hint: 'Use lower-case letters, digits and "-".',
    });
  const objects: KubeObject[] = [];
  const skipped: { kind: string; raw: Mapping; file: string }[] = [];
  const { info, unknownFields } = await readFiles(paths, (object) => objects.push(object), {
    namespace,
    onPlace: places.note,
    onSkip: (kind, raw, file) => skipped.push({ kind, raw, file }),
  });
  const written = await readWrittenObjects(paths);
  const placeOf = new Map(written.map(({ raw, place }) => [`${place.file} ${titleOf(raw)}`, place]));
  const custom = skipped.flatMap(({ kind, raw, file }) => {
    const place = placeOf.get(`${file} ${titleOf(raw)}`);
    if (!place) written.push({ raw, place: { file } });
    return leftOutOf(kind, raw, namespace).map((unread) => ({ raw, unread, place: place ?? { file } }));
  });
  if (objects.length + custom.length === 0 && skipped.length > 0) {
    const kinds = Object.keys(info.skippedKinds).slice(0, 5).join(', ');
    throw new InputError(`${paths.join(', ')}: nothing here bears on scheduling (found ${kinds})`, {
      hint: 'Give pods, workloads or nodes.',
    });
  }
  const ofCustom = custom.flatMap(({ raw, unread, place }) =>
    findUnknownCustomFields(raw).map(({ key, hint }) => ({
      name: key,
      message: `${formatPlace(place)}: "${key}" in ${String(raw['kind'])} ${unread.key} is left out. ${hint}`,
    })),
  );
  const unknown = [...unknownFields, ...ofCustom].map((field) => ({ ...field, isAdded: true }));
  return { objects, custom, written, places, namespace, unknownFields: unknown };
}

/** Throws for a name, label, apiVersion or field of Volcano's that the API server would refuse. */
export function validateManifests({ objects, written, places }: Manifests, releases: TargetReleases): void {
  for (const { raw, place } of written) at(place, () => validateWritten(raw, releases));
  for (const object of objects) at(places.of(placeKey(object))!, () => validateDecoded(object, releases));
}

export function expandManifests(
  { objects: read, custom, places, namespace }: Manifests,
  cluster: Cluster,
  { isWhole, lacks }: Knowledge = { isWhole: false, lacks: () => false },
): Expansion {
  for (const object of appliedOf(read)) at(places.of(placeKey(object))!, () => validate(object));
  const objects = [...read];
  const leftOut: LeftOutObject[] = [];
  const stalled: Expansion['stalled'][number][] = [];
  const written = custom.map(({ raw }) => raw);
  const added = [...read, ...written];
  const mentions = isWhole ? mentionsIn(cluster, added) : undefined;
  for (const { raw, unread, place } of custom) {
    if (isTemplate(raw) || hasNoEffect(raw) || isHarmlessAdmission(raw, added, mentions)) continue;
    const result = at(place, () => expandCustomObject(raw, written, cluster, namespace));
    if (typeof result !== 'object') {
      leftOut.push({ ...unread, reason: result });
      continue;
    }
    if ('awaits' in result) {
      const template = `its ${result.awaits.kind} ${result.awaits.name}`;
      if (!lacks(result.awaits.kind)) {
        leftOut.push({ ...unread, reason: `${template} is not among the added files` });
        continue;
      }
      stalled.push({ workload: `${unread.kind} ${unread.key}`, message: `${template} does not exist; add it too` });
    }
    for (const object of 'awaits' in result ? result.made : result) {
      at(place, () => validate(object));
      objects.push(object);
    }
  }
  return { objects, leftOut, stalled, hasVolcanoPodPolicy: written.some((raw) => bindsVolcanoPodPolicy(raw, added)) };
}

/** A simulation would find the same, but could not say where. */
function validate(object: KubeObject): void {
  if (isWorkload(object)) validateWorkload(object);
  if (object.kind === 'VolcanoJob') validateVolcanoJob(object);
  validateTopology(object);
}

const formatPlace = ({ file, line }: Place): string => (line ? `${file}:${line}` : file);

function at<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${formatPlace(place)}: ${error.message}`, { hint: error.hint });
  }
}
