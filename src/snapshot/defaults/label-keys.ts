import type { Labels } from '../../kube/objects/meta.ts';
import type { PodAffinity, PodAffinityTerm, PodObject, PodSpec } from '../../kube/objects/pod.ts';
import { labelValue } from '../../kube/selectors.ts';

type Term = Pick<PodAffinityTerm, 'labelSelector' | 'matchLabelKeys' | 'mismatchLabelKeys'>;

/** Writes `matchLabelKeys` and `mismatchLabelKeys` into their selectors, as the API server does when it creates a pod. */
export function mergeLabelKeys(pod: PodObject): PodObject {
  const spec = mapTerms(pod.spec, (term) => mergeTerm(term, pod.metadata.labels));
  return spec === pod.spec ? pod : { ...pod, spec };
}

/** The spec as it was before `mergeLabelKeys`, for a pod that will have other labels. */
export function unmergeLabelKeys(spec: PodSpec): PodSpec {
  return mapTerms(spec, (term) => {
    const { labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] } = term;
    const keys = [...matchLabelKeys, ...mismatchLabelKeys];
    if (keys.length === 0 || !labelSelector?.matchExpressions) return term;
    const matchExpressions = labelSelector.matchExpressions.filter(({ key }) => !keys.includes(key));
    return { ...term, labelSelector: { ...labelSelector, matchExpressions } };
  });
}

/** Gives `spec` itself if no term changes. */
function mapTerms(spec: PodSpec, change: <T extends Term>(term: T) => T): PodSpec {
  const { affinity, topologySpreadConstraints } = spec;
  if (!affinity && !topologySpreadConstraints) return spec;
  let changed = false;
  const merge = <T extends Term>(term: T): T => {
    const merged = change(term);
    changed ||= merged !== term;
    return merged;
  };
  const mergeAll = (rules: PodAffinity | undefined): PodAffinity | undefined =>
    rules && {
      requiredDuringSchedulingIgnoredDuringExecution: rules.requiredDuringSchedulingIgnoredDuringExecution?.map(merge),
      preferredDuringSchedulingIgnoredDuringExecution: rules.preferredDuringSchedulingIgnoredDuringExecution?.map(
        ({ weight, podAffinityTerm }) => ({ weight, podAffinityTerm: merge(podAffinityTerm) }),
      ),
    };
  const [podAffinity, podAntiAffinity] = [mergeAll(affinity?.podAffinity), mergeAll(affinity?.podAntiAffinity)];
  const spread = topologySpreadConstraints?.map(merge);
  if (!changed) return spec;
  const merged = affinity && { ...affinity, podAffinity, podAntiAffinity };
  return { ...spec, affinity: merged, topologySpreadConstraints: spread };
}

function mergeTerm<T extends Term>(term: T, labels: Labels | undefined): T {
  const { labelSelector, matchLabelKeys, mismatchLabelKeys } = term;
  if (!labelSelector || (!matchLabelKeys && !mismatchLabelKeys)) return term;
  const present = labelSelector.matchExpressions ?? [];
  const missing = (keys: readonly string[] | undefined, operator: string): typeof present =>
    (keys ?? []).flatMap((key) => {
      const value = labelValue(labels, key);
      // A stored pod keeps the value that it was created with, even if its label has changed since.
      const isMerged = present.some(
        (each) => each.key === key && each.operator === operator && each.values?.length === 1,
      );
      return value === undefined || isMerged ? [] : [{ key, operator, values: [value] }];
    });
  const added = [...missing(matchLabelKeys, 'In'), ...missing(mismatchLabelKeys, 'NotIn')];
  return added.length > 0
    ? { ...term, labelSelector: { ...labelSelector, matchExpressions: [...present, ...added] } }
    : term;
}
