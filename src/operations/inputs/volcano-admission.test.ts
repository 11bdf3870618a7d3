import { expect, it } from 'vitest';
import { clusterOf, normalized } from '../../../test/support/engine.ts';
import { ADMISSION_CASES } from '../../../test/support/volcano-admission.ts';
import { queue } from '../../../test/support/volcano.ts';
import { expandCustomObject } from '../../controllers/operators/expand.ts';
import { admitQueues, validateTopology } from './volcano-admission.ts';

const admit = (added, stored = [], release = 15) => {
  normalized(added).forEach(validateTopology);
  return admitQueues(normalized(added), clusterOf(stored).objects, release);
};

it.each(ADMISSION_CASES)('case %# is refused for "%s"', (refusal, ...objects) => {
  const last = objects.at(-1);
  const apply = () =>
    last.metadata.namespace ? expandCustomObject(last, [last], clusterOf([])) : admit([last], objects.slice(0, -1));
  if (refusal) expect(apply).toThrow(refusal);
  else expect(apply).not.toThrow();
});

it('judges queues together, in any order', () => {
  expect(admit([queue('a', { parent: 'p' }), queue('p')])).toHaveLength(2);
});

it('leaves the amounts of an unchanged queue alone, and all in 1.12', () => {
  const unsound = queue('a', { guarantee: { resource: { cpu: '1' } } });
  expect(admit([unsound], [unsound])).toHaveLength(1);
  expect(admit([unsound], [], 12)).toHaveLength(1);
});

it('refuses the first child of a queue that has pods', () => {
  const busy = { ...queue('p'), status: { allocated: { pods: '1' } } };
  const child = (name) => queue(name, { parent: 'p' });
  expect(() => admit([child('a')], [busy])).toThrow('a leaf with pods');
  expect(admit([child('a')], [busy, child('b')])).toHaveLength(1);
});
