import { InputError } from '../../base/errors.ts';
import { checkFlags } from '../../config/volcano/flag-checks.ts';
import { parseNodeSelector } from '../../config/volcano/flags.ts';
import { chooseRelease, NEXT_RELEASE } from '../../config/volcano/releases.ts';
import { DEFAULT_OPTIONS, type VolcanoOptions } from '../../engine/volcano/options.ts';
import { QUEUE_GATE_FEATURE } from '../../kube/objects/volcano.ts';
import { FOLLOWED_GATES } from '../../kube/features.ts';
import { parseGoBool } from '../../kube/flag-types.ts';
import type { FlagValues, ParsedFlags } from '../../kube/flags.ts';
import { parseRelease, type Release } from '../../kube/release.ts';
import { resolveElection, type ElectionSettings } from '../election/election.ts';
import type { Logger } from '../logger.ts';
import type { TlsSettings } from '../server/certificates.ts';
import type { ConfLocation } from './conf.ts';
import { IGNORED_FLAGS, type SCHEDULER_FLAGS } from './flags.ts';

type Parsed = ParsedFlags<typeof SCHEDULER_FLAGS>;

/** vc-scheduler ignores these whatever the flag says. */
const HOST_PATH_PROVISIONERS = ['rancher.io/local-path', 'hostpath.csi.k8s.io'];
/** Later releases work out the lease's default name before they read --scheduler-name. */
const LAST_TO_NAME_ITS_LEASE = 9;

export interface SchedulerSettings {
  flags: FlagValues<typeof SCHEDULER_FLAGS>;
  release: Release;
  conf: ConfLocation | undefined;
  election: ElectionSettings | undefined;
  tls: TlsSettings | undefined;
  engine: VolcanoOptions;
}

/** Works out what the flags ask for, and refuses what cannot be done. It touches no file and no server. */
export function settingsOf(parsed: Parsed): SchedulerSettings {
  const { values: flags, given } = parsed;
  if (flags['scheduler-sharding-mode'] !== 'none') {
    throw new InputError(`--scheduler-sharding-mode=${flags['scheduler-sharding-mode']} is not supported`, {
      hint: 'Remove the flag. To share out nodes, give each scheduler a --node-selector.',
    });
  }
  const release = releaseOf(flags['volcano-version']);
  const [caFile, certFile, keyFile] = [flags['ca-cert-file'], flags['tls-cert-file'], flags['tls-private-key-file']];
  const adopts = flags['schedule-ungrouped-pods'];
  return {
    flags,
    release,
    conf: confLocationOf(parsed),
    election: flags['leader-elect'] ? electionOf(parsed, release) : undefined,
    tls: caFile && certFile && keyFile ? { caFile, certFile, keyFile } : undefined,
    engine: {
      ...DEFAULT_OPTIONS,
      schedulerNames: flags['scheduler-name'],
      defaultQueue: flags['default-queue'],
      priorityClasses: flags['priority-class'],
      nodeSelector: parseNodeSelector(flags['node-selector']),
      sampling: {
        minNodes: flags['minimum-feasible-nodes'],
        minPercentage: flags['minimum-percentage-nodes-to-find'],
        percentage: flags['percentage-nodes-to-find'],
      },
      csiStorage: given.has('csi-storage') ? flags['csi-storage'] : release >= NEXT_RELEASE,
      ignoredProvisioners: [...HOST_PATH_PROVISIONERS, ...flags['ignored-provisioners']],
      adopts: () => adopts,
      statelessQueuesOpen: adopts,
      skipsUnsupported: true,
      retriesPreemption: true,
      admitsHalfBound: true,
      locksAtBind: true,
    },
  };
}

