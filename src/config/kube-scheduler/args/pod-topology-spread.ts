import { didYouMean } from '../../../base/suggest.ts';
import type { Path } from '../../../documents/document.ts';
import type { TopologySpreadConstraint } from '../../../kube/objects/pod.ts';
import { isQualifiedName } from '../../../kube/validation.ts';
import { list, only, struct, withZeros } from '../../schema/collections.ts';
import { int32, string } from '../../schema/scalars.ts';
import { labelSelector } from '../../schema/selectors.ts';
import { checkRange } from '../checks/range.ts';
import { repeatedNames } from '../checks/repeats.ts';
import type { Context } from '../rules.ts';
import { argsType } from './args-type.ts';

const TYPES = ['System', 'List'];
const ACTIONS = ['DoNotSchedule', 'ScheduleAnyway'];

const constraint = withZeros(
  struct({
    maxSkew: int32,
    topologyKey: string,
    whenUnsatisfiable: string,
    labelSelector,
    minDomains: only({ since: 24 }, int32),
    nodeAffinityPolicy: only({ since: 25 }, string),
    nodeTaintsPolicy: only({ since: 25 }, string),
    matchLabelKeys: only({ since: 25 }, list(string)),
  }),
  { maxSkew: 0, topologyKey: '', whenUnsatisfiable: '' },
);

export const POD_TOPOLOGY_SPREAD = argsType({
  plugin: 'PodTopologySpread',
  checkedWhenOff: { since: 22 },
  schema: struct({ defaultConstraints: list(constraint), defaultingType: only({ since: 20 }, string) }),
  fill(written, { release, apiVersion }) {
    const inferred = apiVersion === 'v1beta1' && written.defaultConstraints?.length ? 'List' : 'System';
    return { ...written, defaultingType: release >= 20 ? written.defaultingType || inferred : undefined };
  },
  check({ defaultingType: type = 'List', defaultConstraints = [] }, path, context) {
    const { findings } = context;
    if (!TYPES.includes(type)) {
      const hint = didYouMean(type, TYPES) ?? 'Use System or List.';
      findings.add('invalid-args', [...path, 'defaultingType'], `"${type}" is not a defaultingType`, hint);
    } else if (type === 'System' && defaultConstraints.length > 0) {
      const message = 'defaultConstraints are refused while defaultingType is System, its default';
      findings.add('invalid-args', [...path, 'defaultConstraints'], message, 'Set defaultingType: List.');
    }
    const listPath = [...path, 'defaultConstraints'];
    defaultConstraints.forEach((each, index) => checkConstraint(each, [...listPath, index], context));
    const pairs = defaultConstraints.map((each) => ({ name: `${each.topologyKey} with ${each.whenUnsatisfiable}` }));
    for (const { name, index } of repeatedNames(pairs)) {
      findings.add('invalid-args', [...listPath, index], `there is already a constraint on ${name}`, 'Remove one.');
    }
  },
});

function checkConstraint(constraint: TopologySpreadConstraint, path: Path, context: Context): void {
  const { topologyKey: key, whenUnsatisfiable: action } = constraint;
  const refuse = (field: string, message: string, hint: string): void =>
    context.findings.add('invalid-args', [...path, field], message, hint);

  checkRange(constraint.maxSkew, 1, Infinity, [...path, 'maxSkew'], context);
  if (!isQualifiedName(key)) {
    const message = key ? `"${key}" is not a label key` : 'the constraint has no topologyKey';
    refuse('topologyKey', message, 'Give a node label, such as topology.kubernetes.io/zone.');
  }
  if (!ACTIONS.includes(action)) {
    const message = action ? `"${action}" is not an action` : 'the constraint has no whenUnsatisfiable';
    refuse('whenUnsatisfiable', message, didYouMean(action, ACTIONS) ?? 'Use DoNotSchedule or ScheduleAnyway.');
  }
  if (constraint.labelSelector) {
    const hint = "Remove it: the selector comes from each pod's Services and controller.";
    refuse('labelSelector', 'a default constraint cannot have a labelSelector', hint);
  }
}
