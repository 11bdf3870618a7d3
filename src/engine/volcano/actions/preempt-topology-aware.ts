// Matches pkg/scheduler/actions/preempt/preempt.go in Volcano.
// With enableTopologyAwarePreemption it chooses victims much as kube-scheduler does, and not by the nodes' scores.
import { sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Mapping } from '../../../documents/document.ts';
import { timeOf } from '../../../kube/time.ts';
import type { TaskInfo } from '../model.ts';
import { fits } from '../node-resources.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';
import type { VictimFinder } from './victims.ts';

/** The only filters that are asked again once victims are taken away. */
const RECHECKED = ['InterPodAffinity', 'deviceshare'];
/** Makes every priority positive, so that one more victim never lowers their sum. */
const PRIORITY_OFFSET = 2 ** 31;

interface Candidate {
  node: Node;
  /** The last to be evicted comes first. */
  victims: TaskInfo[];
}

/** Looks for some candidates from a random node on, and pipelines the task on the one whose victims matter least. */
export function preemptTopologyAware(
  session: Session,
  search: NodeSearch,
  finder: VictimFinder,
  task: TaskInfo,
  args: Mapping,
): boolean {
  const nodes = search.sampleOf(finder.resolvableNodesFor(task));
  const share = Math.trunc((nodes.length * Number(args['minCandidateNodesPercentage'])) / 100);
  const wanted = Math.min(
    Math.max(share, Number(args['minCandidateNodesAbsolute'])),
    Number(args['maxCandidateNodesAbsolute']),
  );
  const offset = nodes.length > 1 ? session.random.below(nodes.length) : 0;
  const candidates: Candidate[] = [];
  for (let step = 0; step < nodes.length && candidates.length < wanted; step++) {
    const node = nodes[(offset + step) % nodes.length]!;
    const victims = fewestVictims(session, search, task, node, finder.victimsOn(node, task) ?? []);
    if (victims.length > 0) candidates.push({ node, victims });
  }
  const best = leastHarmful(candidates, session.now);
  if (!best) return false;
  return session.inStatement(() => {
    for (const victim of best.victims) session.evict(victim, 'preempt', task);
    return session.pipeline(task, best.node, true);
  });
}

/** Takes pods in eviction order until the task fits, and then spares each that it can, the last one first. */
function fewestVictims(
  session: Session,
  search: NodeSearch,
  task: TaskInfo,
  { index }: Node,
  allowed: readonly TaskInfo[],
): TaskInfo[] {
  const { tiers, nodeResources } = session;
  const passesFilters = (): boolean =>
    search.filtersFor(task).every((filter) => !RECHECKED.includes(filter.check(index)?.plugin ?? ''));
  const taskFits = (): boolean =>
    !tiers.whyNotAllocatable(task.job.queue, task.request.amounts, task) &&
    fits(task.request, nodeResources.futureIdle, index) &&
    passesFilters();
  const last = allowed.findIndex((_, at) => session.without(allowed.slice(0, at + 1), taskFits));
  // As in Volcano, if the queue stays over its limit whoever goes, they all go.
  let victims = (last < 0 ? allowed : allowed.slice(0, last + 1)).toReversed();
  if (victims.length === 0 || !session.without(victims, passesFilters)) return [];
  for (const spared of victims.slice()) {
    const others = victims.filter((victim) => victim !== spared);
    if (session.without(others, taskFits)) victims = others;
  }
  return victims;
}

/** By the priority of the first victim, then their sum, their number, and the latest start of the most important. */
function leastHarmful(candidates: readonly Candidate[], now: number): Candidate | undefined {
  const harmOf = ({ victims }: Candidate): number[] => {
    const pods = victims.map(({ pod }) => pod);
    const highest = Math.max(...pods.map(({ priority }) => priority));
    const starts = pods
      .filter(({ priority }) => priority === highest)
      .map(({ status: { startTime } }) => (startTime ? timeOf(startTime) : now));
    const sum = sumOf(pods, ({ priority }) => priority + PRIORITY_OFFSET);
    return [pods[0]!.priority, sum, pods.length, -Math.min(...starts)];
  };
  return candidates
    .map((candidate) => ({ candidate, harm: harmOf(candidate) }))
    .sort((a, b) => a.harm.reduce((order, own, at) => order || own - b.harm[at]!, 0))[0]?.candidate;
}
