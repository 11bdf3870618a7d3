import type { Taint } from '../../kube/objects/node.ts';
import { conditions } from './meta.ts';
import { objectOf } from './object.ts';
import { finished, list, record, required } from './decoder.ts';
import { flag, integer, oneOf, resourceList, text, texts, timestamp } from './values.ts';

const NAMESPACE_NAME_LABEL = 'kubernetes.io/metadata.name';

export const taintEffect = oneOf('NoSchedule', 'PreferNoSchedule', 'NoExecute');

export const node = finished(
  objectOf('Node', {
    spec: record({
      unschedulable: flag,
      taints: list(
        record<Taint>({ key: required(text), value: text, effect: required(taintEffect), timeAdded: timestamp }),
      ),
    }),
    status: record({
      capacity: resourceList,
      allocatable: resourceList,
      conditions: conditions(),
      images: list(record({ names: texts, sizeBytes: integer })),
      declaredFeatures: texts,
      nodeInfo: record({ kubeletVersion: text }),
    }),
  }),
  (read) => {
    const { status } = read;
    return status?.capacity && !status.allocatable
      ? { ...read, status: { ...status, allocatable: status.capacity } }
      : read;
  },
);

export const namespace = finished(objectOf('Namespace', {}), (read) => {
  const { name, labels } = read.metadata;
  if (labels?.[NAMESPACE_NAME_LABEL] === name) return read;
  return { ...read, metadata: { ...read.metadata, labels: { ...labels, [NAMESPACE_NAME_LABEL]: name } } };
});
