import { formatCount, plural, printable } from '../base/text.ts';
import { isMeasuredInBytes } from '../kube/quantity.ts';
import type { TuneOptions, TuneResult } from '../operations/tune.ts';
import type { TradeOff } from '../simulation/tuning/trade-offs.ts';
import type { StopReason } from '../simulation/tuning/tuner.ts';
import { formatTotal } from './amounts.ts';
import { formatDiff } from './host.ts';
import { caveatOf, firstFew, formatNotModelled, joinBlocks, section } from './lines.ts';
import { paint, table } from './style.ts';

const TRADE_OFFS = 10;
export const WORSE_HEADING = 'What gets worse';

const STOPS: Record<StopReason, string> = {
  trials: '',
  budget: ', until the budget ran out',
  signal: ', until interrupted',
  optimum: ', until no config could do better',
  converged: ', until they gained no more',
  exhausted: ', which were all there are',
  'nothing-to-place': '',
};

/** What the report says depends on these options. */
export type TuneFlags = Pick<TuneOptions, 'out' | 'replay'>;

export function formatTuning(result: TuneResult, flags: TuneFlags): string {
  const { improved, worse, diff, notModelled } = result;
  const [verdict, ...notes] = verdictOf(result, flags).map(printable);
  return joinBlocks(
    [paint(improved ? ['bold', 'green'] : 'bold', verdict!), ...notes],
    section(
      WORSE_HEADING,
      firstFew(worse, TRADE_OFFS, (shown) =>
        shown.length > 0 ? table([['', '', 'before', 'after'], ...shown.map(tradeOffCells)], 'llrr') : [],
      ),
    ),
    diff ? formatDiff({ file: '', diff }) : [],
    formatNotModelled(notModelled),
    closingOf(result, flags).map((line) => paint('dim', printable(line))),
  );
}

/** The answer in a sentence, and then what qualifies it. */
export function verdictOf(result: TuneResult, { replay }: TuneFlags): string[] {
  const { figure, before, after, improved, worse, file, stoppedBy, trials, neverStarted, notModelled } = result;
  const format = (value: number): string => formatMean(figure, value);
  const caveats = caveatOf(notModelled);
  if (neverStarted) {
    const jobs = plural(neverStarted, 'job never starts', 'jobs never start');
    caveats.unshift(`${jobs}, which no wait shows. "stowage simulate" says why.`);
  }
  if (improved) {
    return [
      `Better: ${figure} goes from ${format(before)} to ${format(after)}.`,
      ...(worse.length === 0 ? ['Nothing that was measured gets worse.'] : []),
      ...caveats,
    ];
  }
  const advice: Partial<Record<StopReason, string[]>> = {
    'nothing-to-place': [
      `No pod needs a node. Give ${replay ? '' : '--replay to place the running ones afresh, '}--add or --trace.`,
    ],
    budget: [trials > 0 ? 'A longer --budget may find one that does.' : 'The budget was too short to try any config.'],
  };
  return [
    `Nothing that was tried beats ${file ?? "kube-scheduler's defaults"}: ${figure} stays at ${format(before)}.`,
    ...(advice[stoppedBy] ?? []),
    ...caveats,
  ];
}

export function tradeOffCells({ figure, of, before, after }: TradeOff): string[] {
  return [printable(figure), printable(of ?? ''), formatMean(figure, before), formatMean(figure, after)];
}

/** How the figures were made, and where the file is. */
export function closingOf(result: TuneResult, { out }: TuneFlags): string[] {
  const { trials, simulations, stoppedBy, freshSeeds, improved } = result;
  const seeds = freshSeeds > 1 ? ` Figures are means of ${freshSeeds} seeds that the search did not use.` : '';
  const written = `${out} has the ${improved ? 'tuned' : 'unchanged'} config.`;
  return [
    `Tried ${plural(trials, 'config')} in ${plural(simulations, 'simulation')}${STOPS[stoppedBy]}.${seeds}`,
    ...(out === undefined ? (improved ? ['--out FILE writes the tuned file.'] : []) : [written]),
  ];
}

function formatMean(figure: string, value: number): string {
  const [, resource] = /^(?:requested|stranded)\.(.*)/.exec(figure) ?? [];
  if (resource !== undefined && isMeasuredInBytes(resource)) return formatTotal(resource, value);
  return formatCount(Number(value.toFixed(value < 10 ? 2 : 1))) + (figure.startsWith('wait.') ? ' s' : '');
}
