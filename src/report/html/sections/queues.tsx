import type { VNode } from 'preact';
import { formatQueueAmount, type QueueOutcome } from '../../../simulation/volcano/outcome.ts';
import { formatShift } from '../../amounts.ts';
import { formatDeserved, queueResources, queueTitle } from '../../volcano.ts';
import { Gauge, Key, Table } from '../parts.tsx';
import type { View } from '../report.ts';
import { OneRun, perView, type Section } from './section.tsx';

export const QUEUES: Section = {
  id: 'queues',
  title: 'Queue shares',
  body: perView(queueShares, 'No queue is in use.'),
};

function queueShares(view: View): VNode | undefined {
  const [earlier, later = []] = [view.before.outcome?.summary.queues, view.after.outcome!.summary.queues];
  const pairs = later.map((queue) => ({ queue, old: earlier?.find(({ name }) => name === queue.name) }));
  const rows = queueResources(...later, ...(earlier ?? [])).flatMap((resource) => {
    const used = pairs.filter(({ queue, old }) => queueResources(queue, old).includes(resource));
    // The bars of one resource share a scale, so that queues can be compared.
    const whole = Math.max(...used.flatMap(({ queue, old }) => [reach(queue, resource), reach(old, resource)]));
    return used.map(({ queue, old }) => [
      <b>{resource}</b>,
      queueTitle(queue),
      <>
        {old && gauge('before', old, resource, whole)}
        {gauge(earlier && 'after', queue, resource, whole)}
      </>,
      formatShift(formatDeserved(old ?? queue, resource), formatDeserved(queue, resource)),
      formatQueueAmount(resource, queue.requested[resource]),
    ]);
  });
  if (rows.length === 0) return undefined;
  return (
    <>
      <p class="keys">
        <Key fill="used">allocated, within what it deserves</Key>
        <Key fill="stranded">allocated beyond that</Key>
        <Key fill="free">deserved but not allocated</Key>
      </p>
      <Table
        label="Queues"
        head={['Resource', 'Queue', 'Allocated', 'Deserved', 'Requested']}
        align="lllrr"
        rows={rows}
        first={24}
      />
      <OneRun view={view} />
    </>
  );
}

function reach(queue: QueueOutcome | undefined, resource: string): number {
  return Math.max(queue?.allocated[resource] ?? 0, queue?.deserved?.[resource] ?? 0);
}

function gauge(side: string | undefined, queue: QueueOutcome, resource: string, whole: number): VNode {
  const allocated = queue.allocated[resource] ?? 0;
  const deserved = queue.deserved ? (queue.deserved[resource] ?? 0) : allocated;
  const parts = [
    ['used', Math.min(allocated, deserved)],
    [allocated > deserved ? 'stranded' : 'free', Math.abs(allocated - deserved)],
  ] as const;
  return <Gauge side={side} parts={parts} whole={whole} text={formatQueueAmount(resource, allocated)} />;
}
