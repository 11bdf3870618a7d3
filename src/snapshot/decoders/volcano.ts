import type { NodeGroupTerms, VolcanoTask } from '../../kube/objects/volcano.ts';
import { conditions } from './meta.ts';
import { objectOf } from './object.ts';
import { podTemplate } from './pod.ts';
import { defaulted, dictionary, list, record, required } from './decoder.ts';
import { count, flag, int32, marker, resourceList, text, texts } from './values.ts';

export const podGroup = objectOf('PodGroup', {
  spec: defaulted(
    record({
      minMember: count,
      minTaskMember: dictionary(count),
      minResources: resourceList,
      queue: text,
      priorityClassName: text,
      networkTopology: record({ mode: text }),
      subGroupPolicy: list(marker),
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

const task = record<VolcanoTask>({ name: text, replicas: count, minAvailable: count, template: podTemplate });

export const job = objectOf('VolcanoJob', {
  spec: required(
    record({ schedulerName: text, minAvailable: count, queue: text, priorityClassName: text, tasks: list(task) }),
  ),
});
