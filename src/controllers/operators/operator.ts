// What each kind of another project's operator gives, and helpers that they share.
import { hash } from 'node:crypto';
import { sumOf } from '../../base/collections.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import type { ClaimTemplate } from '../../kube/objects/storage.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import type { Decoder, Mapping } from '../../snapshot/decoders/decoder.ts';
import type { PodSet } from '../workloads/min-resources.ts';

export const VOLCANO = 'volcano';

/** With all its annotations, and not only those that a snapshot keeps. */
export interface Metadata {
  name: string;
  namespace: string;
  labels: Labels;
  annotations: Labels;
}

/** A PersistentVolumeClaim that a pod mounts as the volume named after its template. It is made unless it exists. */
export interface Claim {
  name: string;
  template: ClaimTemplate;
}

/** Pods of one template. */
export interface Role extends PodSet {
  role: string;
  nameOf(index: number): string;
  labelsOf(index: number): Labels;
  claimsOf?(index: number): Claim[];
  /** The pods with one value of `label` share a domain of `topologyKey`, and keep those with another value out of it. */
  exclusive?: { topologyKey: string; label: string };
}

/** Pods that belong together. With `group` they are a gang of Volcano's. Its `minResources` have a default. */
export interface Unit {
  roles: readonly Role[];
  group?: PodGroup['spec'] & { name: string; minMember: number; annotations?: Labels };
}

/** Finds another object of the added files. */
export type Lookup = (kind: string, name: string) => Mapping | undefined;

export interface Operator<Spec> {
  group: string;
  kind: string;
  spec: Decoder<Spec>;
  /** The label by which its pods name it. */
  nameLabel: string;
  /** Text says why it is left out. */
  unitsOf(metadata: Metadata, spec: Spec, lookup: Lookup): Iterable<Unit> | string;
}

/** A kind whose controller makes Jobs, and leaves their pods to the Jobs' own. */
export interface JobMaker<Spec> extends Pick<Operator<Spec>, 'group' | 'kind' | 'spec'> {
  /** Text says why it is left out. */
  jobsOf(metadata: Metadata, spec: Spec, lookup: Lookup): KubeObject[] | Stalled | string;
}

/** A controller that waits for a template which is not among the added files, and what it makes until then. */
export interface Stalled {
  made: KubeObject[];
  awaits: { kind: string; name: string };
}

/** The fields of a mapping, unchecked. */
export const asWritten = (value: unknown): Mapping => Object(value) as Mapping;

/** A label's value for an object, whose namespace and name together may be too long for one. */
export const keyLabelOf = (namespace: string, name: string): string => hash('sha1', `${namespace}/${name}`);

export const podCount = (sets: readonly PodSet[]): number => sumOf(sets, ({ replicas }) => replicas);

/** Gang scheduling is a flag of the operator, which no object shows. A template that names Volcano stands for it. */
export const namesVolcano = (sets: readonly PodSet[]): boolean =>
  sets.some(({ template }) => template.spec.schedulerName === VOLCANO);

export function withVolcano(role: Role): Role {
  const template: PodTemplateSpec = { ...role.template, spec: { ...role.template.spec, schedulerName: VOLCANO } };
  return { ...role, template };
}
