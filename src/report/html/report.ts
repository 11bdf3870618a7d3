import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import { wouldChange, type Plan, type PlanDetails } from '../../operations/plan.ts';
import type { SimulateDetails } from '../../operations/simulate.ts';
import type { Effects } from '../../simulation/comparison/compare.ts';
import type { Loop } from '../../simulation/descheduler/outcome.ts';
import type { NodeUsageSnapshot } from '../../simulation/node-usage.ts';
import type { DrainRefusal, NotModelled } from '../../simulation/outcome.ts';
import type { Setup } from '../../simulation/setup.ts';
import type { Timeline } from '../../simulation/trace/timeline.ts';
import type { WorkloadOutcome } from '../../simulation/workloads/outcome.ts';
import { baselineOf, methodOf, viewsOf } from '../plan.ts';
import { headline, refusedRows } from '../simulate.ts';
import { unpainted } from '../style.ts';
import { LOOP_TITLE, newlyStuckIn, takesNodesAway, titleOf, verdictsOf, type Verdict } from '../verdicts.ts';
import { stuckTitle } from '../workloads.ts';

/** What the page shows, of a plan or of a simulation. */
export interface Report {
  command: 'plan' | 'simulate';
  /** The configs that it is about. */
  subject: string;
  title: string;
  verdicts: Verdict[];
  /** The cluster as it stands; none without a cluster. */
  start: NodeUsageSnapshot | undefined;
  views: View[];
  findings: readonly Finding[];
  sources: ReadonlyMap<string, string>;
  plan?: Plan;
  refusedRows: string[][];
  drainRefusals: readonly DrainRefusal[];
  notModelled: readonly NotModelled[];
  /** The configs that run after. */
  setup: Setup;
}

/** Two states of the cluster to set side by side. */
export interface View {
  title: string;
  before: NodeUsageSnapshot;
  after: NodeUsageSnapshot;
  /** Only in a plan. In a simulation, `before` is the cluster as it stands. */
  effects?: Effects;
  /** With a trace. Only a plan has `before`. */
  timeline?: { before?: Timeline; after: Timeline };
  workloads: readonly WorkloadOutcome[];
  loops: readonly Loop[];
  /** False if the run was cut short. */
  isSettled: boolean;
  /** Whether the change is a drain or an outage. */
  takesNodesAway?: boolean;
  /** How its figures were made. */
  method: string[];
}

type OfPlan = PlanDetails & { configs: readonly string[] };
type OfSimulation = SimulateDetails & { configs: readonly string[] };

/** What a command found, and the configs that it was given. */
export type PageResult = OfPlan | OfSimulation;

export function reportOf(result: PageResult): Report {
  return 'plan' in result ? planReport(result) : simulationReport(result);
}

function planReport({ plan, sources, configs, nodeUsage, setup = [] }: OfPlan): Report {
  const views = viewsOf(plan);
  const verdicts = verdictsOf(plan, views);
  const against = hasErrors(plan.findings)
    ? ''
    : `${configs.length > 0 || wouldChange(plan) ? 'against' : 'under'} ${baselineOf(plan)}`;
  return {
    command: 'plan',
    subject: [configs.join(', '), against].filter(Boolean).join(', '),
    title: titleOf(plan, verdicts),
    verdicts,
    start: nodeUsage?.start,
    views: views.map((view) => {
      const { title, when, comparison } = view;
      return {
        title,
        ...nodeUsage![when === 'now' ? 'standing' : 'replayed'],
        effects: comparison.effects,
        timeline: plan.timeline,
        workloads: comparison.effects === plan.effects ? plan.workloads : newlyStuckIn(comparison.effects),
        loops: comparison.effects.loops,
        isSettled: comparison.effects.settled,
        takesNodesAway: takesNodesAway(plan),
        method: methodOf([view]),
      };
    }),
    findings: plan.findings,
    sources,
    plan,
    refusedRows: refusedRows(plan),
    drainRefusals: plan.effects?.drainRefusals ?? [],
    notModelled: plan.notModelled,
    setup,
  };
}

function simulationReport({ result, sources, configs, nodeUsage, setup }: OfSimulation): Report {
  const worst = result.loops.length > 0 ? LOOP_TITLE : stuckTitle(result.workloads);
  const [title = '', ...rest] = [...(worst ? [worst] : []), ...headline(result).map(unpainted)];
  return {
    command: 'simulate',
    subject: configs.join(', ') || "upstream's defaults",
    title,
    verdicts: rest.map((text) => ({ tone: 'neutral', label: '', text })),
    start: nodeUsage!.before,
    views: [
      {
        title: '',
        ...nodeUsage!,
        timeline: result.timeline && { after: result.timeline },
        workloads: result.workloads,
        loops: result.loops,
        isSettled: result.settled,
        method: [],
      },
    ],
    findings: result.findings,
    sources,
    refusedRows: refusedRows(result),
    drainRefusals: result.drainRefusals,
    notModelled: result.notModelled,
    setup,
  };
}
