import { isMapping, nearestSpan, spanAt, type Document, type Mapping, type Path, type Value } from '../document.ts';
import { mappingAt, valueAt, without } from '../values.ts';
import type { Claim } from './wrapper.ts';

/** The config that a tool makes of the values at `path`, placed where they are written. */
export function assemble(outer: Document, path: Path, { body, fields = {}, defaults = {}, forced }: Claim): Document {
  const bodyPath = [...path, ...(body ?? [])];
  const span = nearestSpan(outer, bodyPath);
  const children = new Map(body && span.children);
  const written = body ? { ...mappingAt(outer.value, bodyPath) } : {};
  for (const [key, field] of Object.entries(fields)) {
    const [value, fieldSpan] = [valueAt(outer.value, [...path, ...field]), spanAt(outer, [...path, ...field])];
    if (value === undefined || fieldSpan === undefined) continue;
    written[key] = value;
    children.set(key, fieldSpan);
  }
  // The tool resolves merge keys and writes the config out afresh.
  const duplicates = outer.duplicates
    .filter(({ merged, path: at }) => body && !merged && bodyPath.every((step, index) => at[index] === step))
    .map((duplicate) => ({ ...duplicate, path: duplicate.path.slice(bodyPath.length) }))
    .filter((duplicate) => duplicate.path.length > 0);
  const value = { ...mergeOver(defaults, written), ...forced };
  return { source: outer.source, value, span: { ...span, children }, isJson: false, duplicates };
}

/** Mappings merge, a null removes a default, and anything else replaces it. */
function mergeOver(defaults: Mapping, written: Mapping): Mapping {
  const merged = Object.entries(written).map(([key, value]): [string, Value] => {
    const base = valueAt(defaults, [key]);
    return [key, isMapping(base) && isMapping(value) ? mergeOver(base, value) : value];
  });
  const removed = Object.keys(defaults).filter((key) => written[key] === null);
  return without({ ...defaults, ...Object.fromEntries(merged) }, ...removed);
}
