import type { Scalar } from './scalars.ts';
import type { Range, Source } from './source.ts';

export type Value = Scalar | Value[] | Mapping;
export interface Mapping {
  [key: string]: Value;
}

/** The way from a document's root to one of its values. */
export type Path = readonly (string | number)[];

/** Where a value is written. Through an alias or a merge key, its children are where the anchor is. */
export interface Span extends Range {
  /** The value's key, when it is in a mapping. */
  key?: Range;
  children?: ReadonlyMap<string | number, Span>;
}

/** A key that one mapping sets twice. The later value is the one kept. */
export interface DuplicateKey {
  path: Path;
  range: Range;
  /** One of the two came from `<<`. */
  merged: boolean;
}

/**
 * One YAML or JSON document. Every range is in `source`, so a config inside another file is simply a document
 * whose `value` and `span` are an inner part's.
 */
export interface Document {
  source: Source;
  /** Null when the document is empty, or has a `fault`. */
  value: Value;
  span: Span;
  /** Written as JSON, which Go decodes without YAML's conversions. */
  isJson: boolean;
  duplicates: DuplicateKey[];
  /** The text that it was parsed from, if its file was read in parts. */
  part?: Range;
  /** Why the text could not be read. */
  fault?: DocumentFault;
}

export interface DocumentFault {
  kind: 'syntax' | 'limit';
  message: string;
  hint: string;
  offset: number;
}

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Where the value at `path` is written; undefined when the document does not have it. */
export function spanAt(document: Document, path: Path): Span | undefined {
  return path.reduce<Span | undefined>((span, step) => span?.children?.get(step), document.span);
}

/** The span at `path`, or that of its nearest ancestor that is written. */
export function nearestSpan(document: Document, path: Path): Span {
  return spanAt(document, path) ?? nearestSpan(document, path.slice(0, -1));
}

/** `profiles[0].plugins.score`. */
export function formatPath(path: Path): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}
