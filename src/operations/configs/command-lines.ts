// Judges kube-scheduler's flags in the files that give them.
import { checkCommandLine, type FlagFault } from '../../config/kube-scheduler/flag-checks.ts';
import { chooseRelease, describeImage, mayHaveOwnFlags } from '../../config/kube-scheduler/image.ts';
import { RULES } from '../../config/kube-scheduler/rules.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import type { FoundCommandLine } from '../../documents/unwrap/found.ts';
import { MODELLED_RELEASES } from '../../kube/features.ts';
import { formatRelease, type Release } from '../../kube/release.ts';

export function checkFlagsInFile(line: FoundCommandLine, options: ProgramOptions): Finding[] {
  const findings = new Findings(line.document, RULES);
  const { release, isAssumed, isCustom } = programOfLine(line, options);
  for (const fault of faultsOfLine(line, options)) {
    const taker = isAssumed ? newestWithout(fault, line) : undefined;
    const hint =
      taker === undefined
        ? fault.hint
        : `${fault.hint} ${formatRelease(taker)} takes it: nothing here names a release, so ${formatRelease(release)} was assumed. Give yours with --kube-version.`;
    const { path, entry = path } = line.args[fault.index]!;
    const isAboutName = fault.rule === 'dropped-flag' || fault.rule === 'unknown-flag';
    findings.report(fault.rule, {
      path: isAboutName ? entry : path,
      at: isAboutName && typeof entry.at(-1) === 'string' ? 'key' : undefined,
      message: fault.message,
      hint,
      severity: isCustom || taker !== undefined ? 'warning' : undefined,
    });
  }
  return findings.list;
}

/** A custom build may have flags and gates of its own. */
export function faultsOfLine(line: FoundCommandLine, options: ProgramOptions): FlagFault[] {
  const { release, isCustom } = programOfLine(line, options);
  return checkCommandLine(textsOf(line), release).filter(({ isForeign }) => !(isCustom && isForeign));
}

export function programOfLine(
  { runtime }: FoundCommandLine,
  options: ProgramOptions,
): { release: Release; isAssumed: boolean; isCustom: boolean } {
  const image = options.image ?? runtime.image;
  const fallbackRelease = runtime.kubeVersion ?? options.fallbackRelease;
  return {
    release: chooseRelease({ ...options, image, fallbackRelease }),
    isAssumed: (options.kubeVersion ?? describeImage(image ?? '').release ?? fallbackRelease) === undefined,
    isCustom: image !== undefined && mayHaveOwnFlags(image),
  };
}

function textsOf({ args }: FoundCommandLine): string[] {
  return args.map(({ text }) => text);
}

/** The newest release still in use that has nothing against what this fault is about. */
function newestWithout({ index, gate }: FlagFault, line: FoundCommandLine): Release | undefined {
  for (let release = MODELLED_RELEASES.until; release >= MODELLED_RELEASES.since; release--) {
    const faults = checkCommandLine(textsOf(line), release);
    if (!faults.some((other) => other.index === index && other.gate?.gate === gate?.gate)) return release;
  }
  return undefined;
}
