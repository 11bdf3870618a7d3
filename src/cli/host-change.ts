import { printable } from '../base/text.ts';
import { ConfigError } from '../operations/configs/config-error.ts';
import { RefusedChange, type ChangeOptions, type ChangeResult, type Proposal } from '../operations/hosts/proposal.ts';
import { countFindings, formatFindings } from '../report/findings.ts';
import { formatHostChanges, formatProposal } from '../report/host.ts';
import { EXIT } from './exit.ts';
import { hostsOptionsOf, type ChangeFlags } from './host-options.ts';
import { printData, printNotes, printText } from './output.ts';
import { askYesOrNo, outliveTerminal } from './terminal.ts';

/** Runs an operation that changes a host: shows what it would do, asks, and sees it through. */
export async function runChange(
  flags: ChangeFlags,
  operation: (options: ChangeOptions) => Promise<ChangeResult>,
): Promise<void> {
  const { wait, timeout: timeoutMs, settle: settleMs, output } = flags;
  const interruption = new AbortController();
  const confirm = async (proposal: Proposal): Promise<boolean> => {
    const text = `${formatProposal(proposal)}\n\n`.trimStart();
    if (output === 'text') process.stdout.write(text);
    else if (!flags.yes) process.stderr.write(text);
    const questions = [proposal.precaution ?? [], `Go ahead (${printable(proposal.summary)})?`].flat();
    for (const question of flags.yes ? [] : questions) if (!(await askYesOrNo(question))) return false;
    seeThrough(interruption);
    return true;
  };
  const onProgress = (message: string): void => printNotes(message.split('\n'));

  try {
    const result = await operation({
      ...hostsOptionsOf(flags),
      wait,
      timeoutMs,
      settleMs,
      signal: interruption.signal,
      confirm,
      onProgress,
    });
    const { id, recovered, backup, changes, findings, hosts, order } = result;
    if (output === 'text') printText(describe(result, wait));
    else await printData(output, { id, recovered, backup, findings, changes, hosts, order });
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const { findings, sources } = error;
    process.exitCode = EXIT.failed;
    const hosts = error instanceof RefusedChange ? error.hosts : undefined;
    if (output !== 'text')
      return printData(output, { id: null, recovered: null, backup: null, findings, changes: [], hosts });
    printText(`${formatFindings(findings, sources)}\n\n${countFindings(findings)}: the change is refused.`);
  }
}

/** Ctrl-C rolls back rather than stopping half-way. */
function seeThrough(interruption: AbortController): void {
  outliveTerminal();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
}

function describe(result: ChangeResult, waited: boolean): string {
  const { id, backup, recovered, hosts } = result;
  if (hosts && (id ?? recovered) !== null) return formatHostChanges(result, waited);
  if (id !== null) {
    const unchecked = waited ? '' : ' Its health was not checked.';
    return printable(`Change ${id} is applied: ${result.summary}.${unchecked} The old files are in ${backup}.`);
  }
  if (recovered !== null && result.findings.length === 0) return `The host is as it was before change ${recovered}.`;
  return `${formatProposal(result)}\n\nNothing to change.`.trimStart();
}
