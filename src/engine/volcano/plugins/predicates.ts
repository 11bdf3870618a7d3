// Matches pkg/scheduler/plugins/predicates/predicates.go in Volcano.
import { namesIn } from '../../../config/volcano/resolved.ts';
import type { Mapping } from '../../../documents/document.ts';
import { resolvable, unresolvable, type NodeFilter } from '../../framework/node-filter.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { filtersOf, frameworkOf } from '../kube-plugins.ts';
import type { ResourceRequest } from '../model.ts';
import { CPU, MEMORY } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import type { VolcanoPlugin } from './plugin.ts';

const NAME = 'predicates';
const TOO_MANY_PODS = resolvable(NAME, 'node(s) pod number exceeded');

/** kube-scheduler's filter plugins in running order, by the NAME in their `predicate.NAMEEnable` argument. */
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
export const predicates: VolcanoPlugin = (session, { arguments: args }) => {
  const { cluster, devices } = session;
  const enabled = Object.entries(FILTERS).flatMap(([key, name]) =>
    args[`predicate.${key}Enable`] === false ? [] : name,
  );
  const framework = frameworkOf(cluster, session.conf.features, ['NodeUnschedulable', ...enabled]);
  const { pods } = cluster.resources;
  const podCount = new StaticFilter(cluster, {
    passes: ({ index }) => pods.requested[index]! < pods.allocatable[index]!,
    rejection: () => TOO_MANY_PODS,
    obstacles: ({ name }) => [
      { problem: `${name} runs as many pods as it may`, change: `raise the pod limit of ${name}`, size: 0.3 },
    ],
  });
  return {
    predicate({ pod, request }) {
      const filters = filtersOf(cluster, framework.prepare(pod));
      if (devices?.dependsOnPod(pod)) filters.push(...filtersOf(cluster, devices.prepare(pod)));
      // For pods with requests, the resource check already covers the node's pod limit.
      if (request.isBestEffort) filters.push(podCount);
      if (args['predicate.ProportionalEnable'] === true) filters.push(...proportionalFilters(session, args, request));
      return filters;
    },
    nodeOrder: ({ pod }) => (devices?.dependsOnPod(pod) ? devices.prepare(pod).scorers() : []),
  };
};

/** For each idle unit of a scarce resource, such as a GPU, keeps cpu and memory from pods that request none of it. */
function proportionalFilters(
  { cluster, dimensions, nodeResources: { idle } }: Session,
  args: Mapping,
  { amounts }: ResourceRequest,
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
