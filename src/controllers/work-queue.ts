import type { EventQueue, Phase } from './event-queue.ts';

/** A controller's keys to reconcile. As in client-go, a key that is added again while it waits is reconciled once. */
export class WorkQueue<K> {
  private readonly events: EventQueue;
  private readonly phase: Phase;
  private readonly reconcile: (key: K) => void;
  private waiting = new Set<K>();

  constructor(events: EventQueue, phase: Phase, reconcile: (key: K) => void) {
    this.events = events;
    this.phase = phase;
    this.reconcile = reconcile;
  }

  add(key: K): void {
    if (this.waiting.size === 0) this.events.add(this.phase, () => this.flush());
    this.waiting.add(key);
  }

  /** Reconciles the waiting keys now, in the order in which they came. Gives false if there were none. */
  flush(): boolean {
    const keys = this.waiting;
    this.waiting = new Set();
    for (const key of keys) this.reconcile(key);
    return keys.size > 0;
  }
}
