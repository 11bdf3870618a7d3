// Spread constraints and affinity terms whose selectors match no pods.
import { closest } from '../../../base/suggest.ts';
import type { Labels, LabelSelector, SelectorRequirement } from '../../../kube/objects/meta.ts';
import { CONTROLLER_LABELS, REVISION_HASH_LABEL } from '../../../kube/objects/workloads.ts';
import { holds, labelValue, requirementsOf } from '../../../kube/selectors.ts';
import type { Inventory } from '../inventory.ts';
import type { ObjectProblem } from '../problem.ts';
import type { Workload } from '../workloads.ts';
import { podTermsOf, TERM_NAMES, type PodTerm } from './pod-terms.ts';

const ADDED_PREFIX = /^((statefulset|apps|batch)\.kubernetes\.io|volcano\.sh)\//;

/** A label that a pod gets from its controller, so that no template shows it. */
function isAdded(key: string): boolean {
  return CONTROLLER_LABELS.includes(key) || key === REVISION_HASH_LABEL || ADDED_PREFIX.test(key);
}

export function checkSelectors(workload: Workload, inventory: Inventory): ObjectProblem[] {
  return podTermsOf(workload).flatMap((podTerm) => {
    const { type, term, isHard, path } = podTerm;
    const fault = faultOf(podTerm, workload, inventory);
    if (!fault) return [];
    const effect = type === 'podAffinity' && isHard ? 'its pods stay pending' : 'it does nothing';
    return {
      rule: type === 'spread' ? 'spread-selects-nothing' : 'affinity-selects-nothing',
      subject: workload.subject,
      path: term.labelSelector ? [...path, 'labelSelector'] : path,
      message: `the ${TERM_NAMES[type]} on ${term.topologyKey} ${fault.cause}, so ${effect}`,
      hint: fault.hint,
    };
  });
}

function faultOf(
  { type, term, isHard }: PodTerm,
  workload: Workload,
  inventory: Inventory,
): { cause: string; hint: string } | undefined {
  const { labels, namespace } = workload;
  const { labelSelector: selector, matchLabelKeys = [] } = term;
  const selectOwn = type === 'podAffinity' ? 'Select the pods to be near.' : selectOwnPods(workload);
  if (!selector) return { cause: 'has no labelSelector and matches no pod', hint: selectOwn };
  const requirements = requirementsOf(selector);
  // Unlike an affinity's, a spread's empty selector counts no pods.
  if (requirements.length === 0 && type === 'spread' && matchLabelKeys.length === 0)
    return { cause: 'has an empty labelSelector and counts no pod', hint: selectOwn };

  const unmet = requirements.find((each) => !isAdded(each.key) && !holds(each, labelValue(labels, each.key)));
  if (!unmet || term.namespaces?.length || term.namespaceSelector) return undefined;
  const meant = nearLabel(unmet, labels);
  // An affinity is often for another team's pods, and an anti-affinity for pods that are not there yet.
  const canTell = type === 'spread' || (inventory.cluster && (meant || (type === 'podAffinity' && isHard)));
  if (!canTell || matchesAnyPod(namespace, selector, inventory)) return undefined;
  return {
    cause: `has a labelSelector that matches no pod, not even its own (it asks for ${describe(unmet)})`,
    hint: meant ? `Did you mean ${meant}?` : selectOwn,
  };
}

function matchesAnyPod(namespace: string, selector: LabelSelector, inventory: Inventory): boolean {
  const written = {
    matchLabels: Object.fromEntries(Object.entries(selector.matchLabels ?? {}).filter(([key]) => !isAdded(key))),
    matchExpressions: selector.matchExpressions?.filter(({ key }) => !isAdded(key)),
  };
  return (
    inventory.selectedBy(namespace, written).length > 0 ||
    (inventory.cluster?.podsMatching(namespace, requirementsOf(selector)).length ?? 0) > 0
  );
}

function selectOwnPods({ labels }: Workload): string {
  const own = Object.entries(labels).filter(([key]) => !isAdded(key));
  if (own.length === 0) return 'Give the pods a label, and select it in labelSelector.';
  const pairs = own.slice(0, 3).map(([key, value]) => `${key}: ${value}`);
  return `Select its own pods, as with "labelSelector: {matchLabels: {${pairs.join(', ')}}}".`;
}

/** The pod's own label that a requirement is a misspelling of. `shard-1` is none of `shard-2`. */
function nearLabel({ key, operator, values = [] }: SelectorRequirement, labels: Labels): string | undefined {
  if (operator !== 'In' || values.length !== 1) return undefined;
  const [value] = values as [string];
  const own = labelValue(labels, key);
  const stem = (text: string): string => text.replace(/\d+|-[a-z]$/g, '');
  if (own !== undefined) return stem(own) !== stem(value) && closest(value, [own]) ? `${key}: ${own}` : undefined;
  const keys = Object.keys(labels).filter((each) => labels[each] === value);
  const ownKey = closest(key, keys);
  return ownKey && `${ownKey}: ${value}`;
}

function describe({ key, operator, values = [] }: SelectorRequirement): string {
  if (operator === 'In' && values.length === 1) return `${key}=${values[0]}`;
  return `${key} ${operator} ${values.join(', ')}`.trim();
}
