import { OperationError, StowageError } from '../../base/errors.ts';
import { backoffMs, pause } from '../time.ts';

const MAX_BACKOFF_MS = 3000;

/** For a `catch` around a request: gives back a failure of the server or the network, and rethrows a bug. */
export function asFailure(error: unknown): StowageError {
  if (error instanceof StowageError) return error;
  throw error;
}

/** Retries a request while its failure `isTransient`, until `signal` aborts. Gives its last failure, if any. */
export async function retryWhile(
  isTransient: (failure: StowageError) => boolean,
  signal: AbortSignal,
  request: () => Promise<void>,
): Promise<StowageError | undefined> {
  for (let failures = 0; ; failures++) {
    const failure = await request().then(
      () => undefined,
      (error: unknown) => (error === signal.reason ? new OperationError('the term has ended') : asFailure(error)),
    );
    if (!failure || !isTransient(failure) || signal.aborted) return failure;
    await pause(backoffMs(failures, undefined, MAX_BACKOFF_MS), signal);
  }
}
