// Matches pkg/scheduler/plugins/numaaware/numaaware.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Numatopology } from '../../../kube/objects/volcano.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { unresolvable } from '../../framework/node-filter.ts';
import { MAX_SCORE, type NodeScorer } from '../../framework/node-scorer.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { machineOf, takeCpus, withoutCpus, type Cpu, type Machine } from '../numa.ts';
import { qosClassOf } from '../qos.ts';
import type { VolcanoPlugin } from './plugin.ts';

export const NUMA_AWARE = 'numa-aware';
export const NUMA_POLICY = 'volcano.sh/numa-topology-policy';
const NANOS = 1_000_000_000n;

const policyOf = (name: string | undefined): string | undefined => (name && name !== 'none' ? name : undefined);

/** Keeps a Guaranteed pod off the nodes whose kubelet would refuse its CPUs, and prefers fewer NUMA nodes. */
export const numaAware: VolcanoPlugin = ({ cluster }, conf) => {
  const machines = new WeakMap<Numatopology, Machine>();

  /** The CPUs that the pod would get to itself, or why the node will not do. */
  function cpusOn({ name }: Node, { annotations, spec }: Pod): Cpu[] | string {
    const object = cluster.objects.get('Numatopology', name);
    const { CPUManagerPolicy, TopologyManagerPolicy } = object?.spec.policies ?? {};
    const [wanted, policy] = [policyOf(annotations?.[NUMA_POLICY]), policyOf(TopologyManagerPolicy)];
    if (!object) return wanted ? 'numa info is empty' : [];
    if (CPUManagerPolicy !== 'static') return wanted ? "cpu manager policy isn't static" : [];
    if (wanted && wanted !== policy)
      return `task topology policy[${wanted}] is different with node[${TopologyManagerPolicy ?? ''}]`;
    if (!policy) return [];
    const machine = getOrCreate(machines, object, () => machineOf(object));
    if (wanted && machine.free.length === 0) return 'cpu allocatable map is empty';
    const counts = spec.containers
      .map(({ resources }) => nanosOf(resources?.requests?.['cpu']))
      .flatMap((nanos) => (nanos > 0n && nanos % NANOS === 0n ? Number(nanos / NANOS) : []));
    return takeCpus(machine, counts, policy) ?? 'container cannot be assigned by numa';
  }

  const scorerFor = (pod: Pod): NodeScorer => ({
    addScores({ nodes, count, totals }, weight) {
      const spans = Array.from(nodes.subarray(0, count), (node) => {
        const cpus = cpusOn(cluster.nodeAt(node), pod);
        return typeof cpus === 'string' ? 0 : new Set(cpus.map(({ numa }) => numa)).size;
      });
      const widest = spans.reduce((a, b) => Math.max(a, b), 1);
      spans.forEach((span, i) => (totals[i]! += weight * (MAX_SCORE - Math.floor((MAX_SCORE * span) / widest))));
      return true;
    },
  });

  const isJudged = (pod: Pod): boolean => conf.enabled.has('predicate') && qosClassOf(pod) === 'Guaranteed';
  return {
    predicate({ pod }) {
      if (!isJudged(pod)) return [];
      const filter = new StaticFilter(cluster, {
        passes: (node) => typeof cpusOn(node, pod) !== 'string',
        rejection: (node) => unresolvable(NUMA_AWARE, cpusOn(node, pod) as string),
        obstacles: (node) => [
          {
            problem: `on ${node.name}, ${cpusOn(node, pod) as string}`,
            change: `ask for fewer whole CPUs, or change ${NUMA_POLICY}`,
            size: 0.6,
          },
        ],
      });
      return [filter];
    },
    nodeOrder: ({ pod }) =>
      isJudged(pod) && policyOf(pod.annotations?.[NUMA_POLICY])
        ? [{ plugin: NUMA_AWARE, weight: Number(conf.arguments['weight']), scorer: scorerFor(pod) }]
        : [],
    reserve({ pod }, node) {
      const cpus = isJudged(pod) ? cpusOn(node, pod) : [];
      if (typeof cpus === 'string' || cpus.length === 0) return undefined;
      return { plugin: NUMA_AWARE, objects: [withoutCpus(cluster.objects.get('Numatopology', node.name)!, cpus)] };
    },
  };
};
