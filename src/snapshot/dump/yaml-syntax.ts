import {
  constructFromEvents,
  defineScalarTag,
  EVENT_ID,
  FAILSAFE_SCHEMA,
  mapTag,
  mergeTag,
  NOT_RESOLVED,
  parseEvents,
  seqTag,
  strTag,
  YAMLException,
} from 'js-yaml';
import { withoutQuotation } from '../../base/secrets.ts';
import { formatCount } from '../../base/text.ts';
import { toStrictYaml } from '../../documents/strict-yaml.ts';
import { MAX_ALIASED_CHARACTERS, MAX_DEPTH, offsetPastValues } from '../../documents/limits.ts';
import { hintForLine } from '../../documents/line-hints.ts';
import { resolvePlainScalar } from '../../documents/scalars.ts';
import { KubectlYamlReader } from './kubectl-yaml.ts';
import { checkHeapToParse, DumpFault, MAKE_A_DUMP, tooDeep } from './splitter.ts';

/** Aliases may multiply the number of values in a document by this much, up to `MAX_VALUES`. */
const MAX_ALIAS_GROWTH = 100;
const MAX_VALUES = 2_000_000;
/** A value takes an event, itself and a copy. A string takes a piece for each of its lines and escapes. */
const COST = { marks: /[,[{\n\\]|''|[-:?]\s/g, bytes: 250 };
/** So few need no check of the heap. */
const MOST_KUBECTL_LINES = 10_000;

const goScalar = defineScalarTag('!go-scalar', {
  implicit: true,
  identify: () => false,
  resolve: (source) => {
    const value = resolvePlainScalar(source);
    return typeof value === 'string' ? NOT_RESOLVED : value;
  },
});
const typedScalars = ['int', 'float', 'bool', 'null'].map((type) =>
  defineScalarTag(`tag:yaml.org,2002:${type}`, { identify: () => false, resolve: resolvePlainScalar }),
);
const binary = defineScalarTag('tag:yaml.org,2002:binary', {
  identify: () => false,
  resolve: (source) => Buffer.from(source, 'base64').toString(),
});
/** Go passes over any other tag. */
const otherTags = [strTag, seqTag, mapTag].map((tag) => ({ ...tag, tagName: '', matchByTagPrefix: true }));
const schema = FAILSAFE_SCHEMA.withTags(goScalar, mergeTag, ...typedScalars, binary, ...otherTags);

const kubectlYaml = new KubectlYamlReader(parseScalar);

export interface ParsedYaml {
  value: unknown;
  /** Later text may refer to this. */
  hasAnchors: boolean;
}

/** Parses one document as Kubernetes does. `lineOf` turns an index into `lines` into a line of the file. */
export function parseYaml(lines: readonly string[], lineOf: (index: number) => number): ParsedYaml {
  const value = lines.length <= MOST_KUBECTL_LINES ? kubectlYaml.read(lines) : undefined;
  if (!value) return parseAnyYaml(lines, lineOf);
  refuseJoinedObjects(lines, lineOf);
  return { value, hasAnchors: false };
}

function parseScalar(lines: string[]): unknown {
  try {
    return (parseAnyYaml(lines, () => 0).value as { value: unknown }).value;
  } catch (error) {
    if (error instanceof DumpFault) return undefined;
    throw error;
  }
}

export function parseAnyYaml(lines: readonly string[], lineOf: (index: number) => number): ParsedYaml {
  const text = `${lines.join('\n')}\n`;
  checkDensity(text, lineOf(0));
  checkHeapToParse(text, COST);
  try {
    const { source, events } = eventsOf(text);
    refuseJoinedObjects(lines, lineOf);
    // As for kubectl, the last value of a repeated key counts.
    const [value] = constructFromEvents(events, { source, schema, json: true, maxTotalMergeKeys: MAX_VALUES });
    const hasAnchors = events.some((event) => 'anchorStart' in event && event.anchorStart >= 0);
    const hasAliases = hasAnchors && events.some((event) => event.type === EVENT_ID.ALIAS);
    if (hasAliases) checkExpansion(value, Math.min(MAX_VALUES, events.length * MAX_ALIAS_GROWTH), lineOf(0));
    // Parsed strings are slices that would keep the whole source alive.
    return { value: structuredClone(value), hasAnchors };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const index = Math.min(error.mark?.line ?? 0, lines.length - 1);
    const line = lineOf(index);
    if (error.reason.includes('maxDepth')) throw tooDeep(line);
    // A line that is no key is often noticed only at the next one.
    const hint =
      hintForLine(lines[index] ?? '') ??
      hintForLine(lines[index - 1] ?? '') ??
      `Check the indentation and quotes here. ${MAKE_A_DUMP}`;
    throw new DumpFault(line, `invalid YAML: ${withoutQuotation(error.reason)}`, hint);
  }
}

/** kubectl's own output is strict already, so it is spared that pass. */
function eventsOf(text: string): { source: string; events: ReturnType<typeof parseEvents> } {
  const options = { maxDepth: MAX_DEPTH };
  try {
    return { source: text, events: parseEvents(text, options) };
  } catch {
    const { text: source } = toStrictYaml(text);
    return { source, events: parseEvents(source, options) };
  }
}

/** With no "---" between two objects, the first would be lost in silence. */
function refuseJoinedObjects(lines: readonly string[], lineOf: (index: number) => number): void {
  const isKind = (line: string): boolean => line[0] !== ' ' && /^["']?kind["']? *:/.test(line);
  const [first, last] = [lines.findIndex(isKind), lines.findLastIndex(isKind)];
  if (first === last) return;
  const hint = 'Remove one of the two, or put a line of "---" between objects.';
  throw new DumpFault(lineOf(last), 'invalid YAML: duplicated key "kind"', hint);
}

function checkDensity(source: string, line: number): void {
  if (offsetPastValues(source, MAX_VALUES) === undefined) return;
  const message = `the YAML that starts here has over ${formatCount(MAX_VALUES)} values`;
  throw new DumpFault(line, message, 'Split it into documents, or use JSON.');
}

function checkExpansion(document: unknown, limit: number, line: number): void {
  let [values, characters] = [0, 0];
  const visit = (value: unknown, depth: number): void => {
    if (depth > MAX_DEPTH) throw tooDeep(line);
    if (typeof value === 'string') characters += value.length;
    if (++values > limit || characters > MAX_ALIASED_CHARACTERS) {
      throw new DumpFault(
        line,
        'the aliases in this document expand past the limit',
        'Write the values out in place of the aliases.',
      );
    }
    if (typeof value !== 'object' || value === null) return;
    if (!Array.isArray(value)) for (const key of Object.keys(value)) characters += key.length;
    for (const inner of Object.values(value)) visit(inner, depth + 1);
  };
  visit(document, 0);
}
