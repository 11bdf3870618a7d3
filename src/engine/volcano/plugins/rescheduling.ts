// Matches pkg/scheduler/plugins/rescheduling/rescheduling.go in Volcano.
import { metricsTypeOf } from '../../../config/volcano/metrics.ts';
import { sumOf } from '../../../base/collections.ts';
import { isMapping, type Mapping, type Value } from '../../../documents/document.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import type { TaskInfo } from '../model.ts';
import type { NodeUsage } from '../options.ts';
import { QOS_CLASSES, qosClassOf } from '../qos.ts';
import { CPU, MEMORY } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import type { VolcanoPlugin } from './plugin.ts';

const NAME = 'rescheduling';
/** The only period that Volcano collects figures for. With any other, its default included, every node seems idle. */
export const COLLECTED_PERIOD = '10m';
const RESOURCES = [
  ['cpu', CPU],
  ['memory', MEMORY],
] as const;

/** Once in each interval, names pods on overloaded nodes for the shuffle action to evict. */
export const rescheduling: VolcanoPlugin = (session, { arguments: args }) => {
  const { conf, options, now, lastRuns, hasCome } = session;
  const intervalMs = parseDurationMs(args['interval'] as string)!;
  if (!hasCome((lastRuns.get(NAME) ?? options.startedAt) + intervalMs + 1)) return {};
  lastRuns.set(NAME, now);
  const strategy = ((args['strategies'] ?? []) as Mapping[]).findLast(({ name }) => name === 'lowNodeUtilization');
  if (!isMapping(strategy?.['params']) || !metricsTypeOf(conf) || args['metricsPeriod'] !== COLLECTED_PERIOD) return {};
  const { thresholds, targetThresholds } = strategy['params'];
  return { victimTasks: () => lowNodeUtilization(session, percentsOf(thresholds), percentsOf(targetThresholds)) };
};

function percentsOf(given: Value | undefined): NodeUsage {
  const { cpu = 100, memory = 100 } = isMapping(given) ? given : {};
  return { cpu: Number(cpu), memory: Number(memory) };
}

/** Takes pods from each node above `target`, the most loaded first, if some node is below `low`. */
function lowNodeUtilization(
  { cluster, clusterInfo, nodeResources, options }: Session,
  low: NodeUsage,
  target: NodeUsage,
): TaskInfo[] {
  const { allocatable, usable } = nodeResources;
  const loads = Array.from(usable, (index) => {
    const node = cluster.nodeAt(index);
    return { node, cpu: 0, memory: 0, ...options.usageOf(node) };
  });
  const idle = new Set(
    loads.filter((load) => !load.node.unschedulable && RESOURCES.every(([name]) => load[name] < low[name])),
  );
  const overloaded = loads.filter((load) => !idle.has(load) && RESOURCES.some(([name]) => load[name] > target[name]));
  const room = RESOURCES.map(([name, d]) =>
    sumOf(idle, (load) => Math.trunc(((target[name] - load[name]) * allocatable[d]![load.node.index]!) / 100)),
  );
  const rankOf = ({ pod }: TaskInfo): number => QOS_CLASSES.indexOf(qosClassOf(pod));
  const victims: TaskInfo[] = [];
  for (const load of overloaded.sort((a, b) => b.cpu + b.memory - a.cpu - a.memory)) {
    const tasks = load.node.pods
      .flatMap((pod) => clusterInfo.tasks.get(pod) ?? [])
      .filter(({ status }) => status === 'Running');
    for (const task of tasks.sort((a, b) => a.pod.priority - b.pod.priority || rankOf(a) - rankOf(b))) {
      // As in Volcano, only room that is exactly used up ends it. Room that is overdrawn does not.
      if (room.includes(0) || RESOURCES.every(([name]) => load[name] < target[name])) break;
      victims.push(task);
      for (const [at, [name, d]] of RESOURCES.entries()) {
        room[at]! -= task.request.amounts[d]!;
        load[name] -= (100 * task.request.amounts[d]!) / allocatable[d]![load.node.index]!;
      }
    }
  }
  return victims;
}
