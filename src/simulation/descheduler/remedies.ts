import { sumOf } from '../../base/collections.ts';
import type { EvictorArgs } from '../../config/descheduler/args/default-evictor.ts';
import type { ResolvedPolicy, Step } from '../../config/descheduler/resolved.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Setup } from '../setup.ts';
import type { Churn } from './loop-watch.ts';
import type { Fix } from './outcome.ts';
import { marginsIn, decidingScore, type PlacementCause } from './placement-cause.ts';

const FIT = 'NodeResourcesFit';
const BALANCE = 'NodeResourcesBalancedAllocation';
const MOST_WEIGHT = 100;
const TARGET_RAISES = [10, 25, 50];

/** A change that might end a loop, and what to simulate to find out. */
export interface Remedy extends Omit<Fix, 'verified'> {
  setup: Setup;
  requireDestination?: boolean;
}

/** Those that let the strategy reach its aim come first; giving the strategy up comes last. */
export function remediesFor(churn: Churn, setup: Setup): Remedy[] {
  return [...schedulerRemedies(churn, setup), ...policyRemedies(churn, setup)];
}

/** A change to a scheduler's profile, in words and done. */
type ProfileChange = [change: string, changed: ResolvedProfile];

function schedulerRemedies({ cause, schedulerName, step }: Churn, setup: Setup): Remedy[] {
  const isOwn = (profile: ResolvedProfile): boolean => profile.schedulerName === schedulerName;
  const config = setup.find((each) => each.kind === 'kube-scheduler' && each.resolved.profiles.some(isOwn));
  if (config?.kind !== 'kube-scheduler' || cause?.kind !== 'score') return [];
  const { profiles } = config.resolved;
  const profile = profiles.find(isOwn)!;
  return [...strategyChanges(profile, cause, step), ...weightChanges(profile, cause)].map(([change, changed]) => {
    const resolved = { ...config.resolved, profiles: profiles.with(profiles.indexOf(profile), changed) };
    return {
      program: 'kube-scheduler',
      change: `in the profile ${schedulerName}, ${change}`,
      setup: setup.with(setup.indexOf(config), { ...config, resolved }),
    };
  });
}

/** Has the scheduler pack or spread, as the descheduler's strategy expects. */
function strategyChanges(profile: ResolvedProfile, cause: PlacementCause, step: Step): ProfileChange[] {
  const type = step.name === 'HighNodeUtilization' ? 'MostAllocated' : 'LeastAllocated';
  const fit = profile.args[FIT];
  const matters = decidingScore(cause) === FIT || step.name.endsWith('Utilization');
  if (!matters || fit.scoringStrategy.type === type) return [];
  const change = `set ${FIT}'s scoringStrategy.type to ${type}`;
  const switched: ResolvedProfile = {
    ...profile,
    args: { ...profile.args, [FIT]: { ...fit, scoringStrategy: { ...fit.scoringStrategy, type, shape: [] } } },
  };
  return [
    [change, switched],
    [`${change} and disable the score ${BALANCE}`, withWeight(switched, BALANCE, 0)],
  ];
}

/** Strengthens the score that most favours the target node, or drops the one that pulls the pod away. */
function weightChanges(profile: ResolvedProfile, cause: PlacementCause): ProfileChange[] {
  // An extender's score has no weight here: it is not the profile's to change.
  const weightOf = (plugin: string | null | undefined): number | undefined =>
    profile.plugins.score.find(({ name }) => name === plugin)?.weight;
  const changes: ProfileChange[] = [];
  const margins = marginsIn(cause);
  const ally = margins.at(-1);
  const weight = weightOf(ally?.plugin);
  if (ally && weight && ally.loser > ally.winner) {
    const against = sumOf(margins, ({ winner, loser }) => Math.max(0, winner - loser));
    const enough = Math.floor((weight * against) / (ally.loser - ally.winner)) + 1;
    for (const raised of new Set([enough, 3 * enough].map((each) => Math.min(MOST_WEIGHT, each)))) {
      const change = `raise the weight of the score ${ally.plugin} from ${weight} to ${raised}`;
      if (raised > weight) changes.push([change, withWeight(profile, ally.plugin, raised)]);
    }
  }
  const deciding = decidingScore(cause);
  if (deciding && weightOf(deciding)) changes.push([`disable the score ${deciding}`, withWeight(profile, deciding, 0)]);
  return changes;
}

/** A weight of 0 takes the score out. */
function withWeight(profile: ResolvedProfile, plugin: string, weight: number): ResolvedProfile {
  const score = profile.plugins.score
    .map((each) => (each.name === plugin ? { ...each, weight } : each))
    .filter((each) => each.weight !== 0);
  return { ...profile, plugins: { ...profile.plugins, score } };
}

function policyRemedies({ step, cause }: Churn, setup: Setup): Remedy[] {
  const config = setup.find((each) => each.kind === 'descheduler' && each.resolved.steps.includes(step));
  if (config?.kind !== 'descheduler') return [];
  const policy = config.resolved;
  const where = step.profile.name ? `in the profile ${step.profile.name}, ` : '';
  const remedy = (change: string, resolved: ResolvedPolicy): Remedy => ({
    program: 'descheduler',
    change: where + change,
    setup: setup.with(setup.indexOf(config), { ...config, resolved }),
  });
  const withStep = (...changed: Step[]): ResolvedPolicy => ({
    ...policy,
    steps: policy.steps.flatMap((each) => (each === step ? changed : each)),
  });

  const remedies: Remedy[] = [];
  if (cause?.kind === 'filter' && !step.profile.evictor.nodeFit) {
    remedies.push(remedy("set DefaultEvictor's nodeFit to true", withEvictor(policy, step, { nodeFit: true })));
  }
  if (step.name === 'LowNodeUtilization') {
    for (const raise of TARGET_RAISES) {
      const raised = Object.entries(step.args.targetThresholds).map(
        ([name, percent]) => [name, Math.min(100, percent + raise)] as const,
      );
      const change = `raise ${step.name}'s targetThresholds to ${raised.map(([name, percent]) => `${name}: ${percent}`).join(', ')}`;
      remedies.push(
        remedy(change, withStep({ ...step, args: { ...step.args, targetThresholds: Object.fromEntries(raised) } })),
      );
    }
  }
  if (cause && (cause.kind !== 'overshoot' || step.name === 'LowNodeUtilization')) {
    remedies.push({
      program: 'descheduler',
      change: 'run it as "stowage run descheduler --require-destination"',
      setup,
      requireDestination: true,
    });
  }
  return [...remedies, remedy(`take ${step.name} out of the enabled plugins`, withStep())];
}

function withEvictor(policy: ResolvedPolicy, { profile: old }: Step, args: EvictorArgs): ResolvedPolicy {
  const profile = { ...old, evictor: { ...old.evictor, ...args } };
  return {
    ...policy,
    profiles: policy.profiles.with(policy.profiles.indexOf(old), profile),
    steps: policy.steps.map((step) => (step.profile === old ? { ...step, profile } : step)),
  };
}
