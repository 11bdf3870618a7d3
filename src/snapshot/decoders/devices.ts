// Reads every version of resource.k8s.io since v1alpha3, and gives the shape of v1.
import { isMapping } from '../../documents/document.ts';
import type {
  AllocatedDevice,
  Allocation,
  ClaimConsumer,
  DeviceAttribute,
  DeviceCapacity,
  DeviceConstraint,
  DeviceRequest,
  DeviceSelector,
  DeviceSpec,
  ExactDeviceRequest,
  NodeSelection,
  ResourceClaimSpec,
  ResourceSlice,
} from '../../kube/objects/devices.ts';
import type { Taint } from '../../kube/objects/node.ts';
import type { Toleration } from '../../kube/objects/pod.ts';
import { parseSemver } from '../../kube/semver.ts';
import {
  DecodeError,
  defaulted,
  dictionary,
  finished,
  list,
  mismatch,
  nonEmpty,
  record,
  required,
  type Decoder,
  type Fields,
  type Mapping,
} from './decoder.ts';
import { nodeSelector } from './meta.ts';
import { objectOf } from './object.ts';
import { anyText, flag, integer, integerIn, labels, oneOf, quantity, resourceList, text, texts } from './values.ts';

const MOST_REQUESTS = 32;
const MOST_ALTERNATIVES = 8;
const MOST_SELECTORS = 32;
const MOST_CONSTRAINTS = 32;
const MOST_DEVICES = 128;

function listOfAtMost<T>(most: number, decoder: Decoder<T>): Decoder<readonly T[]> {
  return finished(list(decoder), (items) => {
    if (items.length <= most) return items;
    throw new DecodeError(`has ${items.length} entries, and the API server takes at most ${most}`);
  });
}

function withExactlyOneOf<T extends object>(keys: readonly (keyof T & string)[], decoder: Decoder<T>): Decoder<T> {
  return finished(decoder, (read) => {
    if (keys.filter((key) => read[key] !== undefined).length === 1) return read;
    throw new DecodeError(`must have exactly one of ${keys.join(', ')}`, 'Check their spelling and indentation.');
  });
}

const trueOrAbsent: Decoder<boolean> = (value) => flag(value) || undefined;

const selectors = listOfAtMost(
  MOST_SELECTORS,
  record<DeviceSelector>({ cel: required(record({ expression: required(text) })) }),
);

export const deviceClass = objectOf('DeviceClass', {
  spec: defaulted(record({ selectors, extendedResourceName: text }), {}),
});

const version: Decoder<string> = (value) => {
  if (parseSemver(anyText(value))) return value as string;
  throw mismatch('a semantic version', value, 'Write it as 1.2.3.');
};

const scalarAttribute = withExactlyOneOf<DeviceAttribute>(
  ['int', 'bool', 'string', 'version'],
  record({ int: integer, bool: flag, string: anyText, version }),
);

/** Lists of values are an alpha feature, which kube-scheduler 1.36 does not allocate by. */
const attribute: Decoder<DeviceAttribute> = (value) =>
  isMapping(value) && ['ints', 'bools', 'strings', 'versions'].some((key) => key in value)
    ? undefined
    : scalarAttribute(value);

const capacityWithPolicy = record<DeviceCapacity>({
  value: required(quantity),
  requestPolicy: record({
    default: quantity,
    validValues: list(quantity),
    validRange: record({ min: required(quantity), max: quantity, step: quantity }),
  }),
});

/** In v1alpha3 it is a bare quantity. */
const capacity: Decoder<DeviceCapacity> = (value) => capacityWithPolicy(isMapping(value) ? value : { value });

const counters = dictionary(record<{ value: string }>({ value: required(quantity) }));
const nodeSelection: Fields<NodeSelection> = { nodeName: text, nodeSelector, allNodes: trueOrAbsent };
// Any effect is taken, since the scheduler treats one that it does not know as None.
const taint = record<Omit<Taint, 'timeAdded'>>({ key: required(text), value: text, effect: required(text) });

const flatDevice = record<DeviceSpec>({
  name: required(text),
  attributes: dictionary(attribute),
  capacity: dictionary(capacity),
  consumesCounters: list(record({ counterSet: required(text), counters })),
  ...nodeSelection,
  taints: list(taint),
  bindsToNode: trueOrAbsent,
  bindingConditions: texts,
  bindingFailureConditions: texts,
  allowMultipleAllocations: trueOrAbsent,
});

