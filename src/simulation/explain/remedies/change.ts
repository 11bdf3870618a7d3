import type { Cluster } from '../../../cluster/cluster.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { workloadOf } from '../../../cluster/workloads.ts';
import type { KubeObject } from '../../../kube/objects/kinds.ts';
import type { PodSpec } from '../../../kube/objects/pod.ts';
import type { Setup } from '../../setup.ts';

/** A strategic merge patch, or a JSON merge patch for a custom resource. */
export interface Patch {
  /** Such as `Deployment shop/web`. */
  target: string;
  patch: object;
  /** The API server refuses it on the live object, so it is for the manifest, and the object is created again. */
  recreate?: true;
}

/** A change that might let a pod be placed. */
export interface Change {
  /** An instruction: "uncordon n1". */
  text: string;
  /** Applied to the pod, and to those like it that wait. */
  podSpec?: (spec: PodSpec) => PodSpec;
  /** The same, as a patch of a pod's spec. */
  podPatch?: object;
  /** The replicas that run are replaced too. */
  replacesRunning?: boolean;
  objects?: readonly KubeObject[];
  /** Of `objects`. */
  patches?: readonly Patch[];
  stops?: readonly Pod[];
  setup?: Setup;
  /** What it proves about the cause, if it works. */
  cause?: string;
}

/** How invasive the kinds of change are. The least invasive are tried and shown first. */
export const RANK = { correction: 0, setting: 1, amount: 2, constraint: 3, others: 4, hardware: 5, lastResort: 6 };

/** One kind of change in growing sizes, from 1. */
export interface ChangeSeries {
  rank: number;
  sizes: number;
  at(size: number): Change;
}

export function only(rank: number, change: Change): ChangeSeries {
  return { rank, sizes: 1, at: () => change };
}

/** Changes of different fields, made at once. */
export function together(series: readonly ChangeSeries[]): ChangeSeries {
  const changes = series.map((each) => each.at(1));
  const edits = changes.flatMap(({ podSpec }) => podSpec ?? []);
  const hasEdits = edits.length > 0;
  return only(Math.max(...series.map(({ rank }) => rank)) + 0.5, {
    text: changes.map(({ text }) => text).join(', and '),
    podSpec: hasEdits ? (spec): PodSpec => edits.reduce((changed, edit) => edit(changed), spec) : undefined,
    podPatch: hasEdits ? changes.reduce((all, { podPatch }) => merge(all, podPatch ?? {}), {}) : undefined,
    replacesRunning: changes.some(({ replacesRunning }) => replacesRunning),
    objects: changes.flatMap(({ objects = [] }) => objects),
    patches: changes.flatMap(({ patches = [] }) => patches),
    stops: changes.flatMap(({ stops = [] }) => stops),
    setup: changes.find(({ setup }) => setup)?.setup,
    cause: changes.flatMap(({ cause }) => cause ?? []).join(' ') || undefined,
  });
}

function merge(base: object, more: object): object {
  const merged: Record<string, unknown> = { ...base };
  const isMapping = (value: unknown): value is object => value instanceof Object && !Array.isArray(value);
  for (const [key, value] of Object.entries(more) as [string, unknown][]) {
    const old = merged[key];
    merged[key] = isMapping(old) && isMapping(value) ? merge(old, value) : value;
  }
  return merged;
}

const MUTABLE_POD_FIELDS = ['tolerations', 'schedulingGates'];

/** A change to a pod is a patch of its workload's template, where the kind has one that is known. */
export function patchesOf({ podPatch, patches = [] }: Change, cluster: Cluster, pod: Pod | undefined): Patch[] {
  if (!podPatch || !pod) return [...patches];
  const target = workloadOf(cluster.objects, pod);
  const template = { spec: { template: { spec: podPatch } } };
  if (target.startsWith('CronJob ')) return [{ target, patch: { spec: { jobTemplate: template } } }, ...patches];
  if (/^(Deployment|StatefulSet|DaemonSet|ReplicaSet) /.test(target)) return [{ target, patch: template }, ...patches];
  if (target.startsWith('Job ')) return [{ target, patch: template, recreate: true }, ...patches];
  const isMutable = Object.keys(podPatch).every((field) => MUTABLE_POD_FIELDS.includes(field));
  return [{ target: `Pod ${pod.key}`, patch: { spec: podPatch }, ...(!isMutable && { recreate: true }) }, ...patches];
}
