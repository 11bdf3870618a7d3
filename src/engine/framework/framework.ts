// Matches pkg/scheduler/framework/runtime/framework.go in Kubernetes.
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import { NO_RESERVATIONS, type Reservation } from '../../cluster/reservation.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Features } from '../../kube/features.ts';
import type { ResourceClaim } from '../../kube/objects/devices.ts';
import type { Rejection } from './node-filter.ts';
import type { Plugin, PluginContext, PostFilterContext, PostFilterResult } from './plugin.ts';
import { PreparedPod, type EnabledPlugins } from './prepared-pod.ts';

/** Replicas mostly come in a row, so a few hundred prepared pods catch nearly all reuse. */
const MOST_PREPARED = 512;

/** What a scheduling attempt has found by the time that the postFilter phase starts. */
export type FailedAttempt = Omit<PostFilterContext, keyof PluginContext>;

/** One profile's plugins, ready to run on one cluster. Plugins that the registry lacks are left out. */
export class Framework {
  readonly profile: ResolvedProfile;
  readonly features: Features;
  private readonly cluster: Cluster;
  private readonly plugins: EnabledPlugins;
  private readonly podDependent: readonly Plugin[];
  private readonly prepared = new Map<PodSignature, PreparedPod>();
  private cacheGeneration = -1;

  constructor(cluster: Cluster, profile: ResolvedProfile, features: Features, registry: ReadonlyMap<string, Plugin>) {
    this.cluster = cluster;
    this.profile = profile;
    this.features = features;
    this.plugins = enabledPlugins(profile, registry);
    const { preFilters, filters, scores } = this.plugins;
    const all = new Set([...preFilters, ...filters, ...scores.map(({ plugin }) => plugin)]);
    this.podDependent = [...all].filter((plugin) => plugin.dependsOnPod !== undefined);
  }

  /** Whether any plugin's answers are for this pod alone, and do not hold for its replicas. */
  dependsOnPod(pod: Pod): boolean {
    for (const plugin of this.podDependent) if (plugin.dependsOnPod!(pod)) return true;
    return false;
  }

  /** The pod's filters and scores. They hold until the next call, or the next change of nodes or objects. */
  prepare(pod: Pod): PreparedPod {
    const { cluster, prepared } = this;
    cluster.compact();
    if (this.cacheGeneration !== cluster.cacheGeneration || prepared.size >= MOST_PREPARED) prepared.clear();
    this.cacheGeneration = cluster.cacheGeneration;

    // Keeping what no other pod will use only makes work for the garbage collector.
    const isShared = pod.signature.specInfo.hasReplicas && !this.dependsOnPod(pod);
    let found = isShared ? prepared.get(pod.signature) : undefined;
    if (!found) {
      found = new PreparedPod(this.contextFor(pod), this.plugins);
      if (isShared) prepared.set(pod.signature, found);
    }
    return found;
  }

  runPostFilters(pod: Pod, attempt: FailedAttempt): PostFilterResult | undefined {
    const context = Object.assign(this.contextFor(pod), attempt);
    let result: PostFilterResult | undefined;
    for (const plugin of this.plugins.postFilters) {
      result = plugin.postFilter?.(context) ?? result;
      if (typeof result === 'object') break;
    }
    return result;
  }

  /** The claims that the postFilter phase deallocates, as they will be. */
  release(pod: Pod, attempt: FailedAttempt): ResourceClaim[] {
    const context = Object.assign(this.contextFor(pod), attempt);
    return this.plugins.postFilters.flatMap((plugin) => plugin.release?.(context) ?? []);
  }

  /** What the postFilter phase adds to the message of a pod for which it nominates no node. */
  postFilterMessage(pod: Pod, attempt: FailedAttempt, verdicts: readonly (Rejection | undefined)[]): string {
    const context = Object.assign(this.contextFor(pod), attempt);
    const messages = this.plugins.postFilters.flatMap((plugin) => plugin.postFilterMessage?.(context, verdicts) ?? []);
    return messages.find(({ isError }) => isError)?.text ?? messages.map(({ text }) => text).join(', ');
  }

  /** What the pod would take on the node, beside its resources. Pass it to `assumePod`. */
  reserve(pod: Pod, node: Node): readonly Reservation[] {
    let reservations = NO_RESERVATIONS;
    for (const plugin of this.plugins.reserves) {
      const reservation = plugin.reserve!(this.contextFor(pod), node);
      if (reservation) reservations = [...reservations, reservation];
    }
    return reservations;
  }

  private contextFor(pod: Pod): PluginContext {
    return { cluster: this.cluster, pod, args: this.profile.args, features: this.features };
  }
}

function enabledPlugins({ plugins }: ResolvedProfile, registry: ReadonlyMap<string, Plugin>): EnabledPlugins {
  const known = (names: readonly string[]): Plugin[] => names.flatMap((name) => registry.get(name) ?? []);
  const filters = known(plugins.filter);
  const scores = plugins.score.flatMap(({ name, weight }) => known([name]).map((plugin) => ({ plugin, weight })));
  return {
    preFilters: known(plugins.preFilter),
    filters,
    postFilters: known(plugins.postFilter),
    scores,
    reserves: known(plugins.reserve).filter((plugin) => plugin.reserve !== undefined),
    brokenFilter: filters.find(({ name, needsPreFilter }) => needsPreFilter && !plugins.preFilter.includes(name)),
    brokenScore: scores.find(({ plugin }) => plugin.needsPreScore && !plugins.preScore.includes(plugin.name))?.plugin,
  };
}
