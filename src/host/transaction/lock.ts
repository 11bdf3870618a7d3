import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { OperationError } from '../../base/errors.ts';
import type { HostFiles } from '../files.ts';

/** A lock file's name: the process's id, its start time where that is known, and a random part. */
const LOCK_FILE = /^(\d+)_([\da-f-]*)_[\da-f]+$/;

/**
 * Takes the host's lock, and gives the function that releases it. Each process creates an empty file of its own and
 * then looks for another's. If two start at once, both may give up, but they never both go on. As no file is shared,
 * removing a dead process's file cannot take the lock from a live one.
 */
export function lock(host: HostFiles, stateFolder: string): () => void {
  const folder = `${stateFolder}/locks`;
  const own = `${process.pid}_${startTimeOf(process.pid) ?? ''}_${randomBytes(4).toString('hex')}`;
  const drop = (lockFile: string): void => fs.rmSync(host.locate(`${folder}/${lockFile}`), { force: true });
  host.makeFolder(folder);
  fs.closeSync(fs.openSync(host.locate(`${folder}/${own}`), 'wx'));
  for (const lockFile of host.list(folder).filter((name) => name !== own && LOCK_FILE.test(name))) {
    const holder = liveProcess(lockFile);
    if (holder !== undefined) {
      drop(own);
      throw lockedBy(holder);
    }
    drop(lockFile);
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

export function lockedBy(pid: number, host = 'this host'): OperationError {
  return new OperationError(`another Stowage (process ${pid}) is changing ${host}`, {
    hint: 'Wait for it to end, then run this again.',
  });
}

function liveProcess(lockFile: string): number | undefined {
  const [, digits, startTime] = LOCK_FILE.exec(lockFile) ?? [];
  const pid = Number(digits);
  if (!pid) return undefined;
  if (startTime) return startTimeOf(pid) === startTime ? pid : undefined;
  try {
    process.kill(pid, 0);
    return pid;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? pid : undefined;
  }
}

/** The boot and the start time, which tell a process from a later one with its id. Linux only. */
function startTimeOf(pid: number): string | undefined {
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
