import { smallestSize } from '../../base/boundary.ts';
import { nodesToFind } from '../../engine/framework/sampler.ts';
import type { JobResult, SimulationJob } from '../simulator/simulator.ts';
import { candidatesFor, type Candidate, type CandidateSeries } from './candidates.ts';
import type { Obstacles } from './obstacles.ts';
import type { WorkloadOutcome } from './outcome.ts';

/** Nodes scored, over all the changes tried: a second or two. It is not a time, so that results repeat. */
const WORK_FOR_TRIALS = 60_000_000;
/** What a run costs for each node, even if it decides nothing. */
const WORK_PER_NODE = 200;
const TRIALS = { least: 4, most: 200 };

/** A simulation that may have left workloads stuck. */
export interface StuckRun {
  job: SimulationJob;
  workloads: readonly WorkloadOutcome[];
  obstacles: readonly Obstacles[];
  decisions: number;
  nodes: number;
}

/**
 * The workloads, each with the first change found that completes it and leaves no further workload stuck.
 * `run` runs a job on the cluster as it was.
 */
export async function withRemedies(
  { job, workloads, obstacles, decisions, nodes }: StuckRun,
  run: (job: SimulationJob) => JobResult | Promise<JobResult>,
): Promise<WorkloadOutcome[]> {
  const work = decisions * nodesToFind(nodes, 0) + nodes * WORK_PER_NODE;
  let trialsLeft = Math.max(TRIALS.least, Math.min(TRIALS.most, Math.floor(WORK_FOR_TRIALS / work)));
  const stuck = new Set(workloads.filter(({ status }) => status === 'stuck').map(({ workload }) => workload));

  const works = async (workload: string, { add = [], forceDelete }: Candidate): Promise<boolean> => {
    if (trialsLeft-- <= 0) return false;
    const scenario = { ...job.scenario, add: [...(job.scenario.add ?? []), ...add], forceDelete };
    const { workloads: after = [] } = await run({ ...job, scenario, outputs: ['workloads'] });
    return after.every((each) => each.status !== 'stuck' || (each.workload !== workload && stuck.has(each.workload)));
  };

  const remedies = new Map<string, Candidate>();
  for (const each of obstacles) {
    const { workload } = each.outcome;
    for (const series of candidatesFor(each)) {
      const found = await smallest(series, (candidate) => works(workload, candidate));
      if (found) remedies.set(workload, found);
      if (found) break;
    }
  }
  return workloads.map((each) => {
    const found = remedies.get(each.workload);
    return found ? { ...each, remedy: { change: found.change } } : each;
  });
}

async function smallest(
  series: CandidateSeries,
  works: (candidate: Candidate) => Promise<boolean>,
): Promise<Candidate | undefined> {
  const search = smallestSize(series.sizes);
  let next = search.next();
  while (!next.done) next = search.next(await works(series.at(next.value)));
  return next.value === undefined ? undefined : series.at(next.value);
}
