import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { filesOf, type Change } from './change.ts';
import type { ChangeRecord, History } from './history.ts';

const BLOCK_BYTES = 4096;
/** Enough for a change's folders and its record. */
const RECORD_BYTES = 8 * BLOCK_BYTES;
const DISK_ERRORS = ['ENOSPC', 'EDQUOT', 'EROFS', 'EIO'];

/** Sets aside as much disk space as undoing the change takes: a backup of each new file, and a copy of each old one. */
export function reserveSpace({ host, stateFolder }: History, change: Change): void {
  const sizes = filesOf(change).flatMap(({ before, after }) => [before?.bytes.length ?? 0, after?.bytes.length ?? 0]);
  const wanted = sizes.reduce((sum, size) => sum + Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES, RECORD_BYTES);
  const file = reserveFile(stateFolder);
  if ((host.stat(file)?.size ?? 0) >= wanted) return;
  try {
    // Random bytes take their space on a file system that compresses, too.
    host.write(file, { bytes: randomBytes(wanted), mode: 0o600 });
  } catch (error) {
    // A change that fits goes ahead. If its rollback does not fit, that says how to do it by hand.
    if (!isDiskError(error)) throw error;
  }
}

/** Frees the space that `reserveSpace` set aside. */
export function releaseSpace({ host, stateFolder }: History): void {
  host.remove(reserveFile(stateFolder));
}

function reserveFile(stateFolder: string): string {
  return `${stateFolder}/rollback-reserve`;
}

/** Whether the error, or one that caused it, says that the disk takes no more writes. */
export function isDiskError(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return DISK_ERRORS.includes((error as NodeJS.ErrnoException).code ?? '') || isDiskError(error.cause);
}

/** The shell commands that undo these changes, oldest first, as a hint. */
export function undoByHand(history: History, records: readonly ChangeRecord[]): string {
  const name = (file: string): string => shellQuote(history.host.locate(file));
  // Each file goes back to its oldest version.
  const all = records.flatMap((record) => filesOf(record).map((file) => ({ record, file })));
  const oldest = all.filter((each) => each === all.find(({ file }) => file.path === each.file.path));
  // A manifest is copied after the files that it names, and before any of them is removed.
  const manifests = new Set(records.flatMap(({ stages }) => stages.map(({ gate }) => gate)));
  const ordered = oldest.toSorted((a, b) => Number(manifests.has(a.file.path)) - Number(manifests.has(b.file.path)));

  const copies = ordered.flatMap(({ record, file }) => {
    const [backup, before] = [history.backupOf(record, file), file.before];
    if (backup === undefined || before === null) return [];
    const now = history.host.attributesOf(file.path);
    const hasOwner = before.uid === undefined || (now?.uid === before.uid && now.gid === before.gid);
    return [
      ...history.host.missingFolders(path.posix.dirname(file.path)).map((folder) => `mkdir -m 755 ${name(folder)}`),
      `cp ${name(backup)} ${name(file.path)}`,
      ...(now?.mode === before.mode ? [] : [`chmod ${before.mode.toString(8)} ${name(file.path)}`]),
      ...(hasOwner ? [] : [`chown ${before.uid}:${before.gid} ${name(file.path)}`]),
    ];
  });
  const removals = ordered.flatMap(({ file }) => (file.before === null ? [`rm -f ${name(file.path)}`] : []));
  return [
    'To put the old files back by hand, run these in order:',
    ...[...new Set([...copies, ...removals])].map((command) => `  ${command}`),
    'Then run `stowage rollback` again when you can, so that the history shows it.',
  ].join('\n');
}

function shellQuote(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
