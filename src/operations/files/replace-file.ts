import { randomUUID } from 'node:crypto';
import { rmSync, type Stats } from 'node:fs';
import { access, constants, open, realpath, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf, systemReason } from '../../base/errors.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const partials = new Set<string>();

/**
 * Replaces a file all at once or not at all, keeping its owner, any link to it, and its mode as far as `maxMode` allows.
 * `write` ends the stream. This is for editing a file in place: an output goes through `writeOutput`.
 */
export async function replaceFile(
  file: string,
  write: (stream: Writable) => Promise<void>,
  maxMode = 0o7777,
): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  try {
    // A pipe or a device cannot be replaced.
    if (existing && !existing.isFile()) return await write((await open(file, 'w')).createWriteStream());
    const target = existing ? await realpath(file) : file;
    const partial = path.join(path.dirname(target), `.${path.basename(target)}.${randomUUID()}.partial`);
    track(partial);
    try {
      const handle = await open(partial, 'wx', existing ? 0o600 : 0o666 & maxMode);
      await write(handle.createWriteStream());
      await settle(partial, existing, maxMode);
      await rename(partial, target);
    } finally {
      await rm(partial, { force: true }).finally(() => untrack(partial));
    }
  } catch (error) {
    const reason = systemReason(error);
    throw reason ? unwritable(file, reason) : error;
  }
}

export function writeText(file: string, text: string): Promise<void> {
  return replaceFile(file, (stream) => pipeline([text], stream));
}

/** Refuses a file whose folder cannot be written to. `parent` is the one in which that folder will be made. */
export async function checkWritable(file: string, parent?: string): Promise<void> {
  const folder = parent ?? path.dirname(await realpath(file).catch(() => file));
  // With the slash, a file in the folder's place fails too.
  await access(`${folder}/`, constants.W_OK).catch((error: unknown) => {
    throw unwritable(file, systemReason(error) ?? messageOf(error));
  });
}

export function unwritable(file: string, reason: string): InputError {
  return new InputError(`cannot write ${file}: ${reason}`, {
    hint: 'Name a file in a folder that exists and that you may write to.',
  });
}

/** Gives a file the owner and mode of the one that it replaces, and waits until it is on the disk. */
async function settle(file: string, like: Stats | undefined, maxMode: number): Promise<void> {
  const handle = await open(file, 'r+');
  try {
    // Only root may give a file away. Anyone else owns what they write, as with any editor.
    if (like && process.getuid?.() === 0) await handle.chown(like.uid, like.gid);
    if (like) await handle.chmod(like.mode & maxMode);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

function track(partial: string): void {
  if (partials.size === 0) for (const signal of SIGNALS) process.prependListener(signal, removePartials);
  partials.add(partial);
}

function untrack(partial: string): void {
  partials.delete(partial);
  if (partials.size === 0) for (const signal of SIGNALS) process.off(signal, removePartials);
}

/** Tidies up before a signal ends the process. One that the program handles itself ends nothing. */
function removePartials(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  for (const partial of partials) {
    rmSync(partial, { force: true });
    untrack(partial);
  }
  process.kill(process.pid, signal);
}
