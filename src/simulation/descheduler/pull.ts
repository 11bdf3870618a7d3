import { groupBy, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { attempt, type Attempt } from '../../engine/kube-scheduler/attempt.ts';
import type { Scheduler } from '../../engine/kube-scheduler/scheduler.ts';

/** Each plugin's weighted scores for two nodes; the one that favours the winner most comes first. */
type Margins = { plugin: string; winner: number; loser: number }[];

/** Why a replacement landed on `node`. */
export type Pull =
  /** It beat `rival`, the best node that the strategy hoped for. */
  | { kind: 'score'; node: string; rival: string; margins: Margins }
  /** It is a node that the strategy hoped for, and beat the pod's old node. */
  | { kind: 'overshoot'; node: string; margins: Margins }
  /** No node that the strategy hoped for would take the pod. */
  | { kind: 'filter'; node: string; obstacle: string | undefined };

/** Call it just before the pod is bound to `node`. */
export function measurePull(
  scheduler: Scheduler,
  pod: Pod,
  node: Node,
  from: Node,
  isTargetNode: (node: Node) => boolean,
): Pull {
  const { cluster } = scheduler;
  const tried = attempt(scheduler, pod);
  const isHoped = (name: string): boolean => name !== from.name && isTargetNode(cluster.node(name)!);
  if (isHoped(node.name))
    return { kind: 'overshoot', node: node.name, margins: marginsOf(tried, node.name, from.name) };

  const [rival] = tried.feasible.filter(isHoped).sort((a, b) => tried.totals[b]! - tried.totals[a]!);
  if (rival !== undefined)
    return { kind: 'score', node: node.name, rival, margins: marginsOf(tried, node.name, rival) };
  const obstacles = tried.rejected.flatMap(({ plugin, reasons, nodes }) =>
    nodes.filter(isHoped).map(() => `${plugin}: ${reasons.join(', ')}`),
  );
  const [commonest] = [...groupBy(obstacles, (text) => text).values()].sort((a, b) => b.length - a.length);
  return { kind: 'filter', node: node.name, obstacle: commonest?.[0] };
}

function marginsOf({ scores }: Attempt, winner: string, loser: string): Margins {
  return Object.entries((scores[loser] && scores[winner]) ?? {})
    .map(([plugin, score]) => ({ plugin, winner: score, loser: scores[loser]![plugin]! }))
    .sort((a, b) => b.winner - b.loser - (a.winner - a.loser));
}

export function marginsIn(pull: Pull | undefined): Margins {
  return pull && pull.kind !== 'filter' ? pull.margins : [];
}

function leadOf(pull: Pull | undefined): number {
  return sumOf(marginsIn(pull), ({ winner, loser }) => winner - loser);
}

/** The score plugin that did most to draw the pod. */
export function pullingScore(pull: Pull | undefined): string | null {
  const [top] = marginsIn(pull);
  return top && top.winner > top.loser && leadOf(pull) >= 0 ? top.plugin : null;
}

/** `isScored`: the pod's scheduler is one whose pull is measured. */
export function describePull(pull: Pull | undefined, isScored: boolean): string {
  const unscored = isScored ? '' : '; Volcano places them, and "stowage explain" on one of them shows its scores';
  if (!pull) return `its replacements land where the strategy evicts them again${unscored}`;
  const { node } = pull;
  if (pull.kind === 'overshoot')
    return `it lands on ${node}, as the strategy hoped, and then ${node} is the node to evict it from`;
  if (pull.kind === 'filter') {
    return `it lands on ${node}, as no node that the strategy hoped for can take it${pull.obstacle ? ` (${pull.obstacle})` : ''}`;
  }
  if (leadOf(pull) < 0)
    return `it lands on ${node} though ${pull.rival} scores higher: the scheduler scores only a sample of the nodes`;
  const [top] = pull.margins;
  if (!top || top.winner <= top.loser)
    return `no score tells ${node} from ${pull.rival}, where the strategy hoped it would go`;
  return `${top.plugin} draws it to ${node} (${top.winner} points) rather than ${pull.rival} (${top.loser}), where the strategy hoped it would go`;
}
