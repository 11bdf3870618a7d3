import type { SimulationContext } from '../programs.ts';

/** What the programs share while a trace plays. */
export interface TraceContext extends SimulationContext {
  /** Whether a program that is due may take its turn. False once the trace is over, or gets no further. */
  takeTurn(): boolean;
}

/** Why a job waits. */
export interface WaitCause {
  /** A few words without numbers. */
  reason: string;
  /** The same with the numbers, as its scheduler would put it. */
  message: string;
}

/** A program that acts when its own timing says so. */
export interface TimedProgram {
  /** Called when a job has arrived or ended, and for any other change to the cluster. It must not change the cluster. */
  wake(): void;
}
