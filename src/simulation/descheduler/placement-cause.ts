import { groupBy, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { attempt, type Attempt } from '../../engine/kube-scheduler/attempt.ts';
import type { Scheduler } from '../../engine/kube-scheduler/scheduler.ts';

/** Each plugin's weighted scores for two nodes; the one that favours the winner most comes first. */
type Margins = { plugin: string; winner: number; loser: number }[];

/** Why a replacement landed on `node`. */
export type PlacementCause =
  /** It beat `rival`, the best of the strategy's target nodes. */
  | { kind: 'score'; node: string; rival: string; margins: Margins }
  /** It is a target node, and beat the pod's old node. */
  | { kind: 'overshoot'; node: string; margins: Margins }
  /** No target node would take the pod. */
  | { kind: 'filter'; node: string; obstacle: string | undefined };

/** Call it just before the pod is bound to `node`. */
export function findPlacementCause(
  scheduler: Scheduler,
  pod: Pod,
  node: Node,
  from: Node,
  isTargetNode: (node: Node) => boolean,
): PlacementCause {
  const { cluster } = scheduler;
  const tried = attempt(scheduler, pod);
  const isOtherTarget = (name: string): boolean => name !== from.name && isTargetNode(cluster.node(name)!);
  if (isOtherTarget(node.name))
    return { kind: 'overshoot', node: node.name, margins: marginsOf(tried, node.name, from.name) };

  const [rival] = tried.feasible.filter(isOtherTarget).sort((a, b) => tried.totals[b]! - tried.totals[a]!);
  if (rival !== undefined)
    return { kind: 'score', node: node.name, rival, margins: marginsOf(tried, node.name, rival) };
  const obstacles = tried.rejected.flatMap(({ plugin, reasons, nodes }) =>
    nodes.filter(isOtherTarget).map(() => `${plugin}: ${reasons.join(', ')}`),
  );
  const [commonest] = [...groupBy(obstacles, (text) => text).values()].sort((a, b) => b.length - a.length);
  return { kind: 'filter', node: node.name, obstacle: commonest?.[0] };
}

function marginsOf({ scores }: Attempt, winner: string, loser: string): Margins {
  return Object.entries((scores[loser] && scores[winner]) ?? {})
    .map(([plugin, score]) => ({ plugin, winner: score, loser: scores[loser]![plugin]! }))
    .sort((a, b) => b.winner - b.loser - (a.winner - a.loser));
}

export function marginsIn(cause: PlacementCause | undefined): Margins {
  return cause && cause.kind !== 'filter' ? cause.margins : [];
}

function leadOf(cause: PlacementCause | undefined): number {
  return sumOf(marginsIn(cause), ({ winner, loser }) => winner - loser);
}

/** The score plugin that did most to draw the pod. */
export function decidingScore(cause: PlacementCause | undefined): string | null {
  const [top] = marginsIn(cause);
  return top && top.winner > top.loser && leadOf(cause) >= 0 ? top.plugin : null;
}

/** `isScored`: the pod's scheduler is kube-scheduler, whose scores are looked at. */
export function describePlacementCause(cause: PlacementCause | undefined, isScored: boolean): string {
  const unscored = isScored ? '' : '; Volcano places them, and "stowage explain" on one of them shows its scores';
  if (!cause) return `its replacements land where the strategy evicts them again${unscored}`;
  const { node } = cause;
  if (cause.kind === 'overshoot')
    return `it lands on ${node}, as the strategy hoped, and then ${node} is the node to evict it from`;
  if (cause.kind === 'filter') {
    return `it lands on ${node}, as no node that the strategy hoped for can take it${cause.obstacle ? ` (${cause.obstacle})` : ''}`;
  }
  if (leadOf(cause) < 0)
    return `it lands on ${node} though ${cause.rival} scores higher: the scheduler scores only a sample of the nodes`;
  const [top] = cause.margins;
  if (!top || top.winner <= top.loser)
    return `no score tells ${node} from ${cause.rival}, where the strategy hoped it would go`;
  return `${top.plugin} draws it to ${node} (${top.winner} points) rather than ${cause.rival} (${top.loser}), where the strategy hoped it would go`;
}
