import { choiceHint } from '../../../base/suggest.ts';
import type { Path, Value } from '../../../documents/document.ts';
import { HARMLESS } from '../../../documents/findings.ts';
import type { Problem } from '../../../documents/findings.ts';
import { struct } from '../../schema/collections.ts';
import { string } from '../../schema/scalars.ts';
import { decode, type Infer, type Schema } from '../../schema/schema.ts';
import { NEWEST_MINOR } from '../releases.ts';
import type { Context, RuleName } from '../rules.ts';

export type ExtensionPoint = 'deschedule' | 'balance' | 'filter' | 'preevictionfilter';

export interface ArgsContext extends Context {
  path: Path;
  /** Whether the descheduler builds a plugin from this entry. Some faults show only then. */
  isUsed: boolean;
  /** The sources of metrics that the policy provides. */
  sources: ReadonlySet<string>;
}

/** Adds a finding at a path inside the args. */
export type Report = (
  rule: RuleName,
  path: Path,
  message: string,
  hint: string,
  more?: Pick<Problem, 'harmless'>,
) => void;

export interface ArgsType<Args extends object = object> {
  points: readonly ExtensionPoint[];
  schema: Schema<object>;
  /** Decodes strictly, checks, and fills in the defaults. */
  read(value: Value, context: ArgsContext): Args;
}

type Fields = Record<string, Schema<unknown>>;
type Written<F extends Fields> = { [Name in keyof F]?: Infer<F[Name]> };

export function argsType<F extends Fields, Defaults extends object = object>(definition: {
  points: readonly ExtensionPoint[];
  fields: F;
  check(args: Written<F>, report: Report, context: ArgsContext): void;
  /** The fields that get a value other than the written one. */
  fill?(args: Written<F>, context: ArgsContext): Defaults;
}): ArgsType<Written<F> & Defaults> {
  const schema = struct({ ...definition.fields, apiVersion: string, kind: string }) as Schema<Written<F>>;
  return {
    points: definition.points,
    schema,
    read(value, context) {
      const { findings, path } = context;
      const { value: args, faults } = decode(
        schema,
        findings.document,
        { release: context.release.minor },
        { value, path },
      );
      for (const fault of faults) {
        const mayBeNew = context.release.minor > NEWEST_MINOR;
        if (fault.kind !== 'unknown-field') findings.report(fault.kind, fault);
        else findings.report('unknown-arg', { ...fault, severity: mayBeNew ? 'warning' : undefined });
      }
      const report: Report = (rule, inner, message, hint, more) => {
        // A field that could not be decoded reads as absent, and "it is missing" would mislead.
        const isUndecoded = faults.some((fault) => inner.length === 0 || fault.path[path.length] === inner[0]);
        const isAboutAbsence = inner.length === 0 || rule === 'invalid-args';
        if (!(isUndecoded && isAboutAbsence)) findings.add(rule, [...path, ...inner], message, hint, more);
      };
      definition.check(args, report, context);
      return { ...args, ...(definition.fill?.(args, context) as Defaults) };
    },
  };
}

/** Reports each item of a list that is not one of `allowed`. */
export function checkChoices(
  items: readonly string[] | undefined,
  allowed: readonly string[],
  path: Path,
  report: Report,
  rule: RuleName = 'invalid-args',
): void {
  for (const [index, item] of (items ?? []).entries()) {
    if (allowed.includes(item)) continue;
    const hint = choiceHint(item, allowed);
    report(rule, [...path, index], `"${item}" is not a value that ${path.at(-1)} knows`, hint, HARMLESS);
  }
}
