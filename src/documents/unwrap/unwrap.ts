import { isMapping, nearestSpan, type Document, type Mapping, type Path, type Value } from '../document.ts';
import { Findings } from '../findings.ts';
import { parseDocuments } from '../parse.ts';
import { DOCUMENT_RULES } from '../rules.ts';
import type { Range } from '../source.ts';
import { withoutComments } from '../template.ts';
import { mappingAt } from '../values.ts';
import { assemble } from './assemble.ts';
import { decodedString } from './base64.ts';
import { declaresConfig, explainFault, startsAsYaml, textAround } from './broken.ts';
import { excerptOf } from './excerpt.ts';
import { ignoredDocument, notFirst, type FileContents, type Recognise, type Step } from './found.ts';
import { WRAPPER_RULES } from './rules.ts';
import type { Claim, Place, WrapperContext } from './wrapper.ts';
import { WRAPPERS } from './wrappers.ts';

/** How many strings deep a config is looked for. */
const MAX_NESTING = 4;

/** What the search must be told of the programs, and of the files around. */
export interface Recognisers extends Pick<Place, 'argumentsOf'> {
  recognise: Recognise;
  /** Its configs go to the API server, so a file may hold any number. */
  isApiObject: (program: string) => boolean;
  /** True of any text that holds a program's config. */
  mentionsConfig: (text: string) => boolean;
  /** False of a config whose program takes a leading `{` for strict JSON. */
  mayBeFlowYaml: (value: Value) => boolean;
  /** False when configs are to be edited, which cannot be done inside base64. */
  opensBase64: boolean;
  /** The documents of the other files in the folder whose text matches. */
  neighbours(pattern: RegExp): Document[];
}

/** True of any text in which `unwrap` could find something. */
export function isWorthParsing(text: string, { mentionsConfig }: Pick<Recognisers, 'mentionsConfig'>): boolean {
  return mentionsConfig(text) || WRAPPERS.some(({ marker }) => marker?.test(text));
}

/** True of any text that a wrapper elsewhere may consult, as for a release. */
export function isConsulted(text: string): boolean {
  return WRAPPERS.some(({ consults }) => consults?.test(text));
}

/** Finds the configs in a file's documents, however deep, and the programs that are pointed at one. */
export function unwrap(documents: readonly [Document, ...Document[]], recognisers: Recognisers): FileContents {
  const search = new Search(documents, recognisers);
  search.text(documents, { start: 0, end: documents[0].source.text.length }, [], {});
  return search.contents;
}

/** Where the search is. */
interface Cursor {
  document: Document;
  index: number;
  /** To the string that `document` was read from. */
  steps: readonly Step[];
  around: WrapperContext;
}

class Search {
  readonly contents: FileContents = { configs: [], pointers: [], commandLines: [], findings: [] };
  private readonly documents: readonly Document[];
  private readonly recognisers: Recognisers;
  /** Values that need no second visit: those that aliases share, and those that a wrapper made a config of. */
  private readonly visited = new Set<Value>();

  constructor(documents: readonly Document[], recognisers: Recognisers) {
    this.documents = documents;
    this.recognisers = recognisers;
  }

  text(documents: readonly Document[], range: Range, steps: readonly Step[], around: WrapperContext): void {
    const { findings, configs } = this.contents;
    const met = new Set<string>();
    for (const [index, document] of documents.entries()) {
      const program = isMapping(document.value) ? this.recognisers.recognise(document.value) : undefined;
      const cursor = { document, index, steps, around };
      if (document.fault) this.reportFault(document, range);
      else if (program === undefined) this.visit(document.value, [], cursor);
      else if (met.has(program)) findings.push(...ignoredDocument(document, program));
      else {
        const isFile = !this.recognisers.isApiObject(program);
        if (isFile) met.add(program);
        const opened = this.open(document.value as Mapping, [], cursor);
        configs.push({ ...opened, program, document, site: { steps: [...steps, { document: index, path: [] }] } });
        if (isFile && index > 0 && opened.title === around.title) findings.push(...notFirst(document, program));
      }
    }
  }

  /** Other people's broken YAML is not ours to report. */
  private reportFault(document: Document, range: Range): void {
    const text = textAround(document, document.part ?? range);
    const { recognise, mentionsConfig } = this.recognisers;
    const isOurs =
      // Text past a limit may be sound, and hold a config in any form.
      (document.fault?.kind === 'limit' && mentionsConfig(text)) ||
      (mentionsConfig(text) && declaresConfig(text, recognise)) ||
      WRAPPERS.some(({ marker, onlyPoints }) => !onlyPoints && marker?.test(withoutComments(text)));
    if (isOurs) this.contents.findings.push(...explainFault(document, text));
  }

