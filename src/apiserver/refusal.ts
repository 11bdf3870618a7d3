import { InputError } from '../base/errors.ts';

/** A quota that has too little left. Amounts are in billionths. */
export interface OverdrawnQuota {
  quota: string;
  resources: readonly { resource: string; requested: bigint; used: bigint }[];
}

/** Why the API server turns a request down. Nothing has changed. */
export class Refusal {
  readonly reason:
    'PriorityClass' | 'RuntimeClass' | 'LimitRange' | 'ResourceQuota' | 'Invalid' | 'DisruptionBudget' | 'Conflict';
  /** It does not name a pod, so it is the same for all replicas. */
  readonly message: string;
  /** What would make the request pass. */
  readonly hint: string | undefined;
  readonly overdrawn: OverdrawnQuota | undefined;

  constructor(reason: Refusal['reason'], message: string, details: Partial<Pick<Refusal, 'hint' | 'overdrawn'>> = {}) {
    this.reason = reason;
    this.message = message;
    this.hint = details.hint;
    this.overdrawn = details.overdrawn;
  }
}

/** For a request that must be accepted for the work to go on. `subject` names the object. */
export function accepted<T>(result: T | Refusal, subject?: string): T {
  if (!(result instanceof Refusal)) return result;
  throw new InputError(subject ? `${subject}: ${result.message}` : result.message, { hint: result.hint });
}
