import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import { wouldChange, type Plan } from '../../operations/plan.ts';
import type { SimulateResult } from '../../operations/simulate.ts';
import type { Effects } from '../../simulation/comparison/compare.ts';
import type { Loop } from '../../simulation/descheduler/outcome.ts';
import type { NotModelled } from '../../simulation/outcome.ts';
import type { Picture, Recorder } from '../../simulation/recorder.ts';
import { baselineOf, methodOf, viewsOf } from '../plan.ts';
import { headline } from '../simulate.ts';
import { unpainted } from '../style.ts';
import { LOOP_TITLE, titleOf, verdictsOf, type Verdict } from '../verdicts.ts';

/** What the page shows, of a plan or of a simulation. */
export interface Report {
  command: 'plan' | 'simulate';
  /** The configs that it is about. */
  subject: string;
  title: string;
  verdicts: Verdict[];
  /** The cluster as it stands; none without a cluster. */
  start: Picture | undefined;
  views: View[];
  findings: readonly Finding[];
  sources: ReadonlyMap<string, string>;
  plan?: Plan;
  notModelled: readonly NotModelled[];
  method: string[];
}

/** Two states of the cluster to set side by side. */
export interface View {
  title: string;
  before: Picture;
  after: Picture;
  /** Only in a plan. In a simulation, `before` is the cluster as it stands. */
  effects?: Effects;
  loops: readonly Loop[];
}

interface Inputs {
  configs: readonly string[];
  sources: ReadonlyMap<string, string>;
}
type OfPlan = Inputs & { plan: Plan };
type OfSimulation = Inputs & { result: SimulateResult };

/** What a command found, and the configs that it was given. */
export type PageResult = OfPlan | OfSimulation;

export function reportOf(result: PageResult, recorder: Recorder): Report {
  return 'plan' in result ? planReport(result, recorder) : simulationReport(result, recorder);
}

function planReport({ plan, sources, configs }: OfPlan, recorder: Recorder): Report {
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
    start: recorder.start,
    views: views.map(({ title, when, comparison }) => {
      const wanted = when === 'now' ? [recorder.standing, recorder.replayed] : [recorder.replayed, recorder.standing];
      const { before, after } = wanted.find((sides) => sides.after)!;
      // Sides that are the same run once.
      return {
        title,
        before: before ?? after!,
        after: after!,
        effects: comparison.effects,
        loops: comparison.effects.loops,
      };
    }),
    findings: plan.findings,
    sources,
    plan,
    notModelled: plan.notModelled,
    method: methodOf(views),
  };
}

function simulationReport({ result, sources, configs }: OfSimulation, recorder: Recorder): Report {
  const [title = '', ...rest] = [...(result.loops.length > 0 ? [LOOP_TITLE] : []), ...headline(result).map(unpainted)];
  return {
    command: 'simulate',
    subject: configs.join(', ') || "upstream's defaults",
    title,
    verdicts: rest.map((text) => ({ news: 'neutral', label: '', text })),
    start: recorder.start,
    views: [
      {
        title: '',
        before: recorder.start!,
        after: (recorder.replayed.after ?? recorder.standing.after)!,
        loops: result.loops,
      },
    ],
    findings: result.findings,
    sources,
    notModelled: result.notModelled,
    method: [],
  };
}
