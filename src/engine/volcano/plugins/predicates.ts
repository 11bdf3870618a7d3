// Matches pkg/scheduler/plugins/predicates/predicates.go in Volcano.
import { namesIn } from '../../../config/volcano/resolved.ts';
import { resolvable } from '../../framework/node-filter.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { filtersOf, frameworkOf } from '../kube-plugins.ts';
import type { VolcanoPlugin } from './plugin.ts';
import { proportionalFilters } from './proportional.ts';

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
  const proportional = {
    plugin: NAME,
    resources: namesIn(args['predicate.resources']),
    ratioOf: (key: string) => Number(args[`predicate.resources.${key}`]),
  };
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
      if (args['predicate.ProportionalEnable'] === true)
        filters.push(...proportionalFilters(session, proportional, request));
      return filters;
    },
    nodeOrder: ({ pod }) => (devices?.dependsOnPod(pod) ? devices.prepare(pod).scorers() : []),
  };
};
