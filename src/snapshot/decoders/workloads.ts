import type { Job, ReplicationController } from '../../kube/objects/workloads.ts';
import { labelSelector as selector } from './meta.ts';
import { objectOf } from './object.ts';
import { podTemplate as template } from './pod.ts';
import { defaulted, finished, list, record, required } from './decoder.ts';
import { claimTemplate } from './storage.ts';
import { count, flag, labels, text } from './values.ts';

const replicas = defaulted(count, 1);

export const deployment = objectOf('Deployment', {
  spec: required(record({ replicas, selector, template, paused: flag })),
});

export const replicaSet = objectOf('ReplicaSet', { spec: required(record({ replicas, selector, template })) });

export const statefulSet = objectOf('StatefulSet', {
  spec: required(
    record({
      replicas,
      selector,
      template,
      ordinals: record({ start: count }),
      volumeClaimTemplates: list(claimTemplate),
    }),
  ),
});

export const daemonSet = objectOf('DaemonSet', { spec: required(record({ selector, template })) });

const controllerSpec = finished(
  record<ReplicationController['spec']>({ replicas, selector: labels, template }),
  (spec) => (spec.selector ? spec : { ...spec, selector: spec.template?.metadata?.labels }),
);

export const replicationController = objectOf('ReplicationController', { spec: required(controllerSpec) });

const jobSpec = finished(
  record<Job['spec']>({
    parallelism: count,
    completions: count,
    completionMode: text,
    manualSelector: flag,
    suspend: flag,
    template,
  }),
  (spec) => (spec.parallelism === undefined ? { ...spec, parallelism: 1, completions: spec.completions ?? 1 } : spec),
);

export const job = objectOf('Job', { spec: required(jobSpec) });

export const service = objectOf('Service', { spec: record({ selector: labels }) });
