import { ClusterApi } from '../../apiserver/cluster-api.ts';
import { disabledFields } from '../../apiserver/gated-fields.ts';
import { Refusal as ApiRefusal } from '../../apiserver/refusal.ts';
import { Random } from '../../base/random.ts';
import { hideSecrets } from '../../base/secrets.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode, keepsName } from '../../cluster/workloads.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { replacementOf } from '../../controllers/replacement.ts';
import type { ExtenderChain } from '../extenders/chain.ts';
import { managesPod } from '../extenders/extender.ts';
import { addUpScores } from '../framework/scoring.ts';
import { kubeGroupKeyOf } from '../kube-scheduler/gangs/group.ts';
import { Scheduler } from '../kube-scheduler/scheduler.ts';
import { mayAffect, unmodelledPlugins } from '../kube-scheduler/unmodelled-plugins.ts';
import { DYNAMIC_RESOURCES } from '../plugins/dynamic-resources/device-filter.ts';
import type { Refusal } from './refusal.ts';
import type { EvictionCandidate } from './strategies/strategy.ts';

/** Asks the scheduler's own filters and scores where an evicted pod's replacement would go. */
export class Destinations {
  /** Nobody watches it: the stand-ins are taken back when the cycle ends. */
  private readonly api: ClusterApi;
  private readonly configs: readonly ResolvedScheduler[];
  private readonly schedulers: ReadonlyMap<string, Scheduler>;

  constructor(cluster: Cluster, configs: readonly ResolvedScheduler[]) {
    this.api = new ClusterApi(cluster);
    this.configs = configs;
    this.schedulers = schedulersWithoutSampling(cluster, configs);
  }

  /**
   * Creates the terminating pod's replacement and binds it, so that later evictions cannot count on the same resources.
   * Call it inside a transaction, and undo the transaction if it returns a refusal.
   */
  reserve({ pod, isTargetNode, overloads }: EvictionCandidate): Refusal | undefined {
    if (pod.isFinished) return undefined;
    if (belongsToNode(pod)) return refusal('it belongs to its node');
    if (!pod.controller) return refusal('no controller would replace it');
    const unpredictable = this.whyUnpredictable(pod);
    if (unpredictable) return refusal(unpredictable);

    const oldNode = pod.node!;
    const name = keepsName(pod) ? pod.name : `${pod.name} (replacement)`;
    let replacement = this.api.createPod(replacementOf(pod, { name }));
    // A quota may have room only once the old pod is gone.
    if (replacement instanceof ApiRefusal && replacement.overdrawn) {
      this.api.removePod(pod);
      replacement = this.api.createPod(replacementOf(pod, { name }));
    }
    if (replacement instanceof ApiRefusal) return refusal(`its replacement would be refused: ${replacement.message}`);
    let { node, mayReturn, failure } = this.place(replacement, oldNode);
    // As in a real cluster, the replacement is first tried while the old pod is terminating, and again once it is gone.
    if (!node && pod.node) {
      this.api.removePod(pod);
      ({ node, mayReturn, failure } = this.place(replacement, oldNode));
    }
    if (failure) return refusal(`its replacement would not be placed: ${failure}`);
    if (!node) return refusal('its replacement would find no node with room');
    if (mayReturn)
      return refusal(`its replacement ${node === oldNode ? 'would' : 'might'} land on ${oldNode.name} again`);
    if (isTargetNode?.(node) === false)
      return refusal(`its replacement would land on ${node.name}, which is no better for the strategy`);
    if (overloads?.(node))
      return refusal(`its replacement would overload ${node.name} as much as ${oldNode.name} is now`);
    this.api.bind(
      replacement,
      node,
      this.schedulers.get(replacement.schedulerName)!.frameworkFor(replacement).reserve(replacement, node),
    );
    return undefined;
  }

  private whyUnpredictable(pod: Pod): string | undefined {
    const { schedulerName, spec } = pod;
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
    const plugin = unmodelledPlugins(profile).find((name) => mayAffect(name, pod, this.api.cluster));
    if (plugin) return `the plugin ${plugin} has a say in where it lands, and is not modelled`;
    const disabled = disabledFields(config.features).find(({ isIn }) => isIn(spec));
    if (disabled)
      return `it has ${disabled.name}, though the scheduler's feature gate ${disabled.gate} is taken to be off`;
    if (kubeGroupKeyOf(pod)) return 'it is in a pod group, whose other pods have a say in whether it is placed';
    const allocates = config.features.DynamicResourceAllocation && profile.plugins.filter.includes(DYNAMIC_RESOURCES);
    return spec.resourceClaims && !allocates ? 'its scheduler would not allocate its resource claims' : undefined;
  }

  /** `mayReturn` is true if the old node is among the top scorers, since kube-scheduler breaks ties at random. */
  private place(pod: Pod, oldNode: Node): { node?: Node; mayReturn: boolean; failure?: string } {
    let mayReturn = false;
    const decision = this.schedulers.get(pod.schedulerName)!.decide(pod, (nodeScores, prepared) => {
      const place = nodeScores.nodes.subarray(0, nodeScores.count).indexOf(oldNode.index);
      if (place < 0) return;
      addUpScores(nodeScores, prepared.scorers());
      mayReturn = nodeScores.totals.subarray(0, nodeScores.count).every((total) => total <= nodeScores.totals[place]!);
    });
    if (decision.action === 'fail') return { mayReturn, failure: decision.message };
    return decision.action === 'bind' ? { node: decision.node, mayReturn } : { mayReturn };
  }
}

function refusal(message: string): Refusal {
  return { by: 'destination', rule: '--require-destination', message };
}

/** A scheduler for each profile name. They score every node, since the real scheduler's sample cannot be predicted. */
export function schedulersWithoutSampling(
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
