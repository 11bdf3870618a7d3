// What a simulation with a Volcano conf leaves out.
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { behaviourOf } from '../../engine/volcano/behaviour.ts';
import { DEFAULT_OPTIONS, type VolcanoOptions } from '../../engine/volcano/options.ts';
import { EXTENDER } from '../../engine/volcano/plugins/extender.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import { readsUsage, unmodelled } from '../../engine/volcano/registry.ts';
import { cardsOf, vgpuRequestsOf } from '../../engine/volcano/vgpu.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { isHardTopology, type PodGroup } from '../../kube/objects/volcano.ts';
import { placedWith, type Gap, type Touches } from '../gaps/gap.ts';

const volcanoPods = placedWith(({ schedulerName }) => DEFAULT_OPTIONS.schedulerNames.includes(schedulerName));

export function volcanoGaps(cluster: Cluster, conf: ResolvedVolcano, { extender }: VolcanoOptions): Gap[] {
  const gaps = unmodelled(conf).map(({ kind, name }): Gap => ({
    kind: 'plugin',
    name,
    message: `Volcano runs as if its ${kind} ${name} were off`,
    touches: volcanoPods,
  }));
  if (readsUsage(conf)) {
    const message = "the snapshot's NodeMetrics stand in for each node's mean usage over 10 minutes, and do not change";
    gaps.push({ kind: 'plugin', name: 'metrics', message, touches: volcanoPods });
  }
  if (findPlugin(conf, EXTENDER)) {
    const message = extender
      ? "Volcano's extender gets objects as a snapshot keeps them, and is not told when a cycle opens or closes"
      : 'Volcano runs as if its plugin extender were off; --call-extenders asks it';
    gaps.push({ kind: 'plugin', name: EXTENDER, message, touches: volcanoPods });
  }
  return [...gaps, ...migGaps(cluster, conf), ...groupGaps(cluster, conf)];
}

/** Volcano's pods, if the conf has that plugin. */
export function touchedByPlugin(conf: ResolvedVolcano | undefined, name: string): Touches {
  return conf && findPlugin(conf, name) ? volcanoPods : () => [];
}

function migGaps({ nodes }: Cluster, conf: ResolvedVolcano): Gap[] {
  if (!behaviourOf(conf.release).hasSubJobsAndVgpus || !findPlugin(conf, 'deviceshare')) return [];
  const withMig = nodes.filter((node) => cardsOf(node).some(({ isMig }) => isMig));
  if (!withMig[0]) return [];
  const message = `no vGPU pod is placed on cards in MIG mode (${plural(withMig.length, 'node')}, such as ${withMig[0].name})`;
  return [{ kind: 'objects', name: 'MIG', message, touches: placedWith((pod) => vgpuRequestsOf(pod).length > 0) }];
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
