import { messageOf } from '../../base/errors.ts';
import { DumpFault, checkHeapToParse } from './splitter.ts';

/** Each small object with keys of its own gets a hidden class too. */
const COST = { marks: /[,[{]|:\s/g, bytes: 80 };

export function invalidJson(line: number, detail: string): DumpFault {
  return new DumpFault(
    line,
    `invalid JSON: ${detail}`,
    'Look for a missing or extra comma, quote or bracket, or dump the cluster again.',
  );
}

/** `JSON.parse` for text that starts on `line`. */
export function parseJson(text: string, line: number): unknown {
  checkHeapToParse(text, COST);
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxFault(text, line) ?? invalidJson(line, 'the object that starts here is not closed');
  }
}

/** The first mistake in `text`. Undefined if it is sound as far as it goes. */
export function syntaxFault(text: string, line: number): DumpFault | undefined {
  checkHeapToParse(text, COST);
  if (isSoundSoFar(text)) return undefined;
  // V8 gives no position for some mistakes, and quotes the text around them, which may be secret.
  let [sound, broken] = [0, text.length];
  while (broken - sound > 1) {
    const middle = (sound + broken) >>> 1;
    if (isSoundSoFar(text.slice(0, middle))) sound = middle;
    else broken = middle;
  }
  const found = text[sound] === '\n' || text[sound] === '\r' ? 'end of line' : JSON.stringify(text[sound]);
  return invalidJson(line + lineBreaks(text.slice(0, sound)), `unexpected ${found}`);
}

function isSoundSoFar(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const message = messageOf(error);
    const position = / JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1];
    return position === undefined ? message.startsWith('Unexpected end') : Number(position) >= text.length;
  }
}

export function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
