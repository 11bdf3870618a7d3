import { labelChanges, VIOLATING, wantedLabels } from '../../../engine/extenders/tas/node-labels.ts';
import type { Telemetry } from '../../../engine/extenders/tas/strategies.ts';
import type { Labels, ObjectMeta } from '../../../kube/objects/meta.ts';
import { TAS_LABEL_PREFIX, type TasPolicy } from '../../../kube/objects/telemetry.ts';

/**
 * Lists the `deschedule` labels that were set on a node. They have no prefix to tell them by, so without it
 * the label of a policy that was deleted while TAS was down would stay for ever.
 */
export const OWNED_ANNOTATION = 'telemetry.aware.scheduling/violating';

/** All that is kept of a node. */
export interface LabelledNode {
  name: string;
  labels: Labels;
  owned: string;
}

export interface NodePatch {
  labels: Record<string, string | null>;
  annotations: Record<string, string | null>;
}

export function labelledNode({ name, labels = {}, annotations }: ObjectMeta): LabelledNode {
  return { name, labels, owned: annotations?.[OWNED_ANNOTATION] ?? '' };
}

/** The merge patch of a node's metadata that brings it in step with the policies. Undefined if it is. */
export function patchFor(
  node: LabelledNode,
  policies: readonly TasPolicy[],
  telemetry: Telemetry,
): NodePatch | undefined {
  const wanted = wantedLabels(policies, telemetry, node.name);
  const changes = labelChanges(
    node.labels,
    wanted,
    (policyName, key) =>
      key.startsWith(TAS_LABEL_PREFIX) ||
      node.owned.split(',').includes(key) ||
      policies.some(({ metadata }) => metadata.name === policyName),
  );
  const owned = [...wanted.keys()]
    .filter((key) => !key.startsWith(TAS_LABEL_PREFIX) && (changes.has(key) || node.labels[key] === VIOLATING))
    .sort()
    .join();
  if (changes.size === 0 && owned === node.owned) return undefined;
  return { labels: Object.fromEntries(changes), annotations: { [OWNED_ANNOTATION]: owned || null } };
}
