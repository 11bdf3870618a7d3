import { FRAGMENTATION, isModelled, PLUGINS as REGISTERED } from '../../config/volcano/registry.ts';
import { metricsTypeOf } from '../../config/volcano/metrics.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { Release } from '../../kube/release.ts';
import type { Action } from './actions/action.ts';
import { allocate } from './actions/allocate.ts';
import { backfill } from './actions/backfill.ts';
import { enqueue } from './actions/enqueue.ts';
import { gangpreempt } from './actions/gangpreempt.ts';
import { gangreclaim } from './actions/gangreclaim.ts';
import { preempt } from './actions/preempt.ts';
import { reclaim } from './actions/reclaim.ts';
import { shuffle } from './actions/shuffle.ts';
import type { CustomPlugin } from './custom-plugin.ts';
import { fragmentation } from './fragmentation.ts';
import { binpack } from './plugins/binpack.ts';
import { capacity } from './plugins/capacity.ts';
import { cdp } from './plugins/cdp.ts';
import { conformance } from './plugins/conformance.ts';
import { deviceshare } from './plugins/deviceshare.ts';
import { drf } from './plugins/drf.ts';
import { extender } from './plugins/extender.ts';
import { gang } from './plugins/gang.ts';
import { networkTopologyAware } from './plugins/network-topology-aware.ts';
import { nodegroup } from './plugins/nodegroup.ts';
import { nodeorder } from './plugins/nodeorder.ts';
import { numaAware } from './plugins/numa-aware.ts';
import { overcommit } from './plugins/overcommit.ts';
import { pdb } from './plugins/pdb.ts';
import type { VolcanoPlugin } from './plugins/plugin.ts';
import { predicates } from './plugins/predicates.ts';
import { priority } from './plugins/priority.ts';
import { proportion } from './plugins/proportion.ts';
import { COLLECTED_PERIOD, rescheduling } from './plugins/rescheduling.ts';
import { resourceStrategyFit } from './plugins/resource-strategy-fit.ts';
import { resourcequota } from './plugins/resourcequota.ts';
import { sla } from './plugins/sla.ts';
import { taskTopology } from './plugins/task-topology.ts';
import { tdm } from './plugins/tdm.ts';
import { usage } from './plugins/usage.ts';

export const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.entries({ enqueue, allocate, backfill, preempt, reclaim, gangpreempt, gangreclaim, shuffle }),
);

const PLUGINS: ReadonlyMap<string, VolcanoPlugin> = new Map(
  Object.entries({
    binpack,
    capacity,
    cdp,
    conformance,
    deviceshare,
    drf,
    extender,
    [FRAGMENTATION]: fragmentation,
    gang,
    'network-topology-aware': networkTopologyAware,
    nodegroup,
    nodeorder,
    'numa-aware': numaAware,
    overcommit,
    pdb,
    predicates,
    priority,
    proportion,
    rescheduling,
    'resource-strategy-fit': resourceStrategyFit,
    resourcequota,
    sla,
    'task-topology': taskTopology,
    tdm,
    usage,
  }),
);

/** The plugins that the engine runs as that release does. */
export function pluginsOf(release: Release): ReadonlyMap<string, VolcanoPlugin> {
  return new Map([...PLUGINS].filter(([name]) => isModelled(REGISTERED[name], release)));
}

/** Whether the conf has a source of metrics, and a plugin that reads them. */
export function readsUsage(conf: ResolvedVolcano): boolean {
  const period = findPlugin(conf, 'rescheduling')?.arguments['metricsPeriod'];
  return metricsTypeOf(conf) !== undefined && (findPlugin(conf, 'usage') !== undefined || period === COLLECTED_PERIOD);
}

/** Arguments that turn on what the engine does not implement. */
const UNMODELLED_ARGUMENTS = ['deviceshare.AscendMindClusterVNPUEnable', 'deviceshare.AscendHAMiVNPUEnable'];

export interface Unmodelled {
  kind: 'plugin' | 'argument';
  name: string;
}

/** What the conf asks for that the engine would leave out. */
export function unmodelled({ tiers, release }: ResolvedVolcano, custom: readonly CustomPlugin[] = []): Unmodelled[] {
  const known = pluginsOf(release);
  const plugins = [...new Set(tiers.flat().map(({ name }) => name))].filter(
    (name) => !known.has(name) && !custom.some((plugin) => plugin.name === name),
  );
  const entries = tiers.flat().filter(({ name }) => known.has(name));
  const keys = UNMODELLED_ARGUMENTS.filter((key) => entries.some((entry) => entry.arguments[key]));
  return [
    ...plugins.map((name): Unmodelled => ({ kind: 'plugin', name })),
    ...keys.map((name): Unmodelled => ({ kind: 'argument', name })),
  ];
}
