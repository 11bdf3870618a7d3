// What a release, or a feature gate, does that the simulation does not follow.
import { disabledFields } from '../../apiserver/gated-fields.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { membersByGroup, podGroupOf } from '../../engine/kube-scheduler/gangs/group.ts';
import { isGateOn } from '../../kube/feature-gates.ts';
import { MODELLED_RELEASES } from '../../kube/features.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { REGION_LABEL, ZONE_LABEL } from '../../kube/objects/node.ts';
import type { PodSpec } from '../../kube/objects/pod.ts';
import { formatRelease, inReleases, type Release } from '../../kube/release.ts';
import { mainSchedulerOf, type Setup } from '../setup.ts';
import { everyPod, gapAbout, noPod, placedWith, type Gap, type Touches } from './gap.ts';

const hasClaims = ({ spec }: Pod): unknown => spec.resourceClaims;
const isInGroup = ({ spec }: Pod): unknown => spec.schedulingGroup;
const spreads = ({ spec }: Pod): unknown => spec.topologySpreadConstraints;

/** Gates that bear on placement, but are simulated only with their default. With each, the pods that it can affect. */
const UNFOLLOWED_GATES: Readonly<Record<string, (pod: Pod) => unknown>> = {
  CompositePodGroup: isInGroup,
  DRADerivedAttributes: hasClaims,
  DRADeviceCompatibilityGroups: hasClaims,
  DRAListTypeAttributes: hasClaims,
  DRANodeAllocatableResources: () => true,
  DRAWorkloadResourceClaims: isInGroup,
  MatchLabelKeysInPodTopologySpread: spreads,
  MinDomainsInPodTopologySpread: spreads,
  NodeInclusionPolicyInPodTopologySpread: spreads,
  PodGroupPreemptionPolicy: isInGroup,
  PodSchedulingReadiness: ({ spec }) => spec.schedulingGates,
  WorkloadAwarePreemption: () => true,
  WorkloadWithJob: ({ controller }) => controller?.kind === 'Job',
};

export function gapsInRelease(cluster: Cluster, setup: Setup, add: readonly KubeObject[]): Gap[] {
  const config = mainSchedulerOf(setup);
  if (!config) return [];
  const { release, featureGates } = config;
  const gaps = Object.entries(UNFOLLOWED_GATES)
    .filter(([name]) => isGateOn(name, release, featureGates) !== isGateOn(name, release))
    .map(([name, affects]): Gap => {
      const message = `pods are placed as if the feature gate ${name} were ${isGateOn(name, release) ? 'on' : 'off'}`;
      return { kind: 'feature-gate', name, message, touches: placedWith(affects) };
    });
  if (!inReleases(release, MODELLED_RELEASES)) {
    const nearest = Math.min(Math.max(release, MODELLED_RELEASES.since), MODELLED_RELEASES.until);
    const name = formatRelease(release);
    const message = `the filters and scores of ${name} are taken to be those of ${formatRelease(nearest)}`;
    gaps.push({ kind: 'release', name, message, touches: noPod });
  }
  return [
    ...gaps,
    ...gapsInDisabledFields(cluster, release, add),
    ...gapsInTopologyLabels(cluster),
    ...gapsInPodGroups(cluster),
  ];
}

function gapsInPodGroups(cluster: Cluster): Gap[] {
  const { GenericWorkload, schedulesPodGroupsTogether, preemptsForPodGroups } = cluster.features;
  if (!GenericWorkload) return [];
  const members = [...membersByGroup(cluster).values()].flat();
  const gap = (message: string, touches: Touches): Gap => ({
    kind: 'feature-gate',
    name: 'GenericWorkload',
    message,
    touches,
  });
  if (!schedulesPodGroupsTogether && members.some(({ isPending }) => isPending))
    return [
      gap('in 1.35 a gang that does not fit holds its nodes for five minutes at a time; here it holds none', everyPod),
    ];
  const whole = new Set(
    members.filter((pod) => podGroupOf(cluster, pod)?.spec.disruptionMode?.all).map(({ key }) => key),
  );
  if (!preemptsForPodGroups || whole.size === 0) return [];
  const message =
    'a pod that is in no group preempts pods one by one, even from a group with the disruption mode "all"';
  return [gap(message, ({ evicted }) => evicted.filter(({ key }) => whole.has(key)))];
}

/** A stored pod with such a field shows that the cluster has the gate on after all. */
function gapsInDisabledFields(cluster: Cluster, release: Release, add: readonly KubeObject[]): Gap[] {
  const specs = [...new Set(cluster.pods.values().map(({ spec }) => spec))];
  const addedSpecs = add.flatMap(podSpecOf);
  return disabledFields(cluster.features).flatMap(({ gate, name, isIn, drop }): Gap[] => {
    const cause = `the feature gate ${gate} is taken to be off in ${formatRelease(release)}`;
    const remedy = `if the cluster has it on, give --feature-gates ${gate}=true`;
    const using = new Set(specs.filter(isIn));
    if (using.size > 0) {
      const pods = cluster.pods.values().filter((pod) => using.has(pod.spec) && !pod.isFinished);
      return gapAbout(pods, {
        kind: 'feature-gate',
        name: gate,
        message: `some pods have ${name}, but ${cause}; ${remedy}`,
      });
    }
    const message = `the added pods lose ${name}, since ${cause}; ${remedy}`;
    return drop && addedSpecs.some(isIn) ? [{ kind: 'feature-gate', name: gate, message, touches: noPod }] : [];
  });
}

function podSpecOf(object: KubeObject): PodSpec[] {
  if (object.kind === 'Pod') return [object.spec];
  const template = 'spec' in object && object.spec && 'template' in object.spec ? object.spec.template : undefined;
  return template ? [template.spec] : [];
}

/** The API server copies a node's zone and region to each pod that is bound to it. Only a selector can tell. */
function gapsInTopologyLabels(cluster: Cluster): Gap[] {
  if (!cluster.features.PodTopologyLabelsAdmission || !cluster.hasTerms) return [];
  const pods = cluster.pods
    .values()
    .filter(({ signature }) =>
      signature.terms.some(({ requirements }) =>
        requirements?.some(({ key }) => key === ZONE_LABEL || key === REGION_LABEL),
      ),
    );
  const message = "pod affinity selects pods by zone or region, but newly bound pods do not get their node's labels";
  return gapAbout(pods, { kind: 'feature-gate', name: 'PodTopologyLabelsAdmission', message });
}
