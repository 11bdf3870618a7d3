// Finds the keys of a hand-written object that were meant to bear on scheduling, but that nothing reads.
import { getOrCreate, ownValue } from '../base/collections.ts';
import { didYouMean } from '../base/suggest.ts';
import { normalizeObject } from './normalize.ts';
import { volcanoSchemaOf, type Schema } from './volcano-fields.ts';

export interface UnknownField {
  key: string;
  hint: string;
}

/** Keys that no API object has other than where Stowage reads them, by where they belong. */
const RIGHT_PLACES = new Map(
  Object.entries({
    'in a container, beside its name': ['resources'],
    'under resources': ['requests', 'limits'],
    'under requests or limits': ['cpu', 'memory'],
    "in a pod's spec, beside containers": [
      'affinity',
      'nodeName',
      'nodeSelector',
      'priorityClassName',
      'schedulerName',
      'tolerations',
      'topologySpreadConstraints',
    ],
    'under affinity': ['nodeAffinity', 'podAffinity', 'podAntiAffinity'],
    'under nodeAffinity, podAffinity or podAntiAffinity': [
      'requiredDuringSchedulingIgnoredDuringExecution',
      'preferredDuringSchedulingIgnoredDuringExecution',
    ],
    'under a selector': ['matchLabels'],
    'under metadata': ['labels'],
    "in a workload's spec, beside template": ['replicas'],
    "in a node's spec": ['taints', 'unschedulable'],
    "in a node's status": ['allocatable'],
  }).flatMap(([place, keys]) => keys.map((key) => [key, place] as const)),
);

/** A driver's config may have any keys, and an allocation repeats its request's tolerations. */
const UNREAD_IN_DEVICE_KINDS = ['config', 'tolerations'];

/** People leave `Name` off these, which is too far for a misspelling. Kubeflow has `priorityClass` without it. */
const NAMED = ['priorityClass', 'runtimeClass', 'storageClass', 'scheduler'];

/** For an object that `normalizeObject` takes. Too slow for a whole cluster. */
export function findUnknownFields(object: unknown): UnknownField[] {
  const schema = volcanoSchemaOf(object as object);
  // Of a kind that no snapshot holds, nothing is read here.
  const unread = schema && !normalizeObject(object) ? [] : findUnread(object);
  const refused = schema ? findOutside(schema, object) : [];
  return [...unread, ...refused.filter(({ key }) => !unread.some((each) => each.key === key))];
}

/** Only the keys that are nearly one that `read` looks for in vain. */
export function findMisspeltFields(written: unknown, read: (watched: unknown) => unknown): UnknownField[] {
  return [...keysAskedOf(written, read)].flatMap(([mapping, keys]) => {
    const missing = [...keys].filter((each) => !(each in mapping));
    return (Array.isArray(mapping) ? [] : Object.keys(mapping)).flatMap((key) => {
      const hint = keys.has(key) ? undefined : misspelling(key, missing);
      return hint ? [{ key, hint }] : [];
    });
  });
}

function findOutside(schema: Schema, value: unknown): UnknownField[] {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => findOutside(schema, item));
  const known = Object.keys(schema);
  return Object.entries(value).flatMap(([key, inner]) => {
    const own = ownValue(schema, key);
    if (own) return own === true ? [] : findOutside(own, inner);
    const others = known.length <= 3 ? `, only ${known.join(', ')}` : '';
    const hint = misspelling(key, known) ?? `Volcano has no such field there${others}, so kubectl refuses it.`;
    return [{ key, hint }];
  });
}

function misspelling(key: string, candidates: readonly string[]): string | undefined {
  const whole = NAMED.includes(key) ? `${key}Name` : key.replace(/(?<=^priorityClass)Name$/, '');
  return didYouMean(candidates.includes(whole) ? whole : key, candidates);
}

function findUnread(object: unknown): UnknownField[] {
  const asked = keysAskedOf(object, normalizeObject);
  const isOfDevices = String((object as { apiVersion?: unknown }).apiVersion).startsWith('resource.k8s.io/');
  const visit = (value: unknown): UnknownField[] => {
    if (typeof value !== 'object' || value === null) return [];
    if (Array.isArray(value)) return value.flatMap(visit);
    const keys = asked.get(value);
    return Object.entries(value).flatMap(([key, inner]) => {
      if (keys?.has(key)) return visit(inner);
      if (isOfDevices && UNREAD_IN_DEVICE_KINDS.includes(key)) return [];
      if (key === 'spec' && keys?.has('ownerReferences'))
        return [{ key, hint: 'Check its indentation: it belongs beside metadata.' }];
      const missing = [...(keys ?? [])].filter((each) => !(each in value));
      const hint = misplacement(key, inner, keys !== undefined) ?? misspelling(key, missing);
      return hint ? [{ key, hint }] : visit(inner);
    });
  };
  return visit(object);
}

function misplacement(key: string, value: unknown, isInReadMapping: boolean): string | undefined {
  const place = RIGHT_PLACES.get(key);
  if (!place) return undefined;
  const hint = `Check its indentation: it belongs ${place}.`;
  // In a mapping that is not read at all, a key with a plain value may be a name of the user's choosing.
  if (typeof value !== 'object' || value === null) return isInReadMapping ? hint : undefined;
  const isClaimLimit = key === 'limits' && 'storage' in value;
  return isClaimLimit || Object.keys(value).length === 0 ? undefined : hint;
}

/** Records which keys `read` reads in each mapping. There is no list of them to look up. */
function keysAskedOf(object: unknown, read: (watched: unknown) => unknown): Map<object, Set<string>> {
  const asked = new Map<object, Set<string>>();
  const watch = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const keys = getOrCreate(asked, value, () => new Set());
    return new Proxy(value, {
      get(target, key) {
        // Working out a template's digest would read every key.
        if (key === 'digest') return 'given';
        if (typeof key === 'string') keys.add(key);
        return watch(Reflect.get(target, key));
      },
    });
  };
  read(watch(object));
  return asked;
}
