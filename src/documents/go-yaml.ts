// Where Go's YAML 1.1 scanner and the `yaml` package's YAML 1.2 part ways.
import { parseAllDocuments, visit, type Document, type YAMLError } from 'yaml';

const OPTIONS = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;
/** How many characters may be parsed again while mending indentation. */
const MENDING_BUDGET = 1_000_000;

export interface SyntaxFault {
  message: string;
  offset: number;
  code: YAMLError['code'];
}

interface Parsed {
  documents: Document.Parsed[];
  /** The text that the nodes' ranges refer to. */
  text: string;
  toOriginal: (offset: number) => number;
}

/** Go lets a bracket or a quote go on at any indentation, so such lines are indented and the text is parsed again. */
export function parseYaml(original: string, { keepSourceTokens = false } = {}): Parsed {
  const options = { ...OPTIONS, keepSourceTokens };
  // A lone carriage return ends a line too.
  let text = original.replace(/\r(?!\n)/g, '\n');
  const plain: Parsed = { documents: parseAllDocuments(text, options), text, toOriginal: (offset) => offset };
  const padded: number[] = [];
  const padding = ' '.repeat(
    1 + (text.match(/^[ -]+/gm) ?? []).reduce((most, { length }) => Math.max(most, length), 0),
  );
  let { documents } = plain;
  for (let spent = 0; spent < MENDING_BUDGET; spent += text.length) {
    const error = documents.flatMap(({ errors }) => errors).find(isRefusedByGo);
    if (error === undefined) {
      const toOriginal = (offset: number): number =>
        offset - padded.filter((at) => at < offset).length * padding.length;
      return { documents, text, toOriginal };
    }
    const at = underIndentedLine(error, text);
    if (at === undefined || at <= (padded.at(-1) ?? -1)) break;
    padded.push(at);
    text = text.slice(0, at) + padding + text.slice(at);
    documents = parseAllDocuments(text, options);
  }
  return plain;
}

function isRefusedByGo({ code, message }: YAMLError): boolean {
  return !(code === 'MISSING_CHAR' && message.startsWith('Comments must be separated'));
}

function underIndentedLine({ message, pos: [offset] }: YAMLError, text: string): number | undefined {
  if (!/must be sufficiently indented|^Missing closing .quote/.test(message)) return undefined;
  const next = offset + text.slice(offset).search(/\S/);
  const start = text.lastIndexOf('\n', next) + 1;
  return next < offset || /^(---|\.\.\.)(\s|$)/.test(text.slice(start, start + 4)) ? undefined : start;
}

/** The first thing in a document that Go's scanner refuses. */
export function syntaxFault(document: Document.Parsed, text: string): SyntaxFault | undefined {
  const error = document.errors.find(isRefusedByGo);
  if (error) return { code: error.code, message: error.message, offset: error.pos[0] };

  const [start, , end] = document.range;
  let tabs = Array.from(text.slice(start, end).matchAll(/^\t/gm), ({ index }) => start + index);
  const allowTabs = (from = 0, to = 0): void => {
    tabs = tabs.filter((tab) => tab < from || tab >= to);
  };
  let fault: SyntaxFault | undefined;
  visit(document, {
    Collection(_, { flow, range }) {
      if (flow) allowTabs(range?.[0], range?.[1]);
    },
    Scalar(key, { type, range }, ancestors) {
      const [from = 0, to = 0] = range ?? [];
      if (type?.startsWith('QUOTE')) allowTabs(from, to);
      const inFlow = ancestors.some((node) => 'flow' in node && node.flow);
      const message = scalarFault(type, text.slice(from, to), inFlow, key === 'key' ? text.slice(to, to + 2) : '');
      if (message) fault ??= { code: 'UNEXPECTED_TOKEN', message, offset: from };
    },
  });
  const [tab] = tabs;
  return (
    fault ??
    (tab === undefined ? undefined : { code: 'TAB_AS_INDENT', message: 'the line starts with a tab', offset: tab })
  );
}

function scalarFault(
  type: string | undefined,
  written: string,
  inFlow: boolean,
  following: string,
): string | undefined {
  if (type === 'QUOTE_DOUBLE' && written.match(/\\./g)?.includes('\\/')) return 'Go does not know the escape "\\/"';
  if (type !== 'PLAIN' || !inFlow) return undefined;
  if (written.includes('?')) return 'inside brackets, text with "?" needs quotes';
  return /^:[,}\]]/.test(following) ? 'inside brackets, ":" needs a space after it' : undefined;
}