/** Logs the arguments that vc-scheduler would ignore, and refuses those whose loss would let it bind more pods. */
export function checkIgnoredFlags(
  args: readonly string[],
  { given, values, positionals }: Parsed,
  logger: Logger,
): void {
  const dropped = values['node-selector'].find((entry) => entry !== '' && parseNodeSelector([entry]).length === 0);
  if (dropped !== undefined)
    throw new InputError(`invalid argument ${JSON.stringify(dropped)} for --node-selector`, {
      hint: 'Write it as key:value.',
    });
  // Such as `dry-run` without its dashes. Volcano's own Deployment passes a literal `2>&1`.
  const stray = positionals.find((word) => word !== '' && word !== '2>&1' && parseGoBool(word) === undefined);
  if (stray !== undefined)
    throw new InputError(`unexpected argument "${stray}"`, { hint: 'Give only flags, each starting with "--".' });
  for (const { rule, message, hint } of checkFlags(args, NEXT_RELEASE))
    if (rule === 'ignored-flag') logger.warn({ hint }, message);
  const flags = IGNORED_FLAGS.filter((name) => given.has(name)).map((name) => `--${name}`);
  for (const gate of Object.keys(values['feature-gates']))
    if (![...FOLLOWED_GATES, QUEUE_GATE_FEATURE].includes(gate)) flags.push(`--feature-gates=${gate}`);
  if (flags.length > 0) logger.info({ flags }, 'These flags are accepted, and have no effect');
}

/** Without this, one that is meant to run beside another scheduler would stand by with no word of why. */
export function noteSharedLease(
  { given, values }: Parsed,
  election: SchedulerSettings['election'],
  logger: Logger,
): void {
  if (!election || given.has('leader-elect-resource-name') || values['dry-run']) return;
  if (values['scheduler-name'].includes(election.name)) return;
  logger.info(
    { hint: 'To run beside a scheduler of another name, give each its own --leader-elect-resource-name.' },
    `The lease is ${election.name}, as vc-scheduler's is under any --scheduler-name`,
  );
}

function releaseOf(text: string): Release {
  const volcanoVersion = parseRelease(text);
  if (text === '' || volcanoVersion !== undefined) return chooseRelease({ volcanoVersion });
  throw new InputError(`invalid argument ${JSON.stringify(text)} for --volcano-version`, {
    hint: 'Give a version such as 1.12 or v1.12.2.',
  });
}

function confLocationOf({
  values: { 'scheduler-conf': file, 'scheduler-conf-map': map, 'disable-default-scheduler-config': needsConf },
}: Parsed): ConfLocation | undefined {
  if (needsConf && !file && !map)
    throw new InputError('--disable-default-scheduler-config needs a conf', {
      hint: 'Give --scheduler-conf or --scheduler-conf-map.',
    });
  if (!map) return file ? { file } : undefined;
  if (file) throw new InputError('--scheduler-conf and --scheduler-conf-map both name a conf', { hint: 'Keep one.' });
  const [, namespace, name, key = 'volcano-scheduler.conf'] = /^([\w-]+)\/([\w.-]+)(?::([\w.-]+))?$/.exec(map) ?? [];
  if (namespace && name) return { namespace, name, key };
  throw new InputError(`invalid argument ${JSON.stringify(map)} for --scheduler-conf-map`, {
    hint: 'Give namespace/name, or namespace/name:key.',
  });
}

/** The lease that this release of vc-scheduler would hold, so that the two never schedule at once. */
function electionOf({ values, given }: Parsed, release: Release): ElectionSettings {
  const [older, newer] = ['lock-object-namespace', 'leader-elect-resource-namespace'] as const;
  const deciding = given.has(older) && (values[older] !== '' || !given.has(newer)) ? older : newer;
  if (values[deciding] === '') {
    throw new InputError(`--${deciding} must not be empty while leader election is on`, {
      hint: 'Name a namespace, or run a single replica with --leader-elect=false.',
    });
  }
  if (values['leader-elect-resource-lock'] !== 'leases')
    throw new InputError('the only kind of lock is leases', { hint: 'Remove --leader-elect-resource-lock.' });
  const names = values['scheduler-name'];
  const isNamed = given.has('leader-elect-resource-name') || names.length !== 1 || release > LAST_TO_NAME_ITS_LEASE;
  return resolveElection({
    namespace: values[deciding],
    name: isNamed ? values['leader-elect-resource-name'] : names[0]!,
    leaseDurationMs: values['leader-elect-lease-duration'],
    renewDeadlineMs: values['leader-elect-renew-deadline'],
    retryPeriodMs: values['leader-elect-retry-period'],
  });
}
