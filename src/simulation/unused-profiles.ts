import { isDeepStrictEqual } from 'node:util';
import { ClusterApi } from '../apiserver/cluster-api.ts';
import { closest } from '../base/suggest.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ResolvedProfile } from '../config/kube-scheduler/resolved.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { addObjects } from './scenarios/add.ts';
import type { Setup } from './setup.ts';

export interface UnusedProfile {
  schedulerName: string;
  /** The name that pods do use, if this looks like a misspelling of it. */
  similar: string | null;
}

/** The profiles that differ between the setups, and that no pod names, even once `added` is submitted. */
export function unusedProfiles(
  cluster: Cluster,
  before: Setup,
  after: Setup,
  added: readonly KubeObject[],
): UnusedProfile[] {
  const old = profilesOf(before);
  const changed = profilesOf(after).filter((profile) => !old.some((each) => isDeepStrictEqual(each, profile)));
  if (changed.length === 0) return [];
  const used = cluster.journal.whatIf(() => {
    addObjects(new ClusterApi(cluster), added);
    return new Set(Array.from(cluster.pods.values(), ({ schedulerName }) => schedulerName));
  });
  return changed
    .filter(({ schedulerName }) => !used.has(schedulerName))
    .map(({ schedulerName }) => ({ schedulerName, similar: closest(schedulerName, used) ?? null }));
}

function profilesOf(setup: Setup): ResolvedProfile[] {
  return setup.flatMap((config) => (config.kind === 'kube-scheduler' ? config.resolved.profiles : []));
}
