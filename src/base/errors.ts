import { getSystemErrorMap } from 'node:util';
import { hideSecrets } from './secrets.ts';

/** A failure that the user can act on. The CLI prints the message and the hint, never a stack trace or a secret. */
export class StowageError extends Error {
  override readonly name: string = 'StowageError';
  /** The next step to take. */
  readonly hint: string | undefined;

  constructor(message: string, options: { hint?: string; cause?: unknown } = {}) {
    super(hideSecrets(message), { cause: options.cause });
    this.hint = options.hint && hideSecrets(options.hint);
  }
}

/** The work could not start: bad usage, an unreadable file, an unreachable cluster. Exit status 2. */
export class InputError extends StowageError {
  override readonly name: string = 'InputError';
}

/** The work started and failed, or a guard refused it. Exit status 1. */
export class OperationError extends StowageError {
  override readonly name: string = 'OperationError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why a system call failed, such as "permission denied". Undefined for any other error. */
export function systemReason(error: unknown): string | undefined {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder, not a file' : getSystemErrorMap().get(errno)?.[1];
}

/** What `find` gives, or nothing if its input is at fault. */
export function noneOnInputError<T>(find: () => T[]): T[] {
  try {
    return find();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
