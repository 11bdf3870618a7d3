import type { LabelSelector, NodeSelectorTerm, SelectorRequirement } from '../../kube/objects/meta.ts';
import { list, map, struct, withZeros } from './collections.ts';
import { string } from './scalars.ts';
import type { Schema } from './schema.ts';

const requirements: Schema<SelectorRequirement[]> = list(
  withZeros(struct({ key: string, operator: string, values: list(string) }), { key: '', operator: '' }),
);

export const labelSelector: Schema<LabelSelector> = struct({
  matchLabels: map(string),
  matchExpressions: requirements,
});

export const nodeSelectorTerm: Schema<NodeSelectorTerm> = struct({
  matchExpressions: requirements,
  matchFields: requirements,
});
