// Where Go's YAML 1.1 scanner and the `yaml` package's YAML 1.2 part ways.
import { parseAllDocuments, visit, type Document, type YAMLError } from 'yaml';
import { toStrictYaml, type StrictYaml } from './strict-yaml.ts';

const OPTIONS = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;

export interface SyntaxFault {
  message: string;
  offset: number;
  code: YAMLError['code'];
}

/** The nodes' ranges refer to `text`. */
interface Parsed extends StrictYaml {
  documents: Document.Parsed[];
}

export function parseYaml(original: string, { keepSourceTokens = false } = {}): Parsed {
  const options = { ...OPTIONS, keepSourceTokens };
  // A lone carriage return ends a line too.
  const strict = toStrictYaml(original.replace(/\r(?!\n)/g, '\n'));
  return { ...strict, documents: parseAllDocuments(strict.text, options) };
}

function isRefusedByGo({ code, message }: YAMLError): boolean {
  return !(code === 'MISSING_CHAR' && message.startsWith('Comments must be separated'));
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
