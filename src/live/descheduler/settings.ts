import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { joinHostPort } from '../../base/address.ts';
import { InputError } from '../../base/errors.ts';
import type { ConnectOptions } from '../client/client.ts';
import { resolveElection, type ElectionSettings } from '../election/election.ts';
import type { Logger } from '../logger.ts';
import type { TlsSettings } from '../server/certificates.ts';
import { IGNORED_FLAGS, type DeschedulerFlags } from './flags.ts';

const GATES = ['EvictionsInBackground', 'AllAlpha', 'AllBeta'];

export interface DeschedulerSettings {
  /** 0 for a single cycle. */
  intervalMs: number;
  isDryRun: boolean;
  evictsInBackground: boolean;
  connection: ConnectOptions;
  election: ElectionSettings | undefined;
  server: { address: string; tls: TlsSettings | undefined; hasMetrics: boolean } | undefined;
}

/** Refuses flags that cannot work together, and warns of each that is not honoured. */
export function resolveSettings(flags: DeschedulerFlags, logger: Logger): DeschedulerSettings {
  const { 'descheduling-interval': intervalMs, 'dry-run': isDryRun, 'feature-gates': gates } = flags;
  if (!flags['policy-config-file']) refuse('no policy is given', 'Name a DeschedulerPolicy with --policy-config-file.');
  if (intervalMs < 0)
    refuse('--descheduling-interval is negative', 'Give a time such as 5m, or leave it out for one cycle.');
  if (flags['scheduler-config'].length > 0 && !flags['require-destination']) {
    refuse('--scheduler-config is read only with --require-destination', 'Add that flag, or remove this one.');
  }
  const unknownGate = Object.keys(gates).find((name) => !GATES.includes(name));
  if (unknownGate !== undefined)
    refuse(`unrecognized feature gate: ${unknownGate}`, `The gates are ${GATES.join(', ')}.`);

  const settings = {
    intervalMs,
    isDryRun,
    evictsInBackground: gates['EvictionsInBackground'] ?? gates['AllAlpha'] ?? false,
    connection: {
      kubeconfig: flags['client-connection-kubeconfig'] || flags.kubeconfig,
      qps: Math.max(0, flags['client-connection-qps'] || 5),
      burst: Math.max(1, flags['client-connection-burst'] || 10),
      multiplex: true,
      component: 'stowage-descheduler',
    },
    election: electionOf(flags, logger),
    server: serverOf(flags),
  };
  warnOfIgnoredFlags(flags, logger);
  return settings;
}

function electionOf(flags: DeschedulerFlags, logger: Logger): ElectionSettings | undefined {
  if (!flags['leader-elect']) return undefined;
  if (flags['descheduling-interval'] === 0)
    refuse(
      '--leader-elect needs --descheduling-interval',
      'Give an interval, or run the one cycle without an election.',
    );
  if (flags['leader-elect-resource-lock'] !== 'leases')
    refuse('the only kind of lock is leases', 'Remove --leader-elect-resource-lock.');
  if (flags['dry-run']) {
    logger.warn({ flags: ['--leader-elect'] }, 'These flags have no effect: a dry run takes no lease');
    return undefined;
  }
  return resolveElection({
    namespace: flags['leader-elect-resource-namespace'],
    name: flags['leader-elect-resource-name'],
    leaseDurationMs: flags['leader-elect-lease-duration'],
    renewDeadlineMs: flags['leader-elect-renew-deadline'],
    retryPeriodMs: flags['leader-elect-retry-period'],
  });
}

function serverOf(flags: DeschedulerFlags): DeschedulerSettings['server'] {
  const {
    'bind-address': host,
    'secure-port': port,
    'tls-cert-file': certFile,
    'tls-private-key-file': keyFile,
  } = flags;
  if (port === 0) return undefined;
  if (!isIP(host))
    refuse(`--bind-address "${host}" is not an IP address`, 'Give one such as 0.0.0.0, :: or 127.0.0.1.');
  if (Boolean(certFile) !== Boolean(keyFile))
    refuse('--tls-cert-file and --tls-private-key-file go together', 'Give both, or neither.');
  const inFolder = {
    certFile: path.join(flags['cert-dir'], 'apiserver.crt'),
    keyFile: path.join(flags['cert-dir'], 'apiserver.key'),
  };
  return {
    address: joinHostPort(host, port),
    tls: certFile ? { certFile, keyFile } : existsSync(inFolder.certFile) ? inFolder : undefined,
    hasMetrics: !flags['disable-metrics'],
  };
}

function warnOfIgnoredFlags(values: Readonly<Record<string, unknown>>, logger: Logger): void {
  for (const [reason, table] of Object.entries(IGNORED_FLAGS)) {
    const changed = Object.entries<{ default: unknown }>(table).filter(
      ([name, spec]) => !isDeepStrictEqual(values[name], spec.default),
    );
    if (changed.length > 0)
      logger.warn({ flags: changed.map(([name]) => `--${name}`) }, `These flags have no effect: ${reason}`);
  }
}

function refuse(message: string, hint: string): never {
  throw new InputError(message, { hint });
}
