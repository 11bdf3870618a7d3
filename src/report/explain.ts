import { compareText, groupBy } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import type { NearMiss } from '../engine/kube-scheduler/nearest-miss.ts';
import type { Explanation } from '../operations/explain.ts';
import { formatGroup, groupVerdict } from './volcano.ts';
import { formatEvictionVerdict } from './descheduler.ts';
import { firstFew, formatNotModelled, joinBlocks, podsThat, section, someNames } from './lines.ts';
import { paint, table } from './style.ts';

const SCORE_ROWS = 8;
const OTHER_MISSES = 2;

export function formatExplanation(explanation: Explanation): string {
  return joinBlocks(
    explanation.pod === null ? [] : formatEvictionVerdict(explanation.pod, explanation.eviction),
    explanation.group && explanation.pod === null ? groupVerdict(explanation.group) : podVerdict(explanation),
    ...(explanation.group ? formatGroup(explanation.group) : []),
    remedies(explanation),
    scores(explanation),
    nodeVerdicts(explanation),
    formatNotModelled(explanation.notModelled),
  );
}

function podVerdict(explanation: Explanation): string[] {
  const { pod, node, currentNode, nominated, victims, message, totals, budgetViolations, gates } = explanation;
  const subject = currentNode === null ? pod : `${pod} is on ${currentNode}. Placed afresh, it`;
  if (node !== null) {
    const tied = Object.values(totals).filter((total) => total === totals[node]).length;
    const tie = tied > 1 ? `, or to any of the ${formatCount(tied)} nodes with the same score` : '';
    return [paint('bold', printable(`${subject} would go to ${node}${tie}.`))];
  }
  if (victims.length > 0) {
    return [
      paint(
        ['bold', 'yellow'],
        printable(`${subject} would preempt ${plural(victims.length, 'pod')} on ${nominated}:`),
      ) + ` ${someNames(victims, 5)}`,
      ...(budgetViolations ? [`${podsThat(budgetViolations, 'goes', 'go')} in spite of a disruption budget.`] : []),
    ];
  }
  return [
    paint(['bold', 'red'], printable(`${subject} would not be placed.`)),
    printable(message ?? ''),
    ...(gates.length ? [`It is tried once its gates are removed: ${someNames(gates)}.`] : []),
  ];
}

function remedies({ nearMisses: [nearest, ...others] }: Explanation): string[] {
  if (!nearest) return [];
  const changes = ({ obstacles }: NearMiss): string =>
    printable([...new Set(obstacles.map(({ change }) => change))].join('; and '));
  return [
    ...section(
      nearest.node === null ? 'What stops it' : `The best node is ${nearest.node}`,
      nearest.obstacles.map(({ problem }) => printable(problem)),
    ),
    ...section('The smallest change that would let it fit', [
      changes(nearest),
      ...others
        .slice(0, OTHER_MISSES)
        .map((miss) => paint('dim', `or, for ${printable(miss.node ?? '')}: ${changes(miss)}`)),
    ]),
  ];
}

/** Volcano's scores have fractions. */
function formatScore(score = 0): string {
  return String(Math.round(score * 100) / 100);
}

/** Nodes with the same scores share a row. */
function scores({ scores: byNode, totals, node: chosen }: Explanation): string[] {
  const nodes = Object.keys(byNode).sort(
    (a, b) => Number(b === chosen) - Number(a === chosen) || totals[b]! - totals[a]! || compareText(a, b),
  );
  const groups = [...groupBy(nodes, (node) => Object.values(byNode[node]!).join()).values()];
  if (!groups[0]) return [];
  const best = byNode[nodes[0]!]!;
  const plugins = Object.keys(best);
  const swaying = plugins.filter((plugin) => nodes.some((node) => byNode[node]![plugin] !== best[plugin]));
  const level = plugins
    .filter((plugin) => !swaying.includes(plugin))
    .map((plugin) => `${plugin} ${formatScore(best[plugin])}`);

  const header = ['total', ...swaying.map((plugin) => plugin.replace(/^NodeResources(?=Balanced)/, '')), 'nodes'];
  const row = (group: readonly string[]): string[] => [
    formatScore(totals[group[0]!]),
    ...swaying.map((plugin) => formatScore(byNode[group[0]!]![plugin])),
    someNames(group, 2),
  ];
  return section('Weighted scores', [
    ...firstFew(groups, SCORE_ROWS, (shown) => table([header, ...shown.map(row)], 'r'.repeat(header.length - 1))),
    ...(level.length ? [`The same on every node: ${printable(level.join(', '))}`] : []),
  ]);
}

function nodeVerdicts({ feasible, notSampled, rejected }: Explanation): string[] {
  const groups = [
    { verdict: 'fit', nodes: feasible },
    { verdict: 'fit, but the scheduler stops looking before it reaches them', nodes: notSampled },
    ...rejected.map(({ plugin, reasons, nodes }) => ({ verdict: `${plugin}: ${reasons.join(', ')}`, nodes })),
  ].filter(({ nodes }) => nodes.length > 0);
  const row = ({ verdict: text, nodes }: (typeof groups)[number]): string[] => [
    formatCount(nodes.length),
    `${printable(text)} ${paint('dim', `(${someNames(nodes, 2)})`)}`,
  ];
  return section(
    'Nodes',
    firstFew(groups, 12, (shown) => table(shown.map(row), 'r')),
  );
}
