import { TAS_LABEL_PREFIX } from '../../kube/objects/telemetry.ts';
import { isLabelValue, isQualifiedName } from '../../kube/validation.ts';

/** The node label that a rule's `name=value` stands for. Undefined if no node could carry it. */
export function nodeLabelOf(policyName: string, written: string): { key: string; value: string } | undefined {
  const [name, value, extra] = written.split('=');
  const key = `${TAS_LABEL_PREFIX}${policyName}/${name}`;
  return value !== undefined && extra === undefined && isQualifiedName(key) && isLabelValue(value)
    ? { key, value }
    : undefined;
}
