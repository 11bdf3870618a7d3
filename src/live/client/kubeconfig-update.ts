import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { InputError, messageOf, systemReason } from '../../base/errors.ts';
import { sourceOf } from '../../documents/source.ts';
import { pause } from '../time.ts';
import { Kubeconfig } from './kubeconfig-file.ts';

const LOCK_WAIT_MS = 3000;

/**
 * Replaces a kubeconfig with the text that `edit` makes of its present content, under kubectl's lock.
 * The file keeps its mode and owner, and a symbolic link stays a link.
 */
export async function updateKubeconfig(file: string, edit: (kubeconfig: Kubeconfig) => string): Promise<void> {
  const lock = `${file}.lock`;
  try {
    fs.accessSync(file, fs.constants.W_OK);
    const deadline = performance.now() + LOCK_WAIT_MS;
    while (!tryLock(lock)) {
      if (performance.now() > deadline) throw new Error(`${lock} exists`);
      await pause(50);
    }
    // Nothing is awaited while the lock is held, since kubectl fails at once when it finds one.
    try {
      replace(fs.realpathSync(file), edit(new Kubeconfig(sourceOf(file, fs.readFileSync(file)))));
    } finally {
      fs.rmSync(lock, { force: true });
    }
  } catch (error) {
    throw new InputError(
      `cannot save new tokens in the kubeconfig ${file}: ${systemReason(error) ?? messageOf(error)}`,
      {
        hint: 'The file and its folder must be writable, as for kubectl. If no kubectl is running, remove any .lock file beside it.',
      },
    );
  }
}

function tryLock(lock: string): boolean {
  try {
    fs.writeFileSync(lock, '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function replace(file: string, text: string): void {
  const { mode, uid, gid } = fs.statSync(file);
  const temporary = path.join(path.dirname(file), `.${path.basename(file)}.${randomUUID()}`);
  try {
    fs.writeFileSync(temporary, text, { flag: 'wx', mode: 0o600, flush: true });
    fs.chownSync(temporary, uid, gid);
    fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, file);
  } catch (error) {
    // A file that is mounted into a container, or that is another user's, can only be written in place.
    if (!['EBUSY', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    fs.writeFileSync(file, text, { flush: true });
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
