import { Heap } from '../base/heap.ts';

/**
 * The order in which the programs of a cluster take their turns at one moment.
 *
 * A round starts with `evict` and `reconcile`. Then it makes passes over `schedule`, `kubelet` and `status`, for as long
 * as any of them has work, and ends with `roundEnd`. So a replacement pod is first tried while the pod that it replaces
 * is still terminating, as in a real cluster.
 */
const PHASES = { evict: 0, reconcile: 1, schedule: 2, kubelet: 3, status: 4, roundEnd: 5 } as const;

export type Phase = keyof typeof PHASES;

/** When something runs. Each field counts only if those before it are equal. */
interface Turn {
  time: number;
  round: number;
  pass: number;
  phase: number;
}

interface Event extends Turn {
  sequence: number;
  run: () => void;
}

/** A delayed event starts a round of its own, whose number is not known until it is due. */
const NEXT_ROUND = Infinity;

/** What is to happen in a simulation, in order, and its clock. The clock moves only when nothing is left to do now. */
export class EventQueue {
  private readonly events = new Heap<Event>(compareEvents);
  private turn: Turn;
  private sequence = 0;

  /** `now` is in epoch milliseconds. */
  constructor(now: number) {
    this.turn = { time: now, round: 0, pass: Infinity, phase: PHASES.roundEnd };
  }

  get now(): number {
    return this.turn.time;
  }

  /** It is 0 before the first. */
  get round(): number {
    return this.turn.round;
  }

  get isEmpty(): boolean {
    return this.events.peek() === undefined;
  }

  isIn(phase: Phase): boolean {
    return this.turn.phase === PHASES[phase];
  }

  /** Runs `run` at the next turn of its phase, or, with a delay, in the first round at that time. */
  add(phase: Phase, run: () => void, delayMs = 0): void {
    const turn = delayMs > 0 ? firstTurn(this.now + delayMs, NEXT_ROUND, PHASES[phase]) : this.nextTurn(PHASES[phase]);
    this.events.push({ ...turn, sequence: this.sequence++, run });
  }

  /** Runs the next round. `start` is called as it begins, and may add events to any of its phases. */
  runRound(start: () => void): void {
    const time = this.events.peek()?.time ?? this.now;
    const round = this.round + 1;
    const due: Event[] = [];
    while (this.events.peek()?.time === time) due.push(this.events.pop()!);
    for (const event of due) this.events.push({ ...event, round });

    this.turn = { time, round, pass: 0, phase: -1 };
    start();
    while (this.events.peek()?.round === round) {
      const event = this.events.pop()!;
      this.turn = event;
      event.run();
    }
    this.turn = firstTurn(time, round, PHASES.roundEnd);
  }

  private nextTurn(phase: number): Turn {
    const { time, round, pass, phase: current } = this.turn;
    // Controllers hand work to each other, as a Deployment's does to its ReplicaSets', and finish it in one turn.
    if (phase > current || (phase === current && phase === PHASES.reconcile))
      return phase === PHASES.roundEnd ? firstTurn(time, round, phase) : { time, round, pass, phase };
    if (phase >= PHASES.schedule && current < PHASES.roundEnd) return { time, round, pass: pass + 1, phase };
    return firstTurn(time, round + 1, phase);
  }
}

function firstTurn(time: number, round: number, phase: number): Turn {
  return { time, round, pass: phase === PHASES.roundEnd ? Infinity : 0, phase };
}

function compareEvents(a: Event, b: Event): number {
  // Infinity less Infinity is NaN, which `||` passes over as it does 0.
  return a.time - b.time || a.round - b.round || a.pass - b.pass || a.phase - b.phase || a.sequence - b.sequence;
}
