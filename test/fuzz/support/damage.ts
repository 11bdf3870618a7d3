// Turns valid input into input that is nearly valid, which gets much further than random bytes do.
import fc from 'fast-check';
import { parse, stringify } from 'yaml';

const NUMBERS = [0, -1, 1, 2, 3, 0.5, 2 ** 31 - 1, -(2 ** 31), 2 ** 53, 1e300];
const WORDS = [
  ...NUMBERS.map(String),
  ...'~ ~x~true~null~NaN~Inf~0%~200%~1m~1e999~9Ei~-1Gi~0s~-1h~9999999h'.split('~'),
  ...'__proto__ constructor 0000-00-00 9999-12-31T23:59:59Z {} [] [null] {"a":null} \u{1F600}'.split(' '),
  ...',:;=/.*()[]{}"\\#!|\n\0-'.split(''),
];
const AMOUNTS = ['0', '1n', '1500m', '2147483647', '9223372036854775807', '9Ei', '1e30', '1e400', '99e999'];
const OTHERS = [null, true, [], {}, [null], [[]], [{}], [''], { '': '' }, { name: null }];

/** Each number picks one of whatever there is to choose from. */
type Edit = [number, number, number, number];

const anyNumber = fc.noBias(fc.nat());
const edits = fc.array(fc.tuple(anyNumber, anyNumber, anyNumber, anyNumber), { minLength: 1, maxLength: 3 });
const pick = <T>(choices: readonly T[], number: number) => choices[number % choices.length]!;

/** Drops, repeats or replaces a word or a sign, or cuts the text short. */
function editText(text: string, [where, how, what]: Edit) {
  const tokens: string[] = text.match(/\w+|[^]/g) ?? [''];
  const at = where % tokens.length;
  const word = pick(WORDS, what);
  const replacements = [word, word, word + tokens[at], '', tokens[at]!.repeat(2), pick(tokens, what)];
  return (how % 13 === 0 ? tokens.slice(0, at) : tokens.with(at, pick(replacements, how))).join('');
}

function slotsOf(value: any): [parent: any, key: string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key] as [any, string], ...slotsOf(value[key])]);
}

function editValue(root: unknown, [where, how, what, more]: Edit) {
  // Without these two an object is not read at all.
  const slots = slotsOf(root).filter(([, key]) => key !== 'apiVersion' && key !== 'kind');
  if (slots.length === 0) return;
  const [parent, key] = pick(slots, where);
  const old = parent[key];
  const next: Edit = [more, what, how, where];
  if (how % 8 === 0) parent[key] = structuredClone(pick([...OTHERS, ...NUMBERS, ...WORDS.slice(8, 16)], what));
  else if (how % 8 === 1) {
    // What a field of the same name holds, so that references dangle, repeat and run in circles.
    const namesakes = slots.filter(([, other]) => other === key || (typeof old === 'string' && other === 'name'));
    const [holder, field] = pick(namesakes, what);
    parent[key] = structuredClone(holder[field]);
  } else if (typeof old === 'number') parent[key] = pick(NUMBERS, what);
  else if (typeof old === 'boolean') parent[key] = !old;
  else if (typeof old === 'string' && how % 8 > 2) parent[key] = editString(old, next);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1, ...(what % 2 ? [] : [old, structuredClone(old)]));
  else if (what % 4 === 0)
    Object.defineProperty(parent, pick(WORDS, more), {
      value: old,
      enumerable: true,
      writable: true,
      configurable: true,
    });
  else delete parent[key];
}

/** One that holds a document has that edited. */
function editString(text: string, edit: Edit) {
  if (/^\d+[a-z]{0,2}$/i.test(text) && edit[0] % 4 > 0) return pick(AMOUNTS, edit[2]);
  if (!/\n|^\{/.test(text)) return edit[3] % 2 ? pick(WORDS, edit[2]) : editText(text, edit);
  try {
    const inner = parse(text, { logLevel: 'error' });
    editValue(inner, edit);
    return text.startsWith('{') ? JSON.stringify(inner) : stringify(inner);
  } catch {
    return editText(text, edit);
  }
}

export const oneOf = <T>(choices: readonly T[]) => anyNumber.map((number) => pick(choices, number));

export const oddWord = oneOf(WORDS);

export const damagedText = (text: string) => edits.map((all) => all.reduce(editText, text));

export const damaged = <T>(value: T) =>
  edits.map((all): T => {
    const copy = JSON.parse(JSON.stringify(value));
    for (const edit of all) editValue(copy, edit);
    return copy;
  });

export const damagedJson = (text: string) =>
  fc.oneof(
    damagedText(text),
    damaged(JSON.parse(text)).map((value) => JSON.stringify(value)),
  );

/** `STOWAGE_TEST_FUZZ=N` makes N times as many runs, with N as the seed. */
export function runs(count: number) {
  const factor = Number(process.env['STOWAGE_TEST_FUZZ'] ?? 1);
  return { seed: factor, numRuns: count * factor, endOnFailure: true };
}
