import { isMapping } from '../../documents/document.ts';
import type { Kinds } from '../../kube/objects/kinds.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import type { IntOrPercent, JobSpec, PodFailureRule, UpdateStrategy } from '../../kube/objects/workloads.ts';
import { keepsApplied } from '../template-digest.ts';
import { DecodeError, defaulted, finished, list, record, required } from './decoder.ts';
import type { Decoder, Fields, Mapping } from './decoder.ts';
import { conditions, labelSelector as selector } from './meta.ts';
import { objectOf } from './object.ts';
import { podTemplate as template } from './pod.ts';
import { claimTemplate } from './storage.ts';
import { count, countOrPercent, flag, integerIn, labels, MAX_INT32, oneOf, text } from './values.ts';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

type AppliedKind = 'Deployment' | 'ReplicaSet' | 'ReplicationController' | 'StatefulSet' | 'DaemonSet' | 'Job';

/** The last-applied annotation may hold secrets, so only its spec is kept, cut down as the object's own is. */
function applied<K extends AppliedKind>(
  kind: K,
  spec: Decoder<Kinds[K]['spec']>,
  rest?: Fields<Omit<Kinds[K], 'apiVersion' | 'kind' | 'metadata' | 'spec' | 'lastApplied'>>,
): Decoder<Kinds[K]> {
  const decode = objectOf(kind, { spec: required(spec), ...rest, lastApplied: spec } as never);
  return (value) => {
    const object = decode(value)!;
    const lastApplied = lastAppliedOf(value as Mapping, spec);
    return lastApplied ? { ...object, lastApplied } : object;
  };
}

function lastAppliedOf<Spec extends { template?: PodTemplateSpec }>(
  { metadata, spec: live }: Mapping,
  decode: Decoder<Spec>,
): Spec | undefined {
  const { annotations } = metadata as Mapping;
  const annotation = isMapping(annotations) ? annotations[LAST_APPLIED] : undefined;
  if (typeof annotation !== 'string') return undefined;
  try {
    const written = (JSON.parse(annotation) as { spec: Mapping }).spec;
    const spec = decode(written)!;
    // After `kubectl set image`, say, the same manifest would change the template back.
    const hasDrifted = spec.template && !keepsApplied((live as Mapping).template, written.template);
    return hasDrifted ? { ...spec, template: { ...spec.template, digest: 'drifted' } } : spec;
  } catch {
    // Anyone can write the annotation. Without it, the object counts as one that another tool manages.
    return undefined;
  }
}

function strategyOf(otherType: string, defaultSurge: IntOrPercent): Decoder<UpdateStrategy> {
  const rollingUpdate = record<NonNullable<UpdateStrategy['rollingUpdate']>>({
    maxSurge: countOrPercent,
    maxUnavailable: countOrPercent,
    partition: count,
  });
  return finished(record<UpdateStrategy>({ type: oneOf('RollingUpdate', otherType), rollingUpdate }), (read) => {
    const { maxSurge = defaultSurge, maxUnavailable = 1 } = read.rollingUpdate ?? {};
    if ([maxSurge, maxUnavailable].some((limit) => parseInt(String(limit), 10) > 0)) return read;
    throw new DecodeError('may not have 0 for both maxSurge and maxUnavailable', 'Raise one of them.');
  });
}

export const deployment = applied(
  'Deployment',
  record({ replicas: count, selector, template, strategy: strategyOf('Recreate', '25%'), paused: flag }),
);

export const replicaSet = applied('ReplicaSet', record({ replicas: count, selector, template }));

export const statefulSet = applied(
  'StatefulSet',
  record({
    replicas: count,
    selector,
    template,
    ordinals: record({ start: count }),
    podManagementPolicy: oneOf('OrderedReady', 'Parallel'),
    updateStrategy: strategyOf('OnDelete', 0),
    volumeClaimTemplates: list(claimTemplate),
  }),
  { status: record({ currentRevision: text, updateRevision: text }) },
);

export const daemonSet = applied(
  'DaemonSet',
  record({ selector, template, updateStrategy: strategyOf('OnDelete', 0) }),
);

/** Other controllers keep revisions too, with data of their own. */
const revisedTemplate: Decoder<{ spec?: { template?: PodTemplateSpec } }> = (data) => {
  try {
    return record<{ spec?: { template?: PodTemplateSpec } }>({ spec: record({ template }) })(data);
  } catch (error) {
    if (error instanceof DecodeError) return undefined;
    throw error;
  }
};

export const controllerRevision = objectOf('ControllerRevision', { data: revisedTemplate });

export const replicationController = applied(
  'ReplicationController',
  finished(record<Kinds['ReplicationController']['spec']>({ replicas: count, selector: labels, template }), (spec) =>
    spec.selector ? spec : { ...spec, selector: spec.template?.metadata?.labels },
  ),
);

const podFailureRule = record<PodFailureRule>({
  action: required(text),
  onPodConditions: list(record({ type: required(text), status: text })),
});

const jobSpec = finished(
  record<JobSpec>({
    parallelism: count,
    completions: count,
    completionMode: text,
    manualSelector: flag,
    suspend: flag,
    backoffLimit: count,
    backoffLimitPerIndex: count,
    podReplacementPolicy: oneOf('TerminatingOrFailed', 'Failed'),
    podFailurePolicy: record({ rules: list(podFailureRule) }),
    selector,
    template,
  }),
  (spec) => (spec.parallelism === undefined ? { ...spec, parallelism: 1, completions: spec.completions ?? 1 } : spec),
);

export const job = applied('Job', jobSpec, {
  status: record({ succeeded: count, failed: count, conditions: conditions() }),
});

export const cronJob = objectOf('CronJob', {
  spec: required(record({ suspend: flag, jobTemplate: required(record({ spec: required(jobSpec) })) })),
});

export const autoscaler = objectOf('HorizontalPodAutoscaler', {
  spec: required(
    finished(
      record<Kinds['HorizontalPodAutoscaler']['spec']>({
        scaleTargetRef: required(record({ kind: required(text), name: required(text) })),
        minReplicas: defaulted(count, 1),
        maxReplicas: required(integerIn(1, MAX_INT32)),
      }),
      (spec) => {
        if (spec.minReplicas <= spec.maxReplicas) return spec;
        throw new DecodeError('has a minReplicas above its maxReplicas', 'Change one of them.');
      },
    ),
  ),
});

export const service = objectOf('Service', { spec: record({ selector: labels }) });
