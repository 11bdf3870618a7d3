import { InputError, OperationError, StowageError } from '../../base/errors.ts';
import { HostFiles } from '../../host/files.ts';
import { History } from '../../host/transaction/history.ts';
import { ConfigError } from '../configs/config-error.ts';
import { addressesOf, nameOf, type HostAddress, type HostsOptions } from './addresses.ts';
import { HostAgent, type AgentCall } from './agent.ts';

/** The coordinator's way to one host's agent. */
export interface Connection {
  name: string;
  address: HostAddress;
  call: AgentCall;
  close(): Promise<void>;
}

export interface ConnectOptions extends HostsOptions {
  onProgress?: (message: string) => void;
}

/** Connects to each host that the options name, else to this machine, for as long as `work` takes. */
export async function withHosts<T>(options: ConnectOptions, work: (hosts: Connection[]) => Promise<T>): Promise<T> {
  const given = addressesOf(options);
  const addresses = given.length > 0 ? given : [{ root: '/' }];
  const hosts: Connection[] = [];
  try {
    // One at a time, since ssh and sudo may each ask on the terminal.
    for (const address of addresses) hosts.push(await connect(address, addresses.length > 1, options));
    return await work(hosts);
  } finally {
    await Promise.all(hosts.map((host) => host.close()));
  }
}

/** A host whose agent runs in this process. */
export function localHost(history: History, onProgress?: (message: string) => void): Connection {
  const agent = new HostAgent(history, onProgress);
  const { root } = history.host;
  return { name: root, address: { root }, call: agent.call, close: () => agent.call('unlock') };
}

/** Among several, all that a host says starts with its name. */
async function connect(address: HostAddress, isOneOfSeveral: boolean, options: ConnectOptions): Promise<Connection> {
  const name = nameOf(address);
  const onProgress = (message: string): void => options.onProgress?.(isOneOfSeveral ? `${name}: ${message}` : message);
  const host =
    'ssh' in address
      ? await (
          await import('./ssh/connect.ts')
        ).connectBySsh(address.ssh, { ...options, onProgress, prefix: isOneOfSeveral ? `${name}:` : '' })
      : localHost(new History(new HostFiles(address.root)), onProgress);
  if (!isOneOfSeveral) return host;
  const call: AgentCall = (method, ...args) =>
    host.call(method, ...args).catch((error) => Promise.reject(named(name, error)));
  return { ...host, name, call };
}

function named(name: string, error: unknown): unknown {
  if (!(error instanceof StowageError) || error instanceof ConfigError) return error;
  const Kind = error instanceof InputError ? InputError : OperationError;
  return new Kind(`${name}: ${error.message}`, { hint: error.hint, cause: error });
}

/** Asks all hosts at once. It waits for every answer, and then throws the failure of the first host that had one. */
export async function askEach<T>(
  hosts: readonly Connection[],
  ask: (host: Connection, index: number) => Promise<T>,
): Promise<T[]> {
  const answers = await Promise.allSettled(hosts.map(ask));
  return answers.map((answer) => {
    if (answer.status === 'rejected') throw answer.reason;
    return answer.value;
  });
}
