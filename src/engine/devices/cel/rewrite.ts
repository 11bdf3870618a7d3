// cel-js lets no built-in be replaced, and lacks some of Kubernetes' macros. So a parsed selector is written out again
// in terms that it has, and of the functions with a leading underscore that core.ts adds.
import type { ASTNode } from '@marcbachmann/cel-js';
import { COMPREHENSIONS, iterationCost } from './cost.ts';

/** Kubernetes has functions such as `sets.contains`, which parse as a method of `sets`. */
const NAMESPACES = new Set(['sets', 'lists', 'strings', 'format', 'ip']);
/** Methods that cel-js has in another form than Kubernetes. Its `matches` could also backtrack for ever. */
const REPLACED = new Set(['matches', 'indexOf', 'lastIndexOf', 'join']);

/** `variables` are the names that enclosing macros have bound. */
export function rewrite(node: ASTNode, variables: readonly string[] = []): string {
  const of = (each: ASTNode): string => rewrite(each, variables);
  switch (node.op) {
    case 'value':
      return literal(node.args);
    case 'id':
      return node.args;
    case '.':
    case '.?':
      return `${of(node.args[0])}${node.op}${node.args[1]}`;
    case '[]':
    case '[?]':
      return `${of(node.args[0])}${node.op.slice(0, -1)}${of(node.args[1])}]`;
    case 'list':
      return `[${node.args.map(of).join()}]`;
    case 'map':
      return `{${node.args.map(([key, value]) => `${of(key)}: ${of(value)}`).join()}}`;
    case '!_':
    case '-_':
      return `(${node.op[0]}${of(node.args)})`;
    case '?:':
      return `(${of(node.args[0])} ? ${of(node.args[1])} : ${of(node.args[2])})`;
    case '&&':
    case '||':
      return `(${operandsOf(node).map(of).join(node.op)})`;
    case '==':
      return `_equals(${node.args.map(of).join()})`;
    case '!=':
      return `_differs(${node.args.map(of).join()})`;
    case 'in':
      return `_in(${node.args.map(of).join()})`;
    case '+':
      return `_sized(${node.args.map(of).join(' + ')})`;
    case 'call':
      return call(node.args[0], node.args[1], of);
    case 'rcall':
      return method(...node.args, variables);
    default:
      return `(${node.args.map(of).join(` ${node.op} `)})`;
  }
}

function literal(value: Extract<ASTNode, { op: 'value' }>['args']): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'number') return `(${value.toExponential()})`;
  if (value instanceof Uint8Array) return `b"${Buffer.from(value).toString('hex').replace(/../g, '\\x$&')}"`;
  return typeof value === 'object' && value !== null ? `${value.valueOf()}u` : `(${value})`;
}

/** Flattens a chain, so that a long one does not come out as deeply nested. */
function operandsOf(node: Extract<ASTNode, { op: '&&' | '||' }>): ASTNode[] {
  return node.args.flatMap((each) => (each.op === node.op ? operandsOf(each) : each));
}

function call(name: string, args: readonly ASTNode[], of: (node: ASTNode) => string): string {
  const [first] = args;
  if (name === 'has' && first?.op === '.') return `_has(${of(first.args[0])}, "${first.args[1]}")`;
  if (name === 'matches' && first) return `${of(first)}._matches(${args.slice(1).map(of).join()})`;
  return `${name}(${args.map(of).join()})`;
}

function method(name: string, receiver: ASTNode, args: readonly ASTNode[], variables: readonly string[]): string {
  const target = rewrite(receiver, variables);
  const isMacro = COMPREHENSIONS.has(name) || ['bind', 'optMap', 'optFlatMap'].includes(name);
  const hasTwo = name.startsWith('transform') || (args.length === 3 && /^(all|exists)/.test(name));
  const bound = args.slice(0, isMacro ? (hasTwo ? 2 : 1) : 0).map((each) => rewrite(each));
  const body = args.slice(bound.length);
  const parts = body.map((each) => rewrite(each, [...variables, ...bound]));

  if (COMPREHENSIONS.has(name)) return comprehension(name, target, bound, parts, iterationCost(body));
  if (name === 'bind') return `${target}.bind(${[...bound, ...parts].join()})`;
  if (isMacro) {
    const present = name === 'optMap' ? `optional.of(${parts.join()})` : parts.join();
    return `cel.bind(_o, ${target}, _o.hasValue() ? cel.bind(${bound[0]}, _o.value(), ${present}) : optional.none())`;
  }
  if (NAMESPACES.has(target) && !variables.includes(target)) return `_sized(${target}_${name}(${parts.join()}))`;
  return `_sized(${target}.${REPLACED.has(name) ? '_' : ''}${name}(${parts.join()}))`;
}

function comprehension(name: string, range: string, [first, second]: string[], parts: string[], cost: number): string {
  const step = (part: string): string =>
    `_step(${cost}, ${second ? `cel.bind(${first}, _e[0], cel.bind(${second}, _e[1], ${part}))` : part})`;
  const loop = (macro: string, last = parts.at(-1)!): string => {
    const steps = [...parts.slice(0, -1), last].map(step).join();
    return second ? `_entries(${range}).${macro}(_e, ${steps})` : `${range}.${macro}(${first}, ${steps})`;
  };
  switch (name) {
    case 'existsOne':
      return loop('exists_one');
    case 'transformList':
      return loop('map');
    case 'transformMap':
      return `_fromEntries(${loop('map', `[dyn(${first}), dyn(${parts.at(-1)})]`)})`;
    case 'transformMapEntry':
      return `_fromEntries(${loop('map', `_entries(${parts.at(-1)})`)}.flatten())`;
    case 'sortBy':
      return `_sortedByKey(${loop('map', `[dyn(${parts.at(-1)}), dyn(${first})]`)})`;
    default:
      return loop(name);
  }
}
