// `kubectl cluster-info dump` prints each container's log between its lists of objects.
import { InputError } from '../../base/errors.ts';
import { lineBreaks } from './json-syntax.ts';

const START = Buffer.from('\n==== START logs for container ');
/** It follows the log's last byte, which need not end a line. */
const END = Buffer.from('==== END logs for container ');
const NEWLINE = Buffer.from('\n');

/** Replaces each log by as many empty lines, so that line numbers stay true. */
export async function* withoutContainerLogs(chunks: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer> {
  let awaited = START;
  let rest: Buffer = Buffer.alloc(0);
  const take = (length: number): Buffer => {
    const taken = rest.subarray(0, length);
    rest = rest.subarray(length);
    return awaited === START ? taken : Buffer.alloc(lineBreaks(taken.toString('latin1')), NEWLINE);
  };
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    for (let at; (at = rest.indexOf(awaited)) >= 0;) {
      yield take(at);
      awaited = awaited === START ? END : awaited === END ? NEWLINE : START;
    }
    // The last bytes may be the beginning of what is awaited.
    yield take(Math.max(0, rest.length - awaited.length));
  }
  if (awaited === END)
    throw new InputError(`${name} is cut short: it ends inside a container's log`, { hint: 'Dump it again.' });
  yield take(rest.length);
}
