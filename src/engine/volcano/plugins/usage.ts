// Matches pkg/scheduler/plugins/usage/usage.go in Volcano.
import type { Node } from '../../../cluster/node.ts';
import { metricsTypeOf } from '../../../config/volcano/metrics.ts';
import type { Mapping } from '../../../documents/document.ts';
import { unresolvable } from '../../framework/node-filter.ts';
import { MAX_SCORE } from '../../framework/node-scorer.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { scorerOf } from '../node-scorer.ts';
import type { NodeUsage } from '../options.ts';
import type { VolcanoPlugin } from './plugin.ts';
import { UsageEstimator } from './usage-estimator.ts';

const NAME = 'usage';
const DEFAULT_THRESHOLD = 80;
const OVERLOADED = {
  cpu: unresolvable(NAME, 'the CPU load of the node exceeds the upper limit.'),
  memory: unresolvable(NAME, 'the memory load of the node exceeds the upper limit.'),
};

/** Keeps pods off nodes whose measured load is high, and prefers the least loaded. A node without figures scores 0. */
export const usage: VolcanoPlugin = (session, { arguments: args }) => {
  const { cluster, conf, options, behaviour } = session;
  if (!metricsTypeOf(conf)) return {};
  const loads = cluster.slots.map((node) => node && options.usageOf(node));
  // Before 1.16, a threshold that is no whole number counts as 0.
  const [cpu, memory] = ['cpu', 'mem'].map((key) => {
    const { [key]: value = DEFAULT_THRESHOLD } = args['thresholds'] as Mapping;
    if (!behaviour.estimatesUsage) return Number.isInteger(value) ? Number(value) : 0;
    return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= 100 ? Number(value) : DEFAULT_THRESHOLD;
  });
  const limits = { cpu: cpu!, memory: memory! };
  const overOn = ({ index }: Node): 'cpu' | 'memory' | undefined =>
    (['cpu', 'memory'] as const).find((resource) => loads[index] && loads[index][resource] > limits[resource]);
  const filter = new StaticFilter(cluster, {
    mask: Uint8Array.from(cluster.slots, (node) => Number(node !== undefined && !overOn(node))),
    passes: (node) => !overOn(node),
    rejection: (node) => OVERLOADED[overOn(node)!],
    obstacles(node) {
      const resource = overOn(node)!;
      const problem = `${node.name} uses ${Math.round(loads[node.index]![resource])}% of its ${resource}, and the threshold is ${limits[resource]}%`;
      return [{ problem, change: "raise the usage plugin's thresholds", size: 0.5 }];
    },
  });
  const [cpuWeight, memoryWeight] = [Number(args['cpu.weight']), Number(args['memory.weight'])];
  const meanOf = (load: NodeUsage): number =>
    (load.cpu * cpuWeight + load.memory * memoryWeight) / (cpuWeight + memoryWeight);
  const estimator = behaviour.estimatesUsage
    ? new UsageEstimator(session, (args['estimator'] ?? {}) as Mapping, meanOf)
    : undefined;
  const scoreOf = (node: number): number => {
    const load = loads[node] && (estimator?.loadOf(cluster.nodeAt(node)) ?? loads[node]);
    return load ? (1 - meanOf(load) / 100) * MAX_SCORE || 0 : 0;
  };
  const scorer = scorerOf(NAME, scoreOf, Number(args['usage.weight']));
  return {
    predicate: () => [filter],
    nodeOrder: () => [scorer],
    allocatedChanged: estimator && ((task, sign) => estimator.count(task, sign)),
  };
};
