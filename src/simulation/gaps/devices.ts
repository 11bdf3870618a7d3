// What keeps a simulation from knowing which devices a pod gets.
import { groupBy } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { claimsHeldBy, resourceClaimsOf } from '../../cluster/pod-claims.ts';
import { selectorOf } from '../../engine/devices/cel/selector.ts';
import { deviceResourcesOf, isServedByDevices, type DeviceResource } from '../../engine/devices/extended-resources.ts';
import { appliedTaintRules } from '../../engine/devices/taint-rules.ts';
import { DYNAMIC_RESOURCES } from '../../engine/plugins/dynamic-resources/device-filter.ts';
import { allocatesDevices } from '../../engine/volcano/devices.ts';
import type { Features } from '../../kube/features.ts';
import type { DeviceSelector, ResourceClaim } from '../../kube/objects/devices.ts';
import { isExtendedResource } from '../../kube/validation.ts';
import { schedulerNamesOf, type Setup } from '../setup.ts';
import { gapAbout, type Gap, type Touches } from './gap.ts';

const KIND = 'resource-claims';

/** `pods` are those that the result is about. */
export function gapsInDevices(cluster: Cluster, setup: Setup, pods: readonly Pod[]): Gap[] {
  const { objects } = cluster;
  const claiming = pods.filter(({ spec }) => spec.resourceClaims);
  if (claiming.length === 0 && objects.count('DeviceClass') === 0) return [];
  const ungated = claiming.filter((pod) => featuresFor(setup, pod)?.DynamicResourceAllocation === false);
  const absent = (['ResourceSlice', 'DeviceClass'] as const).find((kind) => objects.count(kind) === 0);
  const allocated = claiming.filter((pod) => getsDevices(setup, pod));
  const unknown = cluster.pods
    .values()
    .filter((pod) => pod.node && !pod.isFinished && !hasItsDevices(cluster, pod))
    .filter((pod) => !isSimulatedWithoutDevices(setup, pod));
  const about = (affected: readonly Pod[], name: string, message: string, touches?: Touches): Gap[] =>
    gapAbout(affected, { kind: KIND, name, message }, touches);

  return [
    ...about(
      ungated,
      'DynamicResourceAllocation',
      'this release has DynamicResourceAllocation off, so pods are placed without their devices; --feature-gates turns it on',
    ),
    ...(absent
      ? about(
          allocated,
          DYNAMIC_RESOURCES,
          `the snapshot has no ${absent} objects, so pods that claim devices cannot be placed; "stowage snapshot" lists them`,
        )
      : [
          ...about(
            unknown,
            'ResourceClaim',
            'the snapshot lacks the allocated claims of some running pods, so their devices seem free',
            touchedByDevices(cluster, setup),
          ),
          ...about(
            allocated.filter((pod) => lacksClaimSource(cluster, pod)),
            'ResourceClaimTemplate',
            'the snapshot lacks the claims or templates of some pods, so they cannot be placed',
          ),
          ...gapsInSelectors(cluster, allocated),
          ...gapsInTaintRules(cluster, setup),
        ]),
  ];
}

/** The judged pods that may need a device, by a claim or as an extended resource. */
export function touchedByDevices({ objects }: Cluster, setup: Setup): Touches {
  const needsDevices = (pod: Pod): boolean => {
    if (pod.spec.resourceClaims) return true;
    const features = featuresFor(setup, pod);
    if (!features?.DRAExtendedResource) return false;
    // Without the classes, a resource that no node offers is the one sign.
    const isUnknown = pod.requests.some(({ resource }) => resource.largest === 0 && isExtendedResource(resource.name));
    return isUnknown || deviceResourcesOf(objects, pod, features).length > 0;
  };
  return ({ placed }) => placed.filter(needsDevices);
}

/** Whether the cluster lacks what a replacement of this running pod would need for its claims. */
export function lacksDeviceObjects({ objects }: Cluster, { spec, namespace }: Pod): boolean {
  if (!spec.resourceClaims) return false;
  return (
    objects.count('ResourceSlice') === 0 ||
    objects.count('DeviceClass') === 0 ||
    spec.resourceClaims.some(({ resourceClaimName: claim, resourceClaimTemplateName: template }) =>
      claim
        ? !objects.get('ResourceClaim', `${namespace}/${claim}`)
        : !objects.get('ResourceClaimTemplate', `${namespace}/${template}`),
    )
  );
}

