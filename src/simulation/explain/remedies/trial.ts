import { Refusal } from '../../../apiserver/refusal.ts';
import { findRefusedQueue } from '../../../apiserver/volcano-queues.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { replacementOf } from '../../../controllers/replacement.ts';
import { groupKeyOf } from '../../../engine/volcano/pod-groups.ts';
import { Simulation } from '../../simulation.ts';
import type { Change } from './change.ts';

/** A group may need to be enqueued, get its pods, evict, and wait for its victims. */
const MOST_CYCLES = 6;

/** What a remedy is sought for. */
export interface Subject {
  /** The pod that must be placed. Without one, any pods of `group` will do. */
  pod: Pod | undefined;
  /** For Volcano. */
  group: string | undefined;
  /** The pending pods that a change to a pod is made to, the one that fits worst first. */
  replicas: readonly Pod[];
}

export interface TrialResult {
  node: string;
  /** How many of the replicas, or of the group's pods, get a node, and how many still wait. */
  placed: number;
  pending: number;
  evicted: string[];
}

/** Makes the change, gives the scheduler its turns, and undoes it all. Undefined unless the subject is placed. */
export function tryChange({ cluster, inputs }: Simulation, subject: Subject, change: Change): TrialResult | undefined {
  return cluster.journal.whatIf(() => {
    const setup = (change.setup ?? inputs.setup).filter(({ kind }) => kind !== 'descheduler');
    const trial = new Simulation(cluster, setup, { extenders: inputs.scenario.extenders }, inputs.options);
    const changed = carryOut(trial, subject, change);
    if (!changed) return undefined;

    const placed: Pod[] = [];
    const evicted: Pod[] = [];
    const keys = new Set(changed.map(({ key }) => key));
    const counts = (pod: Pod): boolean => (subject.group ? groupKeyOf(pod) === subject.group : keys.has(pod.key));
    let hasChanged = true;
    trial.api.watch((event) => {
      if (event.type === 'pod-bound' && counts(event.pod)) placed.push(event.pod);
      if (event.type === 'pod-evicted') evicted.push(event.pod);
      hasChanged = true;
    });
    const scheduler = subject.group ? trial.volcano : trial.schedulerFor(changed[0]!);
    const waiting = (): Pod[] =>
      subject.group ? cluster.pendingPods().filter(counts) : changed.filter((pod) => pod.isPending);
    for (let cycle = 0; cycle < MOST_CYCLES && hasChanged && (placed.length === 0 || waiting().length > 0); cycle++) {
      hasChanged = false;
      scheduler?.cycle(waiting());
      trial.kubelets.sync();
    }
    const node = (subject.pod ? cluster.pod(subject.pod.key) : placed[0])?.node;
    // To take a replica's place gains nothing.
    const [own] = subject.replicas;
    const isSibling = (victim: Pod): boolean =>
      own?.controller
        ? victim.signature.controllerKey === own.signature.controllerKey
        : !!own && isReplicaOf(victim, own);
    if (evicted.some(isSibling)) return undefined;
    return (
      node && {
        node: node.name,
        placed: placed.length,
        pending: waiting().length,
        evicted: evicted.map(({ key }) => key).sort(),
      }
    );
  });
}

/** Gives the replicas as they then are, or undefined if the API server refuses. */
function carryOut(
  { api, cluster, inputs }: Simulation,
  { replicas }: Subject,
  change: Change,
): readonly Pod[] | undefined {
  const { objects = [], stops = [], podSpec, replacesRunning } = change;
  const queues = objects.filter((object) => object.kind === 'Queue');
  const volcano = inputs.setup.find((config) => config.kind === 'volcano');
  if (volcano && findRefusedQueue(queues, cluster.objects, volcano.resolved.release)) return undefined;
  for (const object of objects) {
    if (object.kind === 'Pod') api.storePod(object);
    else if (api.apply(object)) return undefined;
  }
  for (const pod of stops) api.removePod(pod);
  if (!podSpec) return replicas;
  const running = replacesRunning
    ? cluster.pods.values().filter((pod) => pod.node && !pod.isFinished && isReplicaOf(pod, replicas[0]!))
    : [];
  const changed = [...replicas, ...running].map((pod) =>
    api.createPod({ ...replacementOf(pod), spec: podSpec(pod.spec) }),
  );
  return changed.every((pod): pod is Pod => !(pod instanceof Refusal)) ? changed : undefined;
}

export function isReplicaOf(pod: Pod, other: Pod): boolean {
  return (
    pod.signature.specInfo === other.signature.specInfo &&
    pod.namespace === other.namespace &&
    (pod.controller ? pod.controller.name === other.controller?.name : groupKeyOf(pod) === groupKeyOf(other))
  );
}
