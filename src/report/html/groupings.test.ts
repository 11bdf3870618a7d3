import { describe, expect, it } from 'vitest';
import { groupingsOf } from './groupings.ts';

const nodes = (count: number, labelsOf: (index: number) => Record<string, string>) =>
  Array.from({ length: count }, (_, index) => labelsOf(index));

describe('groupingsOf', () => {
  it('offers pools, then zones, then other labels, but none that is the same on all nodes or on no two', () => {
    const groupings = groupingsOf(
      nodes(12, (index) => ({
        disk: `d${index % 2}`,
        'kubernetes.io/hostname': `n${index}`,
        'kubernetes.io/os': 'linux',
        'topology.kubernetes.io/zone': `z${index % 3}`,
        'eks.amazonaws.com/nodegroup': `g${index % 2}`,
      })),
    );
    expect(groupings.map(({ title }) => title)).toEqual([
      'Pool (eks.amazonaws.com/nodegroup)',
      'Zone (topology.kubernetes.io/zone)',
      'disk',
      'Nothing',
    ]);
  });

  it('tells a missing label from an empty one', () => {
    const [{ groups, groupOf }] = groupingsOf([{ pool: 'a' }, {}, { pool: '' }]) as [any];
    expect(groupOf.map((index: number) => groups[index])).toEqual(['a', '(no label)', '(empty value)']);
  });

  it('keeps the largest of very many groups, and joins the rest', () => {
    const { groups, groupOf } = groupingsOf(nodes(100, (index) => ({ pool: index < 90 ? `p${index}` : 'z' })))[0]!;
    expect(groups).toHaveLength(41);
    expect([groups[groupOf[99]!], groups[groupOf[89]!]]).toEqual(['z', '(all others)']);
  });
});
