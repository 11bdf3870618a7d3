import { createLogger } from '../../src/live/logger.ts';

/** A logger that keeps its lines, debug ones too. */
export function memoryLogger() {
  const lines: Record<string, any>[] = [];
  const stream = { write: (line: string) => void lines.push(JSON.parse(line)) };
  const logged = (text: string) => lines.some((line) => JSON.stringify(line).includes(text));
  return { logger: createLogger({ verbosity: 3, stream }), stream, lines, logged };
}
