import { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { Scheduler } from '../placement/scheduler.ts';
import { addUpScores } from '../placement/scoring.ts';
import type { Refusal } from './refusal.ts';

/** Asks the scheduler's own filters and scores where an evicted pod's replacement would go. */
export class Destinations {
  private readonly cluster: Cluster;
  private readonly scheduler: Scheduler;
  private readonly schedulerNames: readonly string[];

  constructor(cluster: Cluster, config: ResolvedScheduler) {
    // Which nodes the real scheduler will sample cannot be known, so the pod's own must always be among them.
    const profiles = config.profiles.map((profile) => ({ ...profile, percentageOfNodesToScore: 100 }));
    this.cluster = cluster;
    this.scheduler = new Scheduler(cluster, { ...config, profiles }, new Random(0));
    this.schedulerNames = profiles.map(({ schedulerName }) => schedulerName);
  }

  /**
   * Puts a stand-in in the pod's place and binds it, so that no later pod is promised the same room.
   * Call it inside a transaction, and undo that if it refuses.
   */
  reserve(pod: Pod): Refusal | undefined {
    if (pod.isFinished) return undefined;
    if (!pod.controller) return refusal('no controller would replace it');
    if (!this.schedulerNames.includes(pod.schedulerName))
      return refusal(`the config of its scheduler, ${pod.schedulerName}, is not known`);
    if (pod.spec.resourceClaims?.length) return refusal('where its resource claims can be met is not modelled');

    const home = pod.node!;
    const { metadata, ...object } = pod.toObject();
    const standIn = this.cluster.addPod({
      ...object,
      metadata: { ...metadata, deletionTimestamp: undefined },
      spec: pod.spec,
      status: {},
    });
    const { node, mayReturn } = this.place(standIn, home);
    if (!node) return refusal('its replacement would find no node with room');
    if (mayReturn) return refusal(`its replacement ${node === home ? 'would' : 'might'} land on ${home.name} again`);
    this.cluster.bind(standIn, node);
    return undefined;
  }

  /** The scheduler breaks a tie at random, so a home among the best nodes is a chance of return. */
  private place(pod: Pod, home: Node): { node?: Node; mayReturn: boolean } {
    let mayReturn = false;
    const decision = this.scheduler.decide(pod, (sheet, prepared) => {
      const place = sheet.nodes.subarray(0, sheet.count).indexOf(home.index);
      if (place < 0) return;
      addUpScores(sheet, prepared.scorers());
      mayReturn = sheet.totals.subarray(0, sheet.count).every((total) => total <= sheet.totals[place]!);
    });
    return decision.action === 'bind' ? { node: decision.node, mayReturn } : { mayReturn };
  }
}

function refusal(message: string): Refusal {
  return { by: 'destination', rule: '--require-destination', message };
}
