// What counts as a secret, and how it is kept out of everything that Stowage shows.
import { entriesIn, valueAfter, type Range } from './yaml-scan.ts';

export const HIDDEN = '***';
/** The mode of a file that holds a secret. */
export const PRIVATE_MODE = 0o600;

/** How the name of a field, flag or variable ends if its value is a secret. */
const NAME =
  '(?:pass(?:word|wd|phrase)|secret|token|credentials?|authorization|connection[-_]?string|key[-_]?data|' +
  '(?:access|account|api|certificate|encryption|license|private|secret)[-_]?keys?)';
const SECRET_NAME = new RegExp(`${NAME}$`, 'i');
/** Every value under one of these is a secret, whatever its name. */
const SECRET_LIST = /^(?:(?:extra)?env(?:s|vars)?|environment|httpHeaders)$/i;
/** The keys in such a list that only name a variable, or say where its value is. */
const REFERENCE = /^(?:name|key|optional|apiVersion|fieldPath|resource|containerName|divisor)$/;
const NO_SECRET = /^(?:true|false|null|~|""|''|\{\}|\[\]|),?$/;

/** Secrets that show in any text, by their own shape. The group of each pattern is the secret. */
const IN_TEXT = [
  // A password in a URL, unescaped characters and all. Digits alone are a port.
  /:\/\/[^\s/:"[]*:(?!\d*(?:[/\s"',;:)\\]|$))((?:(?!:\/\/)[^\n"@]){1,999}(?:@(?:(?!:\/\/)[^\s"@]){0,999}(?=@))*)@/dg,
  /\bhttps?:\/\/([^\s/:"@]+)@[^\s/"@]*(?![^\s/"])/dgi,
  // The same without a scheme, as in a proxy's address or an image.
  /(?<![\w./:%-])[\w.%-]+:(?!\/)([^\s"':]{1,200})@(?!sha\d+:)[\w.-]+[:/]\w/dg,
  // A flag, a variable or a URL's parameter.
  new RegExp(`${NAME}=(?!(?:true|false)\\b)["']?((?<=")[^"\\n]+|(?<=')[^'\\n]+|[^\\s"']*[^\\s"',\\]}])`, 'dgi'),
  /\bBearer (?![a-z]+\b(?![.~+/=-]\w))([\w.~+/=-]+)/dg,
  /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/dg,
  /(-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*-----|$))/dg,
];
/** A flag whose value is the next word or list item. In a sentence, the next word is no value. */
const SPACED_FLAG = new RegExp(`(?<![\\w-])--[\\w-]*${NAME}["']?[\\s,]+(?:-\\s+)?["']?([^\\s"'-][^\\s"']*)`, 'dgi');
/** With its further lines. */
const BASE64 = /(?<![\w+/])[\w+/]{24,}=*(?:[\s#\\]+[\w+/=]{8,}(?![\w+/=]|["']?:))*/g;

/** Too short and simple for any pattern, as are most names, numbers and times. It spares them the search. */
const PLAIN = /^(?:[\w./-]{0,19}|[\d:.TZ-]+)$/;

/** For a message, a name or a URL. */
export function hideSecrets(text: string): string {
  return cover(text, matchesOf(text, IN_TEXT), () => HIDDEN);
}

/** For the text of a YAML or JSON file, valid or not. Each line stays a line; with `keepColumns`, as long as it was. */
export function hideSecretsInFile(text: string, { keepColumns = false } = {}): string {
  return cover(text, secretsInFile(text), (secret) => (keepColumns ? '*'.repeat(secret.length) : HIDDEN));
}

/** For plain data: a copy of the same shape. `path` has the keys that lead to it, if it is a part. */
export function hideSecretsInData<T>(value: T, path: readonly string[] = []): T {
  return hidden(
    value,
    path.at(-1) ?? '',
    path.some((key) => SECRET_LIST.test(key)),
  ) as T;
}

/** A YAML parser's message without the alias, tag or other text that it quotes: an unquoted password may be that. */
export function withoutQuotation(message: string): string {
  return message.replace(/(?<=\w): .*| "[^"]{3,}"| !\S+/gs, '');
}

/** Whether a file has a secret that `earlier`, its former text, does not. */
export function holdsSecret(text: string, earlier = ''): boolean {
  const secretsOf = (file: string): string[] => secretsInFile(file).map(({ start, end }) => file.slice(start, end));
  const known = new Set(secretsOf(earlier));
  return secretsOf(text).some((secret) => !known.has(secret));
}

function hidden(value: unknown, key: string, isInList: boolean): unknown {
  if (typeof value === 'string') {
    const isSecret = SECRET_NAME.test(key) || (isInList && !REFERENCE.test(key));
    if (isSecret && value) return HIDDEN;
    return PLAIN.test(value) ? value : hideSecretsInFile(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  const isList = isInList || SECRET_LIST.test(key);
  if (Array.isArray(value)) return value.map((item) => hidden(item, key, isList));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, hidden(item, name, isList)]));
}

function secretsInFile(file: string): Range[] {
  // Both keep every offset. The second lays bare a document that is inside a quoted string.
  const text = file.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
  const unescaped = text.replaceAll('\\n', ' \n').replaceAll('\\"', ' "');
  const encoded = [...text.matchAll(BASE64)]
    .filter(([run]) => secretsInFile(Buffer.from(run, 'base64').toString('latin1')).length > 0)
    .map(({ 0: run, index }) => ({ start: index, end: index + run.length }));
  return [...new Set([text, unescaped])]
    .flatMap((each) => [...matchesOf(each, [...IN_TEXT, SPACED_FLAG]), ...secretFields(each)])
    .concat(encoded);
}

/** The values that are secrets by their place: their key, the list that they are in, or an alias from such a place. */
function secretFields(text: string): Range[] {
  const textOf = ({ start, end }: Range): string => text.slice(start, end);
  const scalarsIn = (range: Range, isSecret: (key: string) => boolean): Range[] =>
    entriesIn(text, range, (key, isMapping) => isSecret(key) && !isMapping());
  const whole = { start: 0, end: text.length };
  const inList = (list: Range): Range[] => [
    ...scalarsIn(list, (key) => !REFERENCE.test(key)),
    ...matchesOf(textOf(list), [/(?:- |[[,] ?)["']?\w+=(.+)/dg], list.start),
  ];

  const lists = entriesIn(text, whole, (key) => SECRET_LIST.test(key));
  const fields = [
    ...scalarsIn(whole, (key) => SECRET_NAME.test(key)),
    ...lists.flatMap(inList),
    ...namedValues(text),
    ...entriesIn(text, whole, (key) => key === 'stringData').flatMap((data) => scalarsIn(data, () => true)),
    // A Secret's values are words. A ConfigMap's may be documents, which findings point into.
    ...entriesIn(text, whole, (key, isMapping) => key === 'data' && isMapping())
      .flatMap((data) => scalarsIn(data, () => true))
      .filter((value) => !/:[\s"{[]/.test(textOf(value))),
  ];
  const aliases = new Set([...fields, ...lists].flatMap((value) => /^\*([\w-]+)/.exec(textOf(value))?.[1] ?? []));
  const anchored = aliases.size > 0 ? anchoredValues(text, aliases) : [];
  return [...fields, ...anchored].filter((value) => !NO_SECRET.test(textOf(value).trim()));
}

/** The `value` after a `name` that is a variable's or a secret's, as in a patch, or in kubeadm's `extraArgs`. */
function namedValues(text: string): Range[] {
  const values: Range[] = [];
  for (const match of text.matchAll(/\bname[ "']*:[ "']*([\w.-]+)[\s"',#-]+(value)[ "']*:/dg)) {
    const [{ 0: pair, 1: name = '', index }, key] = [match, match.indices![2]![0]];
    const isSecret = SECRET_NAME.test(name) || /^[A-Z][A-Z\d_]+$/.test(name);
    if (isSecret && index >= (values.at(-1)?.end ?? 0)) values.push(valueAfter(text, key, index + pair.length));
  }
  return values;
}

function anchoredValues(text: string, names: ReadonlySet<string>): Range[] {
  const values: Range[] = [];
  for (const { 0: anchor, 1: name = '', index } of text.matchAll(/&([\w-]+)/g)) {
    if (names.has(name) && index >= (values.at(-1)?.end ?? 0))
      values.push(valueAfter(text, index, index + anchor.length));
  }
  return values;
}

function matchesOf(text: string, patterns: readonly RegExp[], offset = 0): Range[] {
  return patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ indices }) => {
      const [start, end] = indices![1]!;
      return { start: offset + start, end: offset + end };
    }),
  );
}

/** Puts a mask on each line's part of the ranges. Indentation and line ends stay. */
function cover(text: string, ranges: Range[], mask: (secret: string) => string): string {
  const merged: Range[] = [];
  for (const { start, end } of ranges.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  const parts = merged.map(
    ({ start, end }, index) =>
      text.slice(merged[index - 1]?.end, start) + text.slice(start, end).replace(/\S(?:.*\S)?/g, mask),
  );
  return parts.join('') + text.slice(merged.at(-1)?.end);
}
