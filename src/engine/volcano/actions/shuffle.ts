// Matches pkg/scheduler/actions/shuffle/shuffle.go in Volcano.
import type { Action } from './action.ts';

/** Evicts the running pods that the plugins name. */
export const shuffle: Action = (session) => {
  for (const victim of session.tiers.victimTasks()) if (!victim.unsupported) session.evict(victim, 'shuffle');
};
