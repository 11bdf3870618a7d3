import {
  constructFromEvents,
  defineScalarTag,
  EVENT_ID,
  FAILSAFE_SCHEMA,
  mergeTag,
  NOT_RESOLVED,
  parseEvents,
  YAMLException,
} from 'js-yaml';
import { formatCount } from '../../../base/text.ts';
import { MAX_ALIASED_CHARACTERS, MAX_DEPTH, offsetPastValues } from '../../../documents/limits.ts';
import { resolvePlainScalar } from '../../../documents/scalars.ts';
import { DumpFault, MAKE_A_DUMP, tooDeep } from './splitter.ts';

/** Aliases may multiply the number of values in a document by this much, up to `MAX_VALUES`. */
const MAX_ALIAS_GROWTH = 100;
const MAX_VALUES = 2_000_000;

const goScalar = defineScalarTag('!go-scalar', {
  implicit: true,
  identify: () => false,
  resolve: (source) => {
    const value = resolvePlainScalar(source);
    return typeof value === 'string' ? NOT_RESOLVED : value;
  },
});
const schema = FAILSAFE_SCHEMA.withTags(goScalar, mergeTag);

export interface ParsedYaml {
  value: unknown;
  /** Later text may refer to this. */
  hasAnchors: boolean;
}

/** Parses one document as Kubernetes does. `lineOf` turns an index into `lines` into a line of the file. */
export function parseYaml(lines: readonly string[], lineOf: (index: number) => number): ParsedYaml {
  const source = `${lines.join('\n')}\n`;
  checkDensity(source, lineOf(0));
  try {
    const events = parseEvents(source, { maxDepth: MAX_DEPTH });
    const [value] = constructFromEvents(events, { source, schema, maxTotalMergeKeys: MAX_VALUES });
    const hasAnchors = events.some((event) => 'anchorStart' in event && event.anchorStart >= 0);
    const hasAliases = hasAnchors && events.some((event) => event.type === EVENT_ID.ALIAS);
    if (hasAliases) checkExpansion(value, Math.min(MAX_VALUES, events.length * MAX_ALIAS_GROWTH), lineOf(0));
    // Parsed strings are slices that would keep the whole source alive.
    return { value: structuredClone(value), hasAnchors };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = lineOf(Math.min(error.mark?.line ?? 0, lines.length - 1));
    if (error.reason.includes('maxDepth')) throw tooDeep(line);
    const hint = error.reason.startsWith('duplicated')
      ? 'Remove one of the two, or put a line of "---" between objects.'
      : `Check the indentation and quotes here. ${MAKE_A_DUMP}`;
    throw new DumpFault(line, `invalid YAML: ${error.reason}`, hint);
  }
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
