import { groupBy } from '../../base/collections.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Pod } from '../../cluster/pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { ControllerManager } from '../../controllers/workloads/manager.ts';
import { templateOf } from '../../controllers/workloads/owned.ts';
import { ordinalOf } from '../../controllers/workloads/stateful-set.ts';
import { strategyOf } from '../../controllers/workloads/strategy.ts';
import { templateOfPod } from '../../controllers/workloads/templates.ts';
import { GROUP_ANNOTATION } from '../../kube/objects/volcano.ts';
import { RESTARTED_AT, TEMPLATE_HASH_LABEL, type Deployment, type StatefulSet } from '../../kube/objects/workloads.ts';
import type { SimulationContext } from '../programs.ts';
import { requeue } from './replay.ts';

/** The share of a workload without rollouts that is replaced at a time: a Deployment's default maxUnavailable. */
const SHARE_AT_A_TIME = 0.25;

/** The pods of a workload that no controller of the snapshot can roll. */
interface Batches {
  /** The last goes first. */
  left: Pod[];
  size: number;
  /** For a StatefulSet, the key of the pod that must be ready before the next goes. */
  waitsFor?: string;
}

/**
 * `kubectl rollout restart` of every workload that has one of `pods`, all at once. Pods that have no rollout are replaced
 * a few at a time, and a gang together. Gives the workloads that now roll out.
 */
export function restartPods(
  context: SimulationContext,
  controllers: ControllerManager,
  pods: readonly Pod[],
): (Deployment | StatefulSet)[] {
  const { api, cluster, events } = context;
  const restarted = [];
  const others: Batches[] = [];
  for (const [name, members] of groupBy(pods, (pod) => workloadOf(cluster.objects, pod))) {
    const workload = rollable(context, name, members);
    if (!workload) {
      others.push(batchesOf(name, members));
      continue;
    }
    const isInferred = !cluster.objects.get(workload.kind, name.slice(name.indexOf(' ') + 1));
    controllers.manage(workload, isInferred ? members : undefined);
    const template = templateOf(workload);
    // The time of day would give the new pods other names in each run. Any value serves that differs from the last.
    const restartedAt = new Date(
      (Date.parse(template.metadata?.annotations?.[RESTARTED_AT] ?? '') || 0) + 1000,
    ).toISOString();
    const annotations = { ...template.metadata?.annotations, [RESTARTED_AT]: restartedAt };
    const changed = {
      ...workload,
      spec: { ...workload.spec, template: { ...template, metadata: { ...template.metadata, annotations } } },
    };
    api.apply(changed);
    restarted.push(changed);
  }

  const step = (): void => {
    const isFree = ({ left, waitsFor }: Batches): boolean => {
      const awaited = waitsFor === undefined ? undefined : cluster.pod(waitsFor);
      return left.length > 0 && (!awaited || isHealthy(awaited));
    };
    const free = others.filter(isFree);
    for (const batches of free) {
      const going = batches.left.splice(-batches.size).filter((pod) => pod.node && !pod.isTerminating);
      if (batches.waitsFor !== undefined) batches.waitsFor = going[0]?.key ?? '';
      requeue(api, going);
    }
    if (free.length > 0) events.add('roundEnd', () => events.add('reconcile', step));
  };
  events.add('reconcile', step);
  return restarted;
}

/** The Deployment or StatefulSet of this name, unless its own settings would keep old pods. */
function rollable(
  { cluster }: SimulationContext,
  name: string,
  pods: readonly Pod[],
): Deployment | StatefulSet | undefined {
  const [kind, key] = name.split(' ') as [string, string];
  if (kind === 'StatefulSet') {
    const set = cluster.objects.get(kind, key);
    if (set?.metadata.generation === undefined || !set.spec.template) return undefined;
    const { type, partition } = strategyOf(set);
    return type === 'RollingUpdate' && partition === 0 ? set : undefined;
  }
  if (kind !== 'Deployment') return undefined;
  const stored = cluster.objects.get(kind, key);
  if (stored) return stored.spec.template && stored.spec.selector && !stored.spec.paused ? stored : undefined;

  const pod = pods.at(-1)!;
  const all = cluster.podsControlledBy('ReplicaSet', pod.namespace, pod.controller!.name);
  if (all.length !== pods.length) return undefined;
  const { [TEMPLATE_HASH_LABEL]: _hash, ...matchLabels } = pod.labels;
  const template =
    cluster.objects.get('ReplicaSet', `${pod.namespace}/${pod.controller!.name}`)?.spec.template ?? templateOfPod(pod);
  const metadata = { namespace: pod.namespace, name: key.slice(key.indexOf('/') + 1) };
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata,
    spec: { replicas: pods.length, selector: { matchLabels }, template },
  };
}

function batchesOf(name: string, pods: readonly Pod[]): Batches {
  if (name.startsWith('StatefulSet '))
    return { left: pods.toSorted((a, b) => ordinalOf(a) - ordinalOf(b)), size: 1, waitsFor: '' };
  const isGang = !name.startsWith('bare ') && pods[0]!.annotations?.[GROUP_ANNOTATION] !== undefined;
  return { left: pods.toReversed(), size: isGang ? pods.length : Math.ceil(pods.length * SHARE_AT_A_TIME) };
}
