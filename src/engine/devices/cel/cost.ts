// What a selector may cost, in the units of cel-go: about one for each step of an evaluation.
import type { ASTNode } from '@marcbachmann/cel-js';

export const COST_LIMIT = 1_000_000;
/** The API server takes each map of a device to be as large as a device allows. */
const MOST_ATTRIBUTES = 32;
const STEPS_PER_ITERATION = 3;

/** The macros that evaluate their last arguments once for each item. */
export const COMPREHENSIONS: ReadonlySet<string> = new Set([
  'all',
  'exists',
  'exists_one',
  'existsOne',
  'map',
  'filter',
  'sortBy',
  'transformList',
  'transformMap',
  'transformMapEntry',
]);

/** Counts the cost of one evaluation. Once it is over the limit, every further step fails at once. */
export class CostMeter {
  spent = 0;

  spend(cost: number): void {
    if ((this.spent += cost) > COST_LIMIT) throw this.exceeded;
  }

  /** One object for all, since loops go on after an error, and a stack trace for each would be slow. */
  readonly exceeded = new Error('operation cancelled: actual cost limit exceeded');
}

export function childrenOf(node: ASTNode): readonly ASTNode[] {
  switch (node.op) {
    case 'value':
    case 'id':
      return [];
    case '.':
    case '.?':
      return [node.args[0]];
    case '!_':
    case '-_':
      return [node.args];
    case 'call':
      return node.args[1];
    case 'rcall':
      return [node.args[1], ...node.args[2]];
    case 'map':
      return node.args.flat();
    default:
      return node.args;
  }
}

/** What one pass through a comprehension's body costs, apart from the loops inside it. */
export function iterationCost(body: readonly ASTNode[]): number {
  const size = (node: ASTNode): number => childrenOf(node).reduce((sum, each) => sum + size(each), stepsOf(node));
  return body.reduce((sum, each) => sum + size(each), STEPS_PER_ITERATION);
}

/**
 * The API server refuses a selector whose worst case is over the limit. This is never more than its estimate, so what
 * is over the limit here is refused there. `sizes` has the lengths of the lists that `cel.bind` has named.
 */
export function estimatedCost(node: ASTNode, sizes: ReadonlyMap<string, number> = new Map()): number {
  const sum = (nodes: readonly ASTNode[], known = sizes): number =>
    nodes.reduce((total, each) => total + estimatedCost(each, known), 0);
  if (node.op === '?:') return sum([node.args[0]]) + Math.max(sum([node.args[1]]), sum([node.args[2]]));
  if (node.op !== 'rcall') return stepsOf(node) + sum(childrenOf(node));

  const [name, receiver, args] = node.args;
  const [variable, value] = args;
  if (name === 'bind' && variable?.op === 'id' && value)
    return sum([value]) + sum(args.slice(2), new Map(sizes).set(variable.args, lengthOf(value, sizes)));
  if (!COMPREHENSIONS.has(name)) return 1 + sum([receiver, ...args]);
  const inner = variable?.op === 'id' ? new Map(sizes).set(variable.args, 1) : sizes;
  return sum([receiver]) + lengthOf(receiver, sizes) * (STEPS_PER_ITERATION + sum(args.slice(-1), inner));
}

function stepsOf({ op }: ASTNode): number {
  return op === 'value' || op === '&&' || op === '||' || op === '?:' ? 0 : 1;
}

function lengthOf(node: ASTNode, sizes: ReadonlyMap<string, number>): number {
  if (node.op === 'list' || node.op === 'map') return node.args.length;
  if (node.op === 'id') return sizes.get(node.args) ?? 1;
  const outer = node.op === '[]' ? node.args[0] : node;
  return outer.op === '.' && outer.args[0].op === 'id' && outer.args[0].args === 'device' ? MOST_ATTRIBUTES : 1;
}
