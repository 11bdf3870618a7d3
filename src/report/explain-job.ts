import { groupBy, sumOf } from '../base/collections.ts';
import { plural, printable } from '../base/text.ts';
import { formatSeconds } from '../kube/duration.ts';
import type { WaitExplanation, WaitSpan } from '../simulation/trace/explain-job.ts';
import { firstFew, formatNotModelled, joinBlocks, section, someNames } from './lines.ts';
import { paint, table } from './style.ts';

const ROWS = 5;

export function formatJobExplanation(explanation: WaitExplanation): string {
  const { causes, holders, overtakenBy, notModelled } = explanation;
  const lengthOf = (spans: readonly WaitSpan[]): number => sumOf(spans, ({ from, to }) => (to ?? Infinity) - from);
  const byReason = [...groupBy(causes, ({ reason }) => reason).values()].sort((a, b) => lengthOf(b) - lengthOf(a));
  const causeRow = (spans: readonly WaitSpan[]): string[] => {
    const length = lengthOf(spans);
    const longest = spans.reduce((a, b) => (lengthOf([b]) > lengthOf([a]) ? b : a));
    return [length === Infinity ? 'for ever' : formatSeconds(length), printable(longest.message)];
  };
  const holderRows = holders.map(({ name, queue, replicas, start, end }) => [
    printable(name),
    printable(`queue ${queue}`),
    plural(replicas, 'pod'),
    `from ${start} ${end === null ? 'on' : `to ${end}`}`,
  ]);
  return joinBlocks(
    verdict(explanation),
    section(
      'What held it back',
      firstFew(byReason, ROWS, (shown) => table(shown.map(causeRow), 'r')),
    ),
    section('What ran meanwhile', causes.length > 0 ? firstFew(holderRows, ROWS, (shown) => table(shown, 'llr')) : []),
    overtakenBy.length > 0
      ? [`${plural(overtakenBy.length, 'later job')} started before it: ${someNames(overtakenBy)}.`]
      : [],
    formatNotModelled(notModelled),
  );
}

function verdict({ job, wait, causes }: WaitExplanation): string[] {
  const { namespace, name, queue, replicas, submit, start, end, restarts, reason } = job;
  const subject = printable(`${namespace}/${name} (${plural(replicas, 'pod')}, queue ${queue})`);
  const times = [
    `arrives at second ${submit}`,
    start !== null && `starts at ${start}`,
    end !== null && `ends at ${end}`,
  ];
  return [
    wait === null
      ? paint(['bold', 'red'], `${subject} never starts.`)
      : paint('bold', `${subject} ${wait === 0 ? 'starts at once' : `waits ${formatSeconds(wait)}`}.`),
    `It ${times.filter(Boolean).join(', ')}.`,
    ...(wait && causes.length === 0 ? ["It waits only for its scheduler's next turn."] : []),
    ...(restarts > 0 ? [`Evictions undo its work ${restarts === 1 ? 'once' : plural(restarts, 'time')}.`] : []),
    ...(reason === null ? [] : [printable(`In the end: ${reason}.`)]),
  ];
}
