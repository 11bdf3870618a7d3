import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { compareText } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import { MAX_SOURCE_BYTES, sourceOf, unreadable, type Source } from '../documents/source.ts';

const MAX_LINKS = 40;
export const FOLDER_MODE = 0o755;

export type FileKind = 'file' | 'folder' | 'other';

export interface FileAttributes {
  mode: number;
  /** Absent: whoever writes the file owns it. */
  uid?: number;
  gid?: number;
}

export interface FileState extends FileAttributes {
  bytes: Buffer;
}

/** A host's files, as they are or as a change would leave them. Every path is absolute on the host. */
export interface HostView {
  /** The path with its links and `..` followed. */
  resolve(file: string): string;
  /** Undefined when there is no such regular file. */
  read(file: string): FileState | undefined;
  kindOf(file: string): FileKind | undefined;
  /** The mode and owner of a file or a folder. */
  attributesOf(file: string): FileAttributes | undefined;
  /** Sorted names; none for a folder that is not there. */
  list(folder: string): string[];
  /** The name to show, which includes `--root`. */
  nameOf(file: string): string;
}

/** The one owner of a host's disk. Links and `..` are followed as under chroot, so no path leads out of the root. */
export class HostFiles implements HostView {
  readonly root: string;
  private readonly prefix: string;

  /** `prefix` starts each name that is shown, as `cp1:` does among several machines. */
  constructor(root = '/', prefix = '') {
    this.prefix = prefix;
    this.root = path.resolve(root);
    if (root === '' || !inspect(path.join(this.root, '/'), fs.statSync)?.isDirectory()) {
      throw new InputError(`the root "${root}" is not a folder`, {
        hint: "Give the folder that holds the host's /etc.",
      });
    }
  }

  resolve(file: string): string {
    const ahead = file.split('/');
    let reached = '/';
    for (let links = 0, name; (name = ahead.shift()) !== undefined;) {
      const next = path.posix.join(reached, name);
      if (next !== '/' && inspect(path.join(this.root, next), fs.lstatSync)?.isSymbolicLink()) {
        if (++links > MAX_LINKS) throw unreadable(this.nameOf(file), 'its symbolic links form a loop');
        const target = fs.readlinkSync(path.join(this.root, next));
        ahead.unshift(...target.split('/'));
        if (target.startsWith('/')) reached = '/';
      } else reached = next;
    }
    return reached;
  }

  nameOf(file: string): string {
    return this.prefix + path.join(this.root, path.posix.resolve('/', file));
  }

  kindOf(file: string): FileKind | undefined {
    const stats = this.stat(file);
    if (stats === undefined) return undefined;
    if (stats.isDirectory()) return 'folder';
    return stats.isFile() ? 'file' : 'other';
  }

  attributesOf(file: string): FileAttributes | undefined {
    const stats = this.stat(file);
    return stats && { mode: stats.mode & 0o7777, uid: stats.uid, gid: stats.gid };
  }

  stat(file: string): fs.Stats | undefined {
    return inspect(this.locate(file), (real) => fs.statSync(real));
  }

  read(file: string): FileState | undefined {
    const stats = this.stat(file);
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_SOURCE_BYTES) {
      throw unreadable(this.nameOf(file), `it is over the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MiB`);
    }
    const bytes = inspect(this.locate(file), (real) => fs.readFileSync(real));
    return bytes && { bytes, mode: stats.mode & 0o7777, uid: stats.uid, gid: stats.gid };
  }

  list(folder: string): string[] {
    return (inspect(this.locate(folder), (real) => fs.readdirSync(real)) ?? []).sort(compareText);
  }

  /** Puts the content on disk beside its file, under a name with a leading dot, which the kubelet does not read. */
  prepare(file: string, { bytes, mode, uid, gid }: FileState): void {
    this.discard(file);
    const descriptor = fs.openSync(this.preparedName(file), 'wx', 0o600);
    try {
      fs.writeFileSync(descriptor, bytes);
      const own = fs.fstatSync(descriptor);
      const [user, group] = [uid ?? own.uid, gid ?? own.gid];
      if (user !== own.uid || group !== own.gid) fs.fchownSync(descriptor, user, group);
      fs.fchmodSync(descriptor, mode);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  /** Swaps in what `prepare` wrote, all at once. It needs no free space. */
  commit(file: string): void {
    fs.renameSync(this.preparedName(file), this.locate(file));
    this.syncFolderOf(file);
  }

  /** Removes what `prepare` wrote, if it was never committed. */
  discard(file: string): void {
    if (inspect(this.preparedName(file), fs.lstatSync)) fs.unlinkSync(this.preparedName(file));
  }

  /** Replaces a file all at once, and makes its folder if need be. */
  write(file: string, state: FileState): void {
    try {
      this.makeFolder(path.posix.dirname(this.resolve(file)));
      this.prepare(file, state);
      this.commit(file);
    } finally {
      this.discard(file);
    }
  }

  rename(from: string, to: string): void {
    fs.renameSync(this.locate(from), this.locate(to));
    this.syncFolderOf(to);
  }

  /** Removes a file or an empty folder, if it is there. */
  remove(file: string): void {
    const kind = this.kindOf(file);
    if (kind === undefined) return;
    if (kind === 'folder') fs.rmdirSync(this.locate(file));
    else fs.unlinkSync(this.locate(file));
    this.syncFolderOf(file);
  }

  /** The folders that must be made for this one to exist, outermost first. */
  missingFolders(folder: string): string[] {
    const resolved = this.resolve(folder);
    return this.kindOf(resolved) ? [] : [...this.missingFolders(path.posix.dirname(resolved)), resolved];
  }

  /** Makes the folder with `mode`, and any missing parents with 755, whatever the umask. */
  makeFolder(folder: string, mode = FOLDER_MODE): void {
    for (const missing of this.missingFolders(folder)) {
      const wanted = missing === this.resolve(folder) ? mode : FOLDER_MODE;
      // `recursive` only tolerates another process making it first.
      fs.mkdirSync(this.locate(missing), { recursive: true, mode: wanted });
      fs.chmodSync(this.locate(missing), wanted);
      this.syncFolderOf(missing);
    }
  }

  /** Where the file is for this process. */
  locate(file: string): string {
    return path.join(this.root, this.resolve(file));
  }

  private preparedName(file: string): string {
    const { dir, base } = path.parse(this.locate(file));
    return path.join(dir, `.${base}.stowage-new`);
  }

  private syncFolderOf(file: string): void {
    const descriptor = fs.openSync(path.dirname(this.locate(file)), 'r');
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

/** Undefined when the file is not there; any other failure is an `InputError`. */
function inspect<T>(real: string, look: (real: string) => T): T | undefined {
  try {
    return look(real);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw unreadable(real, error);
  }
}

export function readText(view: HostView, file: string): Source | undefined {
  const state = view.read(file);
  return state && sourceOf(view.nameOf(file), state.bytes);
}

/** Whether the root holds some of a host's files, as in a repository or a test, and not its operating system. */
export function isPartialCopy(view: HostView): boolean {
  return view.kindOf('/usr/bin') === undefined;
}

export function sha256(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Null stands for no file. */
export function digestOf(state: FileState | undefined): string | null {
  return state ? sha256(state.bytes) : null;
}

/** Whether `file` is `folder` or lies under it. */
export function isWithin(file: string, folder: string): boolean {
  return !/^\.\.(\/|$)/.test(path.posix.relative(folder, file));
}
