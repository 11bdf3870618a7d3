import { isDeepStrictEqual } from 'node:util';
import { admitPod, tolerationsOf } from '../../apiserver/admission.ts';
import { dropDisabledFields } from '../../apiserver/gated-fields.ts';
import { Refusal } from '../../apiserver/refusal.ts';
import type { QuotaUsage } from '../../apiserver/resource-quota.ts';
import { getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import { belongsToNode, workloadOf } from '../../cluster/workloads.ts';
import { zonesWithoutEviction } from '../../controllers/node-lifecycle.ts';
import { replacementOf } from '../../controllers/replacement.ts';
import { rollingDeployments } from '../../controllers/workloads/deployment-replica-sets.ts';
import { kindAndKey } from '../../controllers/workloads/owned.ts';
import { UNREACHABLE_TAINT } from '../../kube/objects/node.ts';
import type { PodSpec } from '../../kube/objects/pod.ts';
import { tolerates } from '../../kube/taints.ts';
import type { Setup } from '../setup.ts';
import { FeasibleNodes } from './feasible-nodes.ts';

/** Enough for a node of 250 pods. A larger outage is simulated. */
const MOST_NODES = 256;

/**
 * Gives a test, for a settled cluster, that shows most outages to be harmless on every seed without simulating them.
 *
 * Each replacement pod spoils at most one node for the others. So if each can choose from as many nodes as there are
 * replacements, all are placed, in any order. Where the test fails, nothing is known.
 */
export function harmlessOutages(
  cluster: Cluster,
  setup: Setup,
  quotas: QuotaUsage,
): (lost: readonly Node[]) => boolean {
  const feasible = new FeasibleNodes(cluster, setup);
  const staysPending = (pod: Pod): boolean => belongsToNode(pod) || feasible.hasNone(pod);
  const hasOnlySchedulers = setup.every(({ kind }) => kind === 'kube-scheduler' || kind === 'volcano');
  if (!hasOnlySchedulers || !cluster.pendingPods().every(staysPending)) return () => false;

  const deployments = rollingDeployments(cluster);
  const rolling = new Set(deployments.map(kindAndKey));
  // Their controllers may be waiting to take the quota that a lost pod gives back.
  const contested = new Set([
    ...[...deployments, ...cluster.objects.list('DaemonSet')].map(({ metadata }) => metadata.namespace),
    ...cluster.pendingPods().map(({ namespace }) => namespace),
  ]);
  const choicesOf = (pod: Pod): number => {
    const { namespace, spec } = pod;
    const copy = copyOnLoss(cluster, pod);
    if (!copy || rolling.has(workloadOf(cluster.objects, pod))) return 0;
    if (quotas.hasQuotas(namespace) && (contested.has(namespace) || !isChargedAlike(copy, spec))) return 0;
    return Math.min(quotas.roomForCopies(namespace, spec), feasible.count(pod, MOST_NODES) ?? 0);
  };
  const known = new Map<PodSignature, number>();
  return (lost) => {
    const pods = lost.flatMap((node) => node.pods.filter((pod) => !belongsToNode(pod)));
    const needed = pods.length + lost.length;
    const isPlaced = (pod: Pod): boolean =>
      !pod.isTerminating &&
      pod.requests === pod.signature.specInfo.requests &&
      getOrCreate(known, pod.signature, () => choicesOf(pod)) >= needed;
    return pods.every(isPlaced) && zonesWithoutEviction(cluster, lost).size === 0;
  };
}

/** Undefined unless it is evicted from a node that fails, and its controller at once makes a pod that asks for the same. */
function copyOnLoss(cluster: Cluster, pod: Pod): PodSpec | undefined {
  const toleration = tolerationsOf(pod.spec).find((each) =>
    tolerates([each], { key: UNREACHABLE_TAINT, effect: 'NoExecute' }),
  );
  if (pod.controller?.kind !== 'ReplicaSet' || (toleration && toleration.tolerationSeconds === undefined))
    return undefined;
  const copy = replacementOf(pod);
  const admitted = dropDisabledFields(copy, cluster.features) === copy && admitPod(cluster, copy);
  if (!admitted || admitted instanceof Refusal) return undefined;
  const asked = ({ containers, initContainers }: Pod['spec']): string => JSON.stringify([containers, initContainers]);
  return admitted.spec === pod.spec || asked(admitted.spec) === asked(pod.spec) ? admitted.spec : undefined;
}

/** These are what else admission may change that a quota reads. */
function isChargedAlike(a: PodSpec, b: PodSpec): boolean {
  return a.priorityClassName === b.priorityClassName && isDeepStrictEqual(a.overhead, b.overhead);
}
