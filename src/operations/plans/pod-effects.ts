import { formatCount } from '../../base/text.ts';
import type { IdleStrategy } from '../../engine/descheduler/idle.ts';
import type { Comparison, Effects } from '../../simulation/comparison/compare.ts';
import { compareSetups, type SetupComparison } from '../../simulation/comparison/compare-setups.ts';
import { affordableRuns, MOST_RUNS } from '../../simulation/comparison/runs.ts';
import type { Loop } from '../../simulation/descheduler/outcome.ts';
import type { ExtenderScenario } from '../../simulation/extenders/extenders.ts';
import { mergeGaps } from '../../simulation/gaps/gap.ts';
import { nodeUsageOf, type NodeUsagePair, type NodeUsageSnapshot } from '../../simulation/node-usage.ts';
import type { NotModelled, Summary } from '../../simulation/outcome.ts';
import { movablePods } from '../../simulation/scenarios/replay.ts';
import { schedulerNamesOf, unchangedSchedulers, type Setup } from '../../simulation/setup.ts';
import { spareWorkers, WorkerPool } from '../../simulation/simulator/worker-pool.ts';
import { schedulerOfRows } from '../../simulation/trace/job.ts';
import type { Timeline } from '../../simulation/trace/timeline.ts';
import { unusedProfiles, type UnusedProfile } from '../../simulation/unused-profiles.ts';
import type { RefusedPod, WorkloadOutcome } from '../../simulation/workloads/outcome.ts';
import { withExtenders } from '../inputs/extender-scenario.ts';
import type { LoadedScenario } from '../inputs/load-scenario.ts';
import type { ResolvedOptions } from '../inputs/options.ts';

/** The part of a plan that needs a cluster. */
export interface PodEffects {
  /** Those that the scenario changed or hurt under the new setup, in its worst run. */
  workloads: WorkloadOutcome[];
  refused: RefusedPod[];
  /** The cluster as it stands, once its pending pods have had their turn. */
  before: Summary | null;
  after: Summary | null;
  effects: Effects | null;
  /** With a trace: the first run of each side. `effects.timeline` compares all runs. */
  timeline?: { before: Timeline; after: Timeline };
  /** The descheduler's loops under the new setup, in the cluster as it stands. */
  loops: Loop[];
  /** The new policy's strategies that nominate no pod there. */
  idleStrategies: IdleStrategy[];
  /** The same once controllers have replaced all movable pods. Where a plan has only one phase, it is that one. */
  replayed: Comparison | null;
  /** How many pods are pending now, and how many can move. */
  pods: { pending: number; movable: number } | null;
  /** `isTheChange` when no config changes, so that `before` is the cluster without the additions, drains and outages. */
  scenario: {
    replay: boolean;
    added: number;
    hpaMax: boolean;
    drained: readonly string[];
    failed: readonly string[];
    extendersDown: readonly string[];
    isTheChange: boolean;
  };
  /** The changed profiles that no pod has as its `schedulerName`. */
  unusedProfiles: UnusedProfile[];
  notModelled: NotModelled[];
}

export const NO_EFFECTS: PodEffects = {
  workloads: [],
  refused: [],
  before: null,
  after: null,
  effects: null,
  loops: [],
  idleStrategies: [],
  replayed: null,
  pods: null,
  scenario: { replay: false, added: 0, hpaMax: false, drained: [], failed: [], extendersDown: [], isTheChange: false },
  unusedProfiles: [],
  notModelled: [],
};

/** Each node's use, for the HTML report: as the cluster stands, and at the end of each comparison's first runs. */
export interface PlanNodeUsage {
  start: NodeUsageSnapshot;
  standing: NodeUsagePair;
  replayed: NodeUsagePair;
}

export interface EffectsRequest {
  /** The same setup twice when no config changes. */
  before: Setup;
  after: Setup;
  /** Runs of each setup. The default is as many as are quick. */
  runs: number | undefined;
  /** A comparison for which it holds is made again with all the runs, unless their number was given. */
  isClose: ((effects: Effects) => boolean) | undefined;
}

/** How the movable pods are placed again, if they are. */
type PlanPhase = 'standing' | 'restart' | 'replay';

const PROGRESS_VERBS: Record<PlanPhase, string> = { standing: 'Scheduling', restart: 'Replacing', replay: 'Replaying' };

