import { ownValue } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import { closest } from '../base/suggest.ts';
import { isMapping } from '../documents/document.ts';
import { generatedName } from '../kube/names.ts';
import type { Kind, Kinds, KubeObject } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import { apiVersionOf, RESOURCES } from '../kube/objects/resources.ts';
import { DEVICE_CONFIG_KEY } from '../kube/objects/volcano.ts';
import { DECODERS } from './decoders/kinds.ts';
import { describeValue, DecodeError, type Decoder, type Mapping } from './decoders/decoder.ts';

const KINDS = Object.keys(RESOURCES) as Kind[];

/**
 * The object as Stowage holds it: checked, reduced to the fields that scheduling reads, with the API server's
 * defaults. Undefined for a kind that is not read. Normalizing the result again changes nothing.
 *
 * `serial` tells apart objects that have the same `generateName` and no name.
 */
export function normalizeObject(raw: unknown, serial = 0): KubeObject | undefined {
  if (!isMapping(raw)) {
    throw new InputError(`expected a Kubernetes object, but found ${describeValue(raw)}`, {
      hint: 'Each object is a mapping with apiVersion, kind and metadata.',
    });
  }
  const kind = kindOf(raw);
  return kind && normalizeAs(kind, withName(raw, serial));
}

/** `normalizeObject` for an object whose kind is known. */
export function normalizeAs<K extends Kind>(kind: K, raw: object): Kinds[K] {
  return decodeWith<Kinds[K]>(DECODERS[kind], kind, raw);
}

/** Also for a kind that is only read from added files. */
export function decodeWith<T>(decoder: Decoder<T>, kind: string, raw: object): T {
  try {
    return decoder(raw)!;
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    throw new InputError(`${describeObject(kind, raw as Mapping)}: ${fieldPath(error.path)} ${error.message}`, {
      hint:
        error.hint ??
        `Correct the field: "kubectl explain ${ownValue(RESOURCES, kind)?.plural ?? kind.toLowerCase()}" describes it.`,
    });
  }
}

function kindOf(raw: Mapping): Kind | undefined {
  const { apiVersion, kind } = raw;
  if (typeof kind !== 'string' || kind === '') {
    throw new InputError(`${describeObject('an object', raw)} has no kind`, {
      hint: 'Each Kubernetes object starts with apiVersion and kind, as in "apiVersion: v1" and "kind: Pod".',
    });
  }
  if (kind === 'ConfigMap' && apiVersion === 'v1')
    return isMapping(raw['data']) && DEVICE_CONFIG_KEY in raw['data'] ? 'VgpuConfigMap' : undefined;
  const namesake = Object.hasOwn(RESOURCES, kind) ? (kind as Kind) : undefined;
  if (namesake && apiVersion === 'v1' && RESOURCES[namesake].group === '') return namesake;

  const group = typeof apiVersion === 'string' ? apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/'))) : '';
  const found = KINDS.find(
    (each) => RESOURCES[each].group === group && (each === kind || RESOURCES[each].servedAs === kind),
  );
  if (found || group.includes('.')) return found;
  // A group without a dot is closed to custom kinds, so a near miss is a misspelling, and skipping it would lose the object.
  const meant = closest(kind.normalize('NFKC'), KINDS) as Kind | undefined;
  if (!meant) return undefined;
  throw new InputError(
    `${describeObject(kind, raw)}: Kubernetes has no such kind where apiVersion is ${describeValue(apiVersion)}`,
    {
      hint: `Write "apiVersion: ${apiVersionOf(RESOURCES[meant])}" and "kind: ${RESOURCES[meant].servedAs ?? meant}".`,
    },
  );
}

export function withName(raw: Mapping, serial: number): Mapping {
  const { metadata } = raw;
  if (!isMapping(metadata) || metadata.name || typeof metadata.generateName !== 'string' || !metadata.generateName)
    return raw;
  return { ...raw, metadata: { ...metadata, name: generatedName(metadata.generateName, serial) } };
}

function describeObject(kind: string, { metadata }: Mapping): string {
  const { name, namespace } = isMapping(metadata) ? metadata : ({} as Mapping);
  if (typeof name !== 'string' || !name) return kind;
  return `${kind} ${objectKey({ name, namespace: typeof namespace === 'string' ? namespace : undefined })}`;
}

function fieldPath(path: readonly (string | number)[]): string {
  const step = (key: string | number): string =>
    typeof key === 'string' && /^\w+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return path.map(step).join('').slice(1);
}
