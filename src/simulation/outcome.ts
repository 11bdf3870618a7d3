// The results of a simulation. These keys are the JSON of `simulate`; pods are written `namespace/name`.
import type { EvictionCause } from '../apiserver/events.ts';
import type { VolcanoSummary } from './volcano/outcome.ts';

export interface Binding {
  pod: string;
  node: string;
  round: number;
  /** For a pod with claims: the devices of them all, as sorted `driver/pool/device`. */
  devices?: string[];
}

export interface Eviction extends EvictionCause {
  pod: string;
  node: string;
  round: number;
  workload: string;
  /** The pod that its controller made in its place; null if there is none. */
  replacement: string | null;
  /** Where that pod went; null if nowhere. */
  landedOn: string | null;
}

export interface PendingPod {
  pod: string;
  /** What its scheduler would write on it. */
  message: string;
  workload: string;
  /** The main cause, in a few words. */
  reason: string;
}

/** A pod that a drain could not move. */
export interface BlockedPod {
  pod: string;
  node: string;
  reason: string;
}

/** A pod for which a plain `kubectl drain` stops. The simulation goes on as if the flag were given. */
export interface DrainRefusal extends BlockedPod {
  flag: string;
}

/** Something that takes part in the real cluster, but not in the simulation. */
export interface NotModelled {
  kind: 'plugin' | 'extender' | 'scheduler' | 'resource-claims' | 'objects' | 'release' | 'feature-gate';
  name: string;
  /** What the result therefore leaves out. */
  message: string;
  /** The workloads of the judged pods whose fate it could change. Any fails a plan's gate. */
  touches: string[];
}

/** Resource name to amount: cores for cpu, bytes for memory and storage, otherwise a count. */
export type Amounts = Record<string, number>;

/** `queues` and `gangs` come with a Volcano conf. */
export interface Summary extends Partial<VolcanoSummary> {
  /** Those that are unreachable count here, but in no other figure. */
  nodes: number;
  unreachable?: number;
  /** Nodes with a pod other than DaemonSet and static ones. */
  nodesUsed: number;
  /** Pods on nodes. */
  running: number;
  pending: number;
  evicted: number;
  /** Those of the evicted that a scheduler took for another pod. */
  preempted: number;
  requested: Amounts;
  allocatable: Amounts;
  /** Free, but on nodes with no room for a typical pod that asks for the resource. */
  stranded: Amounts;
  /** The largest group first. */
  pendingByWorkload: { workload: string; reason: string; pods: number }[];
}
