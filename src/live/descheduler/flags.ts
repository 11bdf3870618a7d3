import { flag, type FlagValues } from '../../kube/flags.ts';
import { KLOG_FLAGS } from '../../kube/klog-flags.ts';

const IGNORED = 'accepted, with no effect';
const HIDDEN = { hidden: true };

/** Upstream's flags that are taken but not acted on, by the reason. */
export const IGNORED_FLAGS = {
  'no traces are sent': {
    'otel-collector-endpoint': flag.string('', IGNORED, HIDDEN),
    'otel-transport-ca-cert': flag.string('', IGNORED, HIDDEN),
    'otel-service-name': flag.string('descheduler', IGNORED, HIDDEN),
    'otel-trace-namespace': flag.string('', IGNORED, HIDDEN),
    'otel-sample-rate': flag.float64(1, IGNORED, HIDDEN),
    'otel-fallback-no-op-on-error': flag.bool(false, IGNORED, HIDDEN),
  },
  'the server speaks HTTP/1.1, on a port of its own': {
    'enable-http2': flag.bool(false, IGNORED, HIDDEN),
    'http2-max-streams-per-connection': flag.int(0, IGNORED, HIDDEN),
    'permit-address-sharing': flag.bool(false, IGNORED, HIDDEN),
    'permit-port-sharing': flag.bool(false, IGNORED, HIDDEN),
  },
  "the server has one certificate, and Node's TLS settings, which NODE_OPTIONS can change": {
    'tls-sni-cert-key': flag.stringArray([], IGNORED, HIDDEN),
    'tls-cipher-suites': flag.stringSlice([], IGNORED, HIDDEN),
    'tls-curve-preferences': flag.stringSlice([], IGNORED, HIDDEN),
    'tls-min-version': flag.string('', IGNORED, HIDDEN),
  },
  'logs are JSON lines on stderr': {
    'logging-format': flag.string('json', IGNORED, HIDDEN),
    'log-text-split-stream': flag.bool(false, IGNORED, HIDDEN),
    'log-json-split-stream': flag.bool(false, IGNORED, HIDDEN),
    'log-text-info-buffer-size': flag.string('0', IGNORED, HIDDEN),
    'log-json-info-buffer-size': flag.string('0', IGNORED, HIDDEN),
  },
};

const ACTIVE_FLAGS = {
  'policy-config-file': flag.string('', 'the DeschedulerPolicy; required'),
  'descheduling-interval': flag.duration(
    0,
    'time from the start of one cycle to the next; without it, one cycle is run',
  ),
  'dry-run': flag.bool(false, 'print what would be evicted, within limits and budgets, and change nothing'),
  'descheduler-version': flag.string(
    '',
    'the release of the descheduler to behave like; without one, the newest known',
  ),
  'require-destination': flag.bool(
    false,
    "evict a pod only if the scheduler's filters and scores put its replacement on another node",
  ),
  'scheduler-config': flag.stringArray(
    [],
    "a KubeSchedulerConfiguration for --require-destination; repeatable (default: upstream's defaults)",
  ),
  'scheduler-feature-gates': flag.mapStringBool({}, "kube-scheduler's --feature-gates, for --require-destination"),
  'feature-gates': flag.mapStringBool(
    {},
    'EvictionsInBackground=true counts evictions that a webhook carries out over time',
  ),
  kubeconfig: flag.string(
    '',
    "the kubeconfig (default: $KUBECONFIG, else ~/.kube/config, else this pod's service account)",
  ),
  'client-connection-kubeconfig': flag.string('', 'the same as --kubeconfig'),
  'client-connection-qps': flag.float32(0, 'requests a second to the API server; 0 means 5, and less means no limit'),
  'client-connection-burst': flag.int32(0, 'requests that may go at once; 0 means 10'),
  'leader-elect': flag.bool(false, 'act only while holding a Lease; needs --descheduling-interval'),
  'leader-elect-lease-duration': flag.duration(137_000, 'how long the others wait for a silent leader'),
  'leader-elect-renew-deadline': flag.duration(107_000, 'how long a leader acts without renewing'),
  'leader-elect-retry-period': flag.duration(26_000, 'time between tries to take or renew the Lease'),
  'leader-elect-resource-lock': flag.string('leases', 'the kind of lock; only leases'),
  'leader-elect-resource-name': flag.string('descheduler', 'the name of the Lease'),
  'leader-elect-resource-namespace': flag.string('kube-system', 'the namespace of the Lease'),
  'bind-address': flag.string('0.0.0.0', 'the address for /healthz and /metrics'),
  'secure-port': flag.int(10_258, 'their HTTPS port; 0 for no server'),
  'disable-metrics': flag.bool(false, 'serve only /healthz'),
  'disable-http2-serving': flag.bool(false, 'always so', HIDDEN),
  'tls-cert-file': flag.string(
    '',
    "the server's certificate (default: that of --cert-dir, else a self-signed one held in memory)",
  ),
  'tls-private-key-file': flag.string('', 'its key'),
  'cert-dir': flag.string(
    'apiserver.local.config/certificates',
    'a folder that may hold apiserver.crt and apiserver.key',
  ),
  ...KLOG_FLAGS,
};

export const DESCHEDULER_FLAGS: typeof ACTIVE_FLAGS = Object.assign(
  {},
  ACTIVE_FLAGS,
  ...Object.values(IGNORED_FLAGS),
) as typeof ACTIVE_FLAGS;

export type DeschedulerFlags = FlagValues<typeof DESCHEDULER_FLAGS>;
