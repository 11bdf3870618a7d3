import { availableParallelism } from 'node:os';
import { formatCount } from '../base/text.ts';
import type { Comparison, Effects } from '../simulation/comparison/compare.ts';
import { compareSetups, type CompareOptions, type SetupComparison } from '../simulation/comparison/compare-setups.ts';
import { affordableRuns, MOST_RUNS } from '../simulation/comparison/runs.ts';
import type { Loop } from '../simulation/descheduler/outcome.ts';
import type { ExtenderScenario } from '../simulation/extenders/extenders.ts';
import { mergeGaps } from '../simulation/gaps/gap.ts';
import type { NotModelled, Summary } from '../simulation/outcome.ts';
import { movablePods } from '../simulation/scenarios/replay.ts';
import { schedulerNamesOf, unchangedSchedulers, type Setup } from '../simulation/setup.ts';
import { unusedProfiles, type UnusedProfile } from '../simulation/unused-profiles.ts';
import { withExtenders } from './extender-scenario.ts';
import type { LoadedCluster } from './load-cluster.ts';
import { loadAdditions, runOptionsOf, type ScenarioOptions } from './simulation-inputs.ts';

export interface EffectOptions extends ScenarioOptions {
  /** Runs a side, to tell an effect from the noise of ties. The default is as many as are quick, from 1 to 9. */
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
): Promise<PodEffects> {
  const { cluster } = loaded;
  const { objects: add, omissions } = await loadAdditions(loaded, options);
  const { drain = [], replay = false, extenderDown: down = [] } = options;
  const added = add.length + omissions.leftOut.length;
  const isTheChange = before === after && added + drain.length + down.length > 0;
  // By the baseline's names, so that the pods of a profile that the change drops show up as pending.
  const served = new Set(before.flatMap(schedulerNamesOf));
  const unchanged = replay || down.length > 0 ? undefined : unchangedSchedulers(before, after);
  const mayRepeat = isClose !== undefined && options.runs === undefined;

  options.recorder?.begin(cluster);
  const unused = unusedProfiles(cluster, before, after, add);
  const pods = {
    pending: [...cluster.pods.values()].filter((pod) => pod.isPending).length,
    movable: movablePods(cluster, served).length,
  };

  const compareWith = async (
    runs: number | undefined,
    replays: boolean,
    extenders: ExtenderScenario,
  ): Promise<SetupComparison> => {
    // With nothing to move, the one comparison also stands for the replay.
    const plain = {
      replay: replays || pods.movable === 0 ? served : undefined,
      unchanged,
      extenders: { call: extenders.call },
    };
    const afterSide = { setup: after, scenario: { ...plain, add, drain, extenders, omissions } };
    // One side that is given twice runs once.
    const isSame = before === after && !isTheChange;
    const beforeSide = isSame ? afterSide : { setup: before, scenario: isTheChange ? plain : afterSide.scenario };
    const compareOptions: CompareOptions = {
      ...runOptionsOf(loaded, options),
      runs,
      inspect: (side, simulation) => options.recorder?.record(side, replays, simulation),
      onProgress: ({ side, run, done, total }) =>
        options.onProgress?.(
          `${replays ? 'Replaying' : 'Scheduling'}, ${side}, run ${run}: ${formatCount(done)} of ${formatCount(total)} pods`,
        ),
    };
    // These pods are decided on in any case, so there is time for no more runs than this.
    const mostRuns = affordableRuns(pods.pending + (replays ? pods.movable : 0), cluster.nodes.length);
    if (mostRuns === MOST_RUNS || isSame || options.recorder || extenders.call || availableParallelism() < 2) {
      return compareSetups(cluster, beforeSide, afterSide, compareOptions);
    }
    const { compareOnTwoCores } = await import('./second-core.ts');
    return compareOnTwoCores(cluster, beforeSide, afterSide, {
      ...compareOptions,
      runs: runs ?? (mostRuns === 1 ? 1 : undefined),
      isLastUse: !mayRepeat && (replays || pods.movable === 0),
    });
  };
  const compare = async (replays: boolean, extenders: ExtenderScenario): Promise<SetupComparison> => {
    const quick = await compareWith(options.runs, replays, extenders);
    const { runs, isNoiseAssumed } = quick.effects;
    const couldBeSurer = runs < MOST_RUNS && (runs > 1 || isNoiseAssumed);
    return mayRepeat && couldBeSurer && isClose(quick.effects) ? compareWith(MOST_RUNS, replays, extenders) : quick;
  };

  const [{ notModelled, ...standing }, replayed] = await withExtenders(
    [...before, ...after],
    options,
    async (extenders) => {
      const first = await compare(replay, extenders);
      return [first, replay || pods.movable === 0 ? first : await compare(true, extenders)] as const;
    },
  );
  return {
    ...standing,
    loops: standing.effects.loops,
    replayed: { before: replayed.before, after: replayed.after, effects: replayed.effects },
    pods,
    scenario: { replay, added, drained: drain, extendersDown: down, isTheChange },
    unusedProfiles: unused,
    notModelled: mergeGaps([...notModelled, ...replayed.notModelled]),
  };
}
