import type { EventQueue, Phase } from '../../controllers/event-queue.ts';

/** Runs a program at the earliest of the times that are asked for. The program must then ask for its next turn anew. */
export class Alarm {
  private readonly events: EventQueue;
  private readonly phase: Phase;
  private readonly ring: () => void;
  private due = Infinity;
  private readonly queued = new Set<number>();

  constructor(events: EventQueue, phase: Phase, ring: () => void) {
    this.events = events;
    this.phase = phase;
    this.ring = ring;
  }

  /** `time` is in epoch milliseconds. */
  set(time: number): void {
    if (time >= this.due) return;
    this.due = time;
    if (this.queued.has(time)) return;
    this.queued.add(time);
    this.events.add(this.phase, () => this.reached(time), time - this.events.now);
  }

  private reached(time: number): void {
    this.queued.delete(time);
    if (this.due !== time) return;
    this.due = Infinity;
    this.ring();
  }
}

/** The first multiple of `period` that is not before `time`. */
export function nextTick(time: number, period: number): number {
  return Math.ceil(time / period) * period;
}
