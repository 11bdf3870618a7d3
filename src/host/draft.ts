import path from 'node:path';
import { holdsSecret, PRIVATE_MODE } from '../base/secrets.ts';
import { compareText } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import {
  digestOf,
  FOLDER_MODE,
  isWithin,
  type FileAttributes,
  type FileKind,
  type FileState,
  type HostFiles,
  type HostView,
} from './files.ts';
import type { Change, FileChange, Stage } from './transaction/change.ts';

export interface WriteOptions extends Partial<Omit<FileState, 'bytes'>>, Pick<FileChange, 'summary' | 'beforeCopyOf'> {
  /** The mode if the file is new. Without `mode`, one that exists keeps its own, and its owner, but see `write`. */
  newMode?: number;
  /** The mode of what the content came from. Group and others get no more than they had there. */
  maxMode?: number;
  /** A user who must be able to read the file, and so owns it if it is closed to others here. */
  reader?: number;
}

/** A change being put together in memory. It reads as the host would after it, and remembers what it read. */
export class Draft implements HostView {
  readonly host: HostFiles;
  private readonly originals = new Map<string, FileState | undefined>();
  private readonly edits = new Map<string, { file: FileChange; stage: number }>();
  private readonly gates: (string | undefined)[] = [];

  constructor(host: HostFiles) {
    this.host = host;
  }

  resolve(file: string): string {
    return this.host.resolve(file);
  }

  nameOf(file: string): string {
    return this.host.nameOf(file);
  }

  read(file: string): FileState | undefined {
    const edit = this.edits.get(this.resolve(file));
    return edit ? edit.file.after : this.original(file);
  }

  kindOf(file: string): FileKind | undefined {
    const resolved = this.resolve(file);
    const edit = this.edits.get(resolved);
    if (edit) return edit.file.after && 'file';
    return this.written().some((other) => isWithin(other, resolved)) ? 'folder' : this.host.kindOf(file);
  }

  attributesOf(file: string): FileAttributes | undefined {
    const edit = this.edits.get(this.resolve(file));
    if (edit) return edit.file.after;
    return this.host.attributesOf(file) ?? (this.kindOf(file) && { mode: FOLDER_MODE });
  }

  list(folder: string): string[] {
    const added = this.written().filter((file) => path.posix.dirname(file) === this.resolve(folder));
    const names = new Set([...this.host.list(folder), ...added.map((file) => path.posix.basename(file))]);
    return [...names].filter((name) => this.kindOf(path.posix.join(folder, name))).sort(compareText);
  }

  /**
   * Within a stage, files are written in the order of these calls: write a manifest after what it needs.
   * Without `mode`, a file that gains a secret becomes private.
   */
  write(file: string, content: string | Buffer, options: WriteOptions = {}): void {
    if ((this.kindOf(file) ?? 'file') !== 'file') {
      throw new InputError(`${this.nameOf(file)} is there, but is not a regular file`, {
        hint: 'Move it away. The kubelet makes a folder when a hostPath that it should mount is missing.',
      });
    }
    const old = this.read(file);
    const {
      mode: chosen,
      newMode = 0o644,
      maxMode = 0o777,
      reader,
      uid = old?.uid,
      gid = old?.gid,
      ...notes
    } = options;
    const bytes = Buffer.from(content);
    const usual = old?.mode ?? newMode;
    const gainsSecret = holdsSecret(bytes.toString(), old?.bytes.toString());
    const mode = chosen ?? usual & (gainsSecret ? PRIVATE_MODE : maxMode | 0o7700);
    const isClosed = (usual & ~mode & 0o044) !== 0;
    this.set(file, { bytes, mode, uid: isClosed ? (reader ?? uid) : uid, gid }, notes);
  }

  remove(file: string, notes: Pick<FileChange, 'summary' | 'beforeCopyOf'> = {}): void {
    this.set(file, undefined, notes);
  }

  /** Closes a stage. `gate` is a manifest whose pod must be healthy before the next stage starts. */
  endStage(gate?: string): void {
    this.gates.push(gate === undefined ? undefined : this.resolve(gate));
  }

  /** Whether the open stage alters anything. */
  get stageHasChanges(): boolean {
    return [...this.edits.values()].some(({ stage }) => stage === this.gates.length);
  }

  /** Stages that alter nothing are left out. A file written in several stages belongs to the last. */
  toChange(summary: string): Change {
    const stages = [...this.gates, undefined].map((gate, index): Stage => {
      const edits = [...this.edits.values()].filter(({ stage }) => stage === index);
      return { gate, files: edits.map(({ file }) => file) };
    });
    const reads = Object.fromEntries([...this.originals].map(([file, state]) => [file, digestOf(state)]));
    return { summary, stages: stages.filter(({ files }) => files.length > 0), reads };
  }

  private set(file: string, after: FileState | undefined, notes: Partial<FileChange>): void {
    const resolved = this.resolve(file);
    const before = this.original(resolved);
    const earlier = this.edits.get(resolved)?.file;
    this.edits.delete(resolved);
    if (digestOf(before) === digestOf(after) && before?.mode === after?.mode) return;
    this.edits.set(resolved, {
      file: { ...earlier, ...notes, path: resolved, before, after },
      stage: this.gates.length,
    });
  }

  private original(file: string): FileState | undefined {
    const resolved = this.resolve(file);
    if (!this.originals.has(resolved)) this.originals.set(resolved, this.host.read(resolved));
    return this.originals.get(resolved);
  }

  private written(): string[] {
    return [...this.edits.values()].flatMap(({ file }) => (file.after ? [file.path] : []));
  }
}
