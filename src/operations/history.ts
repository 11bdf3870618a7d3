import { HostFiles } from '../host/files.ts';
import { History } from '../host/transaction/history.ts';
import type { ConnectOptions } from './hosts/connection.ts';
import { entriesOf, type HistoryEntry } from './hosts/host-state.ts';

export interface HostHistory {
  host: string;
  changes: HistoryEntry[];
}

/** The changes made to a host, oldest first. */
export function history(options: { root?: string } = {}): HistoryEntry[] {
  return entriesOf(new History(new HostFiles(options.root)));
}

/** `history` of each host that the options name. */
export async function historyOfHosts(options: ConnectOptions): Promise<HostHistory[]> {
  const { askEach, withHosts } = await import('./hosts/connection.ts');
  return withHosts(options, (hosts) =>
    askEach(hosts, async ({ name, call }) => ({ host: name, changes: await call('entries') })),
  );
}
