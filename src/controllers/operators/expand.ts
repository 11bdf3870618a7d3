// Makes the pods and PodGroups that operators would make of their objects.
import { create } from '../../apiserver/create.ts';
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { formatCount } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { generatedUid } from '../../kube/names.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { OwnerReference } from '../../kube/objects/meta.ts';
import type { Affinity, PodAffinity, PodObject } from '../../kube/objects/pod.ts';
import { GROUP_ANNOTATION, ROLE_KEY } from '../../kube/objects/volcano.ts';
import { requirementsOf } from '../../kube/selectors.ts';
import { defaulted, record, required, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { labels as labelMap, text } from '../../snapshot/decoders/values.ts';
import { decodeWith, withName } from '../../snapshot/normalize.ts';
import { minResourcesOf } from '../workloads/min-resources.ts';
import { MAX_REPLICAS } from '../workloads/owned.ts';
import { ARGO_GROUP, argoWorkflow } from './argo-workflow.ts';
import { jobSet } from './job-set.ts';
import { mpiJob, pyTorchJob, tfJob } from './kubeflow.ts';
import { leaderWorkerSet } from './leader-worker-set.ts';
import {
  asWritten,
  podCount,
  type Claim,
  type JobMaker,
  type Lookup,
  type Metadata,
  type Operator,
  type Role,
  type Stalled,
  type Unit,
} from './operator.ts';
import { rayCluster, rayJob } from './ray.ts';
import { sparkApplication } from './spark.ts';
import { TRAINER_GROUP, trainJob } from './train-job.ts';
import { FLOW_GROUP, jobFlow, volcanoCronJob } from './volcano.ts';

const OPERATORS: readonly (Operator<object> | JobMaker<object>)[] = [
  pyTorchJob,
  tfJob,
  mpiJob,
  trainJob,
  jobSet,
  leaderWorkerSet,
  rayCluster,
  rayJob,
  sparkApplication,
  argoWorkflow,
  volcanoCronJob,
  jobFlow,
];
/** Kueue decides when such an object gets its pods, and on which nodes. */
const KUEUE_LABEL = 'kueue.x-k8s.io/queue-name';

const groupOf = ({ apiVersion }: Mapping): string => String(apiVersion).split('/')[0]!;
const metadataOf = (raw: Mapping): Mapping => asWritten(raw['metadata']);

export const operatorOf = (raw: Mapping): (typeof OPERATORS)[number] | undefined =>
  OPERATORS.find(({ group, kind }) => kind === raw['kind'] && group === groupOf(raw));

/** Whether it makes no pods, and only serves the objects that name it. */
export function isTemplate(raw: Mapping): boolean {
  const [group, kind] = [groupOf(raw), String(raw['kind'])];
  return (
    (group === TRAINER_GROUP && kind.endsWith('TrainingRuntime')) ||
    (group === FLOW_GROUP && kind === 'JobTemplate') ||
    (group === ARGO_GROUP && kind.endsWith('WorkflowTemplate'))
  );
}

/** `others` are the objects added with it. Undefined if its kind is unknown. Text says why one of a known kind is left out. */
export function expandCustomObject(
  raw: Mapping,
  others: readonly Mapping[],
  cluster: Cluster,
  namespace = 'default',
): KubeObject[] | Stalled | string | undefined {
  const operator = operatorOf(raw);
  if (!operator) return undefined;
  const { kind } = operator;
  const decoder = record<{ metadata: Metadata; spec: object }>({
    metadata: required(
      record({
        name: required(text),
        namespace: defaulted(text, namespace),
        labels: defaulted(labelMap, {}),
        annotations: defaulted(labelMap, {}),
      }),
    ),
    spec: required(operator.spec),
  });
  const { metadata, spec } = decodeWith(decoder, kind, withName(raw, others.indexOf(raw)));
  const lookup: Lookup = (otherKind, name) =>
    others.findLast((other) => {
      const { name: own, namespace: its = namespace } = metadataOf(other);
      return (
        other['kind'] === otherKind && own === name && (otherKind.startsWith('Cluster') || its === metadata.namespace)
      );
    });
  if ('jobsOf' in operator) return operator.jobsOf(metadata, spec, lookup);
  if (KUEUE_LABEL in metadata.labels) return 'Kueue manages it';
  if (isRunning(cluster, operator, metadata)) return 'the cluster has its pods already';
  const units = operator.unitsOf(metadata, spec, lookup);
  if (typeof units === 'string') return units;

  const key = `${kind} ${metadata.namespace}/${metadata.name}`;
  const owner = {
    apiVersion: String(raw['apiVersion']),
    kind,
    name: metadata.name,
    uid: generatedUid(key),
    controller: true,
  };
  const objects: KubeObject[] = [];
  const claimed = new Set<string>();
  const isTaken = (name: string): boolean =>
    claimed.size === claimed.add(name).size ||
    cluster.objects.get('PersistentVolumeClaim', `${metadata.namespace}/${name}`) !== undefined;
  let pods = 0;
  for (const unit of units) {
    if ((pods += podCount(unit.roles)) > MAX_REPLICAS) {
      throw new InputError(`${key}: its pods are over the limit of ${formatCount(MAX_REPLICAS)} for one workload`, {
        hint: 'Lower the count, or split it between workloads.',
      });
    }
    for (const object of objectsOf(unit, metadata.namespace, owner, operator.nameLabel))
      if (object.kind !== 'PersistentVolumeClaim' || !isTaken(object.metadata.name)) objects.push(object);
  }
  return objects;
}

/** The pods of a RayJob name only its RayCluster, whose name starts with the job's. */
function isRunning(cluster: Cluster, { nameLabel }: Operator<object>, { name, namespace }: Metadata): boolean {
  const podsWith = (key: string, operator: string, values?: string[]): Pod[] =>
    cluster
      .podsMatching(namespace, requirementsOf({ matchExpressions: [{ key, operator, values }] }))
      .filter(({ isFinished }) => !isFinished);
  const isOfRayJob = ({ labels }: Pod): boolean =>
    !(nameLabel in labels) && labels[rayCluster.nameLabel]!.replace(/(-raycluster)?-\w{5}$/, '') === name;
  return (
    podsWith(nameLabel, 'In', [name]).length > 0 ||
    (nameLabel === rayJob.nameLabel && podsWith(rayCluster.nameLabel, 'Exists').some(isOfRayJob))
  );
}

function* objectsOf(
  { roles, group }: Unit,
  namespace: string,
  owner: OwnerReference,
  nameLabel: string,
): Generator<KubeObject> {
  const ownerReferences = [owner];
  if (group) {
    const { name, annotations, minResources = minResourcesOf(group.minMember, roles), ...spec } = group;
    yield create('PodGroup', { name, namespace, annotations, ownerReferences }, { ...spec, minResources });
  }
  const podOf = (role: Role, index: number, claims: readonly Claim[]): PodObject => {
    const { metadata, spec } = role.template;
    const labels = { ...metadata?.labels, ...role.labelsOf(index), [nameLabel]: owner.name };
    const annotations = {
      ...metadata?.annotations,
      ...(group && { [GROUP_ANNOTATION]: group.name, [ROLE_KEY]: role.role }),
    };
    const affinity = role.exclusive
      ? exclusively(spec.affinity, role.exclusive, labels[role.exclusive.label]!)
      : spec.affinity;
    const claimed = claims.map(({ name, template }) => ({
      name: template.metadata?.name ?? name,
      persistentVolumeClaim: { claimName: name },
    }));
    const volumes = [
      ...claimed,
      ...(spec.volumes ?? []).filter(({ name }) => !claimed.some((each) => each.name === name)),
    ];
    checkHeap();
    return create(
      'Pod',
      { name: role.nameOf(index), namespace, labels, annotations, ownerReferences },
      { ...spec, affinity, volumes },
    );
  };
  for (const role of roles) {
    for (let index = 0; index < role.replicas; index++) {
      const claims = role.claimsOf?.(index) ?? [];
      for (const { name, template } of claims)
        yield create('PersistentVolumeClaim', { ...template.metadata, name, namespace }, template.spec);
      yield podOf(role, index, claims);
    }
  }
}

function exclusively(
  affinity: Affinity | undefined,
  { topologyKey, label: key }: NonNullable<Role['exclusive']>,
  value: string,
): Affinity {
  const requiring = (own: PodAffinity | undefined, ...operators: string[]): PodAffinity => {
    const matchExpressions = operators.map((operator) => ({
      key,
      operator,
      values: operator === 'Exists' ? undefined : [value],
    }));
    const terms = [
      ...(own?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
      { topologyKey, labelSelector: { matchExpressions } },
    ];
    return { ...own, requiredDuringSchedulingIgnoredDuringExecution: terms };
  };
  return {
    ...affinity,
    podAffinity: requiring(affinity?.podAffinity, 'In'),
    podAntiAffinity: requiring(affinity?.podAntiAffinity, 'Exists', 'NotIn'),
  };
}