/** A cluster that has rules has their gates on, whatever the release's default. */
function gapsInTaintRules(cluster: Cluster, setup: Setup): Gap[] {
  const { objects, features } = cluster;
  if (appliedTaintRules(objects, features).length === objects.count('DeviceTaintRule')) return [];
  const gates = ['DRADeviceTaints', ...(features.gatesDeviceTaintRules ? ['DRADeviceTaintRules'] : [])];
  const message = `DeviceTaintRules have no effect without --feature-gates=${gates.map((gate) => `${gate}=true`).join()}`;
  return [{ kind: KIND, name: 'DeviceTaintRule', message, touches: touchedByDevices(cluster, setup) }];
}

/** A pending pod may truly wait for its claim; but where the whole kind is absent, it was not dumped. */
function lacksClaimSource(cluster: Cluster, pod: Pod): boolean {
  if (pod.node) return lacksDeviceObjects(cluster, pod);
  const isDumped = ({ resourceClaimName }: { resourceClaimName?: string }): boolean =>
    cluster.objects.count(resourceClaimName ? 'ResourceClaim' : 'ResourceClaimTemplate') > 0;
  return !pod.spec.resourceClaims!.every(isDumped) && 'problem' in resourceClaimsOf(cluster.objects, pod);
}

function hasItsDevices({ objects, features }: Cluster, pod: Pod): boolean {
  const isServed = ({ resource }: DeviceResource): boolean => isServedByDevices(resource, pod.node!, features);
  if (deviceResourcesOf(objects, pod, features).some(isServed) && claimsHeldBy(objects, pod).length === 0) return false;
  if (!pod.spec.resourceClaims) return true;
  const claims = resourceClaimsOf(objects, pod);
  const known = 'problem' in claims ? claimsHeldBy(objects, pod) : claims;
  return (known === claims || known.length > 0) && known.every(({ status }) => status?.allocation);
}

/** The API server refuses a selector that does not compile, so this is a mistake in a file or a function that Stowage lacks. */
function gapsInSelectors({ objects }: Cluster, pods: readonly Pod[]): Gap[] {
  const selectorsOf = ({ spec }: ResourceClaim): DeviceSelector[] =>
    (spec.devices?.requests ?? [])
      .flatMap(({ exactly, firstAvailable }) => firstAvailable ?? exactly!)
      .flatMap((request) => [objects.get('DeviceClass', request.deviceClassName)?.spec, request])
      .flatMap((owner) => owner?.selectors ?? []);
  const faultOf = (pod: Pod): string => {
    const claims = resourceClaimsOf(objects, pod);
    const selectors = 'problem' in claims ? [] : claims.flatMap(selectorsOf);
    return selectors.map(({ cel }) => selectorOf(cel.expression).compileError).find(Boolean)?.message ?? '';
  };
  const pending = pods.filter(({ isPending }) => isPending);
  return [...groupBy(pending, faultOf)].flatMap(([fault, affected]) => {
    const message = `a device selector does not compile, and the API server may refuse it: ${fault}`;
    return fault ? gapAbout(affected, { kind: KIND, name: 'selectors', message }) : [];
  });
}

function configFor(setup: Setup, { schedulerName }: Pod): Setup[number] | undefined {
  return setup.find((config) => schedulerNamesOf(config).includes(schedulerName));
}

function featuresFor(setup: Setup, pod: Pod): Features | undefined {
  const config = configFor(setup, pod);
  return config?.kind === 'kube-scheduler' || config?.kind === 'volcano' ? config.resolved.features : undefined;
}

function getsDevices(setup: Setup, pod: Pod): boolean {
  const config = configFor(setup, pod);
  if (config?.kind !== 'kube-scheduler') return config?.kind === 'volcano' && allocatesDevices(config.resolved);
  const { features, profiles } = config.resolved;
  const { plugins } = profiles.find(({ schedulerName }) => schedulerName === pod.schedulerName)!;
  return features.DynamicResourceAllocation && plugins.filter.includes(DYNAMIC_RESOURCES);
}

function isSimulatedWithoutDevices(setup: Setup, pod: Pod): boolean {
  return configFor(setup, pod) !== undefined && !getsDevices(setup, pod);
}