/** The cluster may be left as the last simulation made it. */
export async function effectsOnPods(
  { loaded: { cluster }, scenario, run }: LoadedScenario,
  { before, after, runs, isClose }: EffectsRequest,
  options: ResolvedOptions,
): Promise<{ effects: PodEffects; nodeUsage: PlanNodeUsage | undefined }> {
  const { add, drain, fail, hpaMax, omissions, stalled, trace } = scenario;
  const { withNodeUsage } = options;
  const { replay } = options.scenario;
  const { extenderDown: down = [] } = options.extenders;
  const added = add.length + omissions.leftOut.length + stalled.length + Number(scenario.hasVolcanoPodPolicy);
  const changesCluster = added + drain.length + fail.length > 0 || hpaMax;
  const isTheChange = before === after && (changesCluster || down.length > 0);
  const isSame = before === after && !isTheChange;
  // By the baseline's names, so that the pods of a profile that the change drops show up as pending.
  const served = new Set(before.flatMap(schedulerNamesOf));
  const unchanged = replay || down.length > 0 ? undefined : unchangedSchedulers(before, after);
  const mayRepeat = isClose !== undefined && runs === undefined;

  const start = withNodeUsage ? nodeUsageOf(cluster) : undefined;
  // A CSV's rows name no scheduler.
  const traced = new Set(trace?.jobs.map(({ shape }) => shape.schedulerName ?? schedulerOfRows(after)));
  const unused = unusedProfiles(cluster, before, after, add).filter(({ schedulerName }) => !traced.has(schedulerName));
  const pods = { pending: cluster.pendingPods().length, movable: movablePods(cluster, served).length };
  // Only a config or an extender decides where later pods go. A release, a drain or an outage is judged by itself.
  const restarts = !trace && pods.movable > 0 && !(isTheChange && down.length === 0);
  const phases: PlanPhase[] = replay ? ['replay'] : restarts ? ['standing', 'restart'] : ['standing'];
  // These pods are decided on in any case, so there is time for no more runs than this.
  const mostRuns = (phase: PlanPhase): number =>
    affordableRuns(pods.pending + (phase === 'standing' ? 0 : pods.movable), cluster.nodeCount, trace?.jobs.length);

  const compare = async (pool: WorkerPool, phase: PlanPhase, extenders: ExtenderScenario): Promise<SetupComparison> => {
    // With nothing to move, a replay changes nothing, and has the pods judged that cannot move for want of their claims.
    const placing =
      phase === 'restart' ? { restart: served } : phase === 'replay' || pods.movable === 0 ? { replay: served } : {};
    const plain = { ...placing, unchanged, trace, extenders: { call: extenders.call } };
    const proposed = { setup: after, scenario: { ...plain, ...scenario, extenders } };
    const baseline = isSame ? proposed : { setup: before, scenario: isTheChange ? plain : proposed.scenario };
    const compareOver = (count: number | undefined, isLast: boolean): Promise<SetupComparison> =>
      compareSetups(
        pool,
        { before: baseline, after: proposed },
        {
          run,
          runs: count,
          withNodeUsage,
          withRemedies: changesCluster && phase !== 'restart',
          isLast: isLast && phase === phases.at(-1),
          onProgress: ({ variant, run: number, done, total }) =>
            options.cluster.onProgress?.(
              `${PROGRESS_VERBS[phase]}, ${variant}, run ${number}: ${formatCount(done)} of ${formatCount(total)} pods`,
            ),
        },
      );
    const quick = await compareOver(runs ?? (mostRuns(phase) === 1 ? 1 : undefined), !mayRepeat);
    const { effects } = quick.comparison;
    const couldBeSurer = effects.runs < MOST_RUNS && (effects.runs > 1 || effects.isNoiseAssumed);
    return mayRepeat && couldBeSurer && isClose(effects) ? compareOver(MOST_RUNS, true) : quick;
  };

  const [standing, replayed = standing] = await withExtenders(
    [...before, ...after],
    options.extenders,
    async (extenders) => {
      // Small work is done before a worker would have its copy of the cluster.
      const most = mostRuns(phases.at(-1)!);
      const isWorthWorkers = most < MOST_RUNS && !isSame && !extenders.call;
      const jobsAtOnce = 2 * Math.max(1, (runs ?? most) - 1);
      const pool = new WorkerPool(cluster, isWorthWorkers ? Math.min(spareWorkers(), jobsAtOnce - 1) : 0);
      try {
        const first = await compare(pool, phases[0]!, extenders);
        return [first, phases[1] && (await compare(pool, phases[1], extenders))] as const;
      } finally {
        await pool.close();
      }
    },
  );
  const { workloads, refused, loops } = standing.comparison.effects;
  const effects = {
    workloads,
    refused,
    ...standing.comparison,
    ...(standing.timeline && { timeline: standing.timeline }),
    loops,
    idleStrategies: standing.idleStrategies,
    replayed: replayed.comparison,
    pods,
    scenario: { replay, added, hpaMax, drained: drain, failed: fail, extendersDown: down, isTheChange },
    unusedProfiles: unused,
    notModelled: mergeGaps([...standing.notModelled, ...replayed.notModelled]),
  };
  return { effects, nodeUsage: start && { start, standing: standing.nodeUsage!, replayed: replayed.nodeUsage! } };
}
