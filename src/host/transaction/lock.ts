import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { OperationError } from '../../base/errors.ts';
import type { HostFiles } from '../files.ts';

/** A claim's name: the process's id, its birth where that is known, and a random part. */
const CLAIM = /^(\d+)_([\da-f-]*)_[\da-f]+$/;

/**
 * Each contender leaves an empty file named after its process, then looks for another's. Two may both give way, but
 * never both go on, and a dead process's claim can be removed without a race. Gives the function that unlocks.
 */
export function lock(host: HostFiles, stateFolder: string): () => void {
  const folder = `${stateFolder}/locks`;
  const own = `${process.pid}_${birthOf(process.pid) ?? ''}_${randomBytes(4).toString('hex')}`;
  const drop = (claim: string): void => fs.rmSync(host.locate(`${folder}/${claim}`), { force: true });
  host.makeFolder(folder);
  fs.closeSync(fs.openSync(host.locate(`${folder}/${own}`), 'wx'));
  for (const claim of host.list(folder).filter((name) => name !== own && CLAIM.test(name))) {
    const holder = liveProcess(claim);
    if (holder !== undefined) {
      drop(own);
      throw lockedBy(holder);
    }
    drop(claim);
  }
  return () => drop(own);
}

/** The id of the process that is changing the host now, if any. */
export function lockHolder(host: HostFiles, stateFolder: string): number | undefined {
  return host
    .list(`${stateFolder}/locks`)
    .map(liveProcess)
    .find((pid) => pid !== undefined);
}

export function lockedBy(pid: number): OperationError {
  return new OperationError(`another Stowage (process ${pid}) is changing this host`, {
    hint: 'Wait for it to end, then run this again.',
  });
}

function liveProcess(claim: string): number | undefined {
  const [, digits, birth] = CLAIM.exec(claim) ?? [];
  const pid = Number(digits);
  if (!pid) return undefined;
  if (birth) return birthOf(pid) === birth ? pid : undefined;
  try {
    process.kill(pid, 0);
    return pid;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? pid : undefined;
  }
}

/** The boot and the start time, which tell a process from a later one with its id. Linux only. */
function birthOf(pid: number): string | undefined {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
    // After the command's name, which may hold spaces, the state is first and the start time twentieth.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z') return undefined;
    return `${fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()}-${fields[19]}`;
  } catch {
    return undefined;
  }
}
