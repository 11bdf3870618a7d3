import { parseGoBool } from '../../kube/flag-types.ts';
import { parseFlags, type ParsedFlags } from '../../kube/flags.ts';
import { formatRelease, type Release } from '../../kube/release.ts';
import { FLAGS, parseNodeSelector, releaseOfFlag } from './flags.ts';
import { NEXT_RELEASE } from './releases.ts';

export interface FlagFinding {
  rule: 'invalid-flag' | 'ignored-flag';
  /** The argument's place in the command line. */
  index: number;
  message: string;
  hint: string;
}

type Parsed = ParsedFlags<typeof FLAGS>;
type FlagName = keyof typeof FLAGS;
type Report = (rule: FlagFinding['rule'], name: FlagName, message: string, hint: string) => void;

/** From here the lease has flags of its own, and an empty `--lock-object-namespace` means theirs. */
const LEASE_FLAGS_SINCE: Release = 10;
const TLS_FILES = ['ca-cert-file', 'tls-cert-file', 'tls-private-key-file'] as const;

/** What a release of vc-scheduler would exit on, or misread, in its arguments. */
export function checkFlags(args: readonly string[], release: Release): FlagFinding[] {
  const parsed = parseFlags(args, FLAGS);
  const found: FlagFinding[] = parsed.problems.map(({ kind, token, message, hint }) => {
    const rule = kind === 'unknown-flag' && release > NEXT_RELEASE ? 'ignored-flag' : 'invalid-flag';
    return { rule, index: token.index, message, hint };
  });
  const report: Report = (rule, name, message, hint) =>
    found.push({ rule, index: parsed.given.get(name)?.index ?? 0, message, hint });
  for (const [name, { spelling }] of parsed.given) {
    const since = releaseOfFlag(name) ?? 0;
    if (since <= release) continue;
    report(
      'invalid-flag',
      name,
      `unknown flag: ${spelling}`,
      `Remove it: it exists from ${formatRelease(since)}, and this is ${formatRelease(release)}.`,
    );
  }
  if (parsed.values['leader-elect']) checkLease(parsed, release, report);
  checkValues(parsed, report);
  return [...found, ...strayBooleans(parsed)].sort((a, b) => a.index - b.index);
}

function checkLease({ values, given }: Parsed, release: Release, report: Report): void {
  const namespace = release < LEASE_FLAGS_SINCE ? 'lock-object-namespace' : 'leader-elect-resource-namespace';
  if (values[namespace] === '') {
    report(
      'invalid-flag',
      namespace,
      `--${namespace} must not be empty while leader election is on`,
      'Name a namespace, or pass --leader-elect=false.',
    );
  }
  if (release < LEASE_FLAGS_SINCE) return;
  const [lease, renew, retry] = [
    'leader-elect-lease-duration',
    'leader-elect-renew-deadline',
    'leader-elect-retry-period',
  ] as const;
  if (values[retry] <= 0 || values[renew] <= 1.2 * values[retry] || values[lease] <= values[renew]) {
    const message = 'the lease must last longer than the renew deadline, and that longer than 1.2 retry periods';
    report(
      'invalid-flag',
      [lease, renew, retry].find((name) => given.has(name)) ?? lease,
      message,
      'The defaults are 15s, 10s and 2s.',
    );
  }
  if (values['leader-elect-resource-lock'] !== 'leases') {
    report('invalid-flag', 'leader-elect-resource-lock', 'the only kind of lock is leases', 'Remove the flag.');
  }
}

function checkValues({ values }: Parsed, report: Report): void {
  for (const name of values['scheduler-name'].filter((each) => each.includes(','))) {
    report(
      'ignored-flag',
      'scheduler-name',
      `--scheduler-name is not split at commas, so "${name}" matches no pod`,
      'Repeat the flag for each name.',
    );
  }
  for (const entry of values['node-selector'].filter((each) => parseNodeSelector([each]).length === 0)) {
    report(
      'ignored-flag',
      'node-selector',
      `the --node-selector entry "${entry}" is dropped; with none left, all nodes are used`,
      'Write it as key:value.',
    );
  }
  const files = TLS_FILES.filter((name) => values[name] !== '');
  if (files[0] && files.length < TLS_FILES.length) {
    const missing = TLS_FILES.filter((name) => !files.includes(name)).map((name) => `--${name}`);
    report(
      'ignored-flag',
      files[0],
      'TLS needs all three files, so health is served without it',
      `Add ${missing.join(' and ')}.`,
    );
  }
}

/** `--leader-elect false` leaves the flag on. */
function strayBooleans({ tokens }: Parsed): FlagFinding[] {
  return tokens.flatMap((token, at) => {
    const before = tokens[at - 1];
    if (token.kind !== 'positional' || before?.kind !== 'flag' || before.value !== undefined) return [];
    if (parseGoBool(token.text) !== false) return [];
    const message = `${before.spelling} takes no separate value, so "${token.text}" is ignored and the flag is on`;
    return [{ rule: 'ignored-flag', index: token.index, message, hint: `Write ${before.spelling}=${token.text}.` }];
  });
}
