import { readFileSync } from 'node:fs';
import type { Api } from '../../test/support/api.ts';
import type { Child } from '../../test/support/child.ts';

const TICKS_PER_SECOND = 100;

/** What a running program has used so far. Linux only. */
export function usageOf({ process: { pid } }: Child) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ').slice(11);
  const peakKiB = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return {
    cpuSeconds: (Number(user) + Number(system)) / TICKS_PER_SECOND,
    peakMiB: Math.round(Number(peakKiB) / 1024),
  };
}

/** Reads a server's metrics once. The result adds up the series that match a pattern. */
export async function scrape(server: Api) {
  const lines: string[] = (await server.request('GET', '/metrics')).split('\n');
  return (series: RegExp) =>
    lines.filter((line) => series.test(line)).reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

/** The series that count the binds or evictions that an API server has carried out. */
export const granted = (subresource: 'binding' | 'eviction') =>
  new RegExp(`^apiserver_request_total\\{code="201".*subresource="${subresource}"`);
