// A device selector: a CEL expression, evaluated by cel-js with Kubernetes' functions and cost limit.
import type { ASTNode, Environment, ParseResult } from '@marcbachmann/cel-js';
import { getOrCreate } from '../../../base/collections.ts';
import type { DeviceSpec } from '../../../kube/objects/devices.ts';
import { childrenOf, COST_LIMIT, CostMeter, estimatedCost } from './cost.ts';
import { DeviceVariable, newEnvironment } from './environment.ts';
import { rewrite } from './rewrite.ts';
import { patternOf } from './strings.ts';

const MOST_BYTES = 10 * 1024;
const MOST_SELECTORS = 10_000;
/** Past this cost, it pays to look whether a device with the same inputs has been evaluated already. */
const COSTLY = 200;

export interface SelectorFailure {
  stage: 'compile' | 'runtime';
  message: string;
}

export type Verdict = boolean | SelectorFailure;

const meter = new CostMeter();
const selectors = new Map<string, Selector>();
let environment: Environment | undefined;

/** The first call loads the CEL library. */
export function selectorOf(expression: string): Selector {
  if (selectors.size >= MOST_SELECTORS) selectors.clear();
  return getOrCreate(selectors, expression, () => new Selector(expression));
}

export class Selector {
  /** Set for an expression that does not compile, or that the API server would refuse. */
  readonly compileError: SelectorFailure | undefined = undefined;
  readonly #expression: string;
  readonly #program: ParseResult | undefined;
  readonly #readsByName: boolean = false;
  /** A device's spec is never changed in place, but the slices of several drivers may share it. */
  readonly #verdicts = new WeakMap<DeviceSpec, { driver: string; verdict: Verdict }>();
  #verdictsByInputs: Map<string, Verdict> | undefined;
  /** The API server refuses an expression that can pass the limit on any device, so no other is tried after one. */
  #tooCostly: SelectorFailure | undefined;

  constructor(expression: string) {
    this.#expression = expression;
    try {
      if (Buffer.byteLength(expression) > MOST_BYTES) throw new Error(`may not be more than ${MOST_BYTES} bytes`);
      environment ??= newEnvironment(meter);
      const { ast } = environment.parse(expression);
      this.#program = compile(environment, ast);
      this.#readsByName = readsByName(ast);
    } catch (error) {
      this.compileError = { stage: 'compile', message: summaryOf(error) };
    }
  }

  test(driver: string, device: DeviceSpec): Verdict {
    const failure = this.compileError ?? this.#tooCostly;
    if (failure) return failure;
    const known = this.#verdicts.get(device);
    if (known?.driver === driver) return known.verdict;
    const verdict = this.#decide(driver, device);
    this.#verdicts.set(device, { driver, verdict });
    return verdict;
  }

  #decide(driver: string, device: DeviceSpec): Verdict {
    const evaluate = (): Verdict => this.#evaluate(driver, device);
    if (this.#verdictsByInputs) return getOrCreate(this.#verdictsByInputs, this.#inputsOf(driver, device), evaluate);
    const verdict = evaluate();
    if (meter.spent > COSTLY) this.#verdictsByInputs = new Map([[this.#inputsOf(driver, device), verdict]]);
    return verdict;
  }

  #evaluate(driver: string, device: DeviceSpec): Verdict {
    meter.spent = 0;
    let verdict: Verdict;
    try {
      const result: unknown = this.#program!({ device: new DeviceVariable(driver, device) });
      verdict = typeof result === 'boolean' ? result : runtimeFailure(notBoolean(result));
    } catch (error) {
      verdict = runtimeFailure(summaryOf(error));
    }
    // `||` and `exists` can pass over any error, but not over this one.
    if (meter.spent > COST_LIMIT) this.#tooCostly = runtimeFailure(meter.exceeded.message);
    return this.#tooCostly ?? verdict;
  }

  /** All of a device that the expression can read. That leaves out most serial numbers, so that like devices are equal. */
  #inputsOf(driver: string, { attributes = {}, capacity, allowMultipleAllocations }: DeviceSpec): string {
    const isRead = ([name]: [string, unknown]): boolean =>
      !this.#readsByName || this.#expression.includes(name.slice(name.indexOf('/') + 1));
    const read = Object.entries(attributes).filter(isRead);
    return JSON.stringify([driver, Object.keys(attributes), read, capacity, allowMultipleAllocations]);
  }
}

function compile(env: Environment, ast: ASTNode): ParseResult {
  const program = env.parse(rewrite(ast));
  const { error, type } = program.check();
  if (error) throw error;
  if (type !== 'bool' && type !== 'dyn') throw new Error(`must evaluate to bool or the unknown type, not ${type}`);
  checkLiterals(ast);
  if (estimatedCost(ast) > COST_LIMIT) throw new Error('too complex, exceeds cost limit');
  return program;
}

function checkLiterals(node: ASTNode): void {
  const [pattern] = node.op === 'rcall' && /^(matches|find|findAll)$/.test(node.args[0]) ? node.args[2] : [];
  if (pattern?.op === 'value' && typeof pattern.args === 'string') patternOf(pattern.args);
  const types = node.op === 'list' ? node.args.flatMap(({ op, args }) => (op === 'value' ? typeof args : [])) : [];
  if (new Set(types).size > 1) throw new Error('the items of a list must have one type');
  // Only the list that `format` takes may mix types.
  for (const child of node.op === 'rcall' && node.args[0] === 'format' ? [node.args[1]] : childrenOf(node))
    checkLiterals(child);
}

/** Whether the expression reads an attribute's value only under a name that it spells out. */
function readsByName(node: ASTNode, depth = 0): boolean {
  // `device`, then `attributes`, a domain and a name.
  if (node.op === 'id') return node.args !== 'device' || depth >= 3;
  if (node.op === '.' || node.op === '.?')
    return (node.args[0].op === 'id' && node.args[1] !== 'attributes') || readsByName(node.args[0], depth + 1);
  if ((node.op === '[]' || node.op === '[?]') && node.args[1].op === 'value')
    return readsByName(node.args[0], depth + 1);
  return childrenOf(node).every((child) => readsByName(child));
}

function runtimeFailure(message: string): SelectorFailure {
  return { stage: 'runtime', message };
}

function notBoolean(result: unknown): string {
  const type = typeof result === 'bigint' ? 'int' : typeof result === 'string' ? 'string' : 'dyn';
  return `CEL result of type ${type} could not be converted to bool`;
}

/** In cel-go's words where the causes are the same, and without the excerpt, which would show the rewritten text. */
function summaryOf(error: unknown): string {
  const { code, message } = error as { code?: string; message: string };
  if (message.startsWith('Maximum call stack')) return 'expression recursion limit exceeded';
  const [first = ''] = message.split('\n');
  return code === 'no_such_key' ? first.replace('No such key', 'no such key') : first.replaceAll(/\._(?=[a-z])/g, '.');
}
