/**
 * Makes changes to the cluster tentative. Transactions nest: a committed inner one is still taken
 * back when the outer one is undone. Outside any transaction nothing is kept.
 */
export class Journal {
  /** Four entries for each step: its function, and three arguments. */
  private readonly steps: unknown[] = [];
  private readonly starts: { steps: number; revision: number }[] = [];
  private lastRevision = 0;

  get isOpen(): boolean {
    return this.starts.length > 0;
  }

  /**
   * Notes how to take back a change just made. `undo` must not record anything itself. For a change that every pod goes
   * through, give a shared function and its arguments: a closure takes four times the memory.
   */
  record<A, B, C>(undo: (a: A, b: B, c: C) => unknown, a?: A, b?: B, c?: C): void {
    if (this.isOpen) this.steps.push(undo, a, b, c);
  }

  /** A number that no state has had yet. */
  nextRevision(): number {
    return ++this.lastRevision;
  }

  /** Whether it is from before the innermost transaction. Only the first change of such a value need be recorded. */
  predates(revision: number): boolean {
    return this.isOpen && revision <= this.starts[this.starts.length - 1]!.revision;
  }

  begin(): void {
    this.starts.push({ steps: this.steps.length, revision: this.lastRevision });
  }

  /** Keeps the changes of the innermost transaction. */
  commit(): void {
    this.close();
    if (!this.isOpen) this.steps.length = 0;
  }

  /** Takes back the changes of the innermost transaction, last first. */
  undo(): void {
    const start = this.close();
    const { steps } = this;
    for (let at = steps.length - 4; at >= start; at -= 4)
      (steps[at] as (...args: unknown[]) => unknown)(steps[at + 1], steps[at + 2], steps[at + 3]);
    steps.length = start;
  }

  /** Gives what `work` returns, and takes back all that it changed. */
  whatIf<T>(work: () => T): T {
    this.begin();
    try {
      return work();
    } finally {
      this.undo();
    }
  }

  private close(): number {
    const start = this.starts.pop();
    if (start === undefined) throw new Error('no transaction is open');
    return start.steps;
  }
}
