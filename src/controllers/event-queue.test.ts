import { expect, it } from 'vitest';
import { EventQueue, type Phase } from './event-queue.ts';
import { WorkQueue } from './work-queue.ts';

function recording() {
  const events = new EventQueue(1000);
  const log: string[] = [];
  const add = (phase: Phase, then = () => {}, delayMs = 0) =>
    events.add(phase, () => [log.push(`${events.now} ${events.round} ${phase}`), then()], delayMs);
  const runAll = () => {
    while (!events.isEmpty) events.runRound(() => {});
    return log;
  };
  return { events, add, runAll };
}

it('runs the phases of a round in order, however they were added', () => {
  const { add, runAll } = recording();
  for (const phase of ['roundEnd', 'kubelet', 'evict', 'status', 'schedule', 'reconcile'] as const) add(phase);
  expect(runAll().join()).toBe(
    '1000 1 evict,1000 1 reconcile,1000 1 schedule,1000 1 kubelet,1000 1 status,1000 1 roundEnd',
  );
});

it('repeats the scheduling phases within a round, and leaves controllers for the next', () => {
  const { add, runAll } = recording();
  add('roundEnd');
  add('schedule', () => [add('reconcile', () => add('reconcile')), add('schedule'), add('kubelet')]);
  expect(runAll()).toEqual([
    '1000 1 schedule',
    '1000 1 kubelet',
    '1000 1 schedule',
    '1000 1 roundEnd',
    '1000 2 reconcile',
    '1000 2 reconcile',
  ]);
});

it('moves the clock only when nothing is left to do now, and gives each moment one round to start with', () => {
  const { add, runAll } = recording();
  add('kubelet', undefined, 500);
  add('evict', () => add('schedule'), 500);
  add('evict', undefined, 20);
  add('schedule', () => add('evict'));
  expect(runAll()).toEqual([
    '1000 1 schedule',
    '1000 2 evict',
    '1020 3 evict',
    '1500 4 evict',
    '1500 4 schedule',
    '1500 4 kubelet',
  ]);
});

it('reconciles a key once for all the events that came while it waited', () => {
  const { events, runAll } = recording();
  const seen: string[] = [];
  const queue = new WorkQueue<string>(events, 'reconcile', (key) => {
    if (seen.push(key) === 1) queue.add('a');
  });
  for (const key of ['a', 'b', 'a']) queue.add(key);
  runAll();
  expect(seen).toEqual(['a', 'b', 'a']);
});
