import path from 'node:path';
import * as z from 'zod/mini';
import { OperationError } from '../../base/errors.ts';
import { digestOf, readText, sha256, type FileState, type HostFiles } from '../files.ts';
import { findClusterCa } from '../scheduler/cluster-ca.ts';
import { SCHEDULER_MANIFEST } from '../scheduler/scheduler.ts';
import { parseStored } from '../stored.ts';
import { filesOf, type Change } from './change.ts';

const STATE_FOLDER = '/var/lib/stowage';
const FORMAT_VERSION = 1;

/** A record's file is named after its outcome. Recording the outcome is then a rename, which works on a full disk. */
export const OUTCOMES = ['unfinished', 'applied', 'failed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const VERSION = z.nullable(
  z.object({ sha256: z.string(), mode: z.int(), uid: z.optional(z.int()), gid: z.optional(z.int()) }),
);
const FILE = z.object({ path: z.string(), before: VERSION, after: VERSION, beforeCopyOf: z.optional(z.string()) });
const RECORD = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  time: z.string(),
  summary: z.string(),
  reverts: z.array(z.int()),
  rollout: z.optional(z.string()),
  /** The folders that the change created, outermost first. */
  folders: z.array(z.string()),
  stages: z.array(z.object({ gate: z.optional(z.string()), files: z.array(FILE) })),
});

export type RecordedFile = z.infer<typeof FILE>;
export type ChangeRecord = z.infer<typeof RECORD> & { id: number; outcome: Outcome };

/** The journal and the backups: a numbered folder for each change, outside the manifests folder. */
export class History {
  readonly host: HostFiles;
  readonly stateFolder: string;
  /** Set while the lock is held through this history for longer than one transaction. */
  unlock: (() => void) | undefined;

  constructor(host: HostFiles, stateFolder = STATE_FOLDER) {
    this.host = host;
    this.stateFolder = stateFolder;
  }

  /** Oldest first. A folder without a record is from a change that ended before it touched the host. */
  records(): ChangeRecord[] {
    return this.ids().flatMap((id) =>
      OUTCOMES.flatMap((outcome) => {
        const source = readText(this.host, this.recordFile(id, outcome));
        const hint = 'Move its folder out of the history; the backups in it are plain files.';
        return source ? [{ ...parseStored(source, RECORD, FORMAT_VERSION, hint), id, outcome }] : [];
      }),
    );
  }

  unfinished(): ChangeRecord | undefined {
    return this.records().findLast(({ outcome }) => outcome === 'unfinished');
  }

  /** Backs up the old files, then records the change as unfinished. Call it under the lock. */
  begin(change: Change, time: Date): ChangeRecord {
    const id = (this.ids().at(-1) ?? 0) + 1;
    const written = filesOf(change).filter(({ after }) => after);
    const record: z.infer<typeof RECORD> = {
      formatVersion: FORMAT_VERSION,
      time: time.toISOString(),
      summary: change.summary,
      reverts: change.reverts ?? [],
      rollout: change.rollout,
      folders: [...new Set(written.flatMap((file) => this.host.missingFolders(path.posix.dirname(file.path))))],
      stages: change.stages.map(({ gate, files }) => ({
        gate,
        files: files.map((file) => ({
          path: file.path,
          before: versionOf(file.before),
          after: versionOf(file.after),
          beforeCopyOf: file.beforeCopyOf ?? (file.before && this.caKeyEqualTo(file.before.bytes)),
        })),
      })),
    };
    this.host.makeFolder(this.backupFolder(id), 0o700);
    for (const file of filesOf(change)) {
      if (file.before && !file.beforeCopyOf) this.keep(id, file.path, file.before.bytes);
    }
    const bytes = Buffer.from(`${JSON.stringify(record, null, 2)}\n`);
    this.host.write(this.recordFile(id, 'unfinished'), { bytes, mode: 0o644 });
    return { ...record, id, outcome: 'unfinished' };
  }

  finish({ id }: ChangeRecord, outcome: 'applied' | 'failed', reason?: string): void {
    this.host.rename(this.recordFile(id, 'unfinished'), this.recordFile(id, outcome));
    if (reason === undefined) return;
    try {
      this.host.write(`${this.folderOf(id)}/reason.txt`, { bytes: Buffer.from(`${reason}\n`), mode: 0o644 });
    } catch {
      // The reason may well be a full disk, and the caller reports it anyway.
    }
  }

  /** Makes an applied change unfinished again, so that it is undone even if this process dies. */
  reopen({ id }: ChangeRecord): void {
    this.host.rename(this.recordFile(id, 'applied'), this.recordFile(id, 'unfinished'));
  }

  reasonFor({ id }: ChangeRecord): string | undefined {
    return readText(this.host, `${this.folderOf(id)}/reason.txt`)?.text.trim();
  }

  /** Saves a version of a file among a change's backups, unless it is a copy of the cluster CA's key. */
  keep(id: number, file: string, bytes: Buffer): void {
    if (this.caKeyEqualTo(bytes)) return;
    this.host.write(this.backupFile(id, file, sha256(bytes)), { bytes, mode: 0o600 });
  }

  /** The file as it was before the change, checked against its digest. */
  original(record: ChangeRecord, file: RecordedFile): FileState | undefined {
    const backup = this.backupOf(record, file);
    if (file.before === null || backup === undefined) return undefined;
    const { sha256: digest, ...attributes } = file.before;
    const state = this.host.read(backup);
    if (state && digestOf(state) === digest) return { bytes: state.bytes, ...attributes };
    throw new OperationError(`cannot restore ${this.host.nameOf(file.path)}: its backup is missing or altered`, {
      hint: `Put ${this.host.nameOf(backup)} back as it was.`,
    });
  }

  /** Where the file's old content is kept. Undefined for a file that the change created. */
  backupOf({ id }: ChangeRecord, { path: file, before, beforeCopyOf }: RecordedFile): string | undefined {
    return before === null ? undefined : (beforeCopyOf ?? this.backupFile(id, file, before.sha256));
  }

  recordFile(id: number, outcome: Outcome): string {
    return `${this.folderOf(id)}/${outcome}.json`;
  }

  backupFolder(id: number): string {
    return `${this.folderOf(id)}/backup`;
  }

  /** The path of the cluster CA's key, if these are its bytes. */
  private caKeyEqualTo(bytes: Buffer): string | undefined {
    if (!bytes.includes('PRIVATE KEY-----')) return undefined;
    const { key } = findClusterCa(this.host, SCHEDULER_MANIFEST);
    return this.host.read(key)?.bytes.equals(bytes) ? key : undefined;
  }

  private backupFile(id: number, file: string, digest: string): string {
    return `${this.backupFolder(id)}/${digest.slice(0, 12)}-${path.posix.basename(file)}`;
  }

  private ids(): number[] {
    const names = this.host.list(`${this.stateFolder}/history`).filter((name) => /^[1-9]\d*$/.test(name));
    return names.map(Number).sort((a, b) => a - b);
  }

  private folderOf(id: number): string {
    return `${this.stateFolder}/history/${id}`;
  }
}

function versionOf(state: FileState | undefined): z.infer<typeof VERSION> {
  return state ? { sha256: sha256(state.bytes), mode: state.mode, uid: state.uid, gid: state.gid } : null;
}
