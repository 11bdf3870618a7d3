// vc-scheduler's command line.
import { flag, type FlagTable } from '../../kube/flags.ts';
import { IDLE_KLOG_FLAGS } from '../../kube/klog-flags.ts';
import type { Release } from '../../kube/release.ts';

const hidden = { hidden: true };
const LOGGING = 'accepted for klog';

/** The flags of 1.9, with its defaults. */
const FIRST = {
  master: flag.string('', "address of the API server, in place of the kubeconfig's"),
  kubeconfig: flag.string('', 'kubeconfig file; with neither this nor --master, the in-cluster config'),
  'ca-cert-file': flag.string('', 'CA certificate for the health server; TLS needs all three files'),
  'tls-cert-file': flag.string('', 'certificate for the health server'),
  'tls-private-key-file': flag.string('', 'private key of --tls-cert-file'),
  'scheduler-name': flag.stringArray(
    ['volcano'],
    'schedule the pods that have this schedulerName; repeat it for several',
  ),
  'scheduler-conf': flag.string('', "the conf file, read again when it changes; without one, Volcano's default conf"),
  'schedule-period': flag.duration(1000, 'pause after each cycle'),
  'default-queue': flag.string('default', 'queue of the groups that name none; created if absent'),
  'leader-elect': flag.bool(true, 'schedule only while holding the lease'),
  version: flag.bool(false, 'print the version and exit'),
  'lock-object-namespace': flag.string('volcano-system', 'namespace of the lease'),
  'listen-address': flag.string(':8080', 'address of the metrics server'),
  'healthz-address': flag.string(':11251', 'address of the health server'),
  'priority-class': flag.bool(true, 'give groups the priority of their PriorityClass'),
  'kube-api-qps': flag.float32(2000, 'requests per second to the API server'),
  'kube-api-burst': flag.int(2000, 'requests that may go at once above that rate'),
  'minimum-feasible-nodes': flag.int32(100, 'fewest feasible nodes to find and score'),
  'minimum-percentage-nodes-to-find': flag.int32(5, 'floor of the adaptive percentage of nodes to find'),
  'percentage-nodes-to-find': flag.int32(
    0,
    'percentage of nodes to find and score; 0 adapts to the size of the cluster',
  ),
  'plugins-dir': flag.string('', 'folder of extra plugins, which run once the conf names them'),
  'csi-storage': flag.bool(false, 'check the storage capacity that CSI drivers publish'),
  'enable-healthz': flag.bool(false, 'serve /healthz'),
  'enable-metrics': flag.bool(false, 'serve /metrics'),
  'node-selector': flag.stringSlice([], 'use only the nodes that have one of these labels, each written key:value'),
  'cache-dumper': flag.bool(true, 'dump the cache to a file on SIGUSR1, and to the log on SIGUSR2'),
  'cache-dump-dir': flag.string('/tmp', 'folder for cache dumps'),
  'node-worker-threads': flag.uint32(20, 'threads that apply node changes'),
  'ignored-provisioners': flag.stringSlice([], "provisioners whose volumes do not count against a node's limits"),
  v: flag.int32(0, 'log level', { shorthand: 'v' }),
  ...IDLE_KLOG_FLAGS,
};

const ADDED = {
  10: {
    'feature-gates': flag.mapStringBool({}, 'features to turn on or off'),
    'leader-elect-lease-duration': flag.duration(
      15_000,
      'how long others wait before they take a lease that is not renewed',
    ),
    'leader-elect-renew-deadline': flag.duration(10_000, 'how long the leader tries to renew before it stops'),
    'leader-elect-retry-period': flag.duration(2000, 'pause between tries to take or renew the lease'),
    'leader-elect-resource-lock': flag.string('leases', 'kind of lock'),
    'leader-elect-resource-name': flag.string('volcano', 'name of the lease'),
    'leader-elect-resource-namespace': flag.string(
      'volcano-system',
      'namespace of the lease, unless --lock-object-namespace is given',
    ),
  },
  12: {
    'enable-pprof': flag.bool(false, "serve Go's profiler"),
    'resync-period': flag.duration(0, 'how often informers replay their caches'),
  },
  14: {
    'disable-default-scheduler-config': flag.bool(false, 'exit on a bad conf, rather than run the default'),
    'scheduler-sharding-mode': flag.string('none', 'how nodes are shared out between schedulers: none, hard or soft'),
    'scheduler-sharding-name': flag.string('volcano', "name of this scheduler's shard"),
  },
  15: {
    'gate-removal-worker-num': flag.int(5, 'workers that remove scheduling gates'),
    'resource-sync-timeout': flag.duration(60_000, 'longest wait for the first lists'),
    'legacy-stderr-threshold-behavior': flag.bool(false, LOGGING, hidden),
    alsologtostderrthreshold: flag.string('0', LOGGING, hidden),
  },
};

/** The flags of every release. None has been removed, and each has the default that it was added with. */
export const FLAGS = { ...FIRST, ...ADDED[10], ...ADDED[12], ...ADDED[14], ...ADDED[15] } satisfies FlagTable;

/** The release that added a flag, if it came after 1.9. */
export function releaseOfFlag(name: string): Release | undefined {
  const release = Object.entries(ADDED).find(([, flags]) => Object.hasOwn(flags, name))?.[0];
  return release === undefined ? undefined : Number(release);
}

/** The entries of `--node-selector` that count, as label and value. A node needs any one of them. */
export function parseNodeSelector(entries: readonly string[]): [key: string, value: string][] {
  return entries.flatMap((entry) => {
    const [, key, value] = /^([^:]*):(.+)$/s.exec(entry) ?? [];
    return key === undefined || value === undefined ? [] : [[key.trim(), value.trim()]];
  });
}
