import { hideSecrets } from '../../base/secrets.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedExtender } from '../../config/kube-scheduler/resolved.ts';
import type { PodSpec } from '../../kube/objects/pod.ts';
import type { Obstacle, Rejection } from '../framework/node-filter.ts';

export const MAX_EXTENDER_SCORE = 10;

/** A call that failed, in kube-scheduler's words. */
export interface CallFailure {
  error: string;
}

/** One entry of a config's `extenders`, together with the real or simulated service at its address. */
export interface Extender {
  /** Shown in results in place of a plugin's name. */
  readonly name: string;
  readonly config: ResolvedExtender;
  /** True if every call to it fails to connect. */
  readonly isDown?: boolean;
  isInterested(pod: Pod): boolean;
  /** Each node's verdict, in order. */
  filter(pod: Pod, nodes: readonly Node[]): (Rejection | undefined)[] | CallFailure;
  /** Scores by node name. */
  prioritize(pod: Pod, nodes: readonly Node[]): ReadonlyMap<string, number> | CallFailure;
  /** What keeps the pod off the node. Only a simulated extender can tell, since this must make no call. */
  obstacles?(pod: Pod, node: Node): Obstacle[];
}

/** kube-scheduler's test of whether to call an extender for a pod. */
export function managesPod({ managedResources }: ResolvedExtender, spec: PodSpec): boolean {
  return managedResources.length === 0 || managedResources.some(({ name }) => namesResource(spec, name));
}

export function namesResource({ containers, initContainers = [] }: PodSpec, name: string): boolean {
  const names = ({ resources }: PodSpec['containers'][number]): boolean =>
    resources?.requests?.[name] !== undefined || resources?.limits?.[name] !== undefined;
  return containers.some(names) || initContainers.some(names);
}

export function urlOf({ urlPrefix }: ResolvedExtender, verb: string): string {
  return `${urlPrefix.replace(/\/+$/, '')}/${verb}`;
}

/** For a message. As in Go's errors, a password is starred out. */
export function shownUrl(config: ResolvedExtender, verb: string): string {
  return hideSecrets(urlOf(config, verb));
}

export function statusFailure(config: ResolvedExtender, verb: string, status: number): CallFailure {
  return { error: `failed ${verb} with extender at URL ${shownUrl(config, verb)}, code ${status}` };
}

export function connectionFailure(config: ResolvedExtender, verb: string, reason = 'connection refused'): CallFailure {
  return { error: `Post "${shownUrl(config, verb)}": ${reason}` };
}
