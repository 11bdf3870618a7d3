import type { PodSpec, Volume } from '../kube/objects/pod.ts';
import { isSidecar } from '../kube/pod-requests.ts';
import type { Requests } from './resources.ts';

export interface HostPort {
  ip: string;
  protocol: string;
  port: number;
  isOfSidecar: boolean;
}

const NONE: readonly never[] = [];

/** A pod spec with what the engine asks of it worked out once. Pods with equal specs share one. */
export class SpecInfo {
  readonly id: number;
  /** How many pods have ever had this spec. */
  uses = 0;
  readonly spec: PodSpec;
  /** What the spec asks for. What a pod with it holds of a node is `Pod.requests`. */
  readonly requests: Requests;
  readonly hasSidecars: boolean;
  /** Those of containers and sidecars; a plain init container has ended before its port could matter. */
  readonly hostPorts: readonly HostPort[];
  /** The volumes that are not simply part of the node. */
  readonly storage: readonly Volume[];
  /** Equal for specs with the same tolerations. */
  readonly tolerationsKey: string;
  /** Equal for specs with the same node selector and required node affinity; empty if there is neither. */
  readonly nodeAffinityKey: string;

  constructor(id: number, spec: PodSpec, requests: Requests) {
    this.id = id;
    this.spec = spec;
    this.requests = requests;
    this.hasSidecars = spec.initContainers?.some(isSidecar) ?? false;
    this.hostPorts = hostPortsOf(spec);
    this.storage = spec.volumes?.filter((volume) => !volume.emptyDir && !volume.hostPath && !volume.image) ?? NONE;
    this.tolerationsKey = spec.tolerations ? JSON.stringify(spec.tolerations) : '';
    const required = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    this.nodeAffinityKey = spec.nodeSelector || required ? JSON.stringify([spec.nodeSelector, required]) : '';
  }

  get hasReplicas(): boolean {
    return this.uses > 1;
  }
}

function hostPortsOf({ containers, initContainers }: PodSpec): readonly HostPort[] {
  const ports: HostPort[] = [];
  for (const container of initContainers ? [...containers, ...initContainers.filter(isSidecar)] : containers) {
    for (const { hostIP, protocol, hostPort } of container.ports ?? NONE) {
      if (hostPort)
        ports.push({
          ip: hostIP || '0.0.0.0',
          protocol: protocol || 'TCP',
          port: hostPort,
          isOfSidecar: !containers.includes(container),
        });
    }
  }
  return ports.length ? ports : NONE;
}
