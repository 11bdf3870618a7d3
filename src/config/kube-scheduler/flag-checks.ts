// What kube-scheduler would make of its command line.
import { isIP } from 'node:net';
import { didYouMean } from '../../base/suggest.ts';
import { formatPath } from '../../documents/document.ts';
import { gateFaults, type FeatureGates, type GateFault } from '../../kube/feature-gates.ts';
import { tokenizeFlags, type FlagToken } from '../../kube/flag-tokens.ts';
import { flag, parseSwitches, type FlagSpec } from '../../kube/flag-types.ts';
import { formatRelease, inReleases, type Release } from '../../kube/release.ts';
import { aboutFlag, flagsOf, FULLY_LISTED, SCHEDULER_FLAGS } from './flags.ts';

/** Something on which kube-scheduler exits. */
export interface FlagFault {
  rule: 'dropped-flag' | 'unknown-flag' | 'invalid-flag' | 'feature-gate';
  /** Among the arguments. */
  index: number;
  message: string;
  hint: string;
  flag?: FlagToken;
  gate?: GateFault;
  /** No release takes the name, so it may be a custom build's own. */
  isForeign?: boolean;
}

/** The release from which a gate may be written `kube:NAME`. */
const COMPONENTS_SINCE = 31;

const VALUE_TYPES: Record<string, Pick<FlagSpec<unknown>, 'expected' | 'parse'>> = {
  switch: flag.bool(false, ''),
  duration: flag.duration(0, ''),
  integer: flag.int32(0, ''),
  number: flag.float32(0, ''),
  ip: { expected: 'an IP address', parse: (text) => (isIP(text.trim()) ? text : undefined) },
};

export function checkCommandLine(args: readonly string[], release: Release): FlagFault[] {
  const faults = tokenizeFlags(args, SCHEDULER_FLAGS).flatMap((token): FlagFault[] => {
    if (token.kind === 'flag')
      return faultOfFlag(token, release).map((fault) => ({ ...fault, index: token.index, flag: token }));
    if (token.kind === 'terminator' || token.text === '' || isVariable(token.text)) return [];
    const hint = 'Write each flag as --name=value. A switch takes its value only after "=".';
    return [
      {
        rule: 'invalid-flag',
        index: token.index,
        message: `kube-scheduler exits on the stray argument "${token.text}"`,
        hint,
      },
    ];
  });
  return [...faults, ...faultsOfGates(args, release)];
}

/** What all its `--feature-gates` set together. */
export function gatesIn(args: readonly string[]): FeatureGates {
  return Object.assign({}, ...gateFlagsIn(args).map((token) => parseGates(token.value ?? ''))) as FeatureGates;
}

function gateFlagsIn(args: readonly string[]): FlagToken[] {
  return tokenizeFlags(args, SCHEDULER_FLAGS).filter(
    (token): token is FlagToken => token.kind === 'flag' && token.name === 'feature-gates',
  );
}

function parseGates(text: string, release: Release = COMPONENTS_SINCE): FeatureGates | undefined {
  return parseSwitches(release >= COMPONENTS_SINCE ? text.replace(/(^|,)\s*kube:/g, '$1') : text);
}

/** The kubelet, a shell or a template fills it in. */
function isVariable(text: string): boolean {
  return /\$|\{\{/.test(text);
}

function faultOfFlag(token: FlagToken, release: Release): Omit<FlagFault, 'index'>[] {
  const { name, spelling, value } = token;
  const { field, since = 0, until = Infinity } = aboutFlag(name);
  const exits = `kube-scheduler ${formatRelease(release)} exits on ${spelling}`;
  if (release > until) {
    const hint = field ? `Set ${formatPath(field)} in the config instead.` : 'Remove the flag.';
    return [{ rule: 'dropped-flag', message: `${exits}, which ${formatRelease(until)} was the last to take`, hint }];
  }
  if (release < since && token.known) {
    return [
      {
        rule: 'unknown-flag',
        message: `${exits}, which comes in ${formatRelease(since)}`,
        hint: 'Remove the flag, or upgrade first.',
      },
    ];
  }
  if (!token.known) {
    if (!inReleases(release, FULLY_LISTED) || isVariable(spelling)) return [];
    const names = flagsOf(release).map((each) => `--${each}`);
    const hint = spelling.startsWith('--')
      ? (didYouMean(spelling, names) ?? 'Remove it. `kube-scheduler --help` lists the flags.')
      : 'A flag with a long name starts with two dashes.';
    return [{ rule: 'unknown-flag', message: `${exits}, which is not one of its flags`, hint, isForeign: true }];
  }
  const expected = value !== undefined && isVariable(value) ? undefined : whatIsExpected(name, value, release);
  const given = value === undefined ? ' with no value' : `=${value}`;
  return expected ? [{ rule: 'invalid-flag', message: `${exits}${given}`, hint: `Give ${expected}.` }] : [];
}

/** Undefined if the flag takes this value. */
function whatIsExpected(name: string, value: string | undefined, release: Release): string | undefined {
  const { isSwitch, type = isSwitch && name !== 'version' ? 'switch' : undefined, choices } = aboutFlag(name);
  if (value === undefined) return isSwitch ? undefined : 'it a value';
  if (name === 'feature-gates') return parseGates(value, release) ? undefined : 'pairs such as A=true,B=false';
  if (choices) return choices.includes(value) ? undefined : choices.join(' or ');
  const spec = type && VALUE_TYPES[type];
  return spec && spec.parse(value, undefined) === undefined ? spec.expected : undefined;
}

function faultsOfGates(args: readonly string[], release: Release): FlagFault[] {
  const flags = gateFlagsIn(args);
  // An emulated release has that release's defaults and locks.
  const isEmulated = args.some((arg) => /^--emulated[-_]version/.test(arg));
  return gateFaults(gatesIn(args), release).flatMap((gate): FlagFault[] => {
    if (isVariable(gate.gate) || (isEmulated && (gate.cause === 'locked' || gate.cause === 'dependency'))) return [];
    const token =
      flags.findLast(({ value = '' }) => Object.hasOwn(parseGates(value) ?? {}, gate.gate)) ?? flags.at(-1)!;
    const index = token.valueAt?.index ?? token.index;
    return [
      {
        rule: 'feature-gate',
        index,
        message: `kube-scheduler ${gate.message}`,
        hint: gate.hint,
        flag: token,
        gate,
        isForeign: gate.cause === 'unknown',
      },
    ];
  });
}
