import type { VNode } from 'preact';
import { groupBy } from '../../../base/collections.ts';
import { formatCount } from '../../../base/text.ts';
import type { Eviction } from '../../../simulation/outcome.ts';
import { evictionRows, fateOf } from '../../simulate.ts';
import { Gauge, Key, Table } from '../parts.tsx';
import type { View } from '../report.ts';
import { OneRun, perView, type Section } from './section.tsx';

export const EVICTIONS: Section = {
  id: 'evictions',
  title: 'Evictions by round',
  body: perView((view) => {
    const [before = [], after = []] = [view.before.outcome?.evictions, view.after.outcome?.evictions];
    if (before.length + after.length === 0) return undefined;
    return (
      <>
        <p class="keys">
          <Key ink="used">moved to another node</Key>
          <Key ink="stranded">came back, stays pending or is not replaced</Key>
        </p>
        {byRound(view, before, after)}
        {after.length > 0 && (
          <Table
            label="Evictions by workload"
            head={['Pods', 'Workload', 'Evicted by', 'Then']}
            align="r"
            rows={evictionRows(after)}
          />
        )}
        <OneRun view={view} />
      </>
    );
  }, 'No pod is evicted.'),
};

export const BLOCKED: Section = {
  id: 'blocked',
  title: 'The drain cannot finish',
  body: perView(({ after }) => {
    const rows = after.outcome!.blocked.map(({ pod, node, reason }) => [pod, node, reason]);
    return rows.length ? <Table label="Blocked pods" head={['Pod', 'Node', 'Why it stays']} rows={rows} /> : undefined;
  }, 'Here it finishes.'),
};

function byRound({ effects }: View, before: readonly Eviction[], after: readonly Eviction[]): VNode {
  const [earlier, later] = [groupBy(before, ({ round }) => round), groupBy(after, ({ round }) => round)];
  const most = Math.max(...[...earlier.values(), ...later.values()].map(({ length }) => length));
  const gauge = (side: string, evictions: readonly Eviction[] = []): VNode => {
    const moved = evictions.filter((eviction) => fateOf(eviction) === 'moved').length;
    const parts = [
      ['used', moved],
      ['stranded', evictions.length - moved],
    ] as const;
    return <Gauge side={side} parts={parts} whole={most} text={formatCount(evictions.length)} />;
  };
  const rows = [...new Set([...earlier.keys(), ...later.keys()])]
    .sort((a, b) => a - b)
    .map((round) => [
      `Round ${round}`,
      <>
        {effects && before.length > 0 && gauge('before', earlier.get(round))}
        {gauge('after', later.get(round))}
      </>,
      [...groupBy(later.get(round) ?? [], fateOf)]
        .map(([fate, { length }]) => `${formatCount(length)} ${fate}`)
        .join(', '),
    ]);
  return <Table label="Evictions in each round" head={['Round', 'Pods evicted', 'Then']} rows={rows} />;
}
