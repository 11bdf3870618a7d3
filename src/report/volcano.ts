// Volcano's queues and gangs, for `simulate`, `plan` and `explain`.
import { formatCount, plural, printable } from '../base/text.ts';
import type { GroupExplanation } from '../simulation/explain/volcano.ts';
import type { Summary } from '../simulation/outcome.ts';
import { formatQueueAmount, type GroupOutcome, type QueueOutcome } from '../simulation/volcano/outcome.ts';
import { formatShift } from './amounts.ts';
import { firstFew, section, someNames } from './lines.ts';
import { paint, table } from './style.ts';

const ROWS = 8;

/** A dash where no plugin works out shares. */
export function formatDeserved(queue: QueueOutcome | undefined, resource: string): string {
  return queue?.deserved ? formatQueueAmount(resource, queue.deserved[resource]) : '-';
}

/** The resources that a queue asks for or deserves. */
export function queueResources(...sides: (QueueOutcome | undefined)[]): string[] {
  const names = sides.flatMap((queue) => Object.keys({ ...queue?.requested, ...queue?.deserved }));
  return [...new Set(names)].filter((name) => name !== 'pods');
}

export function queueTitle({ name, isOpen, parent }: QueueOutcome): string {
  return printable(`${name}${parent ? ` (in ${parent})` : ''}${isOpen ? '' : ' (not open)'}`);
}

export function formatQueues(queues: readonly QueueOutcome[]): string[] {
  const rowsOf = (queue: QueueOutcome): string[][] =>
    queueResources(queue).map((resource, row) => [
      row === 0 ? queueTitle(queue) : '',
      printable(resource),
      formatDeserved(queue, resource),
      formatQueueAmount(resource, queue.allocated[resource]),
      formatQueueAmount(resource, queue.requested[resource]),
    ]);
  const used = queues.filter((queue) => queueResources(queue).length > 0);
  const header = ['', '', 'deserved', 'allocated', 'requested'];
  return section(
    'Queues',
    used.length > 0 ? firstFew(used, ROWS, (shown) => table([header, ...shown.flatMap(rowsOf)], 'llrrr')) : [],
  );
}

function groupRows(groups: readonly GroupOutcome[], limit: number): string[] {
  const row = ({ name, phase, placed, minMember, message }: GroupOutcome): string[] => [
    printable(name),
    printable(phase),
    `${formatCount(placed)}/${formatCount(minMember)}`,
    printable(message ?? 'it has no pods yet'),
  ];
  return firstFew(groups, limit, (shown) => table(shown.map(row), 'llr'));
}

export function formatGangs({ gangs }: Summary): string[] {
  if (!gangs || gangs.running + gangs.waiting.length === 0) return [];
  const heading = `Gangs: ${formatCount(gangs.running)} running, ${formatCount(gangs.waiting.length)} waiting`;
  return gangs.waiting.length > 0 ? section(heading, groupRows(gangs.waiting, ROWS)) : [paint('bold', heading)];
}

/** For a plan: each queue's shares on both sides, and the gangs whose fate changes. */
export function formatVolcanoEffects(before: Summary, after: Summary): string[] {
  if (!after.queues || !after.gangs) return [];
  const rowsOf = (queue: QueueOutcome): string[][] => {
    const old = before.queues?.find(({ name }) => name === queue.name);
    return queueResources(old, queue).map((resource, row) => [
      row === 0 ? `queue ${queueTitle(queue)}` : '',
      printable(resource),
      formatShift(formatDeserved(old, resource), formatDeserved(queue, resource)),
      formatShift(
        formatQueueAmount(resource, old?.allocated[resource]),
        formatQueueAmount(resource, queue.allocated[resource]),
      ),
    ]);
  };
  const used = after.queues.filter((queue) => rowsOf(queue).length > 0);
  const [waitedBefore, waitsAfter] = [before.gangs?.waiting ?? [], after.gangs.waiting];
  const without = (groups: readonly GroupOutcome[], others: readonly GroupOutcome[]): GroupOutcome[] => {
    const names = new Set(others.map(({ name }) => name));
    return groups.filter(({ name }) => !names.has(name));
  };
  const [stopped, started] = [without(waitsAfter, waitedBefore), without(waitedBefore, waitsAfter)];
  const count = (from: number, to: number): string => formatShift(formatCount(from), formatCount(to));
  return [
    ...(used.length > 0
      ? [
          '',
          ...firstFew(used, 4, (shown) => table([['', '', 'deserved', 'allocated'], ...shown.flatMap(rowsOf)], 'llrr')),
        ]
      : []),
    '',
    `gangs running ${count(before.gangs?.running ?? 0, after.gangs.running)}, waiting ${count(waitedBefore.length, waitsAfter.length)}`,
    ...(started.length > 0 ? [`${paint('green', 'would start')}: ${someNames(started.map(({ name }) => name))}`] : []),
    ...(stopped.length > 0
      ? [`${paint('red', 'would wait')}:`, ...groupRows(stopped, 3).map((line) => `  ${line}`)]
      : []),
  ];
}

/** The first lines of an explanation that is about a whole group. */
export function groupVerdict({ name, bindings, victims, placed, minMember, gate }: GroupExplanation): string[] {
  const nodes = [...new Set(Object.values(bindings))];
  if (nodes.length > 0)
    return [
      paint(
        'bold',
        printable(`${name} would place ${plural(Object.keys(bindings).length, 'pod')} on `) + `${someNames(nodes)}.`,
      ),
    ];
  if (victims.length > 0)
    return [
      `${paint(['bold', 'yellow'], printable(`${name} would evict ${plural(victims.length, 'pod')}:`))} ${someNames(victims, 5)}`,
    ];
  if (placed >= minMember)
    return [paint('bold', printable(`${name} has its minimum${gate ? ', and its other pods wait' : ''}.`))];
  return [paint(['bold', 'red'], printable(`${name} would not start.`))];
}

export function formatGroup(group: GroupExplanation): string[][] {
  const { name, phase, queue, placed, pods, minMember, gate, plugin, message, resource, holders } = group;
  const amount = (value: number): string => (value > 0 ? formatQueueAmount(resource ?? '', value) : '-');
  const rows = (shown: Readonly<typeof holders>): string[] =>
    table(
      [
        ['held', 'reserved', 'pods', 'queue', ''],
        ...shown.map((holder) => [
          amount(holder.held),
          amount(holder.reserved),
          formatCount(holder.pods),
          printable(holder.queue ?? '-'),
          printable(holder.name),
        ]),
      ],
      'rrr',
    );
  return [
    section(`Group ${name}`, [
      printable(
        `${phase} in queue ${queue}, with ${formatCount(placed)} of ${plural(pods, 'pod')} placed and a minimum of ${formatCount(minMember)}`,
      ),
      ...(gate ? [printable(`Gate: ${gate}${plugin ? ` (${plugin})` : ''}`), printable(message ?? '')] : []),
    ]),
    section(`Who has the ${resource}`, holders.length > 0 ? firstFew(holders, ROWS, rows) : []),
    gate?.startsWith('queue-') ? formatQueues(group.queues) : [],
  ];
}
