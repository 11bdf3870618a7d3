// Terse builders of raw objects of dynamic resource allocation.

type Fields = Record<string, any>;

const apiVersion = 'resource.k8s.io/v1';
export const DRIVER = 'gpu.example.com';

export const selecting = (...expressions: string[]) => expressions.map((expression) => ({ cel: { expression } }));

/** The class `gpu`, of all the driver's devices, unless it is given another name or spec. */
export function deviceClass(name = 'gpu', spec: Fields = {}) {
  const selectors = selecting(`device.driver == "${DRIVER}"`);
  return { apiVersion, kind: 'DeviceClass', metadata: { name }, spec: { selectors, ...spec } };
}

/** A node's whole pool. A number stands for that many plain devices, `gpu-0` and on. */
export function slice(nodeName: string, devices: number | Fields[], spec: Fields = {}) {
  const listed = typeof devices === 'number' ? Array.from({ length: devices }, () => ({})) : devices;
  return {
    apiVersion,
    kind: 'ResourceSlice',
    metadata: { name: `${nodeName}-${spec.driver ?? DRIVER}` },
    spec: {
      driver: DRIVER,
      nodeName,
      pool: { name: nodeName, generation: 1, resourceSliceCount: 1 },
      devices: listed.map((device, index) => ({ name: `gpu-${index}`, ...device })),
      ...spec,
    },
  };
}

/** Fields with `requests` are the whole of `devices`. Any others are those of one request, `gpu`, for the class `gpu`. */
function claimSpec(fields: Fields) {
  return {
    devices: fields.requests ? fields : { requests: [{ name: 'gpu', exactly: { deviceClassName: 'gpu', ...fields } }] },
  };
}

export function claimTemplate(name: string, fields: Fields = {}) {
  const metadata = { name, namespace: 'default' };
  return { apiVersion, kind: 'ResourceClaimTemplate', metadata, spec: { spec: claimSpec(fields) } };
}

export function resourceClaim(name: string, fields: Fields = {}) {
  return { apiVersion, kind: 'ResourceClaim', metadata: { name, namespace: 'default' }, spec: claimSpec(fields) };
}

/** The claim that a running pod got from a template, with these devices of its node. */
export function heldClaim(pod: string, node: string, ...devices: string[]) {
  const claim = resourceClaim(`${pod}-gpu`, { count: devices.length });
  const results = devices.map((device) => ({ request: 'gpu', driver: DRIVER, pool: node, device }));
  const matchFields = [{ key: 'metadata.name', operator: 'In', values: [node] }];
  return {
    ...claim,
    metadata: {
      ...claim.metadata,
      annotations: { 'resource.kubernetes.io/pod-claim-name': 'gpu' },
      ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name: pod, controller: true }],
    },
    status: {
      allocation: { devices: { results }, nodeSelector: { nodeSelectorTerms: [{ matchFields }] } },
      reservedFor: [{ resource: 'pods', name: pod }],
    },
  };
}

/** Fields of a pod's spec. */
export const fromTemplate = (name: string) => ({ resourceClaims: [{ name: 'gpu', resourceClaimTemplateName: name }] });
export const usingClaim = (name: string) => ({ resourceClaims: [{ name: 'gpu', resourceClaimName: name }] });
