// A controller replaces its pods when any field of their template changes, also one that Stowage does not keep.
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isMapping } from '../documents/document.ts';
import { parseImage } from '../kube/image.ts';
import { DEFAULT_SCHEDULER_NAME } from '../kube/objects/pod.ts';
import { CONTROLLER_LABELS, RESTARTED_AT } from '../kube/objects/workloads.ts';
import { parseQuantityCached } from '../kube/quantity.ts';
import type { Mapping } from './decoders/decoder.ts';

/** As short as `pod-template-hash`, so that it says no more about a secret in the template than that label does. */
const DIGEST_LENGTH = 8;
/** Far deeper than any field of a pod. */
const MOST_DEPTH = 30;

const PROBE = {
  initialDelaySeconds: 0,
  timeoutSeconds: 1,
  periodSeconds: 10,
  successThreshold: 1,
  failureThreshold: 3,
};
const CONTAINER = {
  terminationMessagePath: '/dev/termination-log',
  terminationMessagePolicy: 'File',
  stdin: false,
  stdinOnce: false,
  tty: false,
};
const FILE_MODE = { defaultMode: 0o644 };

/** The values that mean the same as an absent field, by the key of the mapping or list that holds the field. */
const DEFAULTS = new Map<string, Mapping>(
  Object.entries({
    spec: {
      dnsPolicy: 'ClusterFirst',
      restartPolicy: 'Always',
      schedulerName: DEFAULT_SCHEDULER_NAME,
      terminationGracePeriodSeconds: 30,
      hostNetwork: false,
      hostPID: false,
      hostIPC: false,
      volumeMode: 'Filesystem',
    },
    containers: CONTAINER,
    initContainers: CONTAINER,
    ports: { protocol: 'TCP', hostPort: 0 },
    livenessProbe: PROBE,
    readinessProbe: PROBE,
    startupProbe: PROBE,
    httpGet: { path: '/', scheme: 'HTTP' },
    fieldRef: { apiVersion: 'v1' },
    resourceFieldRef: { divisor: '0' },
    secret: FILE_MODE,
    configMap: FILE_MODE,
    downwardAPI: FILE_MODE,
    projected: FILE_MODE,
    serviceAccountToken: { expirationSeconds: 3600 },
    iscsi: { iscsiInterface: 'default' },
    rbd: { pool: 'rbd', user: 'admin', keyring: '/etc/ceph/keyring' },
    azureDisk: { cachingMode: 'ReadWrite', fsType: 'ext4', kind: 'Shared' },
  }),
);

const RESOURCE_LISTS = new Set(['requests', 'limits', 'overhead']);
const QUANTITIES = new Set(['sizeLimit', 'divisor']);
/** An empty one selects everything, unlike none. */
const SELECTORS = new Set(['labelSelector', 'namespaceSelector']);
/** Their keys are the user's, and an empty value differs from none. */
const LABEL_MAPS = new Set(['labels', 'annotations', 'nodeSelector', 'matchLabels']);

/** The same for a template as it is written and as the API server stores it. `RESTARTED_AT` does not count. */
export function templateDigest(template: unknown): string {
  return hash('sha256', JSON.stringify(canonicalTemplate(template))).slice(0, DIGEST_LENGTH);
}

/** Whether `live` still has every value that `applied` sets. It may have more. */
export function keepsApplied(live: unknown, applied: unknown): boolean {
  return includesFields(canonicalTemplate(live), canonicalTemplate(applied));
}

/** Whether `whole` has every field of `part`, and in a list an item for each of its items. Lists of plain values must be equal. */
export function includesFields(whole: unknown, part: unknown): boolean {
  if (Array.isArray(part) && part.some((item) => !isMapping(item))) return isDeepStrictEqual(whole, part);
  if (Array.isArray(part))
    return Array.isArray(whole) && part.every((item) => whole.some((each) => includesFields(each, item)));
  if (!isMapping(part)) return whole === part;
  return Object.entries(part).every(([key, value]) => includesFields(isMapping(whole) ? whole[key] : undefined, value));
}

function canonicalTemplate(template: unknown): unknown {
  const { metadata, spec } = isMapping(template) ? template : ({} as Mapping);
  const { labels, annotations } = isMapping(metadata) ? metadata : ({} as Mapping);
  const { serviceAccount, serviceAccountName, ...rest } = isMapping(spec) ? spec : ({} as Mapping);
  const parts = {
    labels: without(labels, CONTROLLER_LABELS),
    annotations: without(annotations, [RESTARTED_AT]),
    spec: { ...rest, serviceAccountName: serviceAccountName || serviceAccount },
  };
  return canonical(parts, '', 0) ?? {};
}

function without(map: unknown, keys: readonly string[]): unknown {
  return isMapping(map) ? Object.fromEntries(Object.entries(map).filter(([key]) => !keys.includes(key))) : undefined;
}

/** With sorted keys, one spelling of each quantity, and no field that is empty or has its default. */
function canonical(value: unknown, name: string, depth: number): unknown {
  if (value === null || depth > MOST_DEPTH) return undefined;
  if (typeof value !== 'object') return typeof value === 'bigint' ? Number(value) : value;
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => canonical(item, name, depth + 1)) : undefined;

  const mapping = value as Mapping;
  const entries: [string, unknown][] = [];
  for (const key of Object.keys(mapping).sort()) {
    const isQuantity = RESOURCE_LISTS.has(name) || (QUANTITIES.has(key) && !LABEL_MAPS.has(name));
    const field = canonical(mapping[key], key, depth + 1);
    const kept = isQuantity ? amountOf(field) : field;
    const isAbsent = kept === undefined || (!LABEL_MAPS.has(name) && isDefault(mapping, name, key, kept));
    if (!isAbsent) entries.push([key, kept]);
  }
  return entries.length > 0 || SELECTORS.has(name) ? Object.fromEntries(entries) : undefined;
}

function amountOf(value: unknown): unknown {
  const isScalar = typeof value === 'string' || typeof value === 'number';
  return (isScalar ? parseQuantityCached(String(value).trim())?.toString() : undefined) ?? value;
}

function isDefault(mapping: Mapping, name: string, key: string, value: unknown): boolean {
  if (key === 'imagePullPolicy') return value === defaultPullPolicy(mapping.image);
  if (key === 'pullPolicy') return value === defaultPullPolicy(mapping.reference);
  // The API server takes 0 in a probe for a field that is not set.
  if (value === 0 && DEFAULTS.get(name) === PROBE) return true;
  return value === '' || (key === 'readOnly' && value === false) || value === DEFAULTS.get(name)?.[key];
}

function defaultPullPolicy(image: unknown): string {
  const reference = typeof image === 'string' ? image : '';
  const { tag } = parseImage(reference);
  return tag === 'latest' || (!tag && !reference.includes('@')) ? 'Always' : 'IfNotPresent';
}
