import { HOSTNAME_LABEL, ZONE_LABEL, type NodeObject } from '../kube/objects/node.ts';

/** Healthy, empty nodes of the same type and place as `model`. */
export function nodesLike({ metadata, spec, ...rest }: NodeObject, count: number): NodeObject[] {
  const taints = spec?.taints?.filter(({ key }) => !key.startsWith('node.kubernetes.io/'));
  return Array.from({ length: count }, (_, index) => {
    const name = `${metadata.name}-added-${index + 1}`;
    return { ...rest, metadata: { name, labels: { ...metadata.labels, [HOSTNAME_LABEL]: name } }, spec: { taints } };
  });
}

export function nameWithZone({ metadata: { name, labels } }: NodeObject): string {
  return labels?.[ZONE_LABEL] ? `${name}, in ${labels[ZONE_LABEL]}` : name;
}
