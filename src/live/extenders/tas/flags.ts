import { InputError } from '../../../base/errors.ts';
import { flag, type FlagValues } from '../../../kube/flags.ts';
import { KLOG_FLAGS } from '../../../kube/klog-flags.ts';
import { METRIC_MAX_AGE_MS } from '../limits.ts';

/** Upstream's, with its defaults but for `key`, which there is the cluster CA's; then Stowage's own three. */
export const TAS_FLAGS = {
  port: flag.string('9001', 'the port for HTTPS'),
  cert: flag.string('/etc/kubernetes/pki/ca.crt', "the server's certificate; reloaded when it changes"),
  key: flag.string('', "that certificate's key; required"),
  cacert: flag.string('/etc/kubernetes/pki/ca.crt', "the CA that a client's certificate must come from"),
  kubeConfig: flag.string(
    '',
    "the kubeconfig (default: $KUBECONFIG, else ~/.kube/config, else the pod's service account)",
  ),
  syncPeriod: flag.duration(5000, 'how often to read the metrics and to bring node labels in step'),
  bindAddress: flag.string('', 'the IP address to listen on (default: all)'),
  metricMaxAge: flag.duration(METRIC_MAX_AGE_MS, 'how old a value may be before it counts as missing'),
  probeAddress: flag.string('', 'HOST:PORT at which to serve /healthz, /readyz and /metrics in plain HTTP too'),
  ...KLOG_FLAGS,
};

export type TasFlags = FlagValues<typeof TAS_FLAGS>;

export function checkTasFlags(values: TasFlags): void {
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new InputError(`--port ${values.port} is not a port`, {
      hint: 'Give a number. An address goes in --bindAddress.',
    });
  if (values.syncPeriod <= 0) throw new InputError('--syncPeriod must be above 0', { hint: 'Give one such as 5s.' });
  if (values.metricMaxAge <= values.syncPeriod) {
    throw new InputError('--metricMaxAge must be longer than --syncPeriod, or values would expire between readings', {
      hint: 'Raise --metricMaxAge to several periods.',
    });
  }
  if (!values.key) {
    throw new InputError("--key is required: TAS does not serve with the cluster CA's key unless that is named", {
      hint: 'Issue a pair with `stowage certificate tas --out-dir DIR`, and give --cert=DIR/tls.crt --key=DIR/tls.key.',
    });
  }
}
