// Matches pkg/cel/library/regex.go in k8s.io/apiserver, and what cel-js lacks of the strings of cel-go's ext.
import { createRequire } from 'node:module';
import type { Environment } from '@marcbachmann/cel-js';
import type { RE2JS } from 're2js';
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import type { CostMeter } from './cost.ts';

const MOST_PATTERNS = 1000;
/** Each counted repetition is written out, at hundreds of bytes. */
const MOST_REPETITIONS = 20_000;
const patterns = new Map<string, RE2JS>();

/** RE2, as in Go: the same syntax, and time in proportion to the text whatever the pattern. */
export function patternOf(source: string): RE2JS {
  const repetitions = sumOf([...source.matchAll(/\{(?:\d+,)?(\d+),?\}/g)], ([, count]) => Number(count));
  if (repetitions > MOST_REPETITIONS) throw new Error('error parsing regexp: expression too large');
  if (patterns.size >= MOST_PATTERNS) patterns.clear();
  const { RE2JS: engine } = createRequire(import.meta.url)('re2js') as typeof import('re2js');
  return getOrCreate(patterns, source, () => engine.compile(source));
}

export function addStrings(env: Environment, meter: CostMeter): void {
  const findAll = (text: string, source: string, limit = -1n): string[] => {
    meter.spend(Math.ceil((text.length + 1) / 10) * Math.ceil(source.length / 4));
    const matcher = (patterns.get(source) ?? patternOf(source)).matcher(text);
    const found: string[] = [];
    while (BigInt(found.length) !== limit && matcher.find()) found.push(matcher.group() ?? '');
    return found;
  };
  env.registerFunction('string._matches(string): bool', (text: string, by: string) => findAll(text, by, 1n).length > 0);
  env.registerFunction('string.find(string): string', (text: string, by: string) => findAll(text, by, 1n)[0] ?? '');
  env.registerFunction('string.findAll(string): list<string>', findAll);
  env.registerFunction('string.findAll(string, int): list<string>', findAll);

  // The result is charged before it is built, since it can be as long as the product of its inputs.
  const join = (parts: readonly string[], separator = ''): string => {
    meter.spend(parts.reduce((length, part) => length + part.length + separator.length, 0) / 10);
    return parts.join(separator);
  };
  const replace = (text: string, old: string, by: string, limit = -1n): string => {
    const parts = old ? text.split(old) : ['', ...Array.from(text), ''];
    const cut = limit < 0n ? parts.length : Number(limit) + 1;
    return [join(parts.slice(0, cut), by), ...parts.slice(cut)].join(old);
  };
  env.registerFunction('list<string>._join(): string', join);
  env.registerFunction('list<string>._join(string): string', join);
  env.registerFunction('string.replace(string, string): string', replace);
  env.registerFunction('string.replace(string, string, int): string', replace);

  for (const name of ['indexOf', 'lastIndexOf'] as const) {
    const find = (text: string, part: string, from?: bigint): bigint =>
      BigInt(text[name](part, from === undefined ? undefined : indexWithin(text, from)));
    env.registerFunction(`string._${name}(string): int`, find);
    env.registerFunction(`string._${name}(string, int): int`, find);
  }
  env.registerFunction('string.charAt(int): string', (text: string, at: bigint) => text.charAt(indexWithin(text, at)));
  env.registerFunction('strings_quote(string): string', (text: string) => JSON.stringify(text));
  env.registerFunction('string.format(list): string', (template: string, values: readonly unknown[]) => {
    let next = 0;
    return template.replace(/%(?:\.(\d{1,2}))?(.?)/g, (_, precision: string | undefined, verb: string) => {
      const text = verb === '%' ? '%' : formatted(verb, values[next++], Number(precision ?? 6));
      meter.spend(text.length / 10);
      return text;
    });
  });
}

function indexWithin(text: string, index: bigint): number {
  if (index < 0n || index > text.length) throw new Error(`index out of range: ${index}`);
  return Number(index);
}

const RADIX: Readonly<Record<string, number>> = { d: 10, b: 2, o: 8, x: 16, X: 16 };

function formatted(verb: string, value: unknown, precision: number): string {
  const radix = RADIX[verb];
  if (typeof value === 'bigint' && radix)
    return verb === 'X' ? value.toString(16).toUpperCase() : value.toString(radix);
  if (typeof value === 'number' && verb === 'f') return value.toFixed(precision);
  if (verb === 's' && ['string', 'bigint', 'number', 'boolean'].includes(typeof value)) return String(value);
  throw new Error(`error during formatting: %${verb} does not take this value`);
}
