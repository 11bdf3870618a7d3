import type { Mapping, Path } from '../../../documents/document.ts';
import { ensureMapping, listAt, mappingAt } from '../../../documents/values.ts';
import { PREFERRED, REQUIRED } from '../../../kube/objects/pod.ts';
import type { Running } from '../plugin-sets.ts';
import type { Point } from '../registry.ts';
import { ensureArgs, isGone, writtenArgs, type Move } from './move.ts';

export const NODE_LABEL = 'NodeLabel';

/** Turns NodeLabel's args into the affinity that NodeAffinity adds to every pod. */
export function migrateNodeLabel(profile: Mapping, path: Path, before: Running, { to, notes }: Move): void {
  if (!isGone(NODE_LABEL, to)) return;
  const args = writtenArgs(profile, NODE_LABEL);
  const affinity = (): Mapping => ensureMapping(ensureArgs(profile, 'NodeAffinity'), 'addedAffinity');

  const expressionsAt = (point: Point, suffix: string, outcome: 'changed' | 'not-kept', how: string): Mapping[] => {
    const entry = before[point].find(({ name }) => name === NODE_LABEL);
    const expressions = [
      ...listAt(args, [`present${suffix}`]).map((key) => ({ key, operator: 'Exists' })),
      ...listAt(args, [`absent${suffix}`]).map((key) => ({ key, operator: 'DoesNotExist' })),
    ];
    if (entry === undefined || expressions.length === 0) return [];
    const at = [...path, ...(entry.path ?? [])];
    if (before[point].some(({ name }) => name === 'NodeAffinity')) {
      notes.add(outcome, at, `NodeLabel's ${point} became NodeAffinity's addedAffinity, ${how}`, 'Review the result.');
      return expressions;
    }
    const message = `NodeLabel's ${point} is dropped: NodeAffinity would replace it, but is off`;
    notes.add('not-kept', at, message, `Enable NodeAffinity under ${point}, and migrate again.`);
    return [];
  };

  const required = expressionsAt('filter', 'Labels', 'changed', 'which admits the same nodes');
  if (required.length > 0) {
    const selector = ensureMapping(affinity(), REQUIRED);
    const terms = listAt(selector, ['nodeSelectorTerms']);
    selector['nodeSelectorTerms'] = (terms.length > 0 ? terms : [{}]).map((term) => ({
      ...mappingAt(term, []),
      matchExpressions: [...listAt(term, ['matchExpressions']), ...required],
    }));
  }
  const preferred = expressionsAt('score', 'LabelsPreference', 'not-kept', "which shares a score with the pods' own");
  if (preferred.length > 0) {
    const terms = preferred.map((expression) => ({ weight: 1, preference: { matchExpressions: [expression] } }));
    affinity()[PREFERRED] = [...listAt(affinity(), [PREFERRED]), ...terms];
  }
}
