/** Why a pod that a strategy selected is not evicted. */
export interface Refusal {
  by: 'protection' | 'limit' | 'budget' | 'destination' | 'api';
  /** What to look up: a protection, an argument or a field of the policy, such as `PodsWithLocalStorage`. */
  rule: string;
  message: string;
}
