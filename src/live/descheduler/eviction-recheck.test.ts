import { expect, it } from 'vitest';
import { clusterOf, normalized } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { ApiError, ConnectionError } from '../client/errors.ts';
import { changeSince, mayHaveLanded } from './eviction-recheck.ts';

const taints = [{ key: 'repair', effect: 'NoSchedule' }];
const [tainted, running] = [node('a', { taints }), pod('web', { on: 'a' })];
const annotations = { 'descheduler.alpha.kubernetes.io/prefer-no-eviction': '' };

it.each([
  ['nothing', [tainted, running], undefined],
  ['only its status', [tainted, pod('web', { on: 'a', status: { phase: 'Running', reason: 'x' } })], undefined],
  ['a label', [tainted, pod('web', { on: 'a', labels: { keep: 'yes' } })], 'its labels or annotations'],
  ['an annotation', [tainted, pod('web', { on: 'a', metadata: { annotations } })], 'its labels or annotations'],
  ['a taint', [node('a'), running], "its node's labels or taints"],
  ['a label of its node', [node('a', { taints, labels: { cool: 'yes' } }), running], "its node's labels or taints"],
])('a nominee is judged again when %s has changed in mid-cycle', (_, later, what) => {
  const nominee = clusterOf([tainted, running]).pod('default/web')!;
  const watched = { get: (kind) => normalized(later).find((object) => object.kind === kind) };
  expect(changeSince({ pod: nominee, node: nominee.node! }, watched)?.message.split(' have ')[0]).toBe(what);
});

it.each([
  [500, 'etcdserver: request timed out', true],
  [502, undefined, true],
  [504, 'Timeout: request did not complete within the allotted timeout', true],
  [500, 'Internal error occurred: failed calling webhook "guard.example"', false],
  [500, 'This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.', false],
  [429, 'Cannot evict pod', false],
])('an eviction answered with %i (%s) may have landed: %s', (code, message, expected) => {
  expect(mayHaveLanded(new ApiError(code, { message }, 'server'))).toBe(expected);
});

it('an eviction that got no answer may have landed', () => {
  expect(mayHaveLanded(new ConnectionError('server', new Error('reset')))).toBe(true);
});
