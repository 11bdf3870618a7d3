import { ownValue } from '../../base/collections.ts';
import type { Path } from '../../documents/document.ts';
import { inReleases, type Release, type Releases } from '../../kube/release.ts';

interface SchedulerFlag extends Releases {
  isSwitch?: boolean;
  type?: 'integer' | 'number' | 'duration' | 'ip';
  choices?: readonly string[];
  shorthand?: string;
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

/** The releases that have no flag beyond `SCHEDULER_FLAGS`. Older and newer ones may. */
export const FULLY_LISTED: Releases = { since: 20, until: 37 };

/** kube-scheduler's flags: those that bear on the config, name a file, or have been dropped, and then the rest. */
export const SCHEDULER_FLAGS: Readonly<Record<string, SchedulerFlag>> = {
  kubeconfig: { field: ['clientConnection', 'kubeconfig'] },
  'kube-api-qps': { field: ['clientConnection', 'qps'], type: 'number' },
  'kube-api-burst': { field: ['clientConnection', 'burst'], type: 'integer' },
  'kube-api-content-type': { field: ['clientConnection', 'contentType'] },
  profiling: { field: ['enableProfiling'], isSwitch: true },
  'contention-profiling': { field: ['enableContentionProfiling'], isSwitch: true },
  'leader-elect': { ...election('leaderElect'), isSwitch: true },
  'leader-elect-lease-duration': { ...election('leaseDuration'), type: 'duration' },
  'leader-elect-renew-deadline': { ...election('renewDeadline'), type: 'duration' },
  'leader-elect-retry-period': { ...election('retryPeriod'), type: 'duration' },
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

  'allow-metric-labels': { since: 21 },
  'allow-metric-labels-manifest': { since: 29 },
  'authentication-skip-lookup': { isSwitch: true },
  'authentication-token-webhook-cache-ttl': { type: 'duration' },
  'authentication-tolerate-lookup-failure': { isSwitch: true },
  'authorization-always-allow-paths': {},
  'authorization-webhook-cache-authorized-ttl': { type: 'duration' },
  'authorization-webhook-cache-unauthorized-ttl': { type: 'duration' },
  'bind-address': { type: 'ip' },
  'cert-dir': {},
  config: {},
  'disable-http2-serving': { since: 31, isSwitch: true },
  'disabled-metrics': { since: 21 },
  'emulated-version': { since: 31 },
  'feature-gates': {},
  help: { isSwitch: true, shorthand: 'h' },
  'http2-max-streams-per-connection': { type: 'integer' },
  'log-flush-frequency': { type: 'duration' },
  'log-json-info-buffer-size': { since: 23 },
  'log-json-split-stream': { since: 23, isSwitch: true },
  'log-text-info-buffer-size': { since: 30 },
  'log-text-split-stream': { since: 30, isSwitch: true },
  'logging-format': { choices: ['text', 'json'] },
  master: {},
  'min-compatibility-version': { since: 35 },
  'permit-address-sharing': { since: 21, isSwitch: true },
  'permit-port-sharing': { isSwitch: true },
  'pod-max-in-unschedulable-pods-duration': { since: 24, type: 'duration' },
  'requestheader-allowed-names': {},
  'requestheader-extra-headers-prefix': {},
  'requestheader-group-headers': {},
  'requestheader-uid-headers': { since: 32 },
  'requestheader-username-headers': {},
  'secure-port': { type: 'integer' },
  'show-hidden-metrics-for-version': {},
  'tls-cipher-suites': {},
  'tls-curve-preferences': { since: 36 },
  'tls-min-version': {},
  'tls-sni-cert-key': {},
  v: { shorthand: 'v', type: 'integer' },
  version: { isSwitch: true },
  vmodule: {},
  'write-config-to': {},
};

/** The names of a release's flags, without dashes. */
export function flagsOf(release: Release): string[] {
  return Object.keys(SCHEDULER_FLAGS).filter((name) => inReleases(release, aboutFlag(name)));
}

/** Empty for a flag that is not listed. */
export function aboutFlag(name: string): SchedulerFlag {
  return ownValue(SCHEDULER_FLAGS, name) ?? {};
}
