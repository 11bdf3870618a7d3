import { InputError } from '../base/errors.ts';
import { Random } from '../base/random.ts';
import { didYouMean } from '../base/suggest.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import type { Finding } from '../documents/finding.ts';
import type { EvictionVerdict } from '../engine/descheduler/verdict.ts';
import { attempt, emptyAttempt, type Attempt } from '../engine/kube-scheduler/attempt.ts';
import { Scheduler } from '../engine/kube-scheduler/scheduler.ts';
import { groupKeyOf } from '../engine/volcano/pod-groups.ts';
import type { GroupExplanation } from '../simulation/volcano/explain.ts';
import { submitAwaitedPods } from '../simulation/volcano/volcano.ts';
import { SimulatedExtenders } from '../simulation/extenders/extenders.ts';
import { gapsInAdding } from '../simulation/gaps/controllers.ts';
import { judgeGaps, type Gap } from '../simulation/gaps/gap.ts';
import { gapsInInputs } from '../simulation/gaps/inputs.ts';
import { gapsInCluster, gapsInScheduler, gapsInWorkloads } from '../simulation/not-modelled.ts';
import type { NotModelled } from '../simulation/outcome.ts';
import { unservedMessage } from '../simulation/results.ts';
import { addObjects } from '../simulation/scenarios/add.ts';
import { requeue } from '../simulation/scenarios/replay.ts';
import { schedulerNamesOf, type Setup } from '../simulation/setup.ts';
import type { RunOptions } from '../simulation/simulation.ts';
import { explainGroup, explainMember, findGroup } from './explain-batch.ts';
import { explainEviction } from './explain-eviction.ts';
import { withExtenders } from './extender-scenario.ts';
import { loadInputs, runOptionsOf, type SimulationOptions } from './simulation-inputs.ts';

export interface Explanation extends Attempt {
  /** Null when a whole group is explained. */
  pod: string | null;
  /** For a PodGroup, and for a pod of Volcano's that is in one. */
  group: GroupExplanation | null;
  /** For a pod that is on a node already. The rest then says where its replacement would go. */
  currentNode: string | null;
  /** The names of its scheduling gates. */
  gates: string[];
  /** What the descheduler would do to it; null without a policy, or for a pod on no node. */
  eviction: EvictionVerdict | null;
  notModelled: NotModelled[];
  findings: Finding[];
}

/** The first scheduling attempt for the pod or PodGroup `namespace/name`. Throws `ConfigError` if a config has an error. */
export async function explain(
  name: string,
  configs: readonly string[] = [],
  options: SimulationOptions = {},
): Promise<Explanation> {
  const { loaded, setup, findings, additions } = await loadInputs(configs, options);
  const { cluster } = loaded;
  const runOptions = runOptionsOf(loaded, options);

  const { pod, members, added, currentNode, gaps, ...placement } = await withExtenders(setup, options, (scenario) => {
    const extenders = new SimulatedExtenders(cluster, setup, scenario);
    const submitted = addObjects(cluster, additions.objects);
    extenders.start();
    if (setup.some(({ kind }) => kind === 'volcano')) submitAwaitedPods(cluster);
    const key = name.includes('/') ? name : `default/${name}`;
    const group = cluster.pod(key) ? undefined : findGroup(cluster, key);
    if (group) {
      const pods = [...cluster.pods.values()].filter((each) => groupKeyOf(each) === group);
      const explained = explainGroup(cluster, group, setup, runOptions);
      const lacking = [...explained.gaps, ...gapsInCluster(cluster, setup, pods)];
      return { pod: undefined, members: pods, added: submitted, currentNode: null, ...explained, gaps: lacking };
    }
    const found = findPod(cluster, key, name);
    return {
      pod: found,
      members: [found],
      added: submitted,
      currentNode: found.node?.name ?? null,
      ...explainPlacement(cluster, found, setup, extenders, runOptions),
    };
  });
  const { eviction, gaps: evictionGaps } = pod
    ? explainEviction(cluster, pod, setup, runOptions)
    : { eviction: null, gaps: [] };
  const evicted = eviction?.evictedBy ? members : [];
  const judged = {
    placed: members,
    added: members.filter(({ key }) => added.pods.has(key)),
    evicted,
    descheduled: evicted,
    evictable: eviction ? members : [],
  };
  const { objects: add, omissions } = additions;
  const allGaps = [
    ...gapsInInputs(omissions, { cluster, setup, add, evicts: placement.victims.length > 0 }),
    ...gaps,
    ...evictionGaps,
    ...gapsInWorkloads(cluster, add),
    ...gapsInAdding(cluster, added),
  ];
  const gates = pod?.spec.schedulingGates?.map((gate) => gate.name) ?? [];
  return {
    pod: pod?.key ?? null,
    currentNode,
    ...placement,
    group: placement.group ?? null,
    gates,
    eviction,
    notModelled: judgeGaps(cluster, allGaps, judged),
    findings,
  };
}

function explainPlacement(
  cluster: Cluster,
  pod: Pod,
  setup: Setup,
  extenders: SimulatedExtenders,
  runOptions: RunOptions,
): Attempt & { group?: GroupExplanation | null; gaps: Gap[] } {
  const gaps = gapsInCluster(cluster, setup, [pod]);
  if (pod.isFinished || pod.isTerminating) {
    return {
      ...emptyAttempt(`the pod ${pod.isFinished ? 'has finished' : 'is being deleted'}, so no scheduler looks at it`),
      gaps,
    };
  }
  const config = setup.find((each) => schedulerNamesOf(each).includes(pod.schedulerName));
  if (config?.kind === 'volcano') {
    const result = explainMember(cluster, pod, config.resolved, runOptions);
    return { ...result, gaps: [...result.gaps, ...gaps] };
  }
  if (config?.kind !== 'kube-scheduler') return { ...emptyAttempt(unservedMessage(pod)), gaps };

  return cluster.journal.whatIf(() => {
    if (pod.node) requeue(cluster, [pod]);
    const scheduler = new Scheduler(
      cluster,
      config.resolved,
      new Random(runOptions.seed),
      extenders.chainFor(config.resolved),
    );
    const result = attempt(scheduler, cluster.pod(pod.key)!);
    return {
      ...result,
      gaps: [...gapsInScheduler(cluster, config.resolved), ...extenders.notModelled(config.resolved), ...gaps],
    };
  });
}

function findPod(cluster: Cluster, wanted: string, name: string): Pod {
  const pod = cluster.pod(wanted);
  if (pod) return pod;
  const pods = [...cluster.pods.values()];
  const bareName = name.slice(name.indexOf('/') + 1);
  // The name may be of another namespace's pod, or of a workload.
  const likely =
    pods.find((each) => each.name === bareName) ??
    pods.find((each) => each.key.startsWith(`${name}-`) || each.name.startsWith(`${name}-`));
  const hint = likely
    ? `Did you mean ${likely.key}?`
    : didYouMean(
        name,
        pods.map(({ key }) => key),
      );
  throw new InputError(`the cluster has no pod ${name}`, {
    hint: hint ?? 'Write it as NAMESPACE/NAME; "kubectl get pods -A" lists them.',
  });
}
