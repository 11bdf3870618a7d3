import { Random } from '../../base/random.ts';
import { hideSecrets } from '../../base/secrets.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { submitPod } from '../../cluster/submit-pod.ts';
import { belongsToNode, keepsName } from '../../cluster/workloads.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { hasNumericToleration } from '../../kube/taints.ts';
import type { ExtenderChain } from '../extenders/chain.ts';
import { managesPod } from '../extenders/extender.ts';
import { assumePod } from '../framework/reservation.ts';
import { addUpScores } from '../framework/scoring.ts';
import { Scheduler } from '../kube-scheduler/scheduler.ts';
import { unmodelledPlugins } from '../kube-scheduler/unmodelled-plugins.ts';
import type { Refusal } from './refusal.ts';
import type { Nomination } from './strategies/strategy.ts';

/** Asks the scheduler's own filters and scores where an evicted pod's replacement would go. */
export class Destinations {
  private readonly cluster: Cluster;
  private readonly configs: readonly ResolvedScheduler[];
  private readonly schedulers: ReadonlyMap<string, Scheduler>;

  constructor(cluster: Cluster, configs: readonly ResolvedScheduler[]) {
    this.cluster = cluster;
    this.configs = configs;
    this.schedulers = thoroughSchedulers(cluster, configs);
  }

  /**
   * Binds a stand-in for the terminating pod's replacement, so that no later pod is promised the same room.
   * Call it inside a transaction, and undo that if it refuses.
   */
  reserve({ pod, isHopedFor, overloads }: Nomination): Refusal | undefined {
    if (pod.isFinished) return undefined;
    if (belongsToNode(pod)) return refusal('it belongs to its node');
    if (!pod.controller) return refusal('no controller would replace it');
    const doubt = this.whyUnforeseeable(pod);
    if (doubt) return refusal(doubt);

    const { cluster } = this;
    const home = pod.node!;
    const { metadata, ...object } = pod.toObject();
    const name = keepsName(pod) ? pod.name : `${pod.name} (replacement)`;
    const standIn = submitPod(cluster, {
      ...object,
      metadata: { ...metadata, name, deletionTimestamp: undefined },
      spec: pod.spec,
      status: {},
    });
    let { node, mayReturn } = this.place(standIn, home);
    // A replacement is first tried while the old pod still holds its room, and again once that is gone.
    if (!node && pod.node) {
      cluster.removePod(pod);
      ({ node, mayReturn } = this.place(standIn, home));
    }
    if (!node) return refusal('its replacement would find no node with room');
    if (mayReturn) return refusal(`its replacement ${node === home ? 'would' : 'might'} land on ${home.name} again`);
    if (isHopedFor?.(node) === false)
      return refusal(`its replacement would land on ${node.name}, which is no better for the strategy`);
    if (overloads?.(node)) return refusal(`its replacement would overload ${node.name} as much as ${home.name} is now`);
    assumePod(
      cluster,
      standIn,
      node,
      this.schedulers.get(standIn.schedulerName)!.frameworkFor(standIn).reserve(standIn, node),
    );
    return undefined;
  }

  private whyUnforeseeable({ schedulerName, spec, signature }: Pod): string | undefined {
    const config = this.configs.findLast(({ profiles }) =>
      profiles.some((each) => each.schedulerName === schedulerName),
    );
    if (!config) return `its scheduler, ${schedulerName}, is not a profile of a kube-scheduler config that was given`;
    const extender = config.extenders.find(
      (each) => (each.filterVerb || each.prioritizeVerb) && managesPod(each, spec),
    );
    if (extender)
      return `the extender ${hideSecrets(extender.urlPrefix)} has a say in where it lands, and is not asked`;
    const profile = config.profiles.find((each) => each.schedulerName === schedulerName)!;
    const [plugin] = unmodelledPlugins(profile, () => signature.specInfo.storage.length > 0);
    if (plugin) return `the plugin ${plugin} has a say in where it lands, and is not modelled`;
    if (hasNumericToleration(spec.tolerations)) return 'its Gt or Lt toleration is not modelled';
    return spec.resourceClaims?.length ? 'where its resource claims can be met is not modelled' : undefined;
  }

  /** The scheduler breaks a tie at random, so a home among the best nodes is a chance of return. */
  private place(pod: Pod, home: Node): { node?: Node; mayReturn: boolean } {
    let mayReturn = false;
    const decision = this.schedulers.get(pod.schedulerName)!.decide(pod, (nodeScores, prepared) => {
      const place = nodeScores.nodes.subarray(0, nodeScores.count).indexOf(home.index);
      if (place < 0) return;
      addUpScores(nodeScores, prepared.scorers());
      mayReturn = nodeScores.totals.subarray(0, nodeScores.count).every((total) => total <= nodeScores.totals[place]!);
    });
    return decision.action === 'bind' ? { node: decision.node, mayReturn } : { mayReturn };
  }
}

function refusal(message: string): Refusal {
  return { by: 'destination', rule: '--require-destination', message };
}

/** By name, schedulers that score every node, since which ones the real scheduler samples cannot be known. */
export function thoroughSchedulers(
  cluster: Cluster,
  configs: readonly ResolvedScheduler[],
  chainFor?: (config: ResolvedScheduler) => ExtenderChain | undefined,
): Map<string, Scheduler> {
  return new Map(
    configs.flatMap((config) => {
      const profiles = config.profiles.map((profile) => ({ ...profile, percentageOfNodesToScore: 100 }));
      const scheduler = new Scheduler(cluster, { ...config, profiles }, new Random(0), chainFor?.(config));
      return profiles.map(({ schedulerName }) => [schedulerName, scheduler] as const);
    }),
  );
}
