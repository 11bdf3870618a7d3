import { FLAGS } from '../../config/volcano/flags.ts';
import { flag, type FlagTable } from '../../kube/flags.ts';

/** Accepted, so that existing manifests work. Nothing here corresponds to them, so the help leaves them out. */
export const IGNORED_FLAGS = [
  'node-worker-threads',
  'enable-pprof',
  'resync-period',
  'scheduler-sharding-name',
  'gate-removal-worker-num',
  'resource-sync-timeout',
  'legacy-stderr-threshold-behavior',
  'alsologtostderrthreshold',
] as const satisfies (keyof typeof FLAGS)[];

/** Every release's flags, with their meaning in Stowage where that differs, then Stowage's own. */
export const SCHEDULER_FLAGS = {
  ...FLAGS,
  ...(Object.fromEntries(IGNORED_FLAGS.map((name) => [name, { ...FLAGS[name], hidden: true }])) as object),
  'plugins-dir': flag.string('', 'folder of JavaScript plugins, which run once the conf names them'),
  'csi-storage': flag.bool(
    false,
    'check the storage capacity that CSI drivers publish; on by default from Volcano 1.16',
  ),
  'feature-gates': flag.mapStringBool({}, "Kubernetes' gates for the filters and scores, and Volcano's queue gate"),
  'leader-elect-resource-lock': flag.string('leases', 'kind of lock; only leases'),
  'leader-elect-resource-name': flag.string('volcano', 'name of the lease; schedulers that share one take turns'),
  'disable-default-scheduler-config': flag.bool(
    false,
    "refuse to start without a conf, rather than run Volcano's default",
  ),
  'scheduler-sharding-mode': flag.string('none', 'only none is supported', { hidden: true }),
  'dry-run': flag.bool(false, 'log what would be bound and evicted; write nothing, and take no lease'),
  'call-extenders': flag.bool(
    false,
    "run the conf's extender plugin, which gets only the fields that a snapshot keeps",
  ),
  'schedule-ungrouped-pods': flag.bool(
    false,
    "do without Volcano's controller: schedule pods that name no group, and count a queue with no state as open",
  ),
  'scheduler-conf-map': flag.string('', 'watch this ConfigMap for the conf, as namespace/name or namespace/name:key'),
  'volcano-version': flag.string('', 'the release of Volcano to behave like; without one, the newest stable one'),
  'gang-release-timeout': flag.duration(60_000, 'how long a gang that never started may stay half bound'),
  'stall-timeout': flag.duration(
    120_000,
    'how long a cycle may be overdue before /healthz fails and the lease is let go',
  ),
} satisfies FlagTable;
