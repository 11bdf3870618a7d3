import { isIP } from 'node:net';
import type { Target } from './releases.ts';
import type { WrittenConfig } from './schema.ts';

type Whole<K extends keyof WrittenConfig> = Required<NonNullable<WrittenConfig[K]>>;

/** The top-level fields, other than profiles and extenders, with their defaults. */
export interface Settings extends Pick<
  WrittenConfig,
  'parallelism' | 'healthzBindAddress' | 'metricsBindAddress' | 'delayCacheUntilActive'
> {
  leaderElection: Whole<'leaderElection'>;
  clientConnection: Whole<'clientConnection'>;
  enableProfiling: boolean;
  enableContentionProfiling: boolean;
  percentageOfNodesToScore: number;
  podInitialBackoffSeconds: number;
  podMaxBackoffSeconds: number;
}

export const DEFAULT_LEASE = { resourceName: 'kube-scheduler', resourceNamespace: 'kube-system' };
const INSECURE_PORT = 10251;

export function fillSettings(written: WrittenConfig, target: Target): Settings {
  const { leaderElection: election = {}, clientConnection: connection = {}, enableProfiling = true } = written;
  return {
    parallelism: target.release >= 20 ? (written.parallelism ?? 16) : undefined,
    leaderElection: {
      leaderElect: election.leaderElect ?? true,
      leaseDuration: durationOr(election.leaseDuration, '15s'),
      renewDeadline: durationOr(election.renewDeadline, '10s'),
      retryPeriod: durationOr(election.retryPeriod, '2s'),
      resourceLock: election.resourceLock || (target.release >= 20 ? 'leases' : 'endpointsleases'),
      resourceName: election.resourceName || DEFAULT_LEASE.resourceName,
      resourceNamespace: election.resourceNamespace || DEFAULT_LEASE.resourceNamespace,
    },
    clientConnection: {
      kubeconfig: connection.kubeconfig ?? '',
      acceptContentTypes: connection.acceptContentTypes ?? '',
      contentType: connection.contentType || 'application/vnd.kubernetes.protobuf',
      qps: connection.qps || 50,
      burst: connection.burst || 100,
    },
    healthzBindAddress: fillAddress(written.healthzBindAddress, target),
    metricsBindAddress: fillAddress(written.metricsBindAddress, target),
    enableProfiling,
    enableContentionProfiling: written.enableContentionProfiling ?? enableProfiling,
    percentageOfNodesToScore: written.percentageOfNodesToScore ?? 0,
    podInitialBackoffSeconds: written.podInitialBackoffSeconds ?? 1,
    podMaxBackoffSeconds: written.podMaxBackoffSeconds ?? 10,
    delayCacheUntilActive: written.delayCacheUntilActive || undefined,
  };
}

export function durationOr(written: string | undefined, fallback: string): string {
  return written === undefined || written === '0s' ? fallback : written;
}

export function splitHostPort(address: string): { host: string; port: string } | undefined {
  const [, bracketed, plain, port] = /^(?:\[([^[\]]*)\]|([^:[\]]*)):([^:[\]]*)$/.exec(address) ?? [];
  return port === undefined ? undefined : { host: bracketed ?? plain ?? '', port };
}

/** Up to 1.22 an address is completed, and v1beta1 replaces one that cannot be read. Later ones are left as written. */
function fillAddress(written: string | undefined, { release, apiVersion }: Target): string | undefined {
  if (release > 22) return apiVersion === 'v1beta2' ? (written ?? '') : undefined;
  const parts = splitHostPort(written ?? '');
  if (apiVersion === 'v1beta2' && written !== undefined && !parts && !isIP(written)) return written;
  const { host, port } = parts ?? {
    host: isIP(written ?? '') ? written : '',
    port: INSECURE_PORT,
  };
  return `${host?.includes(':') ? `[${host}]` : host || '0.0.0.0'}:${port}`;
}