  private visit(value: Value, path: Path, cursor: Cursor): void {
    if (typeof value === 'string') return this.string(value, path, cursor);
    if (typeof value !== 'object' || value === null || this.visited.has(value)) return;
    this.visited.add(value);
    if (Array.isArray(value)) return value.forEach((item, index) => this.visit(item, [...path, index], cursor));

    const program = isCompleteConfig(value) ? this.recognisers.recognise(value) : undefined;
    if (program) return this.claim({ program, body: [] }, path, cursor);
    const inside = { ...cursor, around: this.open(value, path, cursor) };
    // Annotations hold a copy of the last applied object.
    for (const [key, each] of Object.entries(value)) if (key !== 'metadata') this.visit(each, [...path, key], inside);
  }

  private string(written: string, path: Path, { document, index, steps, around }: Cursor): void {
    const decoded = this.recognisers.opensBase64 ? decodedString(written) : undefined;
    const text = decoded ?? written;
    const isCandidate = /\n|^\s*\{/.test(text) && isWorthParsing(text, this.recognisers);
    if (!isCandidate) return;
    if (steps.length === MAX_NESTING) {
      const findings = new Findings(document, DOCUMENT_RULES);
      const message = `this text may hold a config, but is over ${MAX_NESTING} strings deep`;
      findings.add('limit', path, message, 'Check the config in a file of its own.');
      this.contents.findings.push(...findings.list);
      return;
    }
    const span = nearestSpan(document, path);
    // A finding in decoded text can only point at the start of the base64.
    const excerpt = decoded ? { text, toSource: () => span.start } : excerptOf(document.source, span, text);
    const documents = parseDocuments(document.source, excerpt, this.recognisers.mayBeFlowYaml);
    if (documents.some(({ fault }) => fault) && !startsAsYaml(text)) return;
    this.text(documents, span, [...steps, { document: index, path }], {
      title: decoded ? 'base64' : 'YAML text',
      ...around,
    });
  }

  /** Shows a mapping to each wrapper. Gives what they know about the values inside it, such as the release. */
  private open(value: Mapping, path: Path, cursor: Cursor): WrapperContext {
    const { document } = cursor;
    const { documents, recognisers, contents } = this;
    const beside = (pattern: RegExp): Document[] => [...documents, ...recognisers.neighbours(pattern)];
    const place = { document, path, value, documents, beside, argumentsOf: recognisers.argumentsOf };
    let { around } = cursor;
    for (const wrapper of WRAPPERS) {
      const opened = wrapper.open({ ...around, ...place });
      if (opened === undefined) continue;
      const { claims = [], pointers = [], commandLines = [], problems = [], ...told } = opened;
      around = { ...around, ...told, title: around.title ?? told.title };
      for (const claim of claims) this.claim(claim, path, { ...cursor, around });
      for (const pointer of pointers)
        contents.pointers.push({ ...pointer, document, path: [...path, ...pointer.path] });
      const site = { steps: [...cursor.steps, { document: cursor.index, path }] };
      for (const line of commandLines.filter(({ args }) => args.length > 0))
        contents.commandLines.push({ ...line, title: around.title, document, site });
      const findings = new Findings(document, WRAPPER_RULES);
      for (const problem of problems) findings.report(problem.rule, { ...problem, path: [...path, ...problem.path] });
      contents.findings.push(...findings.list);
    }
    return around;
  }

  private claim(claim: Claim, path: Path, { document, index, steps, around }: Cursor): void {
    const intended = claim.intended && { ...claim, defaults: claim.intended };
    this.contents.configs.push({
      ...around,
      title: around.title ?? 'YAML',
      program: claim.program,
      document: assemble(document, path, claim),
      intended: intended && assemble(document, path, intended),
      site: { steps: [...steps, { document: index, path }], claim: intended ?? claim },
    });
    if (claim.body) this.visited.add(mappingAt(document.value, [...path, ...claim.body]));
  }
}

/** Deep in a file, a `kind` beside a name is only a reference, and `actions` alone may be anyone's. */
function isCompleteConfig(value: Mapping): boolean {
  if ('actions' in value && 'tiers' in value) return true;
  const own = Object.keys(value).filter((key) => !/^(apiVersion|kind)$/.test(key));
  const kind = value['kind'];
  const isArgs = typeof kind === 'string' && kind.endsWith('Args');
  return 'apiVersion' in value && 'kind' in value && own.length > 0 && !own.includes('name') && !isArgs;
}
