import { compareText, getOrCreate, groupBy } from '../../base/collections.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import { LEGACY_ZONE_LABEL, ZONE_LABEL } from '../../kube/objects/node.ts';
import { labelValue } from '../../kube/selectors.ts';
import type { Grouping } from './heat-map-data.ts';

const MOST_GROUPS = 40;
const MOST_GROUPINGS = 12;

/** The labels that people think of their nodes by, best first. Every provider has its own name for a pool. */
const KNOWN: readonly [title: string, matches: (key: string) => boolean][] = [
  ['Pool', (key) => /(pool|node-?group|instance-?group)(-name)?$/.test(key)],
  ['Zone', (key) => key === ZONE_LABEL || key === LEGACY_ZONE_LABEL],
  ['GPU model', (key) => /(gpu\.product|accelerator)$/.test(key)],
  ['Instance type', (key) => key.endsWith('/instance-type')],
];

/** The labels that divide the nodes, and last no division at all. */
export function groupingsOf(nodes: readonly Labels[]): Grouping[] {
  const values = new Map<string, Set<string | undefined>>();
  for (const key of nodes.flatMap((labels) => Object.keys(labels))) {
    getOrCreate(values, key, () => new Set(nodes.map((labels) => labelValue(labels, key))));
  }
  const ranked = [...values]
    .map(([key, { size }]) => ({ key, size, rank: KNOWN.findIndex(([, matches]) => matches(key)) }))
    .filter(({ size, rank }) => size > 1 && (rank >= 0 || size <= Math.min(MOST_GROUPS, nodes.length / 2)))
    .map((label) => (label.rank < 0 ? { ...label, rank: KNOWN.length } : label))
    .sort((a, b) => a.rank - b.rank || compareText(a.key, b.key))
    .slice(0, MOST_GROUPINGS);
  const groupings = ranked.map(({ key, rank }) =>
    divide(
      KNOWN[rank] ? `${KNOWN[rank][0]} (${key})` : key,
      nodes.map((labels) => {
        const value = labelValue(labels, key);
        return value === undefined ? '(no label)' : value || '(empty value)';
      }),
    ),
  );
  return [...groupings, { title: 'Nothing', groups: ['All nodes'], groupOf: nodes.map(() => 0) }];
}

/** Past `MOST_GROUPS`, the smallest groups become one. */
function divide(title: string, values: readonly string[]): Grouping {
  const bySize = [...groupBy(values, String)].sort(([a, x], [b, y]) => y.length - x.length || compareText(a, b));
  const kept = bySize.slice(0, MOST_GROUPS).map(([value]) => value);
  kept.sort(compareText);
  const indexes = new Map(kept.map((value, index) => [value, index]));
  return {
    title,
    groups: bySize.length > kept.length ? [...kept, '(all others)'] : kept,
    groupOf: values.map((value) => indexes.get(value) ?? kept.length),
  };
}
