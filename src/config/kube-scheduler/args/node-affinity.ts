import type { Path } from '../../../documents/document.ts';
import type { NodeSelectorTerm } from '../../../kube/objects/meta.ts';
import { PREFERRED, REQUIRED } from '../../../kube/objects/pod.ts';
import { nodeSelectorTermFaults } from '../../../kube/validation.ts';
import { list, struct, withZeros } from '../../schema/collections.ts';
import { int32 } from '../../schema/scalars.ts';
import { nodeSelectorTerm } from '../../schema/selectors.ts';
import type { Context } from '../rules.ts';
import { argsType } from './args-type.ts';

export const NODE_AFFINITY = argsType({
  plugin: 'NodeAffinity',
  availability: { since: 20 },
  checkedWhenOff: { since: 22 },
  schema: struct({
    addedAffinity: struct({
      [REQUIRED]: struct({ nodeSelectorTerms: list(nodeSelectorTerm) }),
      [PREFERRED]: list(
        withZeros(struct({ weight: int32, preference: nodeSelectorTerm }), { weight: 0, preference: {} }),
      ),
    }),
  }),
  fill: (written) => written,
  check({ addedAffinity = {} }, argsPath, context) {
    const { findings } = context;
    const path = [...argsPath, 'addedAffinity'];
    const required = addedAffinity[REQUIRED] && (addedAffinity[REQUIRED].nodeSelectorTerms ?? []);
    required?.forEach((term, index) => checkTerm(term, [...path, REQUIRED, 'nodeSelectorTerms', index], context));
    if (required?.every(isEmpty)) {
      const message = 'the required affinity has no term, so it matches no node and every pod stays pending';
      findings.add('matches-no-node', [...path, REQUIRED], message, 'Add a term with matchExpressions, or remove it.');
    }

    for (const [index, { weight, preference }] of (addedAffinity[PREFERRED] ?? []).entries()) {
      const at = [...path, PREFERRED, index];
      if (weight === 0 || isEmpty(preference)) {
        const message = `a preference with no ${weight === 0 ? 'weight' : 'expression'} is skipped`;
        findings.add('no-effect', at, message, 'Give it a weight from 1 to 100 and matchExpressions.');
        continue;
      }
      checkTerm(preference, [...at, 'preference'], context);
      if (weight < 0 || weight > 100) {
        const message = `a weight of ${weight} is outside the 1 to 100 of the pods' own preferences, which it is added to`;
        findings.add('odd-weight', [...at, 'weight'], message, 'Give a weight from 1 to 100.');
      }
    }
  },
});

function isEmpty({ matchExpressions = [], matchFields = [] }: NodeSelectorTerm): boolean {
  return matchExpressions.length + matchFields.length === 0;
}

function checkTerm(term: NodeSelectorTerm, path: Path, { findings }: Context): void {
  for (const fault of nodeSelectorTermFaults(term)) {
    findings.add('invalid-args', [...path, ...fault.path], fault.message, "Write the term as in a pod's nodeAffinity.");
  }
  for (const [index, { key, operator }] of (term.matchFields ?? []).entries()) {
    if (key === 'metadata.name' || operator !== 'In') continue;
    const hint = 'Use metadata.name, or match a label under matchExpressions.';
    findings.add('matches-no-node', [...path, 'matchFields', index, 'key'], `no node has the field "${key}"`, hint);
  }
}
