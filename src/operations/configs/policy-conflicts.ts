import path from 'node:path';
import { sumOf } from '../../base/collections.ts';
import type { DeschedulerConfig } from '../../config/descheduler/load.ts';
import type { Step } from '../../config/descheduler/resolved.ts';
import { RULES } from '../../config/descheduler/rules.ts';
import type { ResolvedProfile, ScoringStrategy } from '../../config/kube-scheduler/resolved.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { PREFERRED, REQUIRED } from '../../kube/objects/pod.ts';

const FIT = 'NodeResourcesFit';
const SPREAD = 'PodTopologySpread';

interface Conflict {
  /** Follows "the profile". */
  problem: string;
  change: string;
}

/** The strategies of each policy that work against a scheduler config given with it. */
export function policyConflicts(configs: readonly LoadedConfig[]): Finding[] {
  return configs.flatMap((config) => (config.kind === 'descheduler' ? conflictsOf(config, configs) : []));
}

function conflictsOf(policy: DeschedulerConfig, configs: readonly LoadedConfig[]): Finding[] {
  const findings = new Findings(policy.document, RULES);
  const schedulers = configs.filter((config) => config.kind === 'kube-scheduler');
  // In a tree of several clusters' configs, a policy goes with the schedulers that are fewest folders up.
  const climb = ({ file }: LoadedConfig): number => {
    const steps = path.relative(path.dirname(policy.file), path.dirname(file)).split(path.sep).filter(Boolean);
    return steps.length === 0 ? -1 : steps.filter((step) => step === '..').length;
  };
  const least = Math.min(...schedulers.map(climb));
  for (const { file, resolved } of schedulers.filter((each) => climb(each) === least)) {
    for (const profile of resolved.profiles) {
      for (const step of policy.resolved.steps) {
        for (const { problem, change } of conflictsBetween(step, profile).filter((conflict) => conflict !== false)) {
          findings.add(
            'fights-scheduler',
            step.path,
            `${step.name} works against the scheduler: the profile ${profile.schedulerName} of ${file} ${problem}`,
            `In that profile, ${change}. "stowage simulate" with both files shows whether pods loop.`,
          );
        }
      }
    }
  }
  return findings.list;
}

function conflictsBetween(step: Step, profile: ResolvedProfile): (Conflict | false)[] {
  const lacks = (point: 'filter' | 'score', plugin: string): Conflict | false =>
    !(point === 'filter' ? profile.plugins.filter.includes(plugin) : weightOf(profile, plugin) > 0) && {
      problem: `has no ${plugin} ${point}, so nothing keeps a replacement from the same fault`,
      change: `enable ${plugin} at ${point}`,
    };
  const packing = packingWeight(profile);
  const useStrategy = (type: string): string => `score with ${FIT}'s scoringStrategy.type ${type}`;
  const packs = {
    problem: 'prefers the fullest nodes, where the evicted pods came from',
    change: useStrategy('LeastAllocated'),
  };

  switch (step.name) {
    case 'HighNodeUtilization': {
      const habit = packing < 0 ? 'prefers the emptiest nodes' : 'does not prefer fuller nodes';
      return [
        packing <= 0 && {
          problem: `${habit}, so an emptied node fills up again`,
          change: useStrategy('MostAllocated'),
        },
      ];
    }
    case 'LowNodeUtilization':
      return [packing > 0 && packs];
    case 'RemoveDuplicates': {
      const { defaultingType, defaultConstraints } = profile.args[SPREAD];
      const spreadsByDefault = defaultingType === 'System' || defaultConstraints.length > 0;
      const spreading = (spreadsByDefault ? weightOf(profile, SPREAD) : 0) + weightOf(profile, 'SelectorSpread');
      return [
        packing > 0 &&
          packing >= spreading && {
            ...packs,
            change: `${packs.change}, or give default spreading by ${SPREAD} more weight`,
          },
      ];
    }
    case 'RemovePodsViolatingTopologySpreadConstraint': {
      const { constraints } = step.args;
      return [
        constraints.includes('DoNotSchedule') && lacks('filter', SPREAD),
        constraints.includes('ScheduleAnyway') && lacks('score', SPREAD),
      ];
    }
    case 'RemovePodsViolatingNodeAffinity': {
      const types = step.args.nodeAffinityType;
      return [
        types.includes(REQUIRED) && lacks('filter', 'NodeAffinity'),
        types.includes(PREFERRED) && lacks('score', 'NodeAffinity'),
      ];
    }
    case 'RemovePodsViolatingNodeTaints':
      return [
        lacks('filter', 'TaintToleration'),
        step.args.includePreferNoSchedule === true && lacks('score', 'TaintToleration'),
      ];
    case 'RemovePodsViolatingInterPodAntiAffinity':
      return [lacks('filter', 'InterPodAffinity')];
    case 'PodLifeTime':
    case 'RemoveFailedPods':
    case 'RemovePodsHavingTooManyRestarts':
      return [];
  }
}

function weightOf({ plugins }: ResolvedProfile, plugin: string): number {
  return plugins.score.find(({ name }) => name === plugin)?.weight ?? 0;
}

/** Positive if the scores, taken together, prefer fuller nodes; negative if emptier ones. */
function packingWeight(profile: ResolvedProfile): number {
  const strategies = { ...profile.args.legacyScoring, [FIT]: profile.args[FIT].scoringStrategy };
  return sumOf(Object.entries(strategies), ([plugin, strategy]) => directionOf(strategy) * weightOf(profile, plugin));
}

function directionOf({ type, shape }: ScoringStrategy): number {
  if (type === 'RequestedToCapacityRatio') return Math.sign((shape.at(-1)?.score ?? 0) - (shape[0]?.score ?? 0));
  return type === 'MostAllocated' ? 1 : -1;
}
