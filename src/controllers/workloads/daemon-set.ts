// Matches pkg/controller/daemon in Kubernetes.
import { Refusal } from '../../apiserver/refusal.ts';
import { getOrCreate } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Pod } from '../../cluster/pod.ts';
import { generatedName } from '../../kube/names.ts';
import { REVISION_HASH_LABEL, type DaemonSet } from '../../kube/objects/workloads.ts';
import { compareTimes } from '../../kube/time.ts';
import type { ControllerContext, RefusedPods, WorkloadController, WorkloadStatus } from './controller.ts';
import { daemonPodRule, daemonTolerations, pinnedTo, targetNodeOf } from './daemon-pods.ts';
import { templateOf } from './owned.ts';
import { Revisions } from './revisions.ts';
import { limitsOf, strategyOf } from './strategy.ts';
import { podFrom, templateId, withWebhookChanges } from './templates.ts';

/** Upstream looks at every node in each pass. This looks only at those that have changed, and keeps what it found. */
export class DaemonSetController implements WorkloadController<DaemonSet> {
  refused: RefusedPods[] = [];
  private readonly context: ControllerContext;
  private readonly revisions: Revisions;
  /** By node name, as are the sets. The oldest first. */
  private readonly pods = new Map<string, Pod[]>();
  private readonly nodeOf = new Map<Pod, string>();
  private readonly evicted = new Map<string, Pod>();
  private readonly changed = new Set<string>();
  private readonly wanted = new Set<string>();
  /** They count against maxSurge or, without surge, against maxUnavailable. */
  private readonly updating = new Set<string>();
  /** They have an old pod that is available, and wait for their turn. */
  private readonly outdated = new Set<string>();
  private readonly refusals = new Map<string, Refusal>();
  private set: DaemonSet;
  private serial = 0;

  constructor(context: ControllerContext, set: DaemonSet, pods: readonly Pod[]) {
    this.context = context;
    this.set = set;
    this.revisions = new Revisions(context.api, set, pods);
    for (const pod of pods.toSorted(byPlacementAndAge)) this.podChanged(pod, 'updated');
    this.changed.clear();
    context.watchPodsOf(set);
  }

  get waitsForPods(): boolean {
    return this.outdated.size > 0 || (this.surges && this.updating.size > 0);
  }

  workloadChanged(set: DaemonSet): void {
    const { api, random } = this.context;
    const names = api.cluster.nodes.map(({ name }) => name);
    const rollsOut = templateId(templateOf(set)) !== templateId(templateOf(this.set));
    this.set = set;
    // Upstream updates the nodes in a random order, which decides how far a rollout gets before it sticks.
    for (let left = names.length; left > 0; left--) {
      const at = names.length - left;
      const drawn = at + (rollsOut ? random.below(left) : 0);
      this.changed.add(names[drawn]!);
      names[drawn] = names[at]!;
    }
  }

  nodeChanged(name: string): void {
    this.changed.add(name);
  }

  podChanged(pod: Pod, change: 'evicted' | 'removed' | 'updated'): void {
    const node = this.nodeOf.get(pod) ?? targetNodeOf(pod);
    if (node === undefined || pod.isFinished) return;
    const pods = getOrCreate(this.pods, node, () => []);
    if (change === 'removed') pods.splice(pods.indexOf(pod), Number(this.nodeOf.delete(pod)));
    else if (!this.nodeOf.has(pod)) pods.push(pod);
    if (change !== 'removed') this.nodeOf.set(pod, node);
    if (change === 'evicted') this.evicted.set(node, pod);
    this.changed.add(node);
  }

  reconcile(): void {
    for (const node of this.refusals.keys()) this.changed.add(node);
    this.refusals.clear();
    const rule = daemonPodRule(templateOf(this.set).spec);
    const sync = (): void => {
      // Acting on a node marks it as changed again, and the loop comes back to it.
      for (const node of this.changed) {
        this.changed.delete(node);
        this.syncNode(node, rule(this.context.api.cluster.nodeObject(node)));
      }
    };
    sync();

    const { surge, unavailable } = limitsOf(this.set, this.wanted.size);
    let places = (surge || unavailable) - this.updating.size;
    for (const node of this.outdated) {
      if (places-- <= 0) break;
      if (surge > 0) this.createPod(node);
      else this.context.api.deleteOwnPod(this.pods.get(node)!.find((pod) => !pod.isTerminating)!);
    }
    sync();

    const { namespace, name } = this.set.metadata;
    this.refused = Array.from(this.refusals.values(), (refusal, index) => ({
      pods: [`${namespace}/${generatedName(`${name}-`, this.serial + index)}`],
      refusal,
    }));
  }

