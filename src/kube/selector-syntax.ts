import type { SelectorRequirement } from './objects/meta.ts';
import type { Requirements } from './selectors.ts';
import { nodeSelectorTermFaults } from './validation.ts';

const TOKEN = /[!=]=|[=!(),<>]|[^=!(),<> \t\r\n]+/g;
const COMPARISONS = new Map([
  ['=', 'In'],
  ['==', 'In'],
  ['!=', 'NotIn'],
  ['>', 'Gt'],
  ['<', 'Lt'],
]);
const SET_OPERATORS = new Map([
  ['in', 'In'],
  ['notin', 'NotIn'],
]);

/**
 * Reads a selector as `kubectl --selector` takes it, such as `tier in (web,api),!canary`.
 * Undefined if Kubernetes would refuse it. Empty text has no requirements, so it matches everything.
 */
export function parseSelector(text: string): Requirements | undefined {
  const tokens = text.match(TOKEN);
  if (!tokens) return [];
  const requirements = splitAtCommas(tokens).map(readRequirement);
  if (!requirements.every((requirement) => requirement !== undefined)) return undefined;
  return nodeSelectorTermFaults({ matchExpressions: requirements }).length === 0 ? requirements : undefined;
}

/** Commas inside parentheses do not count. */
function splitAtCommas(tokens: readonly string[]): string[][] {
  const parts: string[][] = [[]];
  let inSet = false;
  for (const token of tokens) {
    if (token === '(' || token === ')') inSet = token === '(';
    if (token === ',' && !inSet) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}

/** Keys and values are checked afterwards, which also turns away a symbol in the place of one. */
function readRequirement([key, word, ...rest]: readonly string[]): SelectorRequirement | undefined {
  if (key === undefined) return undefined;
  if (word === undefined) return { key, operator: 'Exists' };
  if (key === '!') return rest.length === 0 ? { key: word, operator: 'DoesNotExist' } : undefined;
  const isSet = SET_OPERATORS.has(word) && rest[0] === '(' && rest.at(-1) === ')';
  // Go's parser takes commas in pairs, and wants a value after each pair.
  if (isSet && /[^,](?:,,)+\)$/.test(rest.join(''))) return undefined;
  const operator = (isSet ? SET_OPERATORS : COMPARISONS).get(word);
  const values = (isSet ? splitAtCommas(rest.slice(1, -1)) : [rest]).map(readValue);
  return operator && values.every((value) => value !== undefined) ? { key, operator, values } : undefined;
}

/** A value may be empty. */
function readValue([value = '', ...extra]: readonly string[]): string | undefined {
  return extra.length > 0 ? undefined : value;
}
