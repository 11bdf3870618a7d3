import type { FeatureGates } from '../../kube/feature-gates.ts';
import type { Features } from '../../kube/features.ts';
import type { NodeAffinity, TopologySpreadConstraint } from '../../kube/objects/pod.ts';
import type { Release } from '../../kube/release.ts';

/** What kube-scheduler would run: defaults filled in and multiPoint expanded. This is the engine's input. */
export interface ResolvedScheduler {
  release: Release;
  featureGates: FeatureGates;
  features: Features;
  profiles: ResolvedProfile[];
  extenders: ResolvedExtender[];
}

export interface ResolvedProfile {
  schedulerName: string;
  /** The profile's own value, else the file's. 0 adapts to the size of the cluster. */
  percentageOfNodesToScore: number;
  /** Plugin names in running order, out-of-tree ones included. */
  plugins: Record<
    | 'preEnqueue'
    | 'queueSort'
    | 'preFilter'
    | 'filter'
    | 'postFilter'
    | 'preScore'
    | 'reserve'
    | 'permit'
    | 'preBind'
    | 'bind'
    | 'postBind',
    string[]
  > & {
    score: { name: string; weight: number }[];
  };
  args: ResolvedArgs;
  /** Enabled plugins that the stock binary lacks. */
  outOfTree: string[];
}

export interface ResourceWeight {
  name: string;
  weight: number;
}

/** Scores, from 0 to 10, at rising percents of use. */
export type Shape = { utilization: number; score: number }[];

export interface ScoringStrategy {
  type: 'LeastAllocated' | 'MostAllocated' | 'RequestedToCapacityRatio';
  resources: ResourceWeight[];
  /** Empty for the other two types. */
  shape: Shape;
}

/** The args that bear on placement. Each is present, with its defaults, even when its plugin is off. */
export interface ResolvedArgs {
  /** `ignoredResources` already holds the extenders' `ignoredByScheduler`. */
  NodeResourcesFit: { ignoredResources: string[]; ignoredResourceGroups: string[]; scoringStrategy: ScoringStrategy };
  NodeResourcesBalancedAllocation: { resources: ResourceWeight[] };
  NodeAffinity: { addedAffinity?: NodeAffinity };
  InterPodAffinity: { hardPodAffinityWeight: number; ignorePreferredTermsOfExistingPods: boolean };
  PodTopologySpread: { defaultingType: 'System' | 'List'; defaultConstraints: TopologySpreadConstraint[] };
  /** Empty unless a gate turns the score on. */
  VolumeBinding: { shape: Shape };
  DefaultPreemption: { minCandidateNodesPercentage: number; minCandidateNodesAbsolute: number };
  /** v1beta1's NodeResourcesLeastAllocated, NodeResourcesMostAllocated and RequestedToCapacityRatio, by plugin name. */
  legacyScoring: Record<string, ScoringStrategy>;
}

/** A verb that is not configured is the empty string. */
export interface ResolvedExtender {
  urlPrefix: string;
  filterVerb: string;
  prioritizeVerb: string;
  preemptVerb: string;
  bindVerb: string;
  weight: number;
  ignorable: boolean;
  nodeCacheCapable: boolean;
  managedResources: { name: string; ignoredByScheduler: boolean }[];
  httpTimeoutMs: number;
  enableHTTPS: boolean;
  /** The `…Data` fields are base64, as in the file. */
  tlsConfig?: {
    insecure?: boolean;
    serverName?: string;
    certFile?: string;
    keyFile?: string;
    caFile?: string;
    certData?: string;
    keyData?: string;
    caData?: string;
  };
}
