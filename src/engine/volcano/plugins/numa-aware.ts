// Matches pkg/scheduler/plugins/numaaware/numaaware.go in Volcano.
import { getOrCreate, groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { PodSpec } from '../../../kube/objects/pod.ts';
import type { Numatopology } from '../../../kube/objects/volcano.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { unresolvable, type Obstacle } from '../../framework/node-filter.ts';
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
    return takeCpus(machine, wholeCpusOf(spec), policy) ?? 'container cannot be assigned by numa';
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
        obstacles: (node) => [obstacleOn(node, cluster.objects.get('Numatopology', node.name), pod)],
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

/** Only a container that requests whole CPUs gets them to itself. */
function wholeCpusOf({ containers }: PodSpec): number[] {
  return containers
    .map(({ resources }) => nanosOf(resources?.requests?.['cpu']))
    .flatMap((nanos) => (nanos > 0n && nanos % NANOS === 0n ? Number(nanos / NANOS) : []));
}

function obstacleOn({ name }: Node, object: Numatopology | undefined, { annotations, spec }: Pod): Obstacle {
  const wanted = policyOf(annotations?.[NUMA_POLICY]);
  const { CPUManagerPolicy = 'none', TopologyManagerPolicy = 'none' } = object?.spec.policies ?? {};
  const unmet = (fact: string): Obstacle => ({
    problem: `wants the NUMA policy ${wanted}; ${name} ${fact}`,
    change: `change or remove ${NUMA_POLICY}`,
    size: 0.6,
  });
  if (!object) return unmet("has no Numatopology, which Volcano's resource exporter writes");
  if (CPUManagerPolicy !== 'static') return unmet(`has the CPU manager policy ${CPUManagerPolicy}, and not static`);
  if (wanted && wanted !== TopologyManagerPolicy) return unmet(`has ${TopologyManagerPolicy}`);
  const free = Array.from(groupBy(machineOf(object).free, ({ numa }) => numa).values(), ({ length }) => length);
  return {
    problem: `wants ${wholeCpusOf(spec).join(' + ')} whole CPUs under ${TopologyManagerPolicy}; the NUMA nodes of ${name} have ${free.join(' + ') || 0} free`,
    change: 'ask for fewer whole CPUs',
    size: 0.6,
  };
}
