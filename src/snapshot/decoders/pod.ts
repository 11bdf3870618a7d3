import {
  DEFAULT_SCHEDULER_NAME,
  type Container,
  type ContainerPort,
  type ContainerStatus,
  type PodSpec,
  type PodStatus,
  type PodTemplateSpec,
  type ResourceRequirements,
  type Volume,
} from '../../kube/objects/pod.ts';
import { mergeLabelKeys } from '../defaults/label-keys.ts';
import { defaultPodResources, defaultRequests } from '../defaults/resources.ts';
import { templateDigest } from '../template-digest.ts';
import { annotations, conditions } from './meta.ts';
import { objectOf } from './object.ts';
import { affinity, tolerations, topologySpreadConstraints } from './placement.ts';
import { defaulted, finished, list, nonEmpty, record, required, type Decoder } from './decoder.ts';
import { claimTemplate, inTreeDisks } from './storage.ts';
import { flag, int32, integer, integerIn, labels, marker, oneOf, resourceList, text, timestamp } from './values.ts';

export const preemptionPolicy = oneOf('PreemptLowerPriority', 'Never');

const resources = nonEmpty(record<ResourceRequirements>({ requests: resourceList, limits: resourceList }));
const names = list(record<{ name: string }>({ name: required(text) }));

const port = record<ContainerPort>({
  containerPort: integerIn(0, 65535),
  hostPort: integerIn(0, 65535),
  hostIP: text,
  protocol: defaulted(oneOf('TCP', 'UDP', 'SCTP'), 'TCP'),
});

/** Only ports on the host can clash. On the host's network, every port is one. */
function hostPorts(hostNetwork: boolean): Decoder<readonly ContainerPort[]> {
  return list(
    finished(port, (read) => {
      if (read.hostPort) return read;
      return hostNetwork && read.containerPort ? { ...read, hostPort: read.containerPort } : undefined;
    }),
  );
}

const volume = finished(
  record<Volume>({
    name: required(text),
    persistentVolumeClaim: record({ claimName: required(text) }),
    ephemeral: record({ volumeClaimTemplate: claimTemplate }),
    emptyDir: marker,
    hostPath: marker,
    image: record({ reference: text }),
    ...inTreeDisks,
  }),
  (read) => (Object.keys(read).length > 1 ? read : undefined),
);

/** A volume that names no source is an emptyDir. */
const volumeWithSource: Decoder<Volume> = (value) => {
  const isBare = Object.entries(value as object).every(([key, given]) => key === 'name' || given === null);
  return volume(value) ?? (isBare ? volume({ ...(value as object), emptyDir: {} }) : undefined);
};

function podSpecOn(hostNetwork: boolean): Decoder<PodSpec> {
  const containers = list(
    record<Container>({
      name: required(text),
      image: text,
      resources: finished(resources, defaultRequests),
      ports: hostPorts(hostNetwork),
      restartPolicy: text,
      restartPolicyRules: list(record({ action: text })),
    }),
  );
  const spec = record<PodSpec>({
    nodeName: text,
    schedulerName: defaulted(text, DEFAULT_SCHEDULER_NAME),
    priority: int32,
    priorityClassName: text,
    preemptionPolicy,
    runtimeClassName: text,
    hostNetwork: flag,
    // It bears on placement only on the host's network.
    hostUsers: (value) => (hostNetwork && value === false ? false : undefined),
    activeDeadlineSeconds: integer,
    containers: required(containers),
    initContainers: containers,
    resources,
    overhead: resourceList,
    nodeSelector: labels,
    affinity,
    tolerations,
    topologySpreadConstraints,
    volumes: list(volumeWithSource),
    schedulingGroup: record({ podGroupName: text }),
    workloadRef: record({ name: required(text), podGroup: required(text), podGroupReplicaKey: text }),
    schedulingGates: names,
    resourceClaims: list(record({ name: required(text), resourceClaimName: text, resourceClaimTemplateName: text })),
  });
  return finished(spec, defaultPodResources);
}

const [onHostNetwork, onPodNetwork] = [podSpecOn(true), podSpecOn(false)];
const podSpec: Decoder<PodSpec> = (value) => ((value as PodSpec).hostNetwork ? onHostNetwork : onPodNetwork)(value);

const containerStatuses = list(
  record<ContainerStatus>({
    name: defaulted(text, ''),
    restartCount: int32,
    state: record({
      waiting: record({ reason: text }),
      running: marker,
      terminated: record({ reason: text, exitCode: int32 }),
    }),
    resources,
    allocatedResources: resourceList,
  }),
);

const podStatus = record<PodStatus>({
  phase: text,
  reason: text,
  qosClass: text,
  startTime: timestamp,
  nominatedNodeName: text,
  conditions: conditions('PodScheduled'),
  resources,
  allocatedResources: resourceList,
  containerStatuses,
  initContainerStatuses: containerStatuses,
  ephemeralContainerStatuses: containerStatuses,
  resourceClaimStatuses: list(record({ name: required(text), resourceClaimName: text })),
});

export const pod = finished(objectOf('Pod', { spec: required(podSpec), status: podStatus }), mergeLabelKeys);

const keptTemplate = record<PodTemplateSpec>({
  metadata: record({ labels, annotations }),
  spec: required(podSpec),
  digest: text,
});

export const podTemplate: Decoder<PodTemplateSpec> = (value) => {
  const template = keptTemplate(value)!;
  return template.digest ? template : { ...template, digest: templateDigest(value) };
};
