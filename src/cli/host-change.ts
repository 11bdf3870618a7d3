import { createInterface } from 'node:readline';
import { InputError } from '../base/errors.ts';
import { printable } from '../base/text.ts';
import { ConfigError } from '../operations/configs/config-error.ts';
import type { ChangeOptions, ChangeResult, Proposal } from '../operations/hosts/change-host.ts';
import { countFindings, formatFindings } from '../report/findings.ts';
import { formatProposal } from '../report/host.ts';
import { EXIT } from './exit.ts';
import type { ChangeFlags } from './host-options.ts';
import { printData, printNotes, printText } from './output.ts';

/** Runs an operation that changes a host: shows what it would do, asks, and sees it through. */
export async function runChange(
  flags: ChangeFlags,
  operation: (options: ChangeOptions) => Promise<ChangeResult>,
): Promise<void> {
  const { root, wait, timeout: timeoutMs, settle: settleMs, output } = flags;
  const interruption = new AbortController();
  const confirm = async (proposal: Proposal): Promise<boolean> => {
    const text = `${formatProposal(proposal)}\n\n`.trimStart();
    if (output === 'text') process.stdout.write(text);
    else if (!flags.yes) process.stderr.write(text);
    const questions = [proposal.precaution ?? [], `Go ahead (${printable(proposal.summary)})?`].flat();
    for (const question of flags.yes ? [] : questions) if (!(await ask(question))) return false;
    outliveTerminal(interruption);
    return true;
  };
  const onProgress = (message: string): void => printNotes(message.split('\n'));

  try {
    const result = await operation({
      root,
      wait,
      timeoutMs,
      settleMs,
      signal: interruption.signal,
      confirm,
      onProgress,
    });
    const { id, recovered, backup, changes, findings } = result;
    if (output === 'text') printText(describe(result, wait));
    else await printData(output, { id, recovered, backup, findings, changes });
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const { findings, sources } = error;
    process.exitCode = EXIT.failed;
    if (output !== 'text') return printData(output, { id: null, recovered: null, backup: null, findings, changes: [] });
    printText(`${formatFindings(findings, sources)}\n\n${countFindings(findings)}: the change is refused.`);
  }
}

async function ask(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    throw new InputError('there is no terminal to ask on, so nothing was changed', { hint: 'Add --yes to go ahead.' });
  }
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    lines.once('close', () => resolve(''));
    lines.question(`${question} [y/N] `, resolve);
  });
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** From here on a lost connection must not end the process, and Ctrl-C rolls back rather than stopping half-way. */
function outliveTerminal(interruption: AbortController): void {
  const ignore = (): void => {};
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', ignore);
  process.on('SIGHUP', ignore);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
}

function describe(result: ChangeResult, waited: boolean): string {
  const { id, backup, recovered } = result;
  if (id !== null) {
    const unchecked = waited ? '' : ' Its health was not checked.';
    return printable(`Change ${id} is applied: ${result.summary}.${unchecked} The old files are in ${backup}.`);
  }
  if (recovered !== null && result.findings.length === 0) return `The host is as it was before change ${recovered}.`;
  return `${formatProposal(result)}\n\nNothing to change.`.trimStart();
}
