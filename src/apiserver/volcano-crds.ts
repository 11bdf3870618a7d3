// Matches the schemas of Volcano's CRDs, in config/crd: the limits that decoding and the webhooks' checks let by.
import { ownValue } from '../base/collections.ts';
import { isMapping } from '../documents/document.ts';
import { formatRelease, type Release } from '../kube/release.ts';
import { isDnsLabel, isDnsSubdomain } from '../kube/validation.ts';
import { describeValue, type Mapping } from '../snapshot/decoders/decoder.ts';
import { findUnknownFields } from '../snapshot/unknown-fields.ts';
import { volcanoSchemaOf, type Schema } from '../snapshot/volcano-fields.ts';
import { fieldsAt, type Problem } from './written-fields.ts';

/** 1.14 gave most fields their limits. */
const FIRST_STRICT = 14;

interface Limit {
  wanted: string;
  allows(value: unknown): boolean;
  since?: Release;
}

type Limits = Readonly<Record<string, Limit>>;

const textLimit = (wanted: string, allows: (text: string) => boolean): Limit => ({
  wanted,
  allows: (value) => typeof value === 'string' && allows(value),
  since: FIRST_STRICT,
});
const upTo = (most: number): Limit => textLimit(`text of up to ${most} characters`, ({ length }) => length <= most);
const atLeast = (least: number, since = FIRST_STRICT): Limit => ({
  wanted: `a whole number of at least ${least}`,
  allows: (value) => (Number.isInteger(value) || typeof value === 'bigint') && Number(value) >= least,
  since,
});
const oneOf = (...choices: string[]): Limit => ({
  wanted: `one of ${choices.join(', ')}`,
  allows: (value) => choices.includes(value as string),
});
const under = (path: string, limits: Limits): Limits =>
  Object.fromEntries(Object.entries(limits).map(([key, limit]) => [`${path}.${key}`, limit]));
/** For a field that the webhook fills in or drops before the schema sees it. */
const orEmpty = (limit: Limit): Limit => ({ ...limit, allows: (value) => value === '' || limit.allows(value) });

const NAME = textLimit('a name of lower-case letters, digits, "-" and "."', isDnsSubdomain);
const PERCENT: Limit = { wanted: 'from 0 to 100', allows: (value) => atLeast(0).allows(value) && Number(value) <= 100 };
const TOPOLOGY = under('networkTopology', { mode: oneOf('hard', 'soft'), highestTierName: upTo(253) });

function jobLimits(isMutated: boolean): Limits {
  const mutated = (limit: Limit): Limit => (isMutated ? orEmpty(limit) : limit);
  return {
    ...TOPOLOGY,
    minSuccess: atLeast(1, 0),
    priorityClassName: NAME,
    queue: mutated(NAME),
    schedulerName: upTo(63),
    ttlSecondsAfterFinished: atLeast(0, 0),
    'tasks[].maxRetry': atLeast(0),
    'tasks[].name': mutated({ ...textLimit('up to 63 lower-case letters, digits and "-"', isDnsLabel), since: 0 }),
    'tasks[].topologyPolicy': mutated(oneOf('none', 'best-effort', 'restricted', 'single-numa-node')),
    ...under('tasks[].partitionPolicy', TOPOLOGY),
    'volumes[].mountPath': textLimit('a path without ":"', (path) => /^[^:]+$/.test(path)),
    'volumes[].volumeClaimName': upTo(253),
  };
}

/** By group and kind, then by path in the spec. */
const LIMITS: Readonly<Record<string, Limits>> = {
  'batch.volcano.sh Job': jobLimits(true),
  'batch.volcano.sh CronJob': {
    concurrencyPolicy: oneOf('Allow', 'Forbid', 'Replace'),
    failedJobsHistoryLimit: atLeast(0),
    startingDeadlineSeconds: atLeast(0),
    successfulJobsHistoryLimit: atLeast(0),
    ...under('jobTemplate.spec', jobLimits(false)),
  },
  'config.volcano.sh ColocationConfiguration': under('memoryQos', {
    highRatio: PERCENT,
    lowRatio: PERCENT,
    minRatio: PERCENT,
  }),
  'flow.volcano.sh JobFlow': { jobRetainPolicy: { ...oneOf('retain', 'delete'), since: FIRST_STRICT } },
  'flow.volcano.sh JobTemplate': jobLimits(false),
  'scheduling.volcano.sh PodGroup': {
    ...TOPOLOGY,
    priorityClassName: upTo(253),
    queue: NAME,
    ...under('subGroupPolicy[]', { ...TOPOLOGY, name: upTo(253), subGroupSize: atLeast(1) }),
  },
  'scheduling.volcano.sh Queue': { dequeueStrategy: oneOf('fifo', 'traverse'), parent: NAME, type: upTo(253) },
  'topology.volcano.sh HyperNode': { 'members[].selector.exactMatch.name': NAME, tierName: upTo(253) },
};

/** `release` is Volcano's. Nothing for an object of any other project. */
export function* problemsOfVolcanoSchema(raw: Mapping, release: Release): Generator<Problem> {
  const limits = ownValue(LIMITS, `${String(raw['apiVersion']).split('/')[0]} ${String(raw['kind'])}`) ?? {};
  for (const [pattern, limit] of Object.entries(limits)) {
    if (release < (limit.since ?? 0)) continue;
    const ifOlder = limit.since
      ? ` If Volcano is older than ${formatRelease(limit.since)}, give --volcano-version.`
      : '';
    for (const [path, value] of fieldsAt(raw, `spec.${pattern}`)) {
      if (!limit.allows(value))
        yield [
          `${path} must be ${limit.wanted}, not ${describeValue(value)}`,
          `Correct it, or leave it out.${ifOlder}`,
        ];
    }
  }
}

/** kubectl refuses a key that the CRD lacks. */
export function* problemsOfVolcanoKeys(raw: Mapping): Generator<Problem> {
  const schema = volcanoSchemaOf(raw);
  for (const [path, key] of schema ? keysOutside(schema, raw, '') : []) {
    const hint = findUnknownFields(raw).find((each) => each.key === key)?.hint;
    yield [`${path} is no field of it`, hint ?? 'Remove it.'];
  }
}

function* keysOutside(schema: Schema, value: unknown, path: string): Generator<[path: string, key: string]> {
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* keysOutside(schema, item, `${path}[${index}]`);
  for (const [key, inner] of Object.entries(isMapping(value) ? value : {})) {
    const [own, ownPath] = [ownValue(schema, key), path ? `${path}.${key}` : key];
    if (!own) yield [ownPath, key];
    else if (own !== true) yield* keysOutside(own, inner, ownPath);
  }
}
