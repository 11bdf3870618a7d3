import type { Document as YamlDocument } from 'yaml';
import { messageOf } from '../base/errors.ts';
import { checkHeap } from '../base/memory.ts';
import { withoutQuotation } from '../base/secrets.ts';
import { formatCount } from '../base/text.ts';
import type { Document, DocumentFault, Value } from './document.ts';
import { parseYaml, syntaxFault, type SyntaxFault } from './go-yaml.ts';
import { KUBECTL_MESSAGE, KUBECTL_MESSAGE_PROBLEM } from './kubectl-message.ts';
import { countMatches, MAX_OBJECT_BYTES, offsetPastValues } from './limits.ts';
import { hintForLine } from './line-hints.ts';
import type { Source } from './source.ts';
import { TreeBuilder, TreeFault, type Size } from './tree.ts';

/** Text to parse that is not the source's own, such as a block string inside it. */
export interface Excerpt {
  text: string;
  /** Turns an offset in `text` into one in the source. */
  toSource: (offset: number) => number;
  /** What aliases have stood for so far, for excerpts that share one limit. */
  aliased?: Size;
}

const MAX_VALUES = 500_000;
const TOO_DEEP = { kind: 'limit', message: 'the document is nested too deeply', hint: 'Flatten it.' } as const;
const NOT_YAML_TEXT = /[^\t\n\r\x20-\x7E\x85\xA0-\uFFFD\u{10000}-\u{10FFFF}]/u;

/**
 * Reads YAML or JSON as Kubernetes programs do. Gives at least one document, and never throws on bad text.
 * To most of them, text that starts with `{` is strict JSON. `mayBeFlowYaml` says what may be YAML even so.
 */
