import { printable } from '../base/text.ts';

const REDRAW_MS = 100;

/** One line on stderr that rewrites itself. Off a terminal it prints nothing. */
export class ProgressLine {
  #drawnAt = -Infinity;

  show(text: string): void {
    if (!process.stderr.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    process.stderr.write(`\r${printable(text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  /** Call before anything else is printed, errors too. */
  clear(): void {
    if (this.#drawnAt > -Infinity) process.stderr.write('\r\x1b[K');
    this.#drawnAt = -Infinity;
  }
}
