import { readFile } from 'node:fs/promises';
import { messageOf } from '../../base/errors.ts';
import { httpRequest } from '../../base/http/request.ts';
import type { StaticPod } from '../static-pod.ts';
import { healthUrls, httpProbes } from './endpoints.ts';

const LISTENING = '0A';

export interface Observation {
  /** Why the pod is not healthy; absent when it is. */
  problem?: string;
  /** Nothing listens there, so whatever answers next is a new process. */
  down: boolean;
  /** These two tell one process from the next. Each is empty when it cannot be seen. */
  socket: string;
  certificate: string;
}

/** Asks each of the pod's health URLs once. `mayDelayCache` is for a standby scheduler with delayCacheUntilActive. */
export async function observe(pod: StaticPod, mayDelayCache = false): Promise<Observation> {
  const urls = healthUrls(pod);
  // Such a scheduler fails this one readiness check until it leads.
  for (const url of urls) {
    if (mayDelayCache && url.pathname === '/readyz') url.searchParams.append('exclude', 'sched-handler-sync');
  }
  // An API server that takes no anonymous requests has no probes, and a 401 is the best that it answers.
  const mayRefuse = httpProbes(pod.container).length === 0;
  // The socket is read first, so that an old process's answer is never paired with the new process's socket.
  const socket = await listeningSockets(urls);
  let certificate = '';
  for (const url of urls) {
    try {
      // Like the kubelet's probes, this sends no credentials and does not verify the certificate.
      const reply = await httpRequest(url, { tls: { insecure: true }, timeoutMs: 5000, maxBodyBytes: 0 });
      certificate ||= reply.certificate;
      if (reply.status >= 400 && !(mayRefuse && reply.status === 401))
        return { problem: `${url.href} answers ${reply.status}`, down: false, socket, certificate };
    } catch (error) {
      const down = (error as NodeJS.ErrnoException).code === 'ECONNREFUSED';
      const problem = down ? `nothing listens at ${url.host}` : `${url.href}: ${messageOf(error)}`;
      return { problem, down, socket, certificate };
    }
  }
  return { down: false, socket, certificate };
}

/** A restart gives a new listening socket and, where the component signs its own, a new certificate. */
export function isOtherProcess(earlier: Observation, later: Observation): boolean {
  const mark = earlier.socket && later.socket ? 'socket' : 'certificate';
  return earlier.down || (earlier[mark] !== '' && later[mark] !== '' && earlier[mark] !== later[mark]);
}

/** The inodes of the sockets that listen on the URLs' ports, from Linux's tables. */
async function listeningSockets(urls: readonly URL[]): Promise<string> {
  const ports = new Set(urls.map(({ port, protocol }) => Number(port || (protocol === 'https:' ? 443 : 80))));
  const tables = await Promise.all(
    ['tcp', 'tcp6'].map((name) => readFile(`/proc/net/${name}`, 'utf8').catch(() => '')),
  );
  const rows = tables.flatMap((table) => table.split('\n')).map((row) => row.trim().split(/\s+/));
  // A row has ADDRESS:PORT in hex second, the state fourth and the inode tenth.
  return rows
    .filter(([, local = '', , state]) => state === LISTENING && ports.has(parseInt(local.split(':')[1] ?? '', 16)))
    .map((row) => row[9] ?? '')
    .sort()
    .join();
}
