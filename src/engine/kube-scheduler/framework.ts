import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodTemplate } from '../../cluster/templates.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Plugin } from '../plugins/plugin.ts';
import { PLUGINS } from '../plugins/registry.ts';
import { PreparedPod, type Pipeline } from './prepared-pod.ts';

/** Replicas mostly come in a row, so a few hundred templates catch nearly all reuse. */
const MOST_PREPARED = 512;

/** One profile's plugins, ready to run on one cluster. Plugins that the engine lacks are left out. */
export class Framework {
  readonly profile: ResolvedProfile;
  private readonly cluster: Cluster;
  private readonly pipeline: Pipeline;
  private readonly prepared = new Map<PodTemplate, PreparedPod>();
  private epoch = -1;

  constructor(cluster: Cluster, profile: ResolvedProfile) {
    this.cluster = cluster;
    this.profile = profile;
    this.pipeline = pipelineOf(profile);
  }

  /** The pod's filters and scores. They hold until the next call, or the next change of nodes or objects. */
  prepare(pod: Pod): PreparedPod {
    const { cluster, prepared } = this;
    cluster.tidy();
    if (this.epoch !== cluster.epoch || prepared.size >= MOST_PREPARED) prepared.clear();
    this.epoch = cluster.epoch;

    let found = prepared.get(pod.template);
    if (!found) {
      found = new PreparedPod({ cluster, pod, args: this.profile.args }, this.pipeline);
      // Claims change state as pods are placed, and some are named after their pod. Keeping what no other pod
      // will use only makes work for the garbage collector.
      const { shape } = pod.template;
      if (shape.storage.length === 0 && shape.hasReplicas) prepared.set(pod.template, found);
    }
    return found;
  }
}

function pipelineOf({ plugins }: ResolvedProfile): Pipeline {
  const known = (names: readonly string[]): Plugin[] => names.flatMap((name) => PLUGINS.get(name) ?? []);
  const filters = known(plugins.filter);
  const scores = plugins.score.flatMap(({ name, weight }) => known([name]).map((plugin) => ({ plugin, weight })));
  return {
    preFilters: known(plugins.preFilter),
    filters,
    scores,
    brokenFilter: filters.find(({ name, needsPreFilter }) => needsPreFilter && !plugins.preFilter.includes(name)),
    brokenScore: scores.find(({ plugin }) => plugin.needsPreScore && !plugins.preScore.includes(plugin.name))?.plugin,
  };
}
