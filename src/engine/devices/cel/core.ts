// The functions that rewrite.ts calls.
import type { ASTNode, Environment } from '@marcbachmann/cel-js';
import type { CostMeter } from './cost.ts';
import { compare, entriesOf, equal, isMap, lookUp, Opaque } from './values.ts';

/** What cel-js hands to a macro. Its own declarations leave these untyped. */
interface CelType {
  kind: string;
  name: string;
  hasDynType: boolean;
  hasPlaceholderType: boolean;
  keyType?: CelType;
  valueType?: CelType;
}
interface Checker {
  check(node: ASTNode, scope: unknown): CelType;
  getType(name: string): CelType;
}
interface Evaluator {
  run(node: ASTNode, scope: unknown): unknown;
}

/** What a new list or string is charged for each item or character. */
const COST_PER_ITEM = 0.1;
/** Some functions take time with the square of a string's length. No attribute has over 64 characters. */
const LONGEST_STRING = 32_768;

export function addCore(env: Environment, meter: CostMeter): void {
  /** `type` gets the types of the arguments. `value` gets a function that evaluates the argument at an index. */
  const macro = (
    signature: string,
    type: (types: CelType[], checker: Checker) => CelType,
    value: (argument: (index: number) => unknown) => unknown,
  ): void => {
    env.registerFunction(signature, ({ args }: { args: ASTNode[] }) => ({
      async: false,
      typeCheck: (checker: Checker, _: unknown, scope: unknown) =>
        type(
          args.map((each) => checker.check(each, scope)),
          checker,
        ),
      evaluate: (evaluator: Evaluator, _: unknown, scope: unknown) =>
        value((index) => evaluator.run(args[index]!, scope)),
    }));
  };
  const comparison =
    (operator: string, rightOf = (type: CelType): CelType | undefined => type) =>
    ([left, right]: CelType[], checker: Checker): CelType => {
      if (areComparable(left, rightOf(right!))) return checker.getType('bool');
      throw new Error(`found no matching overload for '${operator}' applied to '(${left!.name}, ${right!.name})'`);
    };

  macro(
    '_step(ast, ast): dyn',
    (types) => types[1]!,
    (argument) => {
      meter.spend(Number(argument(0)));
      return argument(1);
    },
  );
  macro(
    '_sized(ast): dyn',
    (types) => types[0]!,
    (argument) => {
      const value = argument(0);
      if (typeof value === 'string' && value.length > LONGEST_STRING) meter.spend(Infinity);
      if (typeof value === 'string' || Array.isArray(value) || value instanceof Uint8Array)
        meter.spend(value.length * COST_PER_ITEM);
      return value;
    },
  );
  macro('_equals(ast, ast): bool', comparison('_==_'), (argument) => {
    const [left, right] = [argument(0), argument(1)];
    if (left instanceof Opaque && left.constructor !== right?.constructor) throw new Error('no such overload');
    return equal(left, right, meter);
  });
  macro('_differs(ast, ast): bool', comparison('_!=_'), (argument) => !equal(argument(0), argument(1), meter));
  const memberType = (type: CelType): CelType | undefined =>
    type.kind === 'dyn' ? type : (type.keyType ?? type.valueType);
  macro('_in(ast, ast): bool', comparison('@in', memberType), (argument) => {
    const [item, collection] = [argument(0), argument(1)];
    if (collection instanceof Map) return collection.has(item);
    if (isMap(collection)) return lookUp(collection, item) !== undefined;
    if (!Array.isArray(collection)) throw new Error('no such overload');
    meter.spend(collection.length * COST_PER_ITEM);
    return collection.some((each) => equal(item, each, meter));
  });
  env.registerFunction('_has(dyn, string): bool', (value: unknown, key: string) => {
    if (typeof value !== 'object' || value === null || value instanceof Opaque) return false;
    return lookUp(value, key) !== undefined;
  });
  env.registerFunction('_entries(dyn): list<list<dyn>>', entriesOf);
  env.registerFunction('_fromEntries(dyn): map<dyn, dyn>', (entries: [string, unknown][]) =>
    Object.fromEntries(entries),
  );
  env.registerFunction('_sortedByKey(dyn): list<dyn>', (entries: [unknown, unknown][]) =>
    entries.toSorted(([a], [b]) => compare(a, b)).map(([, item]) => item),
  );
}

function areComparable(a: CelType | undefined, b: CelType | undefined): boolean {
  if (!a || !b) return false;
  return a === b || [a, b].some((type) => type.hasDynType || type.hasPlaceholderType || type.name === 'null');
}
