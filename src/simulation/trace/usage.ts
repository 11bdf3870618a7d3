// The use of the cluster over a trace. These keys are JSON; amounts are cores for cpu, bytes for memory, else a count.
import { podRequests } from '../../kube/pod-requests.ts';
import type { Amounts } from '../outcome.ts';
import { inResultUnits } from '../volcano/outcome.ts';
import type { TracePlayer } from './player.ts';
import type { Sample } from './usage-log.ts';

const POINTS = 200;
const HOUR_MS = 3_600_000;

export interface ResourceUse {
  /** Both are means over time. */
  allocatable: number;
  requested: number;
  /** The amount times the hours for which it was free while some job waited. */
  idleHours: number;
  /** Likewise, of the runs that evictions undid. */
  lostHours: number;
}

export interface UsagePoint {
  /** The start of its step. */
  time: number;
  /** Jobs. */
  waiting: number;
  running: number;
  requested: Amounts;
}

/** In epoch milliseconds. */
interface Span {
  from: number;
  to: number;
}

export function resourcesOf({ jobs, usage }: TracePlayer, span: Span): Record<string, ResourceUse> {
  const shapes = new Set(jobs.map(({ traced }) => traced.shape));
  const names = [...shapes].flatMap(({ tasks }) =>
    tasks.flatMap(({ template }) => [...podRequests(template.spec).keys()]),
  );
  const { samples } = usage;
  return Object.fromEntries(
    [...new Set(names)].sort().map((name) => {
      const meanOf = (amountOf: (sample: Sample) => number): number =>
        inResultUnits(name, means(samples, span, 1, amountOf)[0]!);
      const allocatable = (sample: Sample): number => sample.allocatable.get(name) ?? 0;
      const requested = (sample: Sample): number => sample.requested.get(name) ?? 0;
      const idle = meanOf((each) => (each.waiting > 0 ? Math.max(0, allocatable(each) - requested(each)) : 0));
      const use = {
        allocatable: rounded(meanOf(allocatable)),
        requested: rounded(meanOf(requested)),
        idleHours: rounded((idle * (span.to - span.from)) / HOUR_MS),
        lostHours: rounded(inResultUnits(name, usage.lost.get(name) ?? 0) / HOUR_MS),
      };
      return [name, use];
    }),
  );
}

export function usageOf(player: TracePlayer, span: Span, resources: readonly string[]): UsagePoint[] {
  const { samples } = player.usage;
  const stepMs = (span.to - span.from) / POINTS;
  const curve = (amountOf: (sample: Sample) => number): number[] => means(samples, span, POINTS, amountOf).map(rounded);
  const running = curve((sample) => sample.running);
  const requested = resources.map((name) => curve((sample) => inResultUnits(name, sample.requested.get(name) ?? 0)));
  return curve((sample) => sample.waiting)
    .slice(0, stepMs > 0 ? POINTS : 1)
    .map((waiting, i) => ({
      time: rounded(player.secondsOf(span.from + i * stepMs)),
      waiting,
      running: running[i]!,
      requested: Object.fromEntries(resources.map((name, r) => [name, requested[r]![i]!])),
    }));
}

/** The mean of an amount in each of `count` equal steps. */
function means(
  samples: readonly Sample[],
  { from, to }: Span,
  count: number,
  amountOf: (sample: Sample) => number,
): number[] {
  const step = (to - from) / count;
  let at = 0;
  return Array.from({ length: count }, (_, i) => {
    if (step === 0) return amountOf(samples.at(-1)!);
    const end = from + (i + 1) * step;
    let sum = 0;
    for (let time = from + i * step; time < end;) {
      while ((samples[at + 1]?.time ?? Infinity) <= time) at++;
      const until = Math.min(end, samples[at + 1]?.time ?? Infinity);
      sum += amountOf(samples[at]!) * (until - time);
      time = until;
    }
    return sum / step;
  });
}

function rounded(amount: number): number {
  return Math.round(amount * 1000) / 1000;
}
