// Matches ValidateObjectMeta in Kubernetes, with each kind's rule for names.
import { ownValue, sumOf } from '../base/collections.ts';
import { isMapping } from '../documents/document.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import { SYSTEM_PRIORITIES } from '../kube/objects/policy.ts';
import type { Release } from '../kube/release.ts';
import { isDnsLabel, isDnsSubdomain, isLabelValue, isQualifiedName } from '../kube/validation.ts';
import { describeValue, type Mapping } from '../snapshot/decoders/decoder.ts';
import { fieldsAt, type Problem } from './written-fields.ts';

const MOST_ANNOTATION_BYTES = 256 * 1024;
/** RelaxedServiceNameValidation is on from then. */
const FIRST_WITH_DIGIT_SERVICES = 36;

type NameRule = [allows: (name: string, release: Release) => boolean, hint: string];

const ENDS = 'with a letter or digit at each end';
const subdomain = (most: number): NameRule => [
  (name) => name.length <= most && isDnsSubdomain(name),
  `Use up to ${most} lower-case letters, digits, "-" and ".", ${ENDS}.`,
];
const SUBDOMAIN = subdomain(253);
const LABEL: NameRule = [isDnsLabel, `Use up to 63 lower-case letters, digits and "-", ${ENDS}.`];
const PATH_SEGMENT: NameRule = [(name) => !/[/%]|^\.\.?$/.test(name), 'Leave out "/" and "%".'];

/** By group and kind, or by group. The core group is `v1`. */
const NAME_RULES: Readonly<Record<string, NameRule>> = {
  'v1 Namespace': LABEL,
  'v1 Service': [
    (name, release) => isDnsLabel(name) && (release >= FIRST_WITH_DIGIT_SERVICES || !/^\d/.test(name)),
    'Use up to 63 lower-case letters, digits and "-". Start with a letter, and end with a letter or digit.',
  ],
  'v1 Event': PATH_SEGMENT,
  'apps StatefulSet': LABEL,
  'batch CronJob': subdomain(52),
  policy: PATH_SEGMENT,
  'rbac.authorization.k8s.io': PATH_SEGMENT,
  'scheduling.k8s.io PriorityClass': [
    (name) => isDnsSubdomain(name) && (!name.startsWith('system-') || SYSTEM_PRIORITIES.has(name)),
    `${SUBDOMAIN[1]} Do not start with "system-".`,
  ],
  'networking.k8s.io IPAddress': PATH_SEGMENT,
};
/** Their other kinds take the usual names. Any other group may be an aggregated server's, with rules of its own. */
const USUAL_GROUPS =
  /^(v1|apps|autoscaling|batch|(networking|node|resource|scheduling|storage)\.k8s\.io|telemetry\.intel\.com|.+\.volcano\.sh)$/;

const TEMPLATES: Readonly<Record<string, readonly string[]>> = {
  'v1 ReplicationController': ['spec.template'],
  apps: ['spec.template'],
  'batch Job': ['spec.template'],
  'batch CronJob': ['spec.jobTemplate.spec.template'],
  'batch.volcano.sh Job': ['spec.tasks[].template'],
};

const CLUSTER_WIDE = new Set(Object.entries(RESOURCES).flatMap(([kind, { namespaced }]) => (namespaced ? [] : [kind])));

/** `isCustom`: a CRD is known to define its kind. */
export function* problemsOfMetadata(raw: Mapping, release: Release, isCustom = false): Generator<Problem> {
  const [group, kind] = [String(raw['apiVersion']).split('/')[0]!, String(raw['kind'])];
  const ofKind = <T>(table: Readonly<Record<string, T>>): T | undefined =>
    ownValue(table, `${group} ${kind}`) ?? ownValue(table, group);
  const { name, generateName, namespace } = isMapping(raw['metadata']) ? raw['metadata'] : ({} as Mapping);

  // Unless it is told not to, the API server makes a label of a Job's name.
  const isLabelled = group === 'batch' && kind === 'Job' && fieldsAt(raw, 'spec.manualSelector')[0]?.[1] !== true;
  const usual = isLabelled ? subdomain(63) : isCustom || USUAL_GROUPS.test(group) ? SUBDOMAIN : PATH_SEGMENT;
  const [allows, hint] = ofKind(NAME_RULES) ?? usual;
  const stored = name || (typeof generateName === 'string' && generateName && `${generateName.slice(0, 58)}xxxxx`);
  if (stored && (typeof stored !== 'string' || !allows(stored, release))) yield ['its name is not valid', hint];

  const hasNamespace = namespace && !CLUSTER_WIDE.has(kind) && !kind.startsWith('Cluster');
  if (hasNamespace && (typeof namespace !== 'string' || !isDnsLabel(namespace)))
    yield [`${describeValue(namespace)} is no name of a namespace`, LABEL[1]];

  for (const owner of ['', ...(ofKind(TEMPLATES) ?? [])]) {
    for (const [path, labels] of fieldsAt(raw, `${owner}.metadata.labels`)) yield* problemsOfLabels(labels, path);
    for (const [path, annotations] of fieldsAt(raw, `${owner}.metadata.annotations`))
      yield* problemsOfAnnotations(annotations, path);
  }
}

export function* problemsOfLabels(labels: unknown, path: string): Generator<Problem> {
  yield* problemsOfEntries(labels, path, isQualifiedName);
  for (const [key, value] of Object.entries(isMapping(labels) ? labels : {})) {
    if (typeof value === 'string' && !isLabelValue(value)) {
      yield [
        `${key} in ${path} has the invalid value ${describeValue(value)}`,
        `Use up to 63 letters, digits, "-", "_" and ".", ${ENDS}.`,
      ];
    }
  }
}

function* problemsOfAnnotations(annotations: unknown, path: string): Generator<Problem> {
  yield* problemsOfEntries(annotations, path, (key) => isQualifiedName(key.toLowerCase()));
  const texts = Object.entries(annotations as object).flat() as unknown[];
  if (sumOf(texts, (text) => (typeof text === 'string' ? Buffer.byteLength(text) : 0)) > MOST_ANNOTATION_BYTES)
    yield [`${path} has over ${MOST_ANNOTATION_BYTES / 1024} KiB`, 'Move the large values to a ConfigMap.'];
}

function* problemsOfEntries(entries: unknown, path: string, isKey: (key: string) => boolean): Generator<Problem> {
  if (!isMapping(entries)) yield [`${path} must be a mapping`, 'Write it as "key: value" lines.'];
  for (const [key, value] of Object.entries(isMapping(entries) ? entries : {})) {
    if (!isKey(key)) {
      yield [
        `${path} has the invalid key ${describeValue(key)}`,
        `After any prefix such as "example.com/", use up to 63 letters, digits, "-", "_" and ".", ${ENDS}.`,
      ];
    }
    if (value !== null && typeof value !== 'string')
      yield [`${key} in ${path} must be text`, 'Put the value in quotes.'];
  }
}
