import type { Labels, LabelSelector, NodeSelector, NodeSelectorTerm, SelectorRequirement } from './objects/meta.ts';

/** Requirements that must all hold. With none, everything matches. */
export type Requirements = readonly SelectorRequirement[];

/** A label's value. Keys are the user's, so `constructor` must not be found on the prototype. */
export function labelValue(labels: Labels | undefined, key: string): string | undefined {
  const value = labels?.[key];
  return typeof value === 'string' ? value : undefined;
}

export function requirementsOf({ matchLabels, matchExpressions }: LabelSelector): Requirements {
  const equalities = Object.entries(matchLabels ?? {}).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [value],
  }));
  return matchExpressions ? [...equalities, ...matchExpressions] : equalities;
}

export function matchesRequirements(requirements: Requirements, labels: Labels | undefined): boolean {
  for (const requirement of requirements) {
    if (!holds(requirement, labelValue(labels, requirement.key))) return false;
  }
  return true;
}

/** An absent selector matches nothing, and an empty one everything. */
export function matchesSelector(selector: LabelSelector | undefined, labels: Labels | undefined): boolean {
  if (!selector) return false;
  return includesLabels(labels, selector.matchLabels) && matchesRequirements(selector.matchExpressions ?? [], labels);
}

export function includesLabels(labels: Labels | undefined, wanted: Labels | undefined): boolean {
  for (const key in wanted) if (labels?.[key] !== wanted[key]) return false;
  return true;
}

interface NamedLabels {
  name: string;
  labels?: Labels;
}

/** An empty term matches no node. */
export function matchesNodeTerm(
  { matchExpressions = [], matchFields = [] }: NodeSelectorTerm,
  node: NamedLabels,
): boolean {
  return (
    matchExpressions.length + matchFields.length > 0 &&
    matchesRequirements(matchExpressions, node.labels) &&
    matchFields.every((field) => holds(field, field.key === 'metadata.name' ? node.name : ''))
  );
}

export function matchesNodeSelector(selector: NodeSelector, node: NamedLabels): boolean {
  return (selector.nodeSelectorTerms ?? []).some((term) => matchesNodeTerm(term, node));
}

/** `value` is undefined where the label is absent. */
export function holds({ operator, values = [] }: SelectorRequirement, value: string | undefined): boolean {
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value);
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    case 'Gt':
    case 'Lt': {
      const [actual, bound] = [parseInt64(value), parseInt64(values[0])];
      if (actual === undefined || bound === undefined || values.length !== 1) return false;
      return operator === 'Gt' ? actual > bound : actual < bound;
    }
    default:
      return false;
  }
}

/** The only values that Gt and Lt can compare. */
export function parseInt64(text: string | undefined): bigint | undefined {
  if (text === undefined || !/^[+-]?\d+$/.test(text)) return undefined;
  const value = BigInt(text);
  return BigInt.asIntN(64, value) === value ? value : undefined;
}
