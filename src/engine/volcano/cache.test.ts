import { expect, it } from 'vitest';
import { FAMILIES, generate } from '../../../test/conformance/support/volcano-families.ts';
import { clusterOf } from '../../../test/support/engine.ts';
import { answerAsExtender } from '../../../test/support/volcano-extender.ts';
import { NOW } from '../../../test/support/volcano.ts';
import { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { Node } from '../../cluster/node.ts';
import { Pod } from '../../cluster/pod.ts';
import { assumePod } from '../../cluster/reservation.ts';
import { load } from '../../config/volcano/load.ts';
import { findPlugin } from '../../config/volcano/resolved.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { GROUP_ANNOTATION } from '../../kube/objects/volcano.ts';
import { DEFAULT_OPTIONS, type VolcanoOptions } from './options.ts';
import type { CycleResult } from './result.ts';
import { VolcanoScheduler } from './scheduler.ts';

const CYCLES = 40;

type Pick = <T>(items: readonly T[]) => T;

/** A change needs a pod, a group, a queue and a node to choose from. */
const CHANGES: ((cluster: Cluster, pick: Pick, step: number) => unknown)[] = [
  (cluster, pick) => cluster.removePod(pick(cluster.pods.values())),
  (cluster, pick) => cluster.unbind(pick(cluster.pods.values())),
  (cluster, pick) => cluster.terminate(pick(cluster.pods.values()), '2030-01-01T00:00:00Z'),
  (cluster) => cluster.terminatingPods().forEach((pod) => cluster.removePod(pod)),
  (cluster, pick) => {
    const pod = pick(cluster.pods.values());
    if (pod.node && !pod.isFinished) cluster.setStatus(pod, { phase: pick(['Pending', 'Running'] as const) });
  },
  (cluster, pick) =>
    cluster.set({
      ...pick(cluster.pods.values()).toObject(),
      status: { phase: pick(['Succeeded', 'Failed'] as const) },
    }),
  (cluster, pick) =>
    cluster.annotate(pick(cluster.pods.values()), {
      [GROUP_ANNOTATION]: pick([pick(cluster.objects.list('PodGroup')).metadata.name, '', 'missing']),
    }),
  (cluster, pick, step) => {
    const { metadata, spec, ...rest } = pick(cluster.pods.values()).toObject();
    const own = { ...metadata, name: `more-${step}`, uid: undefined, deletionTimestamp: undefined };
    cluster.set({ ...rest, metadata: own, spec: { ...spec, nodeName: undefined }, status: { phase: 'Pending' } });
  },
  (cluster, pick) => cluster.delete('PodGroup', objectKey(pick(cluster.objects.list('PodGroup')).metadata)),
  (cluster, pick) => {
    const group = pick(cluster.objects.list('PodGroup'));
    cluster.delete('PodGroup', objectKey(group.metadata));
    cluster.set(group);
  },
  (cluster, pick) => {
    const group = pick(cluster.objects.list('PodGroup'));
    cluster.set({ ...group, metadata: { ...group.metadata, name: 'missing' } });
  },
  (cluster, pick) => {
    const group = pick(cluster.objects.list('PodGroup'));
    const queue = pick([pick(cluster.objects.list('Queue')).metadata.name, 'missing']);
    const minResources = pick([{ cpu: '1' }, { memory: '9007199254740991' }, { 'example.com/new': '1' }]);
    cluster.set({ ...group, spec: { ...group.spec, ...pick([{ queue }, { minResources }, { minMember: 1 }]) } });
  },
  // So many that the store moves the groups that are left.
  (cluster, pick) => {
    const group = pick(cluster.objects.list('PodGroup'));
    const copies = Array.from({ length: 50 }, (_, i) => ({ ...group, metadata: { ...group.metadata, name: `c${i}` } }));
    for (const copy of copies) cluster.set(copy);
    for (const { metadata } of copies.slice(0, -1)) cluster.delete('PodGroup', objectKey(metadata));
  },
  (cluster, pick) => {
    const queue = pick(cluster.objects.list('Queue'));
    cluster.set({ ...queue, spec: { ...queue.spec, weight: pick([1, 5]), deserved: { cpu: pick(['1', '9']) } } });
  },
  (cluster, pick) => cluster.set({ ...pick(cluster.objects.list('PriorityClass')), value: pick([1, 5000]) }),
  (cluster, pick) => cluster.delete('Node', pick(cluster.nodes).name),
  (cluster, pick) => {
    const node = pick(cluster.nodes).object!;
    const conditions = [{ type: 'Ready', status: pick(['True', 'Unknown']) }];
    const allocatable = { ...node.status?.allocatable, cpu: pick(['3', '12']) };
    cluster.set({ ...node, status: { ...node.status, conditions, allocatable } });
  },
  (cluster, pick) => {
    const hyperNodes = cluster.objects.list('HyperNode');
    if (hyperNodes.length > 0) cluster.delete('HyperNode', pick(hyperNodes).metadata.name);
  },
];

function carryOut(cluster: Cluster, { gangs, evictions, awakeGroups }: CycleResult): void {
  for (const { pod, node, reservations } of gangs.flatMap(({ binds }) => binds)) {
    assumePod(cluster, pod, node, reservations);
    cluster.setStatus(pod, { phase: 'Running' });
  }
  for (const { pod } of evictions) cluster.terminate(pod, '2030-01-01T00:00:00Z');
  for (const { object, phase } of awakeGroups)
    if (object && object.status?.phase !== phase) cluster.set({ ...object, status: { phase } });
}

/** The result of each cycle of a disturbed run. Unless `keeps`, each has a conf of its own, and so starts afresh. */
function run(family: string, seed: number, keeps: boolean): CycleResult[] {
  const { objects, conf, usage, featureGates } = generate(family, seed);
  const random = new Random(seed);
  const pick: Pick = (items) => items[random.below(items.length)]!;
  const volcanoVersion = Math.max(FAMILIES[family]!.since ?? 0, pick([9, 12, 15, 16]));
  const text = JSON.stringify({ ...conf, metrics: { ...conf['metrics'], address: 'unused' } });
  const { resolved } = load(parseDocuments({ file: 'test', text })[0], { volcanoVersion, featureGates }).config!;
  const cluster = clusterOf(objects);
  const { journal } = cluster;
  const options: VolcanoOptions = {
    ...DEFAULT_OPTIONS,
    skipsUnsupported: seed % 2 === 0,
    admitsHalfBound: seed % 2 === 0,
    usageOf: ({ name }) => usage?.[name],
    extender: findPlugin(resolved, 'extender') && {
      call: (_, url, body) => answerAsExtender(url, body),
      sendsEvents: true,
    },
  };

  return Array.from({ length: CYCLES }, (_, step) => {
    if (random.below(8) === 0) journal[journal.isOpen ? 'undo' : 'begin']();
    const sizes = [
      cluster.pods.size,
      cluster.nodeCount,
      cluster.objects.count('PodGroup'),
      cluster.objects.count('Queue'),
    ];
    if (!sizes.includes(0) && random.below(3) > 0) pick(CHANGES)(cluster, pick, step);
    const own = { ...options, adopts: () => step % 10 < 5 };
    const scheduler = new VolcanoScheduler(cluster, keeps ? resolved : { ...resolved }, own, new Random(step));
    const result = scheduler.cycle({ now: NOW + 1000 * step });
    if (random.below(4) > 0) carryOut(cluster, result);
    return result;
  });
}

/** `awakeGroups` is left out: at a fresh start, it has every group. */
function describe(result: CycleResult): string {
  const { groups, queues } = result;
  return JSON.stringify({ ...result, groups, queues, awakeGroups: undefined }, (_, value) =>
    value instanceof Pod || value instanceof Node ? value.name : typeof value === 'bigint' ? `${value}` : value,
  );
}

it.each(Object.keys(FAMILIES))(
  'decides and reports %s as a fresh scheduler does, while the cluster changes',
  (family) => {
    let resting = 0;
    for (let seed = 1; seed <= 3; seed++) {
      const [kept, fresh] = [run(family, seed, true), run(family, seed, false)];
      kept.forEach((result, step) => {
        expect(describe(result), `seed ${seed}, cycle ${step}`).toBe(describe(fresh[step]!));
        expect(fresh[step]!.awakeGroups).toEqual(fresh[step]!.groups);
        resting += result.groups.length - result.awakeGroups.length;
      });
    }
    expect(resting).toBeGreaterThan(10);
  },
);
