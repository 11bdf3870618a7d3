// Takes out of kube-scheduler's command line the flags and feature gates that a release refuses.
import { gatesIn, type FlagFault } from '../../config/kube-scheduler/flag-checks.ts';
import { MIGRATION_RULES } from '../../config/migration.ts';
import type { Migrated, ProgramOptions } from '../../config/program.ts';
import type { Mapping, Path } from '../../documents/document.ts';
import { Findings, hasErrors } from '../../documents/findings.ts';
import type { FoundCommandLine } from '../../documents/unwrap/found.ts';
import { copyOf, listAt, mappingAt, textAt, valueAt, withValue } from '../../documents/values.ts';
import { isGateOn } from '../../kube/feature-gates.ts';
import type { Release } from '../../kube/release.ts';
import { faultsOfLine, programOfLine } from '../configs/command-lines.ts';

/** Flags that asked for what later releases do anyway. */
const NO_LOSS = /^--(port=0|address=.*|logtostderr=true|alsologtostderr=.*)$/;

/** Its value is that of the mapping at the line's site. */
export function migrateCommandLine(line: FoundCommandLine, options: ProgramOptions): Migrated {
  const { document, args, site } = line;
  const notes = new Findings(document, MIGRATION_RULES);
  const { release } = programOfLine(line, options);
  const root = site.steps.at(-1)!.path;
  let holder = copyOf(mappingAt(document.value, root));
  const inner = (path: Path): Path => path.slice(root.length);
  const entries: Path[] = [];

  for (const fault of faultsOfLine(line, options)) {
    const { flag, gate, message, hint } = fault;
    const { path } = args[fault.index]!;
    const isInScript =
      args.some((other) => other !== args[fault.index] && String(other.path) === String(path)) ||
      /\s--/.test(textAt(document.value, path));
    // A gate that was removed long ago cannot be told from a misspelt one, so that is left to a person too.
    if (!flag || fault.rule === 'invalid-flag' || fault.isForeign || gate?.cause === 'dependency' || isInScript) {
      notes.add('impossible', path, message, isInScript ? `Edit the script. ${hint}` : hint);
      continue;
    }
    const rest = gate && withoutGate(textAt(holder, inner(path)), gate.gate);
    if (rest) holder = withValue(holder, inner(path), rest) as Mapping;
    else
      for (const word of args.slice(flag.index, (flag.valueAt?.index ?? flag.index) + 1))
        entries.push(inner(word.entry ?? word.path));
    const subject = gate ? `the feature gate ${gate.gate}` : flag.spelling;
    if (isLossless(fault, line, release))
      notes.add('changed', path, `${subject} is removed: ${message}`, 'The release does what it asked for.');
    else
      notes.add(
        'not-kept',
        path,
        `${subject} is removed: ${message}`,
        hint.startsWith('Remove') ? 'Check that nothing relies on it.' : hint,
      );
  }
  if (hasErrors(notes.list)) return { findings: notes.list };
  removeAll(holder, entries);
  return { value: holder, findings: notes.list };
}

function isLossless({ flag, gate }: FlagFault, { args }: FoundCommandLine, release: Release): boolean {
  if (!gate) return NO_LOSS.test(`--${flag!.name}=${flag!.value ?? 'true'}`);
  return gatesIn(args.map(({ text }) => text))[gate.gate] === isGateOn(gate.gate, release);
}

/** For `A=true,B=false`, with or without the flag's name before it. Undefined if no other gate is left. */
function withoutGate(written: string, gate: string): string | undefined {
  const [, name = '', list = ''] = /^(-*feature[-_]gates[-+]?=)?(.*)$/s.exec(written)!;
  const kept = list
    .split(',')
    .filter((pair) => pair.trim() !== '' && pair.replace(/^\s*(kube:)?|(?<!\s)\s*=.*/gs, '') !== gate);
  return kept.length > 0 ? name + kept.join(',').trimStart() : undefined;
}

/** The items of a list go from the last to the first, so that the places of the others hold. */
function removeAll(holder: Mapping, paths: readonly Path[]): void {
  const distinct = [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
  const indexOf = (path: Path): number => (typeof path.at(-1) === 'number' ? Number(path.at(-1)) : -1);
  for (const path of distinct.sort((a, b) => indexOf(b) - indexOf(a))) {
    const parent = path.slice(0, -1);
    if (Array.isArray(valueAt(holder, parent))) listAt(holder, parent).splice(indexOf(path), 1);
    else delete mappingAt(holder, parent)[String(path.at(-1))];
  }
}
