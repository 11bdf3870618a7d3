import { availableParallelism } from 'node:os';
import { formatCount } from '../../base/text.ts';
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
import { WorkerPool } from '../../simulation/simulator/worker-pool.ts';
import { unusedProfiles, type UnusedProfile } from '../../simulation/unused-profiles.ts';
import { withExtenders } from '../inputs/extender-scenario.ts';
import type { LoadedCluster } from '../inputs/load-cluster.ts';
import { loadAdditions, runOptionsOf, type ScenarioOptions } from '../inputs/simulation-inputs.ts';

export interface EffectOptions extends ScenarioOptions {
  /** Runs of each setup, to tell an effect from the noise of ties. The default is as many as are quick, from 1 to 9. */
  runs?: number;
}

/** The part of a plan that needs a cluster. */
export interface PodEffects {
  /** The cluster as it stands, once its pending pods have had their turn. */
  before: Summary | null;
  after: Summary | null;
  effects: Effects | null;
  /** The descheduler's loops under the new setup, in the cluster as it stands. */
  loops: Loop[];
  /** The same with all movable pods placed afresh. */
  replayed: Comparison | null;
  /** How many pods are pending now, and how many a replay moves. */
  pods: { pending: number; movable: number } | null;
  /** `isTheChange` when no config changes, so that `before` is the cluster without the additions, drains and outages. */
  scenario: {
    replay: boolean;
    added: number;
    drained: readonly string[];
    extendersDown: readonly string[];
    isTheChange: boolean;
  };
  /** The changed profiles that no pod has as its `schedulerName`. */
  unusedProfiles: UnusedProfile[];
  notModelled: NotModelled[];
}

export const NO_EFFECTS: PodEffects = {
  before: null,
  after: null,
  effects: null,
  loops: [],
  replayed: null,
  pods: null,
  scenario: { replay: false, added: 0, drained: [], extendersDown: [], isTheChange: false },
  unusedProfiles: [],
  notModelled: [],
};

/** Each node's use, for the HTML report: as the cluster stands, and at the end of each comparison's first runs. */
export interface PlanNodeUsage {
  start: NodeUsageSnapshot;
  standing: NodeUsagePair;
  replayed: NodeUsagePair;
}

/** Each worker holds a copy of the cluster. */
const MOST_WORKERS = 3;

/**
 * Pass the same setup twice when no config changes. The cluster may be left as the last simulation made it.
 * A comparison for which `isClose` holds is made again with all the runs, unless their number was given.
 */
export async function effectsOnPods(
  loaded: LoadedCluster,
  before: Setup,
  after: Setup,
  options: EffectOptions,
  isClose?: (effects: Effects) => boolean,
): Promise<{ effects: PodEffects; nodeUsage: PlanNodeUsage | undefined }> {
  const { cluster } = loaded;
  const { objects: add, omissions } = await loadAdditions(loaded, options);
  const { drain = [], replay = false, extenderDown: down = [], withNodeUsage } = options;
  const added = add.length + omissions.leftOut.length;
  const isTheChange = before === after && added + drain.length + down.length > 0;
  const isSame = before === after && !isTheChange;
  // By the baseline's names, so that the pods of a profile that the change drops show up as pending.
  const served = new Set(before.flatMap(schedulerNamesOf));
  const unchanged = replay || down.length > 0 ? undefined : unchangedSchedulers(before, after);
  const mayRepeat = isClose !== undefined && options.runs === undefined;
  const run = runOptionsOf(loaded, options);

  const start = withNodeUsage ? nodeUsageOf(cluster) : undefined;
  const unused = unusedProfiles(cluster, before, after, add);
  const pods = { pending: cluster.pendingPods().length, movable: movablePods(cluster, served).length };
  // These pods are decided on in any case, so there is time for no more runs than this.
  const mostRuns = (replays: boolean): number =>
    affordableRuns(pods.pending + (replays ? pods.movable : 0), cluster.nodeCount);

  const compare = async (pool: WorkerPool, replays: boolean, extenders: ExtenderScenario): Promise<SetupComparison> => {
    // With nothing to move, the one comparison also stands for the replay.
    const isReplay = replays || pods.movable === 0;
    const plain = { replay: isReplay ? served : undefined, unchanged, extenders: { call: extenders.call } };
    const proposed = { setup: after, scenario: { ...plain, add, drain, extenders, omissions } };
    const baseline = isSame ? proposed : { setup: before, scenario: isTheChange ? plain : proposed.scenario };
    const compareOver = (runs: number | undefined, isLast: boolean): Promise<SetupComparison> =>
      compareSetups(
        pool,
        { before: baseline, after: proposed },
        {
          run,
          runs,
          withNodeUsage,
          isLast: isLast && isReplay,
          onProgress: ({ variant, run: number, done, total }) =>
            options.onProgress?.(
              `${replays ? 'Replaying' : 'Scheduling'}, ${variant}, run ${number}: ${formatCount(done)} of ${formatCount(total)} pods`,
            ),
        },
      );
    const quick = await compareOver(options.runs ?? (mostRuns(replays) === 1 ? 1 : undefined), !mayRepeat);
    const { effects } = quick.comparison;
    const couldBeSurer = effects.runs < MOST_RUNS && (effects.runs > 1 || effects.isNoiseAssumed);
    return mayRepeat && couldBeSurer && isClose(effects) ? compareOver(MOST_RUNS, true) : quick;
  };

  const [standing, replayed] = await withExtenders([...before, ...after], options, async (extenders) => {
    // Small work is done before a worker would have its copy of the cluster.
    const isWorthWorkers = mostRuns(true) < MOST_RUNS && !isSame && !extenders.call;
    const jobsAtOnce = 2 * Math.max(1, (options.runs ?? mostRuns(true)) - 1);
    const pool = new WorkerPool(
      cluster,
      isWorthWorkers ? Math.min(availableParallelism() - 1, jobsAtOnce - 1, MOST_WORKERS) : 0,
    );
    try {
      const first = await compare(pool, replay, extenders);
      return [first, replay || pods.movable === 0 ? first : await compare(pool, true, extenders)] as const;
    } finally {
      await pool.close();
    }
  });
  const effects = {
    ...standing.comparison,
    loops: standing.comparison.effects.loops,
    replayed: replayed.comparison,
    pods,
    scenario: { replay, added, drained: drain, extendersDown: down, isTheChange },
    unusedProfiles: unused,
    notModelled: mergeGaps([...standing.notModelled, ...replayed.notModelled]),
  };
  return { effects, nodeUsage: start && { start, standing: standing.nodeUsage!, replayed: replayed.nodeUsage! } };
}
