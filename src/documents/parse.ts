import type { Document as YamlDocument } from 'yaml';
import { messageOf } from '../base/errors.ts';
import type { Document, DocumentFault } from './document.ts';
import { parseYaml, syntaxFault, type SyntaxFault } from './go-yaml.ts';
import type { Source } from './source.ts';
import { TreeBuilder, TreeFault } from './tree.ts';

/** Text to parse that is not the source's own, such as a block string inside it. */
export interface Excerpt {
  text: string;
  /** Turns an offset in `text` into one in the source. */
  toSource: (offset: number) => number;
}

const NOT_YAML_TEXT = /[^\t\n\r\x20-\x7E\x85\xA0-\uFFFD\u{10000}-\u{10FFFF}]/u;

/** Reads YAML or JSON as Kubernetes programs do. Gives at least one document, and never throws on bad text. */
export function parseDocuments(source: Source, excerpt?: Excerpt): [Document, ...Document[]] {
  const { text, toSource } = excerpt ?? { text: source.text, toSource: (offset: number) => offset };
  const isJson = text.trimStart().startsWith('{') && !text.startsWith('\uFEFF');
  const start = toSource(0);
  const empty: Document = { source, value: null, span: { start, end: start }, isJson, duplicates: [] };
  const failed = (fault: DocumentFault): Document => ({
    ...empty,
    fault: { ...fault, offset: toSource(fault.offset) },
  });

  const fault = isJson ? jsonFault(text) : characterFault(text, source.malformed);
  if (fault) return [failed(fault)];

  const yaml = parseYaml(text);
  const build = (parsed: YamlDocument.Parsed): Document => {
    const error = isJson && parsed.errors.length === 0 ? undefined : syntaxFault(parsed, yaml.text);
    if (error) return failed(yamlFault({ ...error, offset: yaml.toOriginal(error.offset) }, text));
    try {
      const builder = new TreeBuilder((offset) => toSource(yaml.toOriginal(offset)));
      return { ...empty, ...builder.build(parsed.contents, []), duplicates: builder.duplicates };
    } catch (error) {
      if (error instanceof TreeFault) return failed({ ...error.fault, offset: yaml.toOriginal(error.fault.offset) });
      throw error;
    }
  };
  const [first = empty, ...rest] = yaml.documents.map(build);
  return [first, ...rest];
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
    const position = /at position (\d+)/.exec(reason)?.[1];
    return {
      kind: 'syntax',
      // Node's message may quote the text, which may hold a secret.
      message: `invalid JSON: ${reason.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '')}`,
      hint: 'Text that starts with "{" is read as strict JSON: no comments, trailing commas or unquoted keys.',
      offset: Number(position ?? (reason.includes('end of JSON') ? text.trimEnd().length : 0)),
    };
  }
}

function yamlFault({ code, message, offset }: SyntaxFault, text: string): DocumentFault {
  if (code === 'RESOURCE_EXHAUSTION') {
    return { kind: 'limit', message: 'the document is nested too deeply', hint: 'Flatten it.', offset };
  }
  let hint = 'Check the indentation, quotes and brackets on this line and the one before.';
  if (code === 'TAB_AS_INDENT') hint = 'Indent with spaces.';
  if (/\{\{|\{%/.test(text)) hint = 'This looks like a template: render it first, and check the result.';
  return { kind: 'syntax', message: `invalid YAML: ${message}`, hint, offset };
}
