import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { InputError } from '../base/errors.ts';

export async function askYesOrNo(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    throw new InputError('there is no terminal to ask on, so nothing was changed', { hint: 'Add --yes to go ahead.' });
  }
  return /^y(es)?$/i.test((await readAnswer(`${question} [y/N] `, process.stderr))?.trim() ?? '');
}

/** What is typed is not shown. */
export async function askPassword(question: string): Promise<string> {
  const answer = readAnswer('', new Writable({ write: (_chunk, _encoding, done) => done() }), true);
  process.stderr.write(question);
  const password = await answer;
  process.stderr.write('\n');
  if (password === undefined) throw new InputError('no password was given', { hint: 'Nothing was changed.' });
  return password;
}

/** Undefined after Ctrl-C or Ctrl-D. */
async function readAnswer(question: string, output: Writable, terminal?: boolean): Promise<string | undefined> {
  const lines = createInterface({ input: process.stdin, output, terminal });
  const answer = await new Promise<string | undefined>((resolve) => {
    lines.once('close', () => resolve(undefined));
    lines.question(question, resolve);
  });
  lines.close();
  return answer;
}

/** From here on a lost connection must not end the process. */
export function outliveTerminal(): void {
  const ignore = (): void => {};
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', ignore);
  process.on('SIGHUP', ignore);
}
