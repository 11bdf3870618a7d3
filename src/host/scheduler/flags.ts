import { gatesIn } from '../../config/kube-scheduler/flag-checks.ts';
import { aboutFlag } from '../../config/kube-scheduler/flags.ts';
import type { Scalar } from '../../documents/scalars.ts';
import type { FeatureGates } from '../../kube/feature-gates.ts';
import { parseGoBool } from '../../kube/flag-types.ts';
import type { Release } from '../../kube/release.ts';
import { flagNamed, type CommandLine, type Flag } from '../command-line.ts';

/** The flag's value as the config would hold it. */
export function settingOf({ name, value }: Flag): Scalar {
  const { isSwitch, type } = aboutFlag(name);
  if (isSwitch) return parseGoBool(value ?? 'true') === true;
  return type === 'integer' || type === 'number' ? Number(value) : (value ?? '');
}

export function gatesOf({ words }: CommandLine): FeatureGates {
  return gatesIn(words.map(({ text }) => text));
}

/** kubeadm's --leader-elect=true says only what a config does by default. */
export function isDefault(flag: Flag): boolean {
  return flag.name === 'leader-elect' && settingOf(flag) === true;
}

const LAST_WITH_INSECURE_PORT: Release = 22;
export const INSECURE_ADDRESS_FIELDS = ['healthzBindAddress', 'metricsBindAddress'];

/**
 * Up to 1.22, --config silences --port and --address, and a config cannot close the unauthenticated port as --port=0
 * does. This is the nearest that it can say; undefined when the flags ask for nothing.
 */
export function insecureAddressOf(line: CommandLine, release: Release): string | undefined {
  const [port, address] = ['port', 'address'].map((name) => flagNamed(line, name)?.value);
  if (release > LAST_WITH_INSECURE_PORT || (port ?? address) === undefined) return undefined;
  const host = port === '0' ? '127.0.0.1' : (address ?? '0.0.0.0');
  return `${host.includes(':') ? `[${host}]` : host}:${Number(port) || 10251}`;
}
