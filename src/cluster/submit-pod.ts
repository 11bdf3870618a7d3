import type { PodObject } from '../kube/objects/pod.ts';
import type { Cluster } from './cluster.ts';
import { admitClaim } from './input/admission.ts';
import { ephemeralClaims } from './input/controllers.ts';
import type { Pod } from './pod.ts';

/** Adds a pod, with fresh claims for its generic ephemeral volumes. */
export function submitPod(cluster: Cluster, pod: PodObject): Pod {
  for (const claim of ephemeralClaims(pod)) cluster.set(admitClaim(claim, cluster.objects));
  return cluster.addPod(pod);
}
