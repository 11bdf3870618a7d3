import type { VNode } from 'preact';
import { formatCount } from '../../../base/text.ts';
import type { NodeUsageSnapshot } from '../../../simulation/node-usage.ts';
import type { GroupOutcome } from '../../../simulation/volcano/outcome.ts';
import { Table } from '../parts.tsx';
import type { View } from '../report.ts';
import { perView, type Section } from './section.tsx';

export const GANGS: Section = {
  id: 'gangs',
  title: 'Gangs',
  body: perView(gangTable, 'No gang waits.'),
  news: (view) => {
    const { stopped, started } = fatesOf(view);
    return [
      { tone: 'worse', label: 'Gangs that would wait', items: stopped.map(({ name }) => name) },
      { tone: 'better', label: 'Gangs that would start', items: started.map(({ name }) => name) },
    ];
  },
};

/** The gangs that wait on either side. A simulation has no earlier side, so all of its are `waiting`. */
function fatesOf({ before, after }: View): Record<'stopped' | 'waiting' | 'started', GroupOutcome[]> {
  const waitingIn = ({ outcome }: NodeUsageSnapshot): GroupOutcome[] => outcome!.summary.gangs?.waiting ?? [];
  const [earlier, later] = [waitingIn(before.outcome ? before : after), waitingIn(after)];
  const [waited, waits] = [new Set(earlier.map(({ name }) => name)), new Set(later.map(({ name }) => name))];
  return {
    stopped: later.filter(({ name }) => !waited.has(name)),
    waiting: later.filter(({ name }) => waited.has(name)),
    started: earlier.filter(({ name }) => !waits.has(name)),
  };
}

function gangTable(view: View): VNode | undefined {
  const { stopped, waiting, started } = fatesOf(view);
  const row = ({ name, queue }: GroupOutcome, tone: string, outcome: string, why: string): (VNode | string)[] => [
    <b>{name}</b>,
    queue,
    <span class={`change ${tone}`}>{outcome}</span>,
    why,
  ];
  const whyOf = ({ placed, minMember, message }: GroupOutcome): string =>
    `${formatCount(placed)} of ${formatCount(minMember)} placed: ${message ?? 'it has no pods yet'}`;
  const rows = [
    ...stopped.map((gang) => row(gang, 'worse', 'would wait', whyOf(gang))),
    ...waiting.map((gang) => row(gang, 'neutral', 'waits', whyOf(gang))),
    ...started.map((gang) => row(gang, 'better', 'would start', `Before, ${whyOf(gang)}`)),
  ];
  if (rows.length === 0) return undefined;
  return <Table label="Gangs" head={['Group', 'Queue', 'Outcome', 'Why it waits']} rows={rows} isSortable />;
}