export function parseDocuments(
  source: Source,
  excerpt: Excerpt = { text: source.text, toSource: (offset) => offset },
  mayBeFlowYaml?: (value: Value) => boolean,
): [Document, ...Document[]] {
  const isJson = excerpt.text.trimStart().startsWith('{') && !excerpt.text.startsWith('\uFEFF');
  const strict = parseAs(source, excerpt, isJson);
  if (!isJson || !mayBeFlowYaml || strict[0].fault?.kind !== 'syntax' || /^\s*\{[{%]/.test(excerpt.text)) return strict;
  const flow = parseAs(source, excerpt, false);
  return !flow[0].fault && mayBeFlowYaml(flow[0].value) ? flow : strict;
}

/** For text that is to be edited, which its reader has accepted already. */
export function parseForEditing(source: Source): [Document, ...Document[]] {
  return parseDocuments(source, undefined, () => true);
}

function parseAs(source: Source, excerpt: Excerpt, isJson: boolean): [Document, ...Document[]] {
  const { text, toSource, aliased = { values: 0, characters: 0 } } = excerpt;
  const start = toSource(0);
  const empty: Document = { source, value: null, span: { start, end: start }, isJson, duplicates: [] };
  const failed = (fault: DocumentFault): Document => ({
    ...empty,
    fault: { ...fault, offset: toSource(fault.offset) },
  });

  const limit = sizeFault(text) ?? nestingFault(text) ?? densityFault(text);
  if (limit) return [failed(limit)];
  checkHeap(bytesToParse(text), source.file);
  const fault = isJson ? jsonFault(text) : characterFault(text, source.malformed);
  if (fault) return [failed(fault)];

  const yaml = parseYaml(text);
  const build = (parsed: YamlDocument.Parsed): Document => {
    const error = isJson && parsed.errors.length === 0 ? undefined : syntaxFault(parsed, yaml.text);
    if (error) return failed(yamlFault({ ...error, offset: yaml.toOriginal(error.offset) }, text));
    try {
      const builder = new TreeBuilder((offset) => toSource(yaml.toOriginal(offset)), aliased);
      return { ...empty, ...builder.build(parsed.contents, []), duplicates: builder.duplicates };
    } catch (error) {
      if (error instanceof TreeFault) return failed({ ...error.fault, offset: yaml.toOriginal(error.fault.offset) });
      throw error;
    }
  };
  const documents: Document[] = [];
  for (const parsed of yaml.documents) {
    documents.push(build(parsed));
    // The limits on aliases are the file's, so what follows would only repeat the fault.
    if (documents.at(-1)?.fault?.kind === 'limit') break;
  }
  const [first = empty, ...rest] = documents;
  return [first, ...rest];
}

/** The most that the `yaml` package and `TreeBuilder` hold at once. The package joins a quoted string a character at a time. */
function bytesToParse(text: string): number {
  let quoted = 0;
  for (const [string] of text.matchAll(/"(?:[^"\\]+|\\[^]){0,10000}"?/g)) quoted += string.length;
  const values = countMatches(text, /[,[{]|[-:?]\s/g);
  return 1500 * values + 250 * countMatches(text, /\n/g) + 32 * quoted + 4 * text.length;
}

function sizeFault(text: string): DocumentFault | undefined {
  if (text.length <= MAX_OBJECT_BYTES) return undefined;
  const message = `the document is over the limit of ${MAX_OBJECT_BYTES / 2 ** 20} MiB`;
  return { kind: 'limit', message, hint: 'Split it.', offset: 0 };
}

/** A rough count, far past the real limit, that spares the parser text on which it would take minutes. */
function nestingFault(text: string): DocumentFault | undefined {
  let depth = 0;
  for (const { 0: token, index: offset } of text.matchAll(/[[{]|[\]}]|(?:[-?] ){1000}/g)) {
    depth = ']}'.includes(token) ? Math.max(0, depth - 1) : depth + token.length;
    if (depth > 1000) return { ...TOO_DEEP, offset };
  }
  return undefined;
}

function densityFault(text: string): DocumentFault | undefined {
  const offset = offsetPastValues(text, MAX_VALUES);
  if (offset === undefined) return undefined;
  return {
    kind: 'limit',
    message: `the YAML or JSON has over ${formatCount(MAX_VALUES)} values`,
    hint: 'Split it.',
    offset,
  };
}

function characterFault(text: string, malformed: boolean | undefined): DocumentFault | undefined {
  const offset = malformed ? text.indexOf('\uFFFD') : text.search(NOT_YAML_TEXT);
  if (offset < 0) return undefined;
  const message = malformed ? 'the file is not UTF-8 text' : 'YAML does not allow this control character';
  return { kind: 'syntax', message, hint: 'Remove the character, or save the file as UTF-8.', offset };
}

function jsonFault(text: string): DocumentFault | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const reason = messageOf(error);
    return {
      kind: 'syntax',
      // Node's message may quote the text, which may hold a secret.
      message: `invalid JSON: ${reason.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '')}`,
      hint: TEMPLATE.test(text)
        ? TEMPLATE_HINT
        : 'Text that starts with "{" is read as strict JSON: no comments, trailing commas or unquoted keys.',
      offset: jsonFaultOffset(reason, text),
    };
  }
}

/** Node gives a position, or else quotes the text from ten characters before the fault. */
function jsonFaultOffset(reason: string, text: string): number {
  const position = /at position (\d+)/.exec(reason)?.[1];
  if (position !== undefined) return Number(position);
  if (reason.includes('end of JSON')) return text.trimEnd().length;
  const quoted = /, \.\.\."(.*)"(\.\.\.)? is not/s.exec(reason)?.[1];
  return quoted === undefined ? 0 : text.indexOf(quoted) + 10;
}

const TEMPLATE = /\{\{|\{%|[%$]\{/;
const TEMPLATE_HINT = 'This looks like a template: render it first, and check the result.';

function yamlFault({ code, message, offset }: SyntaxFault, text: string): DocumentFault {
  if (code === 'RESOURCE_EXHAUSTION') return { ...TOO_DEEP, offset };
  const line = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0] ?? '';
  const stray = text.search(KUBECTL_MESSAGE);
  if (stray >= 0) return { kind: 'syntax', ...KUBECTL_MESSAGE_PROBLEM, offset: stray };
  const hint = TEMPLATE.test(text)
    ? TEMPLATE_HINT
    : (hintForLine(line) ?? 'Check the indentation, quotes and brackets on this line and the one before.');
  return { kind: 'syntax', message: `invalid YAML: ${withoutQuotation(message)}`, hint, offset };
}
