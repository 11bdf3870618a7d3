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
import type { Mapping } from '../../snapshot/decoders/decoder.ts';
import { isAdmission, isHarmlessAdmission, type Mentions } from './admission-configs.ts';
import { leftOutOf } from './left-out.ts';
import { readFiles } from './load-cluster.ts';
import { ObjectPlaces, placeKey } from './object-places.ts';

export interface Manifests extends Pick<Omissions, 'unknownFields'> {
  objects: KubeObject[];
  /** Those of a kind that no snapshot holds, and how each is listed if no operator is modelled for it. */
  custom: { raw: Mapping; unread: LeftOutObject; file: string }[];
  places: ObjectPlaces;
  namespace: string | undefined;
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
  const custom: Manifests['custom'] = [];
  const { info, unknownFields } = await readFiles(paths, (object) => objects.push(object), {
    namespace,
    onPlace: places.note,
    onSkip: (kind, raw, file) =>
      custom.push(...leftOutOf(kind, raw, namespace).map((unread) => ({ raw, unread, file }))),
  });
  const skipped = Object.keys(info.skippedKinds);
  if (objects.length + custom.length === 0 && skipped.length > 0) {
    const message = `${paths.join(', ')}: nothing here bears on scheduling (found ${skipped.slice(0, 5).join(', ')})`;
    throw new InputError(message, { hint: 'Give pods, workloads or nodes.' });
  }
  const ofCustom = custom.flatMap(({ raw, unread, file }) =>
    findUnknownCustomFields(raw).map(({ key, hint }) => ({
      name: key,
      message: `${file}: "${key}" in ${String(raw['kind'])} ${unread.key} is left out. ${hint}`,
    })),
  );
  return { objects, custom, places, namespace, unknownFields: [...unknownFields, ...ofCustom] };
}

/**
 * The objects, and those that operators would make of the custom ones.
 * `isWhole`: the simulation has no others than these and the cluster's.
 */
export function expandManifests(
  { objects: read, custom, places, namespace }: Manifests,
  cluster: Cluster,
  isWhole = false,
): { objects: KubeObject[]; leftOut: LeftOutObject[] } {
  for (const object of appliedOf(read)) {
    const { file, line } = places.of(placeKey(object))!;
    at(`${file}:${line}`, () => validate(object));
  }
  const objects = [...read];
  const leftOut: LeftOutObject[] = [];
  const written = custom.map(({ raw }) => raw);
  const added = [...read, ...written];
  const mentions: Mentions = (words) => {
    const has = (value: unknown): boolean => {
      const text = JSON.stringify(value, (_, each: unknown) => (typeof each === 'bigint' ? 0 : each));
      return words.some((word) => text.includes(word));
    };
    return (
      !isWhole ||
      [[namespace], ...added.filter((each) => !isAdmission(each)), ...cluster.objects.all()].some(has) ||
      [...cluster.pods.values()].some((pod) => has([pod.namespace, pod.annotations]))
    );
  };
  for (const { raw, unread, file } of custom) {
    const made =
      isTemplate(raw) || isHarmlessAdmission(raw, added, mentions)
        ? []
        : at(file, () => expandCustomObject(raw, written, cluster, namespace));
    if (typeof made === 'object') {
      for (const object of made) {
        at(file, () => validate(object));
        objects.push(object);
      }
    } else leftOut.push({ ...unread, reason: made });
  }
  return { objects, leftOut };
}

/** A simulation would find the same, but could not say where. */
function validate(object: KubeObject): void {
  if (isWorkload(object)) validateWorkload(object);
  if (object.kind === 'VolcanoJob') validateVolcanoJob(object);
}

function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`, { hint: error.hint }) : error;
  }
}
