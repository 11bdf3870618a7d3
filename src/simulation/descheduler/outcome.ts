// The descheduler's part of the JSON of `simulate` and `plan`.
import type { Refusal } from '../../engine/descheduler/refusal.ts';

/** A pod that a strategy nominated in the last round, and that stayed. */
export interface SparedPod extends Refusal {
  pod: string;
  node: string;
  plugin: string;
}

/** A workload whose replacements are evicted in their turn, without end. */
export interface Loop {
  workload: string;
  strategy: string;
  profile: string;
  /** The nodes that it is evicted from again after landing there. */
  nodes: string[];
  /** In all the rounds simulated. */
  evictions: number;
  /** False if the rounds ran out while it might yet have ended by itself. */
  confirmed: boolean;
  /** The scheduler's score plugin that draws the pod to where it is evicted; null if the cause is no score. */
  score: string | null;
  cause: string;
  fix: Fix;
}

export interface Fix {
  /** Whose config or flags to change. */
  program: 'kube-scheduler' | 'descheduler';
  change: string;
  /** True if a simulation with the change showed the loop gone, and no more pods pending. */
  verified: boolean;
}
