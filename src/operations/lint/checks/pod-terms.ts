import type { Path } from '../../../documents/document.ts';
import { PREFERRED, REQUIRED, type PodAffinityTerm, type TopologySpreadConstraint } from '../../../kube/objects/pod.ts';
import type { Workload } from '../workloads.ts';

/** A spread constraint, or a term of a pod affinity or anti-affinity. */
export interface PodTerm {
  type: 'spread' | 'podAffinity' | 'podAntiAffinity';
  term: PodAffinityTerm & Partial<TopologySpreadConstraint>;
  isHard: boolean;
  path: Path;
}

export const TERM_NAMES = {
  spread: 'spread constraint',
  podAffinity: 'pod affinity',
  podAntiAffinity: 'anti-affinity',
};

export function podTermsOf({ spec, path }: Workload): PodTerm[] {
  const spread = (spec.topologySpreadConstraints ?? []).map((term, index): PodTerm => {
    const isHard = term.whenUnsatisfiable !== 'ScheduleAnyway';
    return { type: 'spread', term, isHard, path: [...path, 'topologySpreadConstraints', index] };
  });
  const affinities = (['podAffinity', 'podAntiAffinity'] as const).flatMap((type): PodTerm[] => {
    const { [REQUIRED]: required = [], [PREFERRED]: preferred = [] } = spec.affinity?.[type] ?? {};
    const at = [...path, 'affinity', type];
    return [
      ...required.map((term, index) => ({ type, term, isHard: true, path: [...at, REQUIRED, index] })),
      ...preferred.map(({ podAffinityTerm: term }, index) => ({
        type,
        term,
        isHard: false,
        path: [...at, PREFERRED, index, 'podAffinityTerm'],
      })),
    ];
  });
  return [...spread, ...affinities];
}
