import { isIP } from 'node:net';
import { ownValue } from '../../../base/collections.ts';
import type { Path } from '../../../documents/document.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import { inReleases, type Releases } from '../../../kube/release.ts';
import type { Context } from '../rules.ts';
import type { WrittenConfig } from '../schema.ts';
import { splitHostPort, type Settings } from '../settings.ts';
import { checkRange } from './range.ts';

export const RESOURCE_LOCKS: Record<string, Releases> = {
  leases: {},
  endpointsleases: { until: 27 },
  configmapsleases: { until: 27 },
  endpoints: { until: 23 },
  configmaps: { until: 23 },
};
const RETRY_JITTER = 1.2;
const ELECTION_DURATIONS = ['leaseDuration', 'renewDeadline', 'retryPeriod'] as const;

export function checkSettings(settings: Settings, written: WrittenConfig, context: Context): void {
  const { findings } = context;
  const { podInitialBackoffSeconds: initial, podMaxBackoffSeconds: max } = settings;
  checkRange(settings.parallelism ?? 1, 1, Infinity, ['parallelism'], context);
  checkRange(settings.percentageOfNodesToScore, 0, 100, ['percentageOfNodesToScore'], context);
  checkRange(settings.clientConnection.burst, 0, Infinity, ['clientConnection', 'burst'], context);
  checkRange(initial, 1, Infinity, ['podInitialBackoffSeconds'], context);
  if (max < initial) {
    const field = written.podMaxBackoffSeconds === undefined ? 'podInitialBackoffSeconds' : 'podMaxBackoffSeconds';
    const message = `podMaxBackoffSeconds (${max}) is below podInitialBackoffSeconds (${initial})`;
    findings.add('invalid-value', [field], message, `Set podMaxBackoffSeconds to at least ${initial}.`);
  }
  if (settings.enableContentionProfiling && !settings.enableProfiling) {
    const message = 'contention profiling is off while enableProfiling is false';
    findings.add('no-effect', ['enableContentionProfiling'], message, 'Set enableProfiling: true, or remove this.');
  }
  for (const field of ['healthzBindAddress', 'metricsBindAddress'] as const)
    checkAddress(settings[field], field, context);
  checkZeros(settings, written, context);
  if (settings.leaderElection.leaderElect) checkLeaderElection(settings.leaderElection, context);
}

function checkZeros(settings: Settings, written: WrittenConfig, { findings }: Context): void {
  const warn = (path: Path, used: string | number): void =>
    findings.add(
      'zero-is-default',
      path,
      `a ${path.at(-1)} of 0 means the default, ${used}`,
      'Give the value you want, or remove it.',
    );
  for (const field of ['qps', 'burst'] as const) {
    if (written.clientConnection?.[field] === 0) warn(['clientConnection', field], settings.clientConnection[field]);
  }
  for (const field of ELECTION_DURATIONS) {
    if (written.leaderElection?.[field] === '0s') warn(['leaderElection', field], settings.leaderElection[field]);
  }
}

function checkLeaderElection(election: Settings['leaderElection'], { findings, release }: Context): void {
  const refuse = (field: string, message: string, hint: string): void =>
    findings.add('leader-election', ['leaderElection', field], message, hint);
  const { leaseDuration, renewDeadline, retryPeriod, resourceLock } = election;
  const [lease = 0, renew = 0, retry = 0] = ELECTION_DURATIONS.map((field) => parseDurationMs(election[field]));

  const negative = ELECTION_DURATIONS.filter((field) => election[field].startsWith('-'));
  for (const field of negative) refuse(field, `${field} is negative`, 'Give a duration above zero.');
  if (negative.length === 0 && lease <= renew) {
    const message = `leaseDuration (${leaseDuration}) must be longer than renewDeadline (${renewDeadline})`;
    refuse('leaseDuration', message, 'Lengthen leaseDuration or shorten renewDeadline.');
  }
  if (negative.length === 0 && renew <= retry * RETRY_JITTER) {
    const message = `renewDeadline (${renewDeadline}) must be over ${RETRY_JITTER} times retryPeriod (${retryPeriod}), or kube-scheduler exits once it has started`;
    refuse('retryPeriod', message, 'Shorten retryPeriod or lengthen renewDeadline.');
  }
  const lockReleases = ownValue(RESOURCE_LOCKS, resourceLock);
  if (!lockReleases || !inReleases(release, lockReleases)) {
    refuse('resourceLock', `"${resourceLock}" is not a resourceLock of this release`, 'Use leases.');
  }
}

function checkAddress(address: string | undefined, field: string, { findings, release }: Context): void {
  if (address === undefined || (address === '' && release > 22)) return;
  const parts = splitHostPort(address);
  const port = parts && /^[-+]?\d+$/.test(parts.port) ? Number(parts.port) : NaN;
  if (release > 22) {
    if (port === 0 && isIP(parts?.host ?? '')) return;
    const hint = 'Remove it: health and metrics are served on the secure port.';
    findings.add('invalid-value', [field], `from 1.23, ${field} must be empty or an IP address with port 0`, hint);
  } else if (!isIP(parts?.host ?? '') || !(port >= 1 && port <= 65_535)) {
    findings.add('invalid-value', [field], `${field} is not an IP address and port`, 'Write it like 0.0.0.0:10251.');
  }
}
