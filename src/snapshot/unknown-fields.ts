// Finds the keys of a hand-written object that were meant to bear on scheduling, but that nothing reads.
import { getOrCreate } from '../base/collections.ts';
import { didYouMean } from '../base/suggest.ts';
import { normalizeObject } from './normalize.ts';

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

/** For an object that `normalizeObject` takes. Too slow for a whole cluster. */
export function findUnknownFields(object: unknown): UnknownField[] {
  const asked = keysAskedOf(object);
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
      const hint = misplacement(key, inner, keys !== undefined) ?? didYouMean(key, missing);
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

/** Records which keys `normalizeObject` reads in each mapping. There is no list of them to look up. */
function keysAskedOf(object: unknown): Map<object, Set<string>> {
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
  normalizeObject(watch(object));
  return asked;
}