  /** As upstream counts: only the nodes that should have a pod, and on each only the oldest. */
  status(): WorkloadStatus {
    const template = templateOf(this.set);
    const rule = daemonPodRule(template.spec);
    const nodes = this.context.api.cluster.nodes.filter(({ object }) => rule(object) === 'run');
    const oldest = nodes.flatMap(({ name }) => this.pods.get(name)?.[0] ?? []);
    const isOnDelete = strategyOf(this.set).type === 'OnDelete';
    return {
      desired: nodes.length,
      updated: oldest.filter((pod) => this.revisions.isOf(pod, template)).length,
      available: oldest.filter(isHealthy).length,
      pods: [...this.nodeOf.keys()],
      hasOldPods: false,
      note: nodes.length === 0 ? this.whyNoNode() : undefined,
      heldBy: isOnDelete ? 'its strategy is OnDelete, so old pods stay until they are deleted' : undefined,
      waiting:
        this.outdated.size > 0 ? `${plural(this.outdated.size, 'node')} cannot be updated until then` : undefined,
    };
  }

  private whyNoNode(): string {
    const { nodes } = this.context.api.cluster;
    const selector = Object.entries(templateOf(this.set).spec.nodeSelector ?? {});
    const absent = selector.find(([key, value]) => !nodes.some((node) => node.label(key) === value));
    return `it matches no node: ${absent ? `none has the label ${absent.join('=')}` : 'none has the labels that it selects and only taints that it tolerates'}`;
  }

  private get surges(): boolean {
    return parseInt(String(strategyOf(this.set).maxSurge), 10) > 0 && strategyOf(this.set).type === 'RollingUpdate';
  }

  private syncNode(node: string, rule: 'run' | 'keep' | 'none'): void {
    const { api } = this.context;
    const { surges } = this;
    const pods = this.pods.get(node) ?? [];
    const active = pods.filter((pod) => !pod.isTerminating);
    const template = templateOf(this.set);
    const fresh = active.find((pod) => this.revisions.isOf(pod, template));
    const old = active.find((pod) => !this.revisions.isOf(pod, template));
    for (const set of [this.wanted, this.updating, this.outdated]) set.delete(node);
    if (rule === 'run') this.wanted.add(node);

    // A node keeps its oldest pod or, with surge, an old and a new one until the old one is no longer of use.
    const isSuperseded = fresh && old && (isHealthy(fresh) || !isHealthy(old));
    const kept = rule === 'none' ? [] : !surges ? [active[0]] : isSuperseded ? [fresh] : [fresh, old];
    const surplus = active.filter((pod) => !kept.includes(pod));
    for (const pod of surplus) api.deleteOwnPod(pod);
    if (surplus.length > 0) return;
    if (rule === 'run' && pods.length === 0) this.createPod(node);
    if (strategyOf(this.set).type === 'OnDelete' || (rule !== 'run' && pods.length === 0)) return;

    if (!surges) {
      if (old && isHealthy(old)) this.outdated.add(node);
      else if (old) api.deleteOwnPod(old);
      else if (!fresh || !isHealthy(fresh)) this.updating.add(node);
    } else if (old) {
      if (fresh) this.updating.add(node);
      else if (rule === 'run' && isHealthy(old)) this.outdated.add(node);
      else if (rule === 'run') this.createPod(node);
      else if (isHealthy(old)) api.deleteOwnPod(old);
    }
  }

  /** The pod is tied to its node by node affinity, and left for the scheduler to bind. */
  private createPod(node: string): void {
    const { api } = this.context;
    const { set, revisions } = this;
    if (this.refusals.has(node)) return;
    const wanted = templateOf(set);
    const template = withWebhookChanges(wanted, revisions.predecessorFor(wanted));
    const nameAt = (): string => generatedName(`${set.metadata.name}-`, this.serial);
    while (api.cluster.pod(`${set.metadata.namespace}/${nameAt()}`)) this.serial++;

    const labels = { [REVISION_HASH_LABEL]: revisions.labelFor(wanted), 'pod-template-generation': '1' };
    const changes = { affinity: pinnedTo(node, template.spec.affinity), tolerations: daemonTolerations(template.spec) };
    const created = api.createPod(podFrom(set, template, nameAt(), labels, changes), this.evicted.get(node));
    if (created instanceof Refusal) return void this.refusals.set(node, created);
    this.serial++;
    this.evicted.delete(node);
  }
}

function byPlacementAndAge(a: Pod, b: Pod): number {
  return Number(!a.node) - Number(!b.node) || compareTimes(a.created, b.created);
}
