// What a simulation with a Volcano conf leaves out.
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { SwitchName } from '../../config/volcano/switches.ts';
import { behaviourOf } from '../../engine/volcano/behaviour.ts';
import { DEFAULT_OPTIONS, type VolcanoOptions } from '../../engine/volcano/options.ts';
import { lacksGeometries } from '../../engine/volcano/plugins/deviceshare.ts';
import { EXTENDER, extenderManages } from '../../engine/volcano/plugins/extender.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import { readsUsage, unmodelled } from '../../engine/volcano/registry.ts';
import { cardsOf, vgpuRequestsOf } from '../../engine/volcano/vgpu.ts';
import { vgpuConfigMapOf, vgpuConfigOf } from '../../engine/volcano/vgpu-config.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { isHardTopology, type PodGroup } from '../../kube/objects/volcano.ts';
import { placedWith, type Gap, type Touches } from '../gaps/gap.ts';

const isVolcanoPod = ({ schedulerName }: Pod): boolean => DEFAULT_OPTIONS.schedulerNames.includes(schedulerName);
const volcanoPods = placedWith(isVolcanoPod);

/** The extender's verbs whose answers count, with the switch and the action that each needs. */
const DECIDING_VERBS: readonly { verb: string; option?: SwitchName; action?: string; isForPod?: true }[] = [
  { verb: 'predicate', option: 'predicate', isForPod: true },
  { verb: 'prioritize', option: 'nodeOrder', isForPod: true },
  { verb: 'preemptable', option: 'preemptable', action: 'preempt', isForPod: true },
  { verb: 'reclaimable', option: 'reclaimable', action: 'reclaim', isForPod: true },
  { verb: 'allocateFunc', isForPod: true },
  { verb: 'jobEnqueueable', option: 'jobEnqueued', action: 'enqueue' },
  { verb: 'queueOverused', option: 'overused' },
  { verb: 'jobReady', option: 'jobReady' },
];

export function volcanoGaps(cluster: Cluster, conf: ResolvedVolcano, options: VolcanoOptions): Gap[] {
  const gaps = unmodelled(conf).map(({ kind, name }): Gap => ({
    kind: 'plugin',
    name,
    message: `Volcano runs as if its ${kind} ${name} were off`,
    touches: volcanoPods,
  }));
  return [
    ...gaps,
    ...usageGaps(cluster, conf, options),
    ...extenderGaps(conf, options),
    ...migGaps(cluster, conf),
    ...groupGaps(cluster, conf),
  ];
}

/** Volcano's pods, if the conf has that plugin. */
export function touchedByPlugin(conf: ResolvedVolcano | undefined, name: string): Touches {
  return conf && findPlugin(conf, name) ? volcanoPods : () => [];
}

const counted = (nodes: readonly Node[]): string => `${plural(nodes.length, 'node')}, such as ${nodes[0]!.name}`;

function usageGaps({ nodes }: Cluster, conf: ResolvedVolcano, options: VolcanoOptions): Gap[] {
  const unmeasured = readsUsage(conf) ? nodes.filter((node) => !options.usageOf(node)) : [];
  if (unmeasured.length === 0) return [];
  const message = `Volcano goes by measured load, and the snapshot has no NodeMetrics for some nodes (${counted(unmeasured)}); give them as a further --snapshot`;
  return [{ kind: 'plugin', name: 'metrics', message, touches: volcanoPods }];
}

/** None if no answer of the extender could change a decision, or if it is taken to be down. */
function extenderGaps(conf: ResolvedVolcano, { extender }: VolcanoOptions): Gap[] {
  const plugin = findPlugin(conf, EXTENDER);
  if (!plugin || (extender && !extender.call)) return [];
  const asked = DECIDING_VERBS.filter(
    ({ verb, option, action }) =>
      plugin.arguments[`extender.${verb}Verb`] &&
      (!option || plugin.enabled.has(option)) &&
      (!action || conf.actions.some(({ name }) => name === action)),
  );
  if (asked.length === 0) return [];
  const isAsked = (pod: Pod): boolean =>
    isVolcanoPod(pod) && asked.some(({ isForPod }) => !isForPod || extenderManages(plugin.arguments, pod));
  const message = extender
    ? "Volcano's extender gets objects as a snapshot keeps them, and is not told of cycles or placements"
    : 'Volcano runs as if its plugin extender were off; --call-extenders asks it, and --extender-down takes it to fail';
  // A pod that it is asked about may take the room of any other.
  const touches: Touches = (judged) => (judged.placed.some(isAsked) ? volcanoPods(judged) : []);
  return [{ kind: 'plugin', name: EXTENDER, message, touches }];
}

function migGaps({ nodes, objects }: Cluster, conf: ResolvedVolcano): Gap[] {
  const args = findPlugin(conf, 'deviceshare')?.arguments;
  if (!behaviourOf(conf.release).hasSubJobsAndVgpus || args?.['deviceshare.VGPUEnable'] !== true) return [];
  const config = vgpuConfigOf(objects, args);
  const withMig = nodes.filter((node) => lacksGeometries(cardsOf(node, config)));
  if (withMig.length === 0) return [];
  const message = `no vGPU pod is placed on cards in MIG mode (${counted(withMig)}), as the ConfigMap ${objectKey(vgpuConfigMapOf(args))} is missing or unreadable; give it with --add`;
  const touches = placedWith((pod) => vgpuRequestsOf(pod, config).length > 0);
  return [{ kind: 'objects', name: 'MIG', message, touches }];
}

function groupGaps({ objects }: Cluster, { release }: ResolvedVolcano): Gap[] {
  const { hasSubJobsAndVgpus } = behaviourOf(release);
  const groups = [...objects.list('PodGroup')];
  return (['networkTopology', 'subGroupPolicy'] as const).flatMap((field): Gap[] => {
    const affected = groups.filter(({ spec }) => spec[field] && (!hasSubJobsAndVgpus || isBare(spec, field)));
    if (!affected[0]) return [];
    const message = `the ${field} of PodGroups is not applied (${plural(affected.length, 'group')}, such as ${objectKey(affected[0].metadata)})`;
    const keys = new Set(affected.map(({ metadata }) => objectKey(metadata)));
    return [{ kind: 'objects', name: field, message, touches: placedWith((pod) => keys.has(groupKeyOf(pod))) }];
  });
}

/** A snapshot of format 1 kept that a group has the field, but not what it asks for. */
function isBare({ networkTopology: topology, subGroupPolicy }: PodGroup['spec'], field: string): boolean {
  if (field === 'subGroupPolicy') return subGroupPolicy!.some(({ name }) => name === undefined);
  return (
    isHardTopology(topology) && topology!.highestTierAllowed === undefined && topology!.highestTierName === undefined
  );
}
