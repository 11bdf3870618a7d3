// The options of `explain`, `simulate` and `plan`, and their sorting into what each part of the work needs.
import type { RunOptions } from '../../simulation/simulation.ts';
import type { LoadOptions } from '../configs/load-configs.ts';
import type { ExtenderOptions } from './extender-scenario.ts';
import type { ClusterOptions } from './load-cluster.ts';

/** What `explain`, `simulate` and `plan` all take. */
export interface SimulationOptions extends ClusterOptions, ExtenderOptions, Omit<LoadOptions, 'fallbackRelease'> {
  /** Files and folders to apply, as `kubectl apply` would. */
  add?: readonly string[];
  /** The namespace of added objects, and of a name to explain, that give none. */
  namespace?: string;
  /** Scale the added workloads, or with none all workloads, to their autoscalers' maximum. */
  hpaMax?: boolean;
  /** Nodes to empty, by name or label selector. */
  drain?: readonly string[];
  /** Nodes that stop reporting and stay down, likewise. */
  fail?: readonly string[];
  /** A CSV file of jobs, or a recording, to play once the rest has settled. */
  trace?: string;
  /** How many times as fast the trace's jobs arrive. */
  load?: number;
  /** Seconds between the descheduler's cycles during a trace. The default is 300. */
  deschedulingInterval?: number;
  /** Breaks ties. The default is 1. */
  seed?: number;
  /** The default is when the snapshot was taken, if it says, else the present. */
  now?: Date;
  /** As `run descheduler --require-destination`: evict only pods that would land on another node. */
  requireDestination?: boolean;
}

export interface ScenarioOptions extends SimulationOptions {
  /** Take all movable pods off their nodes, and place them afresh. */
  replay?: boolean;
  /** The default is to go on until the cluster settles, or for 250 rounds after a drain or a rollout last made progress. */
  rounds?: number;
  /** @internal Also gives each node's use, for the HTML report. */
  withNodeUsage?: boolean;
}

/** What the user asks to happen to the cluster. */
export interface ScenarioRequest {
  add: readonly string[];
  namespace: string | undefined;
  hpaMax: boolean;
  drain: readonly string[];
  fail: readonly string[];
  replay: boolean;
  /** Nodes come from elsewhere, so there need be no cluster. */
  bringsNodes?: boolean;
  trace?: string;
  load?: number;
}

export interface ResolvedOptions {
  cluster: ClusterOptions;
  configs: LoadOptions;
  scenario: ScenarioRequest;
  extenders: ExtenderOptions;
  /** Without `now` if that is to come from the snapshot. */
  run: Omit<RunOptions, 'now'> & { now: number | undefined };
  withNodeUsage: boolean;
}

/** The compiler asks for each option that `LoadOptions` gains. */
const LOAD_OPTIONS: Record<keyof LoadOptions, true> = {
  kubeVersion: true,
  kubePatch: true,
  upgrade: true,
  fallbackRelease: true,
  featureGates: true,
  fallbackGates: true,
  deschedulerVersion: true,
  volcanoVersion: true,
  image: true,
  plugins: true,
  customBuild: true,
  priorityClasses: true,
  kind: true,
};

/** Sorts the options and fills in their defaults, once. */
export function resolveOptions(options: ScenarioOptions): ResolvedOptions {
  const { snapshot, kubeconfig, context, onProgress, extenderDown, callExtenders } = options;
  const { add = [], namespace, hpaMax = false, drain = [], fail = [], replay = false } = options;
  const { seed = 1, now, rounds, requireDestination, withNodeUsage = false } = options;
  const { trace, load, deschedulingInterval } = options;
  const deschedulingIntervalMs = deschedulingInterval ? Math.ceil(deschedulingInterval * 1000) : undefined;
  return {
    cluster: { snapshot, kubeconfig, context, onProgress },
    configs: Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(LOAD_OPTIONS, name))),
    scenario: { add, namespace, hpaMax, drain, fail, replay, trace, load },
    extenders: { extenderDown, callExtenders },
    run: { seed, now: now?.getTime(), rounds, requireDestination, deschedulingIntervalMs },
    withNodeUsage,
  };
}
