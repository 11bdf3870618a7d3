import type {
  HyperNodeMember,
  JobVolume,
  LifecyclePolicy,
  NetworkTopology,
  NodeGroupTerms,
  SubGroupPolicy,
  VolcanoTask,
} from '../../kube/objects/volcano.ts';
import { DEVICE_CONFIG_KEY } from '../../kube/objects/volcano.ts';
import { conditions, labelSelector } from './meta.ts';
import { objectOf } from './object.ts';
import { podTemplate } from './pod.ts';
import { claimSpec } from './storage.ts';
import { defaulted, dictionary, list, record, required, type Decoder } from './decoder.ts';
import { count, flag, int32, labels, oneOf, resourceList, text, texts } from './values.ts';

export const networkTopology = record<NetworkTopology>({
  mode: text,
  highestTierAllowed: count,
  highestTierName: text,
});

const subGroupPolicy = record<SubGroupPolicy>({
  name: text,
  subGroupSize: count,
  minSubGroups: count,
  labelSelector,
  matchLabelKeys: texts,
  networkTopology,
});

export const podGroup = objectOf('PodGroup', {
  spec: defaulted(
    record({
      minMember: count,
      minTaskMember: dictionary(count),
      minResources: resourceList,
      queue: text,
      priorityClassName: text,
      networkTopology,
      subGroupPolicy: list(subGroupPolicy),
    }),
    {},
  ),
  status: record({
    phase: text,
    running: count,
    succeeded: count,
    failed: count,
    conditions: conditions('Unschedulable'),
  }),
});

const nodeGroups = record<NodeGroupTerms>({
  requiredDuringSchedulingIgnoredDuringExecution: texts,
  preferredDuringSchedulingIgnoredDuringExecution: texts,
});

export const queue = objectOf('Queue', {
  spec: defaulted(
    record({
      weight: count,
      capability: resourceList,
      deserved: resourceList,
      guarantee: record({ resource: resourceList }),
      reclaimable: flag,
      priority: int32,
      parent: text,
      dequeueStrategy: text,
      affinity: record({ nodeGroupAffinity: nodeGroups, nodeGroupAntiAffinity: nodeGroups }),
    }),
    {},
  ),
  status: record({ state: text, allocated: resourceList }),
});

const member = record<HyperNodeMember>({
  type: required(oneOf('Node', 'HyperNode')),
  selector: defaulted(
    record({ exactMatch: record({ name: text }), regexMatch: record({ pattern: text }), labelMatch: labelSelector }),
    {},
  ),
});

export const hyperNode = objectOf('HyperNode', {
  spec: required(record({ tier: required(count), tierName: text, members: list(member) })),
});

export const numatopology = objectOf('Numatopology', {
  spec: defaulted(
    record({
      policies: labels,
      resReserved: labels,
      numares: record({ cpu: record({ allocatable: text }) }),
      cpuDetail: dictionary(record({ numa: count, socket: count, core: count })),
    }),
    {},
  ),
});

export const vgpuConfigMap = objectOf('VgpuConfigMap', { data: record({ [DEVICE_CONFIG_KEY]: text }) });

const policies = list(
  record<LifecyclePolicy>({ action: text, event: text, events: texts, exitCode: int32, timeout: text }),
);

const task = record<VolcanoTask>({
  name: text,
  replicas: count,
  minAvailable: count,
  template: podTemplate,
  topologyPolicy: text,
  partitionPolicy: record({ totalPartitions: count, partitionSize: count, minPartitions: count, networkTopology }),
  dependsOn: record({ name: texts, iteration: text }),
  policies,
});

/** The arguments of other plugins bear on no pod's placement, and those of ssh may hold a private key. */
const PLUGINS_WITH_ARGUMENTS = ['mpi', 'pytorch', 'ray'];
const pluginArguments = dictionary(texts, (name) => PLUGINS_WITH_ARGUMENTS.includes(name));
const plugins: Decoder<Readonly<Record<string, readonly string[]>>> = (value) => {
  const kept = new Map(Object.entries(pluginArguments(value) ?? {}));
  const names = Object.keys(value as object).sort();
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, kept.get(name) ?? []])) : undefined;
};

export const job = objectOf('VolcanoJob', {
  spec: required(
    record({
      schedulerName: text,
      minAvailable: count,
      queue: text,
      priorityClassName: text,
      tasks: list(task),
      networkTopology,
      volumes: list(record<JobVolume>({ mountPath: text, volumeClaimName: text, volumeClaim: claimSpec })),
      policies,
      maxRetry: count,
      plugins,
    }),
  ),
  status: record({ retryCount: count }),
});
