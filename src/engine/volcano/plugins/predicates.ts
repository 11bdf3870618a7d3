import { namesIn } from '../../../config/volcano/resolved.ts';
import type { Mapping } from '../../../documents/document.ts';
import { resolvable, unresolvable, type NodeFilter } from '../../framework/node-filter.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import type { BatchPlugin } from '../hooks.ts';
import { filtersOf, frameworkOf } from '../kube-plugins.ts';
import type { Demand } from '../model.ts';
import type { Session } from '../session.ts';
import { CPU, MEMORY } from '../vector.ts';

const NAME = 'predicates';
const TOO_MANY_PODS = resolvable(NAME, 'node(s) pod number exceeded');

/** In running order, by the name in the argument that turns each off. */
const FILTERS = {
  NodeAffinity: 'NodeAffinity',
  TaintToleration: 'TaintToleration',
  NodePorts: 'NodePorts',
  PodAffinity: 'InterPodAffinity',
  NodeVolumeLimits: 'NodeVolumeLimits',
  VolumeZone: 'VolumeZone',
  PodTopologySpread: 'PodTopologySpread',
};

/** kube-scheduler's filters. Without this plugin only resources are checked. */
export const predicates: BatchPlugin = (session, { arguments: args }) => {
  const { cluster } = session;
  const enabled = Object.entries(FILTERS).flatMap(([key, name]) =>
    args[`predicate.${key}Enable`] === false ? [] : name,
  );
  const framework = frameworkOf(cluster, ['NodeUnschedulable', ...enabled]);
  const { pods } = cluster.resources;
  const podCount = new StaticFilter(cluster, {
    passes: ({ index }) => pods.requested[index]! < pods.allocatable[index]!,
    rejection: () => TOO_MANY_PODS,
    obstacles: ({ name }) => [
      { problem: `${name} runs as many pods as it may`, change: `raise the pod limit of ${name}`, size: 0.3 },
    ],
  });
  return {
    predicate({ pod, demand }) {
      const filters = filtersOf(cluster, framework.prepare(pod));
      // For other pods the check for room covers this.
      if (demand.isBestEffort) filters.push(podCount);
      if (args['predicate.ProportionalEnable'] === true) filters.push(...proportionalFilters(session, args, demand));
      return filters;
    },
  };
};

/** Keeps cpu and memory free beside each idle unit of a scarce resource, from pods that ask for none. */
function proportionalFilters(
  { cluster, dimensions, room: { idle } }: Session,
  args: Mapping,
  { amounts }: Demand,
): NodeFilter[] {
  const scarce = namesIn(args['predicate.resources'])
    .map((name) => ({ name, d: dimensions.names.indexOf(name) }))
    .filter(({ d }) => d > MEMORY);
  if (scarce.some(({ d }) => amounts[d]! > 0)) return [];
  return scarce.map(({ name, d }) => {
    const leaves = (of: number, node: number, perUnit: number): boolean =>
      idle[of]![node]! - amounts[of]! >= idle[d]![node]! * perUnit;
    const [cpu, memory] = [
      Number(args[`predicate.resources.${name}.cpu`]),
      Number(args[`predicate.resources.${name}.memory`]) * 1e6,
    ];
    const rejection = unresolvable(NAME, `proportional of resource ${name} check failed`);
    return new StaticFilter(cluster, {
      passes: ({ index }) => leaves(CPU, index, cpu) && leaves(MEMORY, index, memory),
      rejection: () => rejection,
      obstacles: (node) => [
        {
          problem: `${node.name} keeps its cpu and memory for pods that use its ${name}`,
          change: `lower the ratios of predicate.resources.${name}`,
          size: 0.8,
        },
      ],
    });
  });
}
