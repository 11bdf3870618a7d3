// Kubernetes' own gangs, in scheduling.k8s.io.
import type { ObjectOf } from './meta.ts';

/** Without `gang`, any number of the pods may run. */
export interface GroupPolicy {
  gang?: { minCount: number };
}

/** A PodGroup, from 1.36. */
export interface KubePodGroup extends ObjectOf<'KubePodGroup'> {
  spec: {
    schedulingPolicy: GroupPolicy;
    schedulingConstraints?: { topology?: readonly { key?: string }[] };
    /** With `all`, its pods are preempted together. */
    disruptionMode?: { all?: object };
    priorityClassName?: string;
    priority?: number;
  };
}

/** In 1.35 pods refer to a group within it. Later releases keep only templates there. */
export interface KubeWorkload extends ObjectOf<'KubeWorkload'> {
  spec: { podGroups?: readonly { name: string; policy: GroupPolicy }[] };
}
