// What Volcano 1.15's webhook takes and refuses. A unit test and the real webhook both judge these.
import { hyperNode, queue } from './volcano.ts';

const cpu = (amount: number | string) => ({ cpu: `${amount}` });
const gpu = (amount: number | string) => ({ 'nvidia.com/gpu': `${amount}` });
const assured = (resource: object) => ({ guarantee: { resource }, deserved: resource });
const under = (parent: string, name: string, spec = {}) => queue(name, { parent, ...spec });
const at = (name: string, path: string, weights: string) =>
  queue(name, { metadata: { annotations: { 'volcano.sh/hierarchy': path, 'volcano.sh/hierarchy-weights': weights } } });
const chain = (length: number) =>
  Array.from({ length }, (_, index) => under(index ? `q${index - 1}` : 'root', `q${index}`));
const custom = (group: string, kind: string, spec: object, name = 'x') => ({
  apiVersion: `${group}.volcano.sh/v1alpha1`,
  kind,
  metadata: { name, namespace: 'default' },
  spec,
});
const tasks = [{ name: 'w', replicas: 1, template: { spec: { containers: [{ name: 'main', image: 'x' }] } } }];
const cron = (schedule?: string, rest = {}, name?: string) =>
  custom('batch', 'CronJob', { schedule, suspend: true, jobTemplate: { spec: { tasks } }, ...rest }, name);
const selecting = (selector: object) => ({
  ...hyperNode('h', 1),
  spec: { tier: 1, members: [{ type: 'Node', selector }] },
});

/** The last object is applied to a cluster that has the others. With it, part of Stowage's refusal, or '' for none. */
export const ADMISSION_CASES: [refusal: string, ...objects: any[]][] = [
  ['', queue('a', { ...assured(cpu(1)), capability: cpu('1000m'), weight: 0 })],
  ['', queue('a', { deserved: cpu(9), capability: gpu(1) })],
  ['needs at least', queue('a', { guarantee: { resource: cpu(1) } })],
  ['needs at least', queue('a', { ...assured(cpu(2)), deserved: cpu(1) })],
  ['of its capability', queue('a', { deserved: cpu(2), capability: cpu(1) })],
  ['whole number', queue('a', { capability: gpu('500m') })],
  ['weight', queue('a', { weight: 65_536 })],
  ['priority', queue('a', { priority: -1 })],
  ['does not exist', under('p', 'a')],
  ['own ancestor', under('a', 'a')],
  ['', ...chain(5)],
  ['levels', ...chain(6)],
  ['cannot be changed', queue('root'), queue('root', { capability: cpu(1) })],
  ['above it', queue('p', { capability: cpu(1) }), under('p', 'm'), under('m', 'a', { capability: cpu(2) })],
  ['', queue('p', { capability: cpu(0) }), under('p', 'a', { capability: cpu(2) })],
  [
    'below it',
    queue('p'),
    under('p', 'm'),
    under('m', 'a', { capability: cpu(2) }),
    queue('p', { capability: cpu(1) }),
  ],
  ['', queue('p'), under('p', 'a', { capability: cpu(2) }), queue('p', { capability: cpu(0) })],
  ['', queue('p', assured(cpu(2))), under('p', 'a', assured(cpu(1))), under('p', 'b', assured(cpu(1)))],
  [
    '3 cpu as guarantee',
    queue('p', assured(cpu(2))),
    under('p', 'a', assured(cpu(1))),
    under('p', 'b', assured(cpu(2))),
  ],
  [
    'as deserved',
    queue('p', { deserved: cpu(2) }),
    under('p', 'a', { deserved: cpu(2) }),
    queue('p', { deserved: cpu(1) }),
  ],
  ['it has none', queue('p'), under('p', 'a', { deserved: gpu(0) })],
  ['', queue('p'), under('p', 'a', { deserved: { 'count/pods': '1', ...cpu(0) } })],
  ['above 0', at('a', 'root/a', '1')],
  ['above 0', at('a', 'root/a', '1/0')],
  ['is below its', at('a', 'root/x/y', '1/1/1'), at('b', 'x', '1')],
  ['', at('a', 'root/x', '1/1'), at('b', 'root/x/y', '1/1/1')],
  ['', hyperNode('h', 1, 'n', '^n\\d')],
  ['no members', hyperNode('h', 1)],
  ['regular expression', hyperNode('h', 1, '^(?=n)')],
  ['exactly one', selecting({})],
  ['exactly one', selecting({ exactMatch: { name: 'n' }, regexMatch: { pattern: 'n' } })],
  ['', cron('*/5 1-3,7 ? JAN-mar sun', { timeZone: 'Asia/Kolkata' })],
  ['', cron('@every 1h30m', { timeZone: 'UTC' })],
  ['is missing', cron()],
  ...['* * * *', '60 * * * *', '* * * * 7', '*/0 * * * *', '3-1 * * * *', 'TZ=UTC * * * * *', '@every 1d'].map(
    (schedule): [string, object] => ['cron schedule', cron(schedule)],
  ),
  ...['Local', 'Mars/Base', 'Europe/paris'].map((timeZone): [string, object] => [
    'time zone',
    cron('@daily', { timeZone }),
  ]),
  ['52 characters', cron('@daily', {}, 'x'.repeat(53))],
  ['depends on itself', custom('flow', 'JobFlow', { flows: [{ name: 'a', dependsOn: { targets: ['a'] } }] })],
  ['does not exist', custom('flow', 'JobFlow', { flows: [{ name: 'a', dependsOn: { targets: ['b'] } }] })],
];
