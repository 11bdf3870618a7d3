import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import { findPlugin } from '../../config/volcano/resolved.ts';
import { PREEMPTION } from '../../engine/plugins/preemption/candidates.ts';
import type { Eviction } from '../outcome.ts';
import type { Simulation } from '../simulation.ts';
import type { JudgedPods } from './gap.ts';

/** Of a simulation that has run. */
export function judgedPodsOf(simulation: Simulation): JudgedPods {
  const { cluster, log, requeued, descheduler, inputs } = simulation;
  const { restart, replay = restart, unchanged } = inputs.scenario;
  const isAdded = ({ key }: Pod): boolean => log.created.has(key) && !requeued.has(key);
  const pods = cluster.pods.values().filter((pod) => !pod.isFinished && !pod.isTerminating);
  const bound = new Set(log.bindings.map(({ pod }) => pod));
  const isPlaced = (pod: Pod): boolean => {
    if (isAdded(pod) || log.replaced.has(pod)) return true;
    // This includes the pods that a replay has to leave where they are, for want of their claims.
    if (replay?.has(pod.schedulerName) && !unchanged?.has(pod.schedulerName) && !belongsToNode(pod)) return true;
    if (requeued.has(pod.key)) return false;
    return pod.isPending ? simulation.schedulerFor(pod) !== undefined : bound.has(pod.key);
  };

  const volcanoHeedsBudgets = inputs.setup.some((each) => each.kind === 'volcano' && findPlugin(each.resolved, 'pdb'));
  const evictedWith = (test: (eviction: Eviction) => boolean): Pod[] =>
    [...log.evicted].flatMap(([pod, eviction]) => (test(eviction) ? pod : []));
  return {
    placed: pods.filter(isPlaced),
    added: pods.filter(isAdded),
    // kube-scheduler prefers to keep to budgets, but preempts all the same.
    evicted: evictedWith(({ by, plugin }) =>
      by === 'scheduler' ? plugin !== PREEMPTION && volcanoHeedsBudgets : by === 'drain' || by === 'descheduler',
    ),
    descheduled: evictedWith(({ by }) => by === 'descheduler'),
    evictable: descheduler ? pods.filter((pod) => pod.node && !belongsToNode(pod)) : [],
  };
}

/** For a question about the loss of any node, whose pods then all need another. */
export function allAsPlaced({ cluster }: Simulation): JudgedPods {
  const placed = cluster.nodes.flatMap(({ pods }) => pods.filter((pod) => !belongsToNode(pod) && !pod.isTerminating));
  return { placed, added: [], evicted: [], descheduled: [], evictable: [] };
}
