// Matches pkg/controllers/jobset_controller.go in JobSet.
import type { Labels } from '../../kube/objects/meta.ts';
import type { ClaimTemplate } from '../../kube/objects/storage.ts';
import { defaulted, list, record, required, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { podTemplate } from '../../snapshot/decoders/pod.ts';
import { claimTemplate } from '../../snapshot/decoders/storage.ts';
import { count, flag, labels, text } from '../../snapshot/decoders/values.ts';
import { keyLabelOf, type Metadata, type Operator, type Role } from './operator.ts';

const PREFIX = 'jobset.sigs.k8s.io/';
const EXCLUSIVE = 'alpha.jobset.sigs.k8s.io/exclusive-topology';
const BY_NODE_SELECTOR = 'alpha.jobset.sigs.k8s.io/node-selector';

export interface ReplicatedJob {
  name: string;
  replicas?: number;
  dependsOn?: readonly { name?: string; status?: string }[];
  template: {
    metadata?: { labels?: Labels; annotations?: Labels };
    /** The template is checked, but kept as it was written, since a TrainJob merges its resources into it. */
    spec: { parallelism?: number; completions?: number; template: Mapping };
  };
}

export interface JobSetSpec {
  suspend?: boolean;
  replicatedJobs: readonly ReplicatedJob[];
  volumeClaimPolicies?: readonly { templates?: readonly ClaimTemplate[] }[];
}

const replicatedJob = record<ReplicatedJob>({
  name: required(text),
  replicas: count,
  dependsOn: list(record({ name: text, status: text })),
  template: required(
    record({
      metadata: record({ labels, annotations: labels }),
      spec: required(
        record({
          parallelism: count,
          completions: count,
          template: required((value) => podTemplate(value) && mountingTemplate(value) && (value as Mapping)),
        }),
      ),
    }),
  ),
});

export const jobSetSpec = record<JobSetSpec>({
  suspend: flag,
  replicatedJobs: defaulted(list(replicatedJob), []),
  volumeClaimPolicies: list(record({ templates: list(claimTemplate) })),
});

type Mounting = readonly { volumeMounts?: readonly { name?: string }[] }[];
const mounts = list(record<Mounting[number]>({ volumeMounts: list(record<{ name?: string }>({ name: text })) }));
const mountingTemplate = record<{ spec?: { containers?: Mounting; initContainers?: Mounting } }>({
  spec: record({ containers: mounts, initContainers: mounts }),
});

function mountsOf(template: Mapping): (string | undefined)[] {
  const { containers = [], initContainers = [] } = mountingTemplate(template)?.spec ?? {};
  return [...containers, ...initContainers].flatMap(({ volumeMounts = [] }) => volumeMounts.map(({ name }) => name));
}

/** A job that another waits for to complete is taken to have done so. */
export function jobSetRoles(
  { name, namespace, annotations }: Metadata,
  { replicatedJobs: jobs, volumeClaimPolicies = [] }: JobSetSpec,
): Role[] | string {
  const annotationsOf = ({ template }: ReplicatedJob): Labels => ({
    ...annotations,
    ...template.metadata?.annotations,
  });
  if (jobs.some((job) => BY_NODE_SELECTOR in annotationsOf(job))) return 'it places its jobs by node selector';
  const done = new Set(
    jobs.flatMap(({ dependsOn = [] }) => dependsOn.flatMap((other) => (other.status === 'Complete' ? other.name : []))),
  );
  return jobs
    .filter((job) => !done.has(job.name))
    .map((job) => {
      const { name: role, replicas = 1 } = job;
      const { parallelism = 1, completions = parallelism, template } = job.template.spec;
      const size = Math.min(parallelism, completions);
      const jobOf = (index: number): string => `${name}-${role}-${Math.floor(index / size)}`;
      const topologyKey = annotationsOf(job)[EXCLUSIVE];
      const mounted = mountsOf(template);
      const claims = volumeClaimPolicies
        .flatMap(({ templates = [] }) => templates)
        .filter(({ metadata }) => mounted.includes(metadata?.name))
        .map((each) => ({ name: `${each.metadata!.name}-${name}`, template: each }));
      return {
        claimsOf: () => claims,
        role,
        replicas: replicas * size,
        template: podTemplate(template)!,
        exclusive: topologyKey ? { topologyKey, label: `${PREFIX}job-key` } : undefined,
        nameOf: (index) => `${jobOf(index)}-${index % size}`,
        labelsOf: (index) => ({
          [`${PREFIX}replicatedjob-name`]: role,
          [`${PREFIX}job-index`]: `${Math.floor(index / size)}`,
          [`${PREFIX}job-key`]: keyLabelOf(namespace, jobOf(index)),
          'job-name': jobOf(index),
          'batch.kubernetes.io/job-name': jobOf(index),
          'batch.kubernetes.io/job-completion-index': `${index % size}`,
        }),
      };
    });
}

export const jobSet: Operator<JobSetSpec> = {
  group: 'jobset.x-k8s.io',
  kind: 'JobSet',
  nameLabel: `${PREFIX}jobset-name`,
  spec: jobSetSpec,
  unitsOf(metadata, spec) {
    const roles = spec.suspend ? [] : jobSetRoles(metadata, spec);
    return typeof roles === 'string' ? roles : [{ roles }];
  },
};
