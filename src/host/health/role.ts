import type { HostFiles } from '../files.ts';
import { staticPodAt } from '../static-pod.ts';
import { ElectionLog, electionOf } from './election-log.ts';
import { PodLog } from './pod-log.ts';

export type Role = 'leader' | 'standby';

/**
 * A pod's part in its leader election, from its log, so that it needs no API server. Undefined when the log does not
 * show it. That is more likely of a leader, whose log the kubelet rotates, than of a standby, which logs next to nothing.
 */
export async function roleOf(host: HostFiles, manifest: string): Promise<Role | undefined> {
  const pod = staticPodAt(host, manifest);
  const election = pod && electionOf(host, manifest, pod);
  if (pod === undefined || election === undefined) return undefined;
  const log = new ElectionLog(election);
  for await (const lines of new PodLog(host, manifest, pod).readLastRun()) log.read(lines, 0);
  if (!log.isReadable) return undefined;
  return log.isLeader ? 'leader' : 'standby';
}
