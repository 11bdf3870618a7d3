import { describeCause } from '../../engine/volcano/causes.ts';
import type { CycleResult, GroupState, QueueShare, WaitingPod } from '../../engine/volcano/result.ts';
import { withStatus } from '../../engine/volcano/status.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import { nanosOf } from '../../kube/quantity.ts';
import { formatTime } from '../../kube/time.ts';
import { subjectOf } from '../events.ts';
import type { WriteContext } from './context.ts';
import { StatusQueue, type StatusWrite } from './status-queue.ts';

interface GroupChange {
  watched: PodGroup;
  wanted: PodGroup;
  isUrgent: boolean;
}

/** Writes a cycle's result as conditions, statuses and events. A status that has not changed is not written. */
export class StatusUpdater {
  readonly #context: WriteContext;
  readonly #queue: StatusQueue;
  /** Each ends the assumption of a PodGroup phase that the last cycle set and the watch has not shown yet. */
  #assumed: (() => void)[] = [];
  #assumedPhases = '';
  /** By pod uid, those that the watch has not shown yet. Only the cycle that evicts gives one, and its write may fail. */
  #nominations = new Map<string | undefined, string>();

  constructor(context: WriteContext, areBindsWaiting: () => boolean) {
    this.#context = context;
    this.#queue = new StatusQueue(context, areBindsWaiting);
  }

  /** Call it right after the cycle. A group in `starting` has binds in flight, and is not reported as Running yet. */
  report({ groups, queues, waiting }: CycleResult, starting: ReadonlySet<string>, now: number): void {
    const changed = groups.flatMap((state) => this.#changeOf(state, starting.has(state.key), now) ?? []);
    this.#assumePhases(changed.filter(({ watched, wanted }) => watched.status?.phase !== wanted.status?.phase));
    this.#nominations = new Map(
      waiting.flatMap(({ pod, nominatedNode }) => {
        const name = nominatedNode?.name ?? this.#nominations.get(pod.uid);
        return name === undefined || name === pod.nominatedNode?.name ? [] : [[pod.uid, name]];
      }),
    );
    this.#queue.replace([
      ...changed.map(groupWrite),
      ...queues.flatMap((queue) => this.#queueWrite(queue) ?? []),
      ...waiting.flatMap((pod) => this.#podWrite(pod) ?? []),
    ]);
  }

  #changeOf(state: GroupState, isStarting: boolean, now: number): GroupChange | undefined {
    const { live, events } = this.#context;
    const watched = state.object && live.watched.get('PodGroup', state.key);
    if (!watched) return undefined;
    const { phase = 'Pending' } = watched.status ?? {};
    if (isStarting && phase !== 'Pending') return undefined;
    const reported = isStarting
      ? { ...state, phase: 'Inqueue' as const, condition: undefined, cause: undefined }
      : state;
    const wanted = withStatus({ ...reported, object: watched }, now)!;

    const { condition, cause } = reported;
    if (condition?.type === 'Unschedulable') {
      const message =
        cause && cause.gate !== 'unsupported' ? `${condition.message}; ${describeCause(cause)}` : condition.message;
      events.record(watched, { type: 'Warning', reason: 'Unschedulable', message });
    } else if (condition && wanted.status?.phase !== phase) {
      events.record(watched, { type: 'Normal', reason: 'Scheduled', message: 'pod group is ready' });
    }
    if (wanted === watched) return undefined;
    // Nobody waits to hear of a group whose pods are placed.
    const isPlaced = isStarting || wanted.status?.phase === 'Running';
    return { watched, wanted, isUrgent: !isPlaced && wanted.status?.phase !== phase };
  }

  /** The next cycle must see a group as enqueued before the write lands, or it could give away its reservation. */
  #assumePhases(changes: readonly GroupChange[]): void {
    const phases = changes.map(({ wanted }) => `${wanted.metadata.uid} ${wanted.status?.phase}`).join();
    if (phases === this.#assumedPhases) return;
    this.#assumedPhases = phases;
    for (const forget of this.#assumed) forget();
    this.#assumed = changes.map(({ wanted: { metadata, status: { phase } = {} } }) =>
      this.#context.live.assume('PodGroup', objectKey(metadata), metadata.uid, (group) =>
        group.status?.phase === phase ? undefined : { ...group, status: { ...group.status, phase } },
      ),
    );
  }

  #queueWrite({ name, reported }: QueueShare): StatusWrite | undefined {
    const watched = this.#context.live.watched.get('Queue', name);
    const old = watched?.status?.allocated ?? {};
    const resources = Object.keys({ ...old, ...reported });
    if (!watched || resources.every((each) => nanosOf(old[each]) === nanosOf(reported[each]))) return undefined;
    const allocated = Object.fromEntries(resources.map((each) => [each, reported[each] ?? null]));
    return { watched, dedupKey: JSON.stringify(allocated), status: () => ({ allocated }), isUrgent: true };
  }

  #podWrite({ pod, reason, message, isReported, cause }: WaitingPod): StatusWrite | undefined {
    const { live, events } = this.#context;
    const watched = live.watched.get('Pod', pod.key);
    if (!isReported || !watched) return undefined;
    const recordEvent = (text: string): void =>
      events.record(subjectOf(pod), { type: 'Warning', reason: 'FailedScheduling', message: text });

    const old = watched.status?.conditions?.find(({ type }) => type === 'PodScheduled');
    const oldNomination = watched.status?.nominatedNodeName;
    // kube-scheduler keeps room for a nominated pod, so a pod that will not be placed must lose its nomination.
    const nominatedNodeName =
      cause.gate === 'unsupported' ? undefined : (this.#nominations.get(pod.uid) ?? oldNomination);
    const wasWaiting = old?.status === 'False';
    const isUrgent = !wasWaiting || old.reason !== reason || nominatedNodeName !== oldNomination;
    if (!isUrgent && withoutNodeName(old.message ?? '') === withoutNodeName(message)) {
      recordEvent(old.message!);
      return undefined;
    }
    const status = (): object => {
      recordEvent(message);
      const lastTransitionTime = wasWaiting ? undefined : formatTime(Date.now());
      const condition = { type: 'PodScheduled', status: 'False', reason, message, lastTransitionTime };
      return { conditions: [condition], nominatedNodeName: nominatedNodeName ?? (oldNomination && null) };
    };
    return { watched, dedupKey: `${reason} ${nominatedNodeName} ${withoutNodeName(message)}`, status, isUrgent };
  }
}

/** Drops the node's name from a message. Ties are broken at random, so it would make each cycle's message differ. */
function withoutNodeName(message: string): string {
  return message.replace(/(can possibly be assigned) to [^\s,]+/, '$1');
}

function groupWrite({ watched, wanted: { status = {} }, isUrgent }: GroupChange): StatusWrite {
  const conditions = status.conditions?.map((condition) => ({ ...condition, lastTransitionTime: undefined }));
  return { watched, dedupKey: JSON.stringify({ ...status, conditions }), status: () => status, isUrgent };
}
