// Changes to Volcano's conf, its queues and a group.
import { FIRST_TO_JUDGE_AMOUNTS } from '../../../apiserver/volcano-queues.ts';
import { ownValue } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { ResolvedVolcano } from '../../../config/volcano/resolved.ts';
import { switchKey } from '../../../config/volcano/switches.ts';
import { volcanoJobOf, type Queue } from '../../../kube/objects/volcano.ts';
import { formatQuantity, nanosIn, nanosOf } from '../../../kube/quantity.ts';
import type { Setup } from '../../setup.ts';
import type { GroupExplanation } from '../volcano.ts';
import { only, RANK, type Change, type ChangeSeries } from './change.ts';
import { topologyChanges } from './volcano-topology.ts';

const MOST_DOUBLINGS = 7;
const QUEUES_TRIED = 3;

/** Which pods each plugin keeps from being victims. */
const SPARED_BY: Record<string, string> = {
  gang: 'the pods of a group that would fall below its minMember',
  priority: 'pods that have no lower priority',
  drf: 'the pods of a group whose share is no larger',
  conformance: 'critical pods, and those of kube-system',
  pdb: 'pods that a disruption budget protects',
  cdp: 'pods that are in their cooldown time',
};

const EVICTING_ACTIONS = [
  { action: 'preempt', step: 'preemptable', takesFrom: 'its own queue' },
  { action: 'reclaim', step: 'reclaimable', takesFrom: 'another queue' },
] as const;

export function volcanoChanges(cluster: Cluster, setup: Setup, group: GroupExplanation): ChangeSeries[] {
  return [
    ...queueChanges(cluster, setup, group),
    ...confChanges(setup, group),
    ...groupChanges(cluster, setup, group),
    ...topologyChanges(cluster, setup, group),
  ];
}

function confChanges(setup: Setup, { gate }: GroupExplanation): ChangeSeries[] {
  const config = setup.find((each) => each.kind === 'volcano')!;
  const { actions, tiers } = config.resolved;
  const changed = (changes: Partial<ResolvedVolcano>): Setup =>
    setup.map((each) => (each === config ? { ...config, resolved: { ...config.resolved, ...changes } } : each));
  if (gate !== 'nodes' && gate !== 'queue-share') return [];
  return EVICTING_ACTIONS.flatMap(({ action, step, takesFrom }) => {
    if (!actions.some(({ name }) => name === action)) {
      return only(RANK.others, {
        text: `add ${action} to the actions in ${config.file}`,
        setup: changed({ actions: [...actions, { name: action, arguments: {} }] }),
        cause: `Only ${action} takes what a pod of ${takesFrom} holds, and it is not among the actions.`,
      });
    }
    const sparing = tiers.flat().filter(({ name, enabled }) => Object.hasOwn(SPARED_BY, name) && enabled.has(step));
    return sparing.map((plugin) => {
      const without = { ...plugin, enabled: new Set([...plugin.enabled].filter((each) => each !== step)) };
      return only(plugin.name === 'gang' ? RANK.setting : RANK.lastResort, {
        text: `set ${switchKey(step)}: false on ${plugin.name} in ${config.file}`,
        setup: changed({ tiers: tiers.map((tier) => tier.map((each) => (each === plugin ? without : each))) }),
        cause: `${action} finds no victim, because ${plugin.name} spares ${SPARED_BY[plugin.name]}.`,
      });
    });
  });
}

function queueChanges({ objects }: Cluster, setup: Setup, group: GroupExplanation): ChangeSeries[] {
  const { release } = setup.find((each) => each.kind === 'volcano')!.resolved;
  const { resource, shortage, gate } = group;
  const own = objects.get('Queue', group.queue);
  const others = [...objects.list('Queue')].filter((queue) => queue !== own);
  const series = others
    .filter(
      ({ metadata, spec }) => spec.reclaimable === false && group.holders.some(({ queue }) => queue === metadata.name),
    )
    .map((queue) =>
      only(RANK.others, {
        ...withSpec(queue, `make queue ${queue.metadata.name} reclaimable`, { reclaimable: true }),
        cause: `reclaim takes nothing from queue ${queue.metadata.name}, which has reclaimable: false.`,
      }),
    );
  if (own && gate === 'queue-state')
    series.push(
      only(RANK.setting, {
        text: `open queue ${group.queue}`,
        objects: [{ ...own, status: { ...own.status, state: 'Open' } }],
      }),
    );
  if (!resource || !shortage || !gate?.startsWith('queue-')) return series;

  const nanos = (amount: number): bigint => BigInt(Math.ceil(amount * 1000)) * 1_000_000n;
  const needed = nanos(shortage.wanted + shortage.held + shortage.reserved);
  const quantity = (amount: bigint): string => formatQuantity(resource, amount);
  const guaranteed = others
    .map((queue) => ({ queue, amount: nanosIn(queue.spec.guarantee?.resource, resource) }))
    .filter(({ amount }) => amount > 0n)
    .sort((a, b) => Number(b.amount - a.amount));
  for (const { queue, amount } of guaranteed.slice(0, QUEUES_TRIED)) {
    const left = amount - needed + nanos(shortage.limit);
    const amounts = left > 0n ? [left, 0n] : [0n];
    const at = (size: number): Change => {
      const lowered = quantity(amounts[size - 1]!);
      const guarantee = { resource: { ...queue.spec.guarantee?.resource, [resource]: lowered } };
      const text = `lower the ${resource} guarantee of queue ${queue.metadata.name} to ${lowered}`;
      // A queue from an earlier release may deserve less than its guarantee, and cannot be changed while it does.
      const short = Object.entries(release >= FIRST_TO_JUDGE_AMOUNTS ? guarantee.resource : {}).filter(
        ([name, least]) => {
          const deserved = ownValue(queue.spec.deserved ?? {}, name);
          return deserved === undefined || nanosOf(deserved) < nanosOf(least);
        },
      );
      const deserved = { ...queue.spec.deserved, ...Object.fromEntries(short) };
      return {
        ...(short.length > 0
          ? withSpec(queue, `${text}, and have it deserve its guarantee`, { guarantee, deserved })
          : withSpec(queue, text, { guarantee })),
        cause: `Its limit comes from queue ${queue.metadata.name}, whose guarantee of ${quantity(amount)} ${resource} no other queue may use, even while it is idle.`,
      };
    };
    series.push({ rank: RANK.amount, sizes: amounts.length, at });
  }
  const parentOf = (queue: Queue | undefined): Queue | undefined => objects.get('Queue', queue?.spec.parent ?? '');
  const limiting = new Set<Queue>();
  for (let queue = own; queue && !limiting.has(queue); queue = parentOf(queue)) limiting.add(queue);
  for (const [index, queue] of [...limiting].entries()) {
    for (const field of ['capability', 'deserved'] as const) {
      const amount = nanosIn(queue.spec[field], resource);
      if (amount === 0n || amount >= needed) continue;
      series.push(only(RANK.amount, raised(objects, [...limiting].slice(index), field, resource, needed)));
    }
  }
  if (own && gate === 'queue-share') {
    const at = (size: number): Change => {
      const weight = (own.spec.weight ?? 1) * 2 ** size;
      return withSpec(own, `raise the weight of queue ${group.queue} to ${weight}`, { weight });
    };
    series.push({ rank: RANK.amount, sizes: MOST_DOUBLINGS, at });
  }
  return series;
}

