import { expect, it } from 'vitest';
import { node } from '../../../test/support/objects.ts';
import { gang, priorityClass, queue, volcanoRound } from '../../../test/support/volcano.ts';

const cpus = (cpu: number) => ({ requests: { cpu: String(cpu) } });
const CLASSES = [priorityClass('high', 100), priorityClass('low', 1)];
const RECLAIM = { actions: 'enqueue, allocate, reclaim', tiers: ['gang proportion'] };
const QUEUES = [queue('a'), queue('b')];
const hog = gang('hog', { pods: 4, minMember: 1, on: 'n', queue: 'a' });
const unready = { ...node('n'), status: { ...node('n').status, conditions: [{ type: 'Ready', status: 'False' }] } };
const sidecar = { name: 'proxy', image: 'proxy', restartPolicy: 'Always', resources: cpus(2) };

it.each([
  {
    rule: 'a job goes on to other roles when its first pod fits nowhere',
    since: 10,
    objects: [
      node('n'),
      gang('g', { minMember: 2, pods: [{ ...cpus(8), role: 'big' }, { role: 'small' }, { role: 'small' }] }),
    ],
    conf: { tiers: ['gang'] },
    before: {},
    after: { bound: { g: 2 } },
  },
  {
    rule: 'sidecars add to a request',
    since: 10,
    objects: [node('n'), gang('g', { pods: 2, minMember: 1, each: { ...cpus(2), initContainers: [sidecar] } })],
    before: { bound: { g: 2 } },
    after: { bound: { g: 1 } },
  },
  {
    rule: 'a queue of higher priority goes first',
    since: 10,
    objects: [
      node('n'),
      queue('a'),
      queue('b', { priority: 1 }),
      gang('x', { pods: 3, queue: 'a' }),
      gang('y', { pods: 3, queue: 'b' }),
    ],
    conf: { tiers: ['gang capacity'] },
    before: { bound: { x: 3 } },
    after: { bound: { y: 3 } },
  },
  {
    rule: 'a node that is not ready but has no taint is used',
    since: 11,
    objects: [unready, gang('g')],
    before: {},
    after: { bound: { g: 1 } },
  },
  {
    rule: 'reclaim stops at the minimum',
    since: 11,
    objects: [node('n'), QUEUES, hog, gang('g', { pods: 4, minMember: 1, queue: 'b' })],
    conf: RECLAIM,
    before: { bound: { g: 2 }, evicted: { hog: 2 } },
    after: { bound: { g: 1 }, evicted: { hog: 1 } },
  },
  {
    rule: 'drf decides alone when gang, after priority, protects every victim',
    since: 11,
    objects: [
      node('n'),
      CLASSES,
      gang('old', { pods: 4, on: 'n', priorityClassName: 'low' }),
      gang('g', { priorityClassName: 'high' }),
    ],
    conf: { actions: 'enqueue, allocate, preempt', tiers: ['priority gang', 'drf'] },
    before: {},
    after: { bound: { g: 1 }, evicted: { old: 1 } },
  },
  {
    rule: 'preemptionPolicy Never is honoured',
    since: 11,
    objects: [
      node('n'),
      CLASSES,
      gang('old', { pods: 4, minMember: 1, on: 'n' }),
      gang('g', { priorityClassName: 'high', each: { priority: 100, preemptionPolicy: 'Never' } }),
    ],
    conf: { actions: 'enqueue, allocate, preempt', tiers: ['priority gang'] },
    before: { bound: { g: 1 }, evicted: { old: 1 } },
    after: {},
  },
  {
    rule: 'a closed queue gets nothing',
    since: 12,
    objects: [node('n'), queue('a', { state: 'Closed' }), gang('g', { queue: 'a' })],
    before: { bound: { g: 1 } },
    after: {},
  },
  {
    rule: 'a stored queue with no state is not open',
    since: 12,
    objects: [
      node('n'),
      queue('a', { state: null, metadata: { uid: '1' } }),
      queue('b', { state: null }),
      gang('x', { queue: 'a' }),
      gang('y', { queue: 'b' }),
    ],
    before: { bound: { x: 1, y: 1 } },
    after: { bound: { y: 1 } },
  },
  {
    rule: 'backfill goes on past a pod that fits nowhere',
    since: 12,
    objects: [
      node('n'),
      gang('a', { each: { requests: {}, nodeSelector: { no: 'such' } } }),
      gang('b', { each: { requests: {} } }),
    ],
    before: {},
    after: { bound: { b: 1 } },
  },
  {
    rule: 'reclaim evicts nothing for a gang that it cannot start',
    since: 14,
    objects: [node('n'), QUEUES, hog, gang('g', { pods: 3, queue: 'b' })],
    conf: RECLAIM,
    before: { evicted: { hog: 2 } },
    after: {},
  },
])('from 1.$since, $rule', ({ since, objects, conf, before, after }) => {
  const [older, newer, newest] = [since - 1, since, 16].map((release) => {
    const { bound, evicted } = volcanoRound(objects, { ...conf, release });
    return { bound, evicted };
  });
  const nothing = { bound: {}, evicted: {} };
  expect({ older, newer, newest }).toEqual({
    older: { ...nothing, ...before },
    newer: { ...nothing, ...after },
    newest: { ...nothing, ...after },
  });
});
