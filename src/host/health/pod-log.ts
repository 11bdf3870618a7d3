import { open } from 'node:fs/promises';
import type { HostFiles } from '../files.ts';
import type { StaticPod } from '../static-pod.ts';

const LOG_FOLDER = '/var/log/pods';
const TAIL_BYTES = 8192;
const TAIL_LINES = 5;

/** The end of the container's newest log, if it was written to since `sinceMs`. */
export async function lastLogLines(host: HostFiles, { pod, container }: StaticPod, sinceMs: number): Promise<string[]> {
  const prefix = `${pod.metadata.namespace ?? 'default'}_${pod.metadata.name}-`;
  const [newest] = host
    .list(LOG_FOLDER)
    .filter((name) => name.startsWith(prefix))
    .map((name) => `${LOG_FOLDER}/${name}/${container.name}`)
    .flatMap((folder) => host.list(folder).map((name) => `${folder}/${name}`))
    .flatMap((file) => {
      const stats = host.stat(file);
      return file.endsWith('.log') && stats?.isFile() && stats.mtimeMs >= sinceMs ? [{ file, stats }] : [];
    })
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  if (newest === undefined) return [];
  const handle = await open(host.locate(newest.file));
  const position = Math.max(0, newest.stats.size - TAIL_BYTES);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(TAIL_BYTES), { position }).finally(() => handle.close());
  const lines = buffer.toString('utf8', 0, bytesRead).trim().split('\n').filter(Boolean);
  // The container runtime puts a time, the stream and a flag before each line.
  return lines.slice(-TAIL_LINES).map((line) => line.replace(/^\S+ std(out|err) [FP] /, ''));
}
