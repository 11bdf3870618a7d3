import { smallestSize } from '../../../base/boundary.ts';
import type { Simulation } from '../../simulation.ts';
import { patchesOf, type Change, type ChangeSeries, type Patch } from './change.ts';
import { tryChange, type Subject, type TrialResult } from './trial.ts';

const MOST_REMEDIES = 4;
/** A trial looks at each node and pod. The limit is not a time, so that results repeat. */
const OBJECTS_FOR_TRIALS = 1_000_000;
const VOLCANO_CYCLE_COST = 5;
const TRIALS = { least: 4, leastInVolcano: 1, most: 80 };

/** A change with which a simulation placed the pod or group. */
export interface Remedy extends TrialResult {
  change: string;
  patches: Patch[];
}

export interface Remedies {
  /** Those that leave no replica pending first, and otherwise the least invasive. */
  remedies: Remedy[];
  /** What lies behind the scheduler's verdict, in sentences. */
  causes: string[];
}

/** `share` is the part of the usual number of trials that this search may use. */
export function findRemedies(
  simulation: Simulation,
  subject: Subject,
  all: readonly ChangeSeries[],
  share: number,
): Remedies {
  const { cluster } = simulation;
  const isWaitingOut = cluster.terminatingPods().length > 0 && tryChange(simulation, subject, { text: '' });
  if (isWaitingOut)
    return { remedies: [], causes: [`It is placed on ${isWaitingOut.node} once the terminating pods have gone.`] };

  const cost = (cluster.nodeCount + cluster.pods.size) * (subject.group ? VOLCANO_CYCLE_COST : 1);
  let trialsLeft = Math.max(
    subject.group ? TRIALS.leastInVolcano : TRIALS.least,
    Math.min(TRIALS.most, Math.floor((OBJECTS_FOR_TRIALS * share) / cost)),
  );
  const found: { change: Change; result: TrialResult }[] = [];
  const tried = new Set<string>();
  const isComplete = ({ result }: (typeof found)[number]): boolean => result.pending === 0;
  for (const series of all.filter(({ sizes }) => sizes > 0).sort((a, b) => a.rank - b.rank)) {
    if (trialsLeft <= 0 || found.filter(isComplete).length >= MOST_REMEDIES) break;
    if (tried.has(series.at(1).text)) continue;
    tried.add(series.at(1).text);
    const results = new Map<number, TrialResult | undefined>();
    const resultAt = (size: number): TrialResult | undefined => {
      if (!results.has(size) && trialsLeft-- > 0) results.set(size, tryChange(simulation, subject, series.at(size)));
      return results.get(size);
    };
    const size =
      smallest(series, (each) => resultAt(each)?.pending === 0) ??
      smallest(series, (each) => resultAt(each) !== undefined);
    if (!size) continue;
    // A search that was cut short has not shown that no smaller change works.
    const isProven = size === 1 || trialsLeft >= 0;
    found.push({ change: { ...series.at(size), ...(!isProven && { cause: undefined }) }, result: results.get(size)! });
  }
  const best = found.sort((a, b) => Number(isComplete(b)) - Number(isComplete(a))).slice(0, MOST_REMEDIES);
  return {
    remedies: best.map(({ change, result }) => ({
      change: change.text,
      patches: patchesOf(change, cluster, subject.replicas[0]),
      ...result,
    })),
    causes: [...new Set(found.flatMap(({ change }) => change.cause ?? []))],
  };
}

function smallest({ sizes }: ChangeSeries, works: (size: number) => boolean): number | undefined {
  const search = smallestSize(sizes);
  let next = search.next();
  while (!next.done) next = search.next(works(next.value));
  return next.value;
}
