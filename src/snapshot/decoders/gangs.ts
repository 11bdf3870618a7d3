import type { GroupPolicy } from '../../kube/objects/gangs.ts';
import { defaulted, list, record, required, type Decoder } from './decoder.ts';
import { objectOf } from './object.ts';
import { count, int32, marker, text } from './values.ts';

const policy = required(record<GroupPolicy>({ gang: record({ minCount: required(count) }) }));

const modes = record<{ all?: object }>({ all: marker });
/** v1alpha2 has a word where later versions have a mapping. */
const disruptionMode: Decoder<{ all?: object }> = (value) =>
  typeof value === 'string' ? (value === 'PodGroup' ? { all: {} } : undefined) : modes(value);

export const podGroup = objectOf('KubePodGroup', {
  spec: required(
    record({
      schedulingPolicy: policy,
      schedulingConstraints: record({ topology: list(record({ key: text })) }),
      disruptionMode,
      priorityClassName: text,
      priority: int32,
    }),
  ),
});

export const workload = objectOf('KubeWorkload', {
  spec: defaulted(record({ podGroups: list(record({ name: required(text), policy })) }), {}),
});
