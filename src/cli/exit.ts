import { CommanderError } from 'commander';
import { messageOf, OperationError, StowageError } from '../base/errors.ts';
import { printNotes } from './output.ts';

export const EXIT = { ok: 0, failed: 1, couldNotRun: 2, wouldChange: 3, interrupted: 130 } as const;

/** Prints what went wrong, and gives the exit status for it. */
export function reportFailure(error: unknown): number {
  // Commander has already printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.couldNotRun;

  const hint =
    error instanceof StowageError
      ? error.hint
      : 'This is a bug in Stowage. Run again with STOWAGE_DEBUG=1 and report the output.';
  const lines = `error: ${messageOf(error)}`.split('\n');
  if (hint) lines.push(...hint.split('\n').map((line) => `  ${line}`));
  if (process.env['STOWAGE_DEBUG'] && error instanceof Error) lines.push(...(error.stack ?? '').split('\n'));
  printNotes(lines);
  return error instanceof OperationError ? EXIT.failed : EXIT.couldNotRun;
}
