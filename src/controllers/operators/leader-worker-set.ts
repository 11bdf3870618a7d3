// Matches pkg/webhooks/pod_webhook.go and pkg/schedulerprovider in LeaderWorkerSet 0.10.
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import type { ClaimTemplate } from '../../kube/objects/storage.ts';
import { QUEUE_ANNOTATION } from '../../kube/objects/volcano.ts';
import { list, record, required } from '../../snapshot/decoders/decoder.ts';
import { podTemplate } from '../../snapshot/decoders/pod.ts';
import { claimTemplate } from '../../snapshot/decoders/storage.ts';
import { count, text } from '../../snapshot/decoders/values.ts';
import { minResourcesOf } from '../workloads/min-resources.ts';
import {
  keyLabelOf,
  namesVolcano,
  type Claim,
  type Metadata,
  type Operator,
  type Role,
  type Unit,
} from './operator.ts';

const PREFIX = 'leaderworkerset.sigs.k8s.io/';

interface Spec {
  replicas?: number;
  startupPolicy?: string;
  leaderWorkerTemplate: {
    size?: number;
    leaderTemplate?: PodTemplateSpec;
    workerTemplate: PodTemplateSpec;
    volumeClaimTemplates?: readonly ClaimTemplate[];
  };
}

export const leaderWorkerSet: Operator<Spec> = {
  group: 'leaderworkerset.x-k8s.io',
  kind: 'LeaderWorkerSet',
  nameLabel: `${PREFIX}name`,
  spec: record({
    replicas: count,
    startupPolicy: text,
    leaderWorkerTemplate: required(
      record({
        size: count,
        leaderTemplate: podTemplate,
        workerTemplate: required(podTemplate),
        volumeClaimTemplates: list(claimTemplate),
      }),
    ),
  }),
  unitsOf: (metadata, spec) =>
    `${PREFIX}subgroup-exclusive-topology` in metadata.annotations
      ? 'its subgroups have an exclusive topology'
      : groupsOf(metadata, spec),
};

function* groupsOf(
  { name, namespace, annotations }: Metadata,
  { replicas = 1, startupPolicy, leaderWorkerTemplate }: Spec,
): Generator<Unit> {
  const { size = 1, workerTemplate, leaderTemplate = workerTemplate, volumeClaimTemplates = [] } = leaderWorkerTemplate;
  const topologyKey = annotations[`${PREFIX}exclusive-topology`];
  const exclusive = topologyKey ? { topologyKey, label: `${PREFIX}group-key` } : undefined;
  for (let index = 0; index < replicas; index++) {
    const leader = `${name}-${index}`;
    const labelsOf = (worker: number): Record<string, string> => ({
      [`${PREFIX}group-index`]: `${index}`,
      [`${PREFIX}group-key`]: keyLabelOf(namespace, leader),
      [`${PREFIX}worker-index`]: `${worker}`,
    });
    const claimsOf = (pod: string): Claim[] =>
      volumeClaimTemplates.map((template) => ({ name: `${template.metadata?.name}-${pod}`, template }));
    const roles: Role[] = [
      {
        role: 'leader',
        replicas: 1,
        template: leaderTemplate,
        exclusive,
        nameOf: () => leader,
        labelsOf,
        claimsOf: () => claimsOf(leader),
      },
      {
        role: 'worker',
        replicas: Math.max(0, size - 1),
        template: workerTemplate,
        exclusive,
        nameOf: (i) => `${leader}-${i + 1}`,
        labelsOf: (i) => labelsOf(i + 1),
        claimsOf: (i) => claimsOf(`${leader}-${i + 1}`),
      },
    ];
    // With LeaderReady no worker is made before its leader runs.
    const minimum =
      startupPolicy === 'LeaderReady' ? { minMember: 1, minTaskMember: { leader: 1 } } : { minMember: size };
    const group = {
      name: leader,
      ...minimum,
      minResources: minResourcesOf(size, roles),
      queue: annotations[QUEUE_ANNOTATION],
      annotations,
    };
    yield { roles, group: namesVolcano(roles) ? group : undefined };
  }
}
