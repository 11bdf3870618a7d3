import { InputError } from '../base/errors.ts';

/** Why the API server turns a request down. Nothing has changed. */
export class Refusal {
  readonly reason: 'PriorityClass' | 'RuntimeClass' | 'Invalid' | 'DisruptionBudget' | 'Conflict';
  readonly message: string;
  /** What would make the request pass. */
  readonly hint: string | undefined;

  constructor(reason: Refusal['reason'], message: string, hint?: string) {
    this.reason = reason;
    this.message = message;
    this.hint = hint;
  }
}

/** For a request that comes from the user's files, which must be accepted for the work to go on. */
export function accepted<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw new InputError(result.message, { hint: result.hint });
  return result;
}
