import { compareText, groupBy, sumOf } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import type { Explanation } from '../operations/explain.ts';
import type { PodExplanation } from '../simulation/explain/explain.ts';
import type { PendingCause } from '../simulation/explain/pending.ts';
import type { Remedy } from '../simulation/explain/remedies/search.ts';
import { mergeGaps } from '../simulation/gaps/gap.ts';
import { formatGroup, groupVerdict } from './volcano.ts';
import { formatEvictionVerdict } from './descheduler.ts';
import { firstFew, formatNotModelled, joinBlocks, podsThat, section, someNames } from './lines.ts';
import { paint, table } from './style.ts';

const SCORE_ROWS = 8;
const PENDING_CAUSES = 8;

export function formatExplanation(explanation: Explanation): string {
  return joinBlocks(
    explanation.pod === null ? [] : formatEvictionVerdict(explanation.pod, explanation.eviction),
    explanation.group && explanation.pod === null ? groupVerdict(explanation.group) : podVerdict(explanation),
    ...(explanation.group ? formatGroup(explanation.group) : []),
    nearest(explanation),
    section('Why', explanation.causes.map(printable)),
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

function nearest({ nearMisses: [miss] }: PodExplanation): string[] {
  if (!miss) return [];
  return section(
    miss.node === null ? 'What stops it' : `The best node is ${miss.node}`,
    miss.obstacles.map(({ problem }) => printable(problem)),
  );
}

function remedyLines({ change, patches, node, placed, pending, evicted }: Remedy): string[] {
  const places =
    pending > 0
      ? `places ${formatCount(placed)} of ${plural(placed + pending, 'pod')}`
      : placed > 1
        ? `places all ${formatCount(placed)} pods`
        : `places it on ${node}`;
  return [
    `${printable(`${change}: ${places}`)}${evicted.length > 0 ? `, and evicts ${someNames(evicted)}` : ''}`,
    ...patches.map(({ target, patch, recreate }) =>
      paint('dim', printable(`  ${target}${recreate ? ', created again with' : ''}: ${JSON.stringify(patch)}`)),
    ),
  ];
}

function remedies(explanation: PodExplanation): string[] {
  if (explanation.remedies.length > 0)
    return section('What helps, as simulated', explanation.remedies.flatMap(remedyLines));
  return explanation.nearMisses.length > 0 ? ['None of the small changes that were tried places it.'] : [];
}

export function formatPending(causes: readonly PendingCause[]): string {
  if (causes.length === 0) return 'No pod stays pending.';
  const block = ({ reason, pods, workloads, example }: PendingCause): string[] =>
    section(`${plural(pods, 'pod')}: ${reason}`, [
      someNames(workloads.map((each) => `${each.workload} (${formatCount(each.pods)})`)),
      ...(example
        ? [
            ...section(`Why, for ${example.pod}`, [...whatStops(example), ...example.causes].map(printable)),
            ...remedies(example),
          ]
        : []),
    ]);
  const total = sumOf(causes, ({ pods }) => pods);
  return joinBlocks(
    [paint(['bold', 'red'], `${podsThat(total, 'stays', 'stay')} without a node.`)],
    firstFew(causes, PENDING_CAUSES, (shown) => [joinBlocks(...shown.map(block))]),
    formatNotModelled(mergeGaps(causes.flatMap(({ example }) => example?.notModelled ?? []))),
  );
}

function whatStops({ nearMisses, group }: PodExplanation): string[] {
  return nearMisses[0]?.obstacles.map(({ problem }) => problem) ?? (group?.message ? [group.message] : []);
}

/** Volcano's scores have fractions. */
function formatScore(score = 0): string {
  return String(Math.round(score * 100) / 100);
}

/** Nodes with the same scores share a row. */
function scores(explanation: Explanation): string[] {
  const { scores: byNode, totals } = explanation.allNodes ?? explanation;
  const chosen = explanation.allNodes ? null : explanation.node;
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
  return section(explanation.allNodes ? 'Weighted scores, if it scored all nodes that fit' : 'Weighted scores', [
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
