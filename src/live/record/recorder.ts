import { MIRROR_ANNOTATION } from '../../cluster/pod.ts';
import { QUEUE_GATE } from '../../engine/volcano/queue-gate.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import { timeOf } from '../../kube/time.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import type { RecordedEvent } from '../../snapshot/trace/recording-format.ts';
import type { RawObject } from '../client/list.ts';

/** The API's times are in whole seconds. For what is seen as it happens, the recorder's clock is the finer one. */
const PROMPT_MS = 2000;

/** A pod, with what a snapshot leaves out of it. */
export interface WatchedPod {
  object: PodObject;
  /** When its last container stopped, in epoch milliseconds. */
  finishedAt: number;
}

interface RawStatus {
  containerStatuses?: { state?: { terminated?: { finishedAt?: string } } }[];
}

/** Undefined for a DaemonSet's or a static pod, which comes with its node. */
export function watchedPodOf(raw: RawObject): WatchedPod | undefined {
  const object = normalizeAs('Pod', raw);
  const { annotations, ownerReferences } = object.metadata;
  if (annotations?.[MIRROR_ANNOTATION] ?? ownerReferences?.some(({ kind }) => kind === 'DaemonSet')) return undefined;
  const ends = (raw as { status?: RawStatus }).status?.containerStatuses?.map(
    ({ state }) => state?.terminated?.finishedAt,
  );
  return { object, finishedAt: Math.max(...(ends ?? []).map(timeOf)) };
}

type PodStage = 'gated' | 'submitted' | 'bound' | 'ended';

/** Turns the states of a cluster's objects into the events of a recording. Each event is written once. */
export class Recorder {
  private readonly startedAt: number;
  private readonly clock: () => number;
  private readonly write: (event: RecordedEvent) => void;
  /** By uid. */
  private readonly pods = new Map<string, PodStage>();
  /** What counts of each node, by name, and of each group, by uid. */
  private readonly nodes = new Map<string, string>();
  private readonly groups = new Map<string, string>();
  private isAtStart: boolean;

  /** Times are epoch milliseconds. `earlier` has the events of a recording that is being continued. */
  constructor(startedAt: number, clock: () => number, earlier: readonly RecordedEvent[], write: Recorder['write']) {
    this.startedAt = startedAt;
    this.clock = clock;
    this.write = write;
    this.isAtStart = earlier.length === 0;
    for (const event of earlier) this.remember(event);
  }

  /** Takes in the whole cluster: at the start, or after a time in which nothing was recorded. */
  catchUp(nodes: readonly NodeObject[], groups: readonly PodGroup[], pods: readonly WatchedPod[]): void {
    const names = new Set(nodes.map(({ metadata }) => metadata.name));
    const uids = new Set(pods.map(({ object }) => object.metadata.uid));
    for (const name of this.nodes.keys()) if (!names.has(name)) this.nodeDeleted(name);
    for (const uid of this.pods.keys()) if (!uids.has(uid)) this.podDeleted(uid);
    for (const node of nodes) this.nodeSeen(node);
    for (const group of groups) this.groupSeen(group);
    for (const pod of pods) this.podSeen(pod);
    this.isAtStart = false;
  }

  nodeSeen(node: NodeObject): void {
    if (this.nodes.get(node.metadata.name) === gistOfNode(node)) return;
    const time = this.isAtStart ? 0 : this.secondsAt();
    this.emit({ type: this.isAtStart ? 'node-found' : 'node-changed', time, node });
  }

  nodeDeleted(name: string): void {
    this.emit({ type: 'node-deleted', time: this.secondsAt(), name });
  }

  groupSeen(group: PodGroup): void {
    if (this.groups.get(group.metadata.uid!) === JSON.stringify(group.spec)) return;
    const time = this.isAtStart ? 0 : this.secondsAt(timeOf(group.metadata.creationTimestamp));
    this.emit({
      type: 'group',
      time,
      group: { ...group, status: this.isAtStart ? { phase: group.status?.phase } : undefined },
    });
  }

  groupDeleted({ metadata }: PodGroup): void {
    this.groups.delete(metadata.uid!);
  }

  podSeen({ object, finishedAt }: WatchedPod): void {
    const { metadata, spec, status } = object;
    const uid = metadata.uid!;
    const created = timeOf(metadata.creationTimestamp);
    const isFinished = status?.phase === 'Succeeded' || status?.phase === 'Failed';
    const stage = this.pods.get(uid);
    if (stage === undefined || stage === 'gated') {
      const isOld = created + PROMPT_MS < this.startedAt;
      // Until its gates are lifted a pod waits for something else, such as Kueue, and its spec may yet change.
      if (spec.schedulingGates?.some(({ name }) => name !== QUEUE_GATE)) return void this.pods.set(uid, 'gated');
      if (isFinished && (isOld || this.isAtStart)) return void this.pods.set(uid, 'ended');
      if (spec.nodeName && this.isAtStart)
        return this.emit({ type: 'pod-found', time: 0, uid, key: objectKey(metadata) });
      const time = this.isAtStart ? 0 : this.secondsAt(stage ? undefined : created);
      const pod = { ...object, spec: { ...spec, nodeName: undefined, schedulingGates: undefined }, status: undefined };
      this.emit({ type: 'pod-submitted', time, uid, pod });
    }
    if (spec.nodeName && this.pods.get(uid) === 'submitted') {
      const scheduled = status?.conditions?.find(({ type }) => type === 'PodScheduled')?.lastTransitionTime;
      this.emit({ type: 'pod-bound', time: this.secondsAt(timeOf(scheduled ?? status?.startTime)), uid });
    }
    if (isFinished && this.pods.get(uid) !== 'ended')
      this.emit({ type: 'pod-ended', time: this.secondsAt(finishedAt), uid });
  }

  podDeleted(uid: string): void {
    const stage = this.pods.get(uid);
    if (stage === 'submitted' || stage === 'bound') this.emit({ type: 'pod-ended', time: this.secondsAt(), uid });
    this.pods.delete(uid);
  }

  /** Now, unless the cluster says that it happened earlier, as it does for what was missed in an outage. */
  private secondsAt(stamp = Infinity): number {
    const now = this.clock();
    const wasMissed = stamp + PROMPT_MS < now && stamp + PROMPT_MS >= this.startedAt;
    return Math.max(0, Math.round((wasMissed ? stamp : now) - this.startedAt)) / 1000;
  }

  private emit(event: RecordedEvent): void {
    this.write(event);
    this.remember(event);
  }

  private remember(event: RecordedEvent): void {
    switch (event.type) {
      case 'node-found':
      case 'node-changed':
        return void this.nodes.set(event.node.metadata.name, gistOfNode(event.node));
      case 'node-deleted':
        return void this.nodes.delete(event.name);
      case 'group':
        return void this.groups.set(event.group.metadata.uid!, JSON.stringify(event.group.spec));
      case 'pod-submitted':
        return void this.pods.set(event.uid, 'submitted');
      case 'pod-found':
      case 'pod-bound':
        return void this.pods.set(event.uid, 'bound');
      case 'pod-ended':
        return void this.pods.set(event.uid, 'ended');
    }
  }
}

/** Without what changes all day long: heartbeats, images, and annotations. */
function gistOfNode({ metadata, spec, status }: NodeObject): string {
  const ready = status?.conditions?.find(({ type }) => type === 'Ready')?.status;
  return JSON.stringify([metadata.labels, spec, status?.allocatable, ready]);
}
