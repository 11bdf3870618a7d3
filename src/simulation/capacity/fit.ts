import { formatCount } from '../../base/text.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../kube/objects/pod.ts';
import type { NotModelled, Summary } from '../outcome.ts';
import type { Setup } from '../setup.ts';
import { lastThatWorks } from '../../base/boundary.ts';
import { isPlain, type Copies } from './copies.ts';
import { harmOf, objectionTo, resourceIn, type Shortfall } from './shortfall.ts';
import type { Confirmation, Trials } from './trials.ts';

/** Copies are added in steps of up to this many pods. A step that fails is taken back, and halved. */
const PODS_IN_A_STEP = 2048;
const MOST_PODS = 1_000_000;

/** These keys are the JSON of `capacity fit`. */
export interface Fit {
  copies: number;
  podsPerCopy: number;
  /** A resource, a quota, or what else keeps the next copy out. Null if the count stopped at its limit. */
  limitedBy: string | null;
  /** What happens with one more copy. */
  message: string | null;
  /** The cluster's totals, as in a summary. */
  resources: Record<string, { allocatable: number; requested: number; withCopies: number }>;
  notModelled: NotModelled[];
}

interface Limit {
  limitedBy: string;
  message: string;
}

/** How many copies all get their pods on every seed, with no other pod the worse for it. The scenario adds `copies.shared`. */
export async function fit(trials: Trials, copies: Copies, limit = Infinity): Promise<Fit> {
  const { onProgress } = trials.options;
  const most = Math.min(limit, Math.ceil(MOST_PODS / copies.podsInEach));
  const notModelled = await trials.notModelled({ add: copies.objectsOf(1) });
  const { summary: before } = await trials.result({}, trials.seed, ['summary']);
  const answer = (count: number, found: Limit | undefined, after: Summary): Fit => ({
    copies: count,
    podsPerCopy: copies.podsInEach,
    limitedBy: found?.limitedBy ?? null,
    message: found?.message ?? null,
    resources: Object.fromEntries(
      Object.entries(after.requested).map(([name, withCopies]) => [
        name,
        { allocatable: after.allocatable[name]!, requested: before!.requested[name] ?? 0, withCopies },
      ]),
    ),
    notModelled,
  });

  const quicker = (await trials.isAtRest()) ? withoutScores(trials.start.setup, copies) : undefined;
  if (quicker) {
    const settled = trials.settle().with({}, quicker);
    const [count, found] = await fill(settled, copies, most);
    return answer(count, found, (await settled.result({}, trials.seed, ['summary'])).summary!);
  }

  const [guess] = await trials.after({}, trials.seed, (settled) => fill(settled, copies, most));
  const confirmations = new Map<number, Confirmation<Limit>>();
  const count = await lastThatWorks(guess, most, async (tried) => {
    onProgress(`Confirming ${formatCount(tried)} copies`);
    const confirmation = await trials.confirm({ add: copies.objectsOf(tried) }, tried * copies.podsInEach, limitOf);
    confirmations.set(tried, confirmation);
    return !confirmation.objection;
  });
  return answer(count, confirmations.get(count + 1)?.objection, confirmations.get(count)?.summary ?? before!);
}

/** Adds copies until one more does not fit. */
async function fill(settled: Trials, copies: Copies, most: number): Promise<[number, Limit | undefined]> {
  let largestStep = Math.ceil(PODS_IN_A_STEP / copies.podsInEach);
  let [count, step] = [0, 1];
  while (count < most) {
    settled.options.onProgress(`${formatCount(count)} copies fit so far`);
    step = Math.min(step, largestStep, most - count);
    const limit = await settled.attempt({ add: copies.objectsOf(step, count) }, limitOf);
    if (limit && step === 1) return [count, limit];
    if (limit) largestStep = Math.ceil(step / 2);
    else [count, step] = [count + step, 2 * step];
  }
  return [count, undefined];
}

function limitOf(run: Shortfall, baseline: Shortfall): Limit | undefined {
  const message =
    objectionTo(run, baseline) ?? (run.preempted > baseline.preempted ? 'it evicts other pods' : undefined);
  const reason = harmOf(run, baseline)[0]?.reason ?? message;
  return reason === undefined ? undefined : { limitedBy: resourceIn(reason) ?? reason, message: message! };
}

/**
 * Where each node takes a fixed number of the pods, every order ends with the same count. The schedulers then need no
 * scores, and one run speaks for all seeds.
 */
function withoutScores(setup: Setup, { onlySpec }: Copies): Setup | undefined {
  const name = onlySpec?.schedulerName ?? DEFAULT_SCHEDULER_NAME;
  const config = setup
    .filter((each) => each.kind === 'kube-scheduler')
    .find(({ resolved }) => resolved.profiles.some(({ schedulerName }) => schedulerName === name));
  if (!onlySpec || !isPlain(onlySpec) || !config || setup.some(({ kind }) => kind === 'descheduler')) return undefined;
  const { profiles, extenders } = config.resolved;
  const constraints = profiles.flatMap(({ args }) => args.PodTopologySpread.defaultConstraints);
  if (extenders.length > 0 || !isPlain({ ...onlySpec, topologySpreadConstraints: constraints })) return undefined;
  const unscored = profiles.map((profile) => ({ ...profile, plugins: { ...profile.plugins, score: [] } }));
  return setup.map((each) =>
    each === config ? { ...config, resolved: { ...config.resolved, profiles: unscored } } : each,
  );
}
