/** Objects come by the thousand with one time, so the last conversion each way is kept. */
let lastParsed = { text: '', epochMs: NaN };
let lastFormatted = { text: '', epochMs: NaN };

/** Epoch milliseconds; Infinity for no time. */
export function timeOf(text: string | undefined): number {
  if (text === undefined) return Infinity;
  if (text !== lastParsed.text) lastParsed = { text, epochMs: Date.parse(text) };
  return lastParsed.epochMs;
}

/** A time as the API writes it: whole seconds, in UTC. */
export function formatTime(epochMs: number): string {
  if (epochMs !== lastFormatted.epochMs)
    lastFormatted = { epochMs, text: new Date(epochMs).toISOString().replace(/\.\d+Z$/, 'Z') };
  return lastFormatted.text;
}

/** Orders times, of which either or both may be Infinity. */
export function compareTimes(a: number, b: number): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
