import { expect, test } from 'vitest';
import { podRequests } from './pod-requests.ts';
import { exactQuantity } from './quantity.ts';

const cpu = (amount) => ({ requests: { cpu: amount } });
const app = (amount) => ({ name: 'app', resources: cpu(amount) });
const sidecar = (amount) => ({ ...app(amount), restartPolicy: 'Always' });
const holding = (amount, conditions = []) => ({ status: { containerStatuses: [app(amount)], conditions } });
const INFEASIBLE = [{ type: 'PodResizePending', reason: 'Infeasible' }];

test.each([
  [
    'containers add up, with the overhead',
    { containers: [app('1'), app('2')], overhead: { cpu: '250m' } },
    {},
    '3250m',
  ],
  ['init containers run one at a time', { initContainers: [app('3'), app('2')] }, {}, '3'],
  ['a sidecar runs beside the containers', { initContainers: [sidecar('2')] }, {}, '3'],
  ['and beside later init containers', { initContainers: [sidecar('1'), app('4')] }, {}, '5'],
  ['but not beside earlier ones', { initContainers: [app('4'), sidecar('1')] }, {}, '4'],
  ["the pod's own request replaces its containers'", { resources: cpu('8') }, {}, '8'],
  ['a fallback leaves a 0 alone', { containers: [app('0'), { name: 'b' }] }, { fallback: { cpu: '100m' } }, '100m'],
  ['a resize holds the larger amount', {}, holding('2'), '2'],
  ['an infeasible resize holds only what it has', {}, holding('500m', INFEASIBLE), '500m'],
])('%s', (_, spec, options, expected) => {
  expect(exactQuantity(podRequests({ containers: [app('1')], ...spec }, options).get('cpu'))).toBe(expected);
});
