import type { Path } from '../../documents/document.ts';
import type { Releases } from '../../kube/release.ts';

interface SchedulerFlag extends Releases {
  isSwitch?: boolean;
  isNumber?: boolean;
  /** The config's field for the same setting. Beside --config the flag is ignored... */
  field?: Path;
  /** ...except in these releases, where it overrides the field. */
  overrides?: Releases;
  /** What the value names, when it is a file that must be there at start. */
  file?: string;
}

const election = (field: string): SchedulerFlag => ({ field: ['leaderElection', field], overrides: { since: 22 } });
const KLOG: SchedulerFlag = { until: 25 };
const KLOG_SWITCH: SchedulerFlag = { ...KLOG, isSwitch: true };

/** The flags that bear on the config, name a file, or have been dropped. `until` is the last release that takes one. */
export const SCHEDULER_FLAGS: Readonly<Record<string, SchedulerFlag>> = {
  kubeconfig: { field: ['clientConnection', 'kubeconfig'] },
  'kube-api-qps': { field: ['clientConnection', 'qps'], isNumber: true },
  'kube-api-burst': { field: ['clientConnection', 'burst'], isNumber: true },
  'kube-api-content-type': { field: ['clientConnection', 'contentType'] },
  profiling: { field: ['enableProfiling'], isSwitch: true },
  'contention-profiling': { field: ['enableContentionProfiling'], isSwitch: true },
  'leader-elect': { ...election('leaderElect'), isSwitch: true },
  'leader-elect-lease-duration': election('leaseDuration'),
  'leader-elect-renew-deadline': election('renewDeadline'),
  'leader-elect-retry-period': election('retryPeriod'),
  'leader-elect-resource-lock': election('resourceLock'),
  'leader-elect-resource-name': election('resourceName'),
  'leader-elect-resource-namespace': election('resourceNamespace'),
  'lock-object-name': { field: ['leaderElection', 'resourceName'], until: 27 },
  'lock-object-namespace': { field: ['leaderElection', 'resourceNamespace'], until: 27 },
  'scheduler-name': { field: ['profiles', 0, 'schedulerName'], until: 21 },

  'authentication-kubeconfig': { file: 'kubeconfig' },
  'authorization-kubeconfig': { file: 'kubeconfig' },
  'client-ca-file': { file: 'CA' },
  'requestheader-client-ca-file': { file: 'CA' },
  'tls-cert-file': { file: 'certificate' },
  'tls-private-key-file': { file: 'key' },

  'algorithm-provider': { until: 21 },
  'hard-pod-affinity-symmetric-weight': { until: 21 },
  'policy-config-file': { until: 22, file: 'Policy' },
  'policy-configmap': { until: 22 },
  'policy-configmap-namespace': { until: 22 },
  'use-legacy-policy-config': { until: 22, isSwitch: true },
  address: { until: 23 },
  port: { until: 23 },
  'experimental-logging-sanitization': { until: 23, isSwitch: true },
  'add-dir-header': KLOG_SWITCH,
  alsologtostderr: KLOG_SWITCH,
  'log-backtrace-at': KLOG,
  'log-dir': KLOG,
  'log-file': KLOG,
  'log-file-max-size': KLOG,
  logtostderr: KLOG_SWITCH,
  'one-output': KLOG_SWITCH,
  'skip-headers': KLOG_SWITCH,
  'skip-log-headers': KLOG_SWITCH,
  stderrthreshold: KLOG,
};

export function aboutFlag(name: string): SchedulerFlag {
  return (Object.hasOwn(SCHEDULER_FLAGS, name) && SCHEDULER_FLAGS[name]) || {};
}
