// Matches dropDisabledFields of pkg/api/pod/util.go in Kubernetes.
import type { Features, Gate } from '../kube/features.ts';
import { type Labels } from '../kube/objects/meta.ts';
import type { PodAffinity, PodAffinityTerm, PodObject, PodSpec } from '../kube/objects/pod.ts';
import { isSidecar } from '../kube/pod-requests.ts';
import { hasNumericToleration } from '../kube/taints.ts';
import { Refusal } from './refusal.ts';

/** A part of a pod's spec that exists only while a feature gate is on. */
export interface GatedField {
  gate: Gate;
  /** As a message names it. */
  name: string;
  isIn: (spec: PodSpec) => boolean;
  /** Without this, the API server refuses the pod. */
  drop?: (spec: PodSpec, labels: Labels | undefined) => PodSpec;
}

const GATED_FIELDS: readonly GatedField[] = [
  {
    gate: 'PodLevelResources',
    name: 'spec.resources',
    isIn: ({ resources }) => resources !== undefined,
    drop: (spec) => ({ ...spec, resources: undefined }),
  },
  {
    gate: 'SidecarContainers',
    name: "an init container's restartPolicy",
    isIn: ({ initContainers }) => initContainers?.some(isSidecar) ?? false,
    drop: (spec) => ({
      ...spec,
      initContainers: spec.initContainers?.map((each) => ({ ...each, restartPolicy: undefined })),
    }),
  },
  {
    gate: 'MatchLabelKeysInPodAffinity',
    name: "a pod affinity term's label keys",
    isIn: ({ affinity }) => [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap(termsOf).some(hasLabelKeys),
    drop: ({ affinity, ...spec }, labels) => ({
      ...spec,
      affinity: {
        ...affinity,
        podAffinity: withoutLabelKeys(affinity?.podAffinity, labels),
        podAntiAffinity: withoutLabelKeys(affinity?.podAntiAffinity, labels),
      },
    }),
  },
  {
    gate: 'GenericWorkload',
    name: 'spec.schedulingGroup or spec.workloadRef',
    isIn: ({ schedulingGroup, workloadRef }) => (schedulingGroup ?? workloadRef) !== undefined,
    drop: (spec) => ({ ...spec, schedulingGroup: undefined, workloadRef: undefined }),
  },
  {
    gate: 'TaintTolerationComparisonOperators',
    name: 'a toleration with Gt or Lt',
    isIn: ({ tolerations }) => hasNumericToleration(tolerations),
  },
];

export function disabledFields(features: Features): GatedField[] {
  return GATED_FIELDS.filter(({ gate }) => !features[gate]);
}

/** A new pod, less what the API server drops because its gate is off. */
export function dropDisabledFields(pod: PodObject, features: Features): PodObject | Refusal {
  let { spec } = pod;
  for (const field of GATED_FIELDS) {
    if (features[field.gate] || !field.isIn(spec)) continue;
    if (!field.drop) {
      return new Refusal('Invalid', `the pod has ${field.name}, which needs the feature gate ${field.gate}`, {
        hint: `Remove it, or give --feature-gates ${field.gate}=true if the cluster has that gate on.`,
      });
    }
    spec = field.drop(spec, pod.metadata.labels);
  }
  return spec === pod.spec ? pod : { ...pod, spec };
}

function termsOf(rules: PodAffinity | undefined): PodAffinityTerm[] {
  const preferred = rules?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
  return [
    ...(rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...preferred.map((each) => each.podAffinityTerm),
  ];
}

function hasLabelKeys({ matchLabelKeys, mismatchLabelKeys }: PodAffinityTerm): boolean {
  return (matchLabelKeys ?? mismatchLabelKeys) !== undefined;
}

/** Reading a pod merges its label keys into its selectors, so this also takes out what they added. */
function withoutLabelKeys(rules: PodAffinity | undefined, labels: Labels = {}): PodAffinity | undefined {
  const strip = ({ matchLabelKeys, mismatchLabelKeys, ...term }: PodAffinityTerm): PodAffinityTerm => {
    const keys = new Map([
      ['In', matchLabelKeys],
      ['NotIn', mismatchLabelKeys],
    ]);
    const matchExpressions = term.labelSelector?.matchExpressions?.filter(
      ({ key, operator, values }) =>
        !(keys.get(operator)?.includes(key) && values?.length === 1 && values[0] === labels[key]),
    );
    return matchExpressions ? { ...term, labelSelector: { ...term.labelSelector, matchExpressions } } : term;
  };
  return (
    rules && {
      requiredDuringSchedulingIgnoredDuringExecution: rules.requiredDuringSchedulingIgnoredDuringExecution?.map(strip),
      preferredDuringSchedulingIgnoredDuringExecution: rules.preferredDuringSchedulingIgnoredDuringExecution?.map(
        ({ weight, podAffinityTerm }) => ({ weight, podAffinityTerm: strip(podAffinityTerm) }),
      ),
    }
  );
}
