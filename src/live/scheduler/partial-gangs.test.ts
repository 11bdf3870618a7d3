import { describe, expect, it } from 'vitest';
import { pod } from '../../../test/support/objects.ts';
import { Cluster } from '../../cluster/cluster.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import { GROUP_ANNOTATION, STARTS_GANG } from '../../kube/objects/volcano.ts';
import { PartialGangs } from './partial-gangs.ts';

const NONE = new Set<string>();
const STARTING = new Set(['default/g']);

function member(name, { startedBy = 'uid-g', ...fields } = {}) {
  const metadata = { annotations: { [GROUP_ANNOTATION]: 'g', [STARTS_GANG]: startedBy } };
  return normalizeAs('Pod', pod(name, { on: 'n', owner: 'Job/j', schedulerName: 'volcano', metadata, ...fields }));
}

/** A group with a minimum of three. */
function setUp(pods, status = { phase: 'Inqueue' }) {
  const cluster = new Cluster();
  cluster.set(normalizeAs('PodGroup', { metadata: { name: 'g', uid: 'uid-g' }, spec: { minMember: 3 }, status }));
  for (const each of pods) cluster.set(each);
  const gangs = new PartialGangs(['volcano'], 100);
  const releasedAt = (now, starting = NONE) =>
    gangs.overdue(cluster, starting, now).flatMap(({ releasable }) => releasable.map(({ name }) => name));
  return { cluster, releasedAt };
}

describe('stranded gangs', () => {
  it('are released when the patience has run out', () => {
    const { releasedAt } = setUp([member('a'), member('b')]);
    expect([0, 99, 100].map((now) => releasedAt(now))).toEqual([[], [], ['a', 'b']]);
  });

  it('get the whole patience after their first binds end, however long those took', () => {
    const { releasedAt } = setUp([member('a')]);
    expect([releasedAt(0, STARTING), releasedAt(500), releasedAt(600, STARTING), releasedAt(601)]).toEqual([
      [],
      [],
      [],
      ['a'],
    ]);
  });

  it.each([
    ['has no controller', { owner: undefined }],
    ['Stowage did not bind', { startedBy: '' }],
    ['was bound for an earlier group of the name', { startedBy: 'uid-old' }],
    ["is another scheduler's", { schedulerName: 'other' }],
  ])('keep a pod that %s', (_, fields) => {
    const { releasedAt } = setUp([member('a'), member('b', fields)]);
    expect([releasedAt(0), releasedAt(100)]).toEqual([[], ['a']]);
  });

  it.each([
    ['was once scheduled', [], { phase: 'Unknown', conditions: [{ type: 'Scheduled', status: 'True' }] }],
    ['has a pod that succeeded', [member('b', { status: { phase: 'Succeeded' } })], undefined],
  ])('do not include a group that %s', (_, others, status) => {
    const { releasedAt } = setUp([member('a'), ...others], status);
    expect([releasedAt(0), releasedAt(100)]).toEqual([[], []]);
  });

  it('do not include one that was whole before its status could say so', () => {
    const { cluster, releasedAt } = setUp(['a', 'b', 'c'].map((name) => member(name)));
    releasedAt(0);
    cluster.delete('Pod', 'default/c');
    expect([releasedAt(1), releasedAt(500)]).toEqual([[], []]);
  });
});
