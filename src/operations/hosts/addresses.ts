import { existsSync, realpathSync } from 'node:fs';
import { InputError } from '../../base/errors.ts';

/** A folder to treat as a host's `/`, or a machine as ssh knows it: `[USER@]NAME`. */
export type HostAddress = { root: string } | { ssh: string };

export interface HostsOptions {
  /** The folder to treat as the host's `/`. Default: this machine. */
  root?: string;
  /** The hosts of one control plane, in place of `root`. With more than one, the result also has `hosts`. */
  hosts?: readonly HostAddress[];
  /** The single executable to bring to hosts that are reached by ssh. Default: what runs now. */
  executable?: string;
  /** Asked when sudo on a host wants a password. Default: that is an error. */
  sudoPassword?: (host: string) => Promise<string>;
}

/** ssh would take a leading dash for an option, and may hand the name to a shell, as in a ProxyCommand. */
const SSH_DESTINATION = /^(?!-)(?!.*@-)[\p{L}\d_.:@%+/[\]-]+$/u;

export function nameOf(address: HostAddress): string {
  return 'ssh' in address ? address.ssh : address.root;
}

/** The hosts that the options name; none if they name none. */
export function addressesOf({ root, hosts = [] }: HostsOptions): HostAddress[] {
  const addresses = [...(root === undefined ? [] : [{ root }]), ...hosts];
  const seen = new Set<string>();
  for (const address of addresses) {
    if ('ssh' in address && !SSH_DESTINATION.test(address.ssh)) {
      throw new InputError(`"${address.ssh}" is not the name of a host`, {
        hint: 'Give one [USER@]NAME to each --host. Put anything else in ~/.ssh/config.',
      });
    }
    const identity = identityOf(address);
    if (seen.has(identity)) {
      throw new InputError(`the host ${nameOf(address)} is given twice`, { hint: 'Give each host once.' });
    }
    seen.add(identity);
  }
  return addresses;
}

/** Equal for two spellings of one address. */
export function identityOf(address: HostAddress): string {
  if ('ssh' in address) return `ssh ${address.ssh.replace(/^.*@/, '').toLowerCase()}`;
  return `root ${existsSync(address.root) ? realpathSync(address.root) : address.root}`;
}