/**
 * Raises an amount of the first queue of `lineage`, and whatever the webhook then wants raised in it and above it.
 * The patches are in an order in which it takes each.
 */
function raised(
  objects: Cluster['objects'],
  lineage: readonly Queue[],
  field: 'capability' | 'deserved',
  resource: string,
  amount: bigint,
): Change {
  const changes: Change[] = [];
  const least = { capability: 0n, deserved: 0n, [field]: amount };
  for (const queue of lineage) {
    const { metadata, spec } = queue;
    if (metadata.name === 'root' && queue !== lineage[0]) break;
    if (least.deserved > least.capability) least.capability = least.deserved;
    const isLimited = nanosIn(spec.capability, resource) > 0n;
    const low = (['deserved', 'capability'] as const).filter(
      (each) => nanosIn(spec[each], resource) < least[each] && (each === 'deserved' || isLimited),
    );
    const quantityOf = (each: typeof field): string => formatQuantity(resource, least[each]);
    const texts = low.map((each) => `the ${resource} ${each} of queue ${metadata.name} to ${quantityOf(each)}`);
    const lists = low.map((each) => [each, { ...spec[each], [resource]: quantityOf(each) }] as const);
    if (low.length > 0) changes.push(withSpec(queue, texts.join(', and '), Object.fromEntries(lists)));

    if (!low.includes('deserved')) least.deserved = 0n;
    else
      for (const sibling of objects.list('Queue'))
        if (sibling !== queue && sibling.spec.parent === spec.parent)
          least.deserved += nanosIn(sibling.spec.deserved, resource);
  }
  return {
    text: `raise ${changes.map(({ text }) => text).join(', and ')}`,
    objects: changes.flatMap((each) => each.objects!),
    patches: changes.flatMap(({ patches }) => patches!).reverse(),
  };
}

function withSpec(queue: Queue, text: string, spec: Queue['spec']): Change {
  const patches = [{ target: `Queue ${queue.metadata.name}`, patch: { spec } }];
  return { text, objects: [{ ...queue, spec: { ...queue.spec, ...spec } }], patches };
}

function groupChanges(
  { objects }: Cluster,
  setup: Setup,
  { name, minMember, placed, pods }: GroupExplanation,
): ChangeSeries[] {
  const group = objects.get('PodGroup', name);
  if (!group) return [];
  const job = volcanoJobOf(group.metadata);
  const withMinimum = (text: string, spec: typeof group.spec): Change => ({
    text,
    objects: [{ ...group, spec: { ...group.spec, ...spec } }],
    // A Job's controller would undo a change to its group.
    patches: [
      job
        ? { target: `VolcanoJob ${job}`, patch: { spec: { minAvailable: spec.minMember } } }
        : { target: `PodGroup ${name}`, patch: { spec } },
    ],
  });
  if (placed >= minMember) {
    const evicts = setup.some(
      (config) =>
        config.kind === 'volcano' &&
        config.resolved.actions.some((action) => EVICTING_ACTIONS.some((each) => each.action === action.name)),
    );
    const cause = 'preempt and reclaim act only for a group that is below its minMember, whatever its queue deserves.';
    return evicts
      ? [only(RANK.setting, { ...withMinimum(`raise minMember to ${pods}`, { minMember: pods }), cause })]
      : [];
  }
  const at = (fewer: number): Change => {
    const left = minMember - fewer;
    const scaled = Object.entries(group.spec.minResources ?? {}).map(
      ([resource, amount]) =>
        [resource, formatQuantity(resource, (nanosOf(amount) * BigInt(left)) / BigInt(minMember))] as const,
    );
    const minResources = group.spec.minResources && Object.fromEntries(scaled);
    return {
      ...withMinimum(`lower minMember to ${left}, if the job can start so`, { minMember: left, minResources }),
      cause: `It needs ${plural(minMember, 'pod')} placed at once, and only ${left} can be.`,
    };
  };
  return [{ rank: RANK.lastResort, sizes: minMember - Math.max(1, placed + 1), at }];
}