/** Up to v1beta1, all but the name is under `basic`. */
const device: Decoder<DeviceSpec> = (value) => {
  const { name, basic } = value as Mapping;
  return flatDevice(isMapping(basic) ? { ...basic, name } : value);
};

const sliceSpec = record<ResourceSlice['spec']>({
  driver: required(text),
  pool: required(
    record({
      name: required(text),
      generation: defaulted(integer, 0),
      resourceSliceCount: required(integerIn(1, Number.MAX_SAFE_INTEGER)),
    }),
  ),
  ...nodeSelection,
  perDeviceNodeSelection: trueOrAbsent,
  sharedCounters: list(record({ name: required(text), counters })),
  devices: listOfAtMost(MOST_DEVICES, device),
});

export const resourceSlice = objectOf('ResourceSlice', {
  spec: required(withExactlyOneOf(['nodeName', 'nodeSelector', 'allNodes', 'perDeviceNodeSelection'], sliceSpec)),
});

export const deviceTaintRule = objectOf('DeviceTaintRule', {
  spec: required(
    record({
      deviceSelector: record({ deviceClassName: text, driver: text, pool: text, device: text, selectors }),
      taint: required(taint),
    }),
  ),
});

const exactFields: Fields<ExactDeviceRequest> = {
  deviceClassName: required(text),
  selectors,
  allocationMode: defaulted(oneOf('ExactCount', 'All'), 'ExactCount'),
  count: (value) => integerIn(0, Number.MAX_SAFE_INTEGER)(value) || undefined,
  adminAccess: trueOrAbsent,
  tolerations: list(
    record<Toleration>({
      key: text,
      operator: oneOf('Equal', 'Exists'),
      value: text,
      effect: text,
      tolerationSeconds: integer,
    }),
  ),
  capacity: nonEmpty(record({ requests: resourceList })),
};

function withCount<T extends ExactDeviceRequest>(request: T): T {
  if (request.allocationMode === 'ExactCount') return request.count ? request : { ...request, count: 1 };
  if (request.count === undefined) return request;
  throw new DecodeError('has a count, but its allocationMode is All', 'Remove one of them.');
}

const nestedRequest = withExactlyOneOf<DeviceRequest>(
  ['exactly', 'firstAvailable'],
  record({
    name: required(text),
    exactly: finished(record<ExactDeviceRequest>(exactFields), withCount),
    firstAvailable: listOfAtMost(
      MOST_ALTERNATIVES,
      finished(record<ExactDeviceRequest & { name: string }>({ name: required(text), ...exactFields }), withCount),
    ),
  }),
);

/** Up to v1beta1 there is no `exactly`, and its fields stand beside the name. */
const request: Decoder<DeviceRequest> = (value) => {
  const isFlat = isMapping(value) && value.deviceClassName && !value.exactly && !value.firstAvailable;
  return nestedRequest(isFlat ? { name: value.name, exactly: value } : value);
};

const constraint = withExactlyOneOf<DeviceConstraint>(
  ['matchAttribute', 'distinctAttribute'],
  record({ requests: texts, matchAttribute: text, distinctAttribute: text }),
);

const claimSpec = defaulted(
  record<ResourceClaimSpec>({
    devices: record({
      requests: listOfAtMost(MOST_REQUESTS, request),
      constraints: listOfAtMost(MOST_CONSTRAINTS, constraint),
    }),
  }),
  {},
);

const allocatedDevice = record<AllocatedDevice>({
  request: required(text),
  driver: required(text),
  pool: required(text),
  device: required(text),
  adminAccess: trueOrAbsent,
  shareID: text,
  consumedCapacity: resourceList,
  bindingConditions: texts,
  bindingFailureConditions: texts,
});

export const resourceClaim = objectOf('ResourceClaim', {
  spec: claimSpec,
  status: nonEmpty(
    record({
      allocation: record<Allocation>({ devices: record({ results: list(allocatedDevice) }), nodeSelector }),
      reservedFor: list(
        record<ClaimConsumer>({ apiGroup: text, resource: required(text), name: required(text), uid: text }),
      ),
    }),
  ),
});

export const resourceClaimTemplate = objectOf('ResourceClaimTemplate', {
  spec: required(record({ metadata: nonEmpty(record({ labels })), spec: claimSpec })),
});
