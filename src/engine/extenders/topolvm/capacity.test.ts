import { describe, expect, it } from 'vitest';
import { capacity, gib } from '../../../../test/support/extenders.ts';
import { CURRENT_NAMES, LEGACY_NAMES } from '../../../config/topolvm/names.ts';
import { DEFAULT_SETTINGS } from '../../../config/topolvm/settings.ts';
import { capacitiesOf, findShortage, parseWanted, scoreCapacity } from './capacity.ts';

const of = (classes: Record<string, number>) => capacitiesOf(capacity(classes), CURRENT_NAMES);

describe('the filter', () => {
  it.each([
    ['passes an exact fit', gib(1), gib(1), undefined],
    ['counts past 2^53 exactly', '9007199254740993', '9007199254740992', 'out of VG free space'],
    ['fails a node without the class', '1', undefined, 'no capacity annotation'],
    ['fails a node whose value is not a number', '1', '5Gi', 'bad capacity annotation: 5Gi'],
    ['skips a wish that is not a number', '5Gi', undefined, undefined],
    ['never meets a negative wish', '-1', gib(9999), 'out of VG free space'],
  ])('%s', (_, wanted, free, reason) => {
    const shortage = findShortage(parseWanted(new Map([['ssd', wanted]])), new Map(free ? [['ssd', free]] : []));
    expect(shortage?.reason).toBe(reason);
  });

  it('reads the names of one domain only', () => {
    const annotations = { ...capacity({ new: 1 }), ...capacity({ old: 1 }, 'topolvm.cybozu.com') };
    expect([...capacitiesOf(annotations, LEGACY_NAMES).keys()]).toEqual(['old']);
  });
});

describe('the score', () => {
  // As upstream's function gives them.
  it.each([
    [1, [0, 1, 1, 2, 3, 5, 5, 6, 9, 10, 10, 10]],
    [10, [0, 1, 1, 1, 1, 1, 2, 3, 6, 6, 8, 10]],
    [0.5, [0, 1, 2, 3, 4, 6, 6, 7, 10, 10, 10, 10]],
  ])('follows the logarithm of the free GiB, with the divisor %s', (divisor, scores) => {
    const settings = { ...DEFAULT_SETTINGS, 'default-divisor': divisor };
    const sizes = [0, 0.5, 3.99, 4, 8, 39, 40, 100, 1023, 1024, 5000, 10240];
    expect(sizes.map((ssd) => scoreCapacity(of({ ssd: 1 }), of({ ssd }), settings))).toEqual(scores);
  });

  it('is the lowest among the wanted classes that the node has', () => {
    const settings = { ...DEFAULT_SETTINGS, divisors: { hdd: 10 } };
    const nodes = [of({ ssd: 100, hdd: 1024 }), of({ ssd: 1024, hdd: 40 }), of({ ssd: 8 }), of({ nvme: 8 })];
    expect(nodes.map((free) => scoreCapacity(of({ ssd: 10, hdd: 20 }), free, settings))).toEqual([6, 2, 3, 0]);
  });
});
