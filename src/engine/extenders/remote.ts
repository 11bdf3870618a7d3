import { hideSecrets } from '../../base/secrets.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedExtender } from '../../config/kube-scheduler/resolved.ts';
import { isMapping } from '../../documents/document.ts';
import { resolvable, unresolvable, type Rejection } from '../framework/node-filter.ts';
import {
  connectionFailure,
  managesPod,
  shownUrl,
  statusFailure,
  urlOf,
  type CallFailure,
  type Extender,
} from './extender.ts';
import { fieldOf, isTextList, isTextMap, itemsOf } from './protocol-json.ts';

export type CallTarget = Pick<ResolvedExtender, 'urlPrefix' | 'httpTimeoutMs' | 'enableHTTPS' | 'tlsConfig'>;

/** Posts JSON and waits for the answer. `error` says why there was none. */
export type ExtenderCaller = (
  config: CallTarget,
  url: string,
  body: string,
) => { status: number; body: string } | { error: string };

/** An extender that is asked over HTTP. Nothing here can send a bind or a preempt call. */
export class RemoteExtender implements Extender {
  readonly name: string;
  readonly config: ResolvedExtender;
  readonly isDown: boolean;
  /** The first call that failed. */
  failure: CallFailure | undefined = undefined;
  private readonly call: ExtenderCaller | undefined;

  /** Without a caller, the extender is down. */
  constructor(config: ResolvedExtender, call: ExtenderCaller | undefined) {
    this.name = hideSecrets(config.urlPrefix);
    this.config = config;
    this.isDown = !call;
    this.call = call;
  }

  isInterested(pod: Pod): boolean {
    return managesPod(this.config, pod.spec);
  }

  filter(pod: Pod, nodes: readonly Node[]): (Rejection | undefined)[] | CallFailure {
    return this.ask(this.config.filterVerb, pod, nodes, (reply) => this.readVerdicts(reply, nodes));
  }

  prioritize(pod: Pod, nodes: readonly Node[]): ReadonlyMap<string, number> | CallFailure {
    return this.ask(this.config.prioritizeVerb, pod, nodes, readScores);
  }

  /** `read` gives undefined for a reply that Go could not decode. */
  private ask<T extends object>(
    verb: string,
    pod: Pod,
    nodes: readonly Node[],
    read: (reply: unknown) => T | CallFailure | undefined,
  ): T | CallFailure {
    const { config } = this;
    const args = config.nodeCacheCapable
      ? { Nodes: null, NodeNames: nodes.map(({ name }) => name) }
      : { Nodes: { metadata: {}, items: nodes.map(({ object }) => object) }, NodeNames: null };
    const answer = this.call!(config, urlOf(config, verb), JSON.stringify({ Pod: pod.toObject(), ...args }));

    const result = readAnswer(config, verb, answer, read);
    if ('error' in result) this.failure ??= result;
    return result;
  }

  /** A node passes only if the reply lists it. The two maps of failed nodes only supply the reasons. */
  private readVerdicts(reply: unknown, nodes: readonly Node[]): (Rejection | undefined)[] | CallFailure | undefined {
    const error = fieldOf(reply, 'Error') ?? '';
    const failed = fieldOf(reply, 'FailedNodes') ?? {};
    const failedUnresolvable = fieldOf(reply, 'FailedAndUnresolvableNodes') ?? {};
    const names = this.config.nodeCacheCapable ? fieldOf(reply, 'NodeNames') : undefined;
    const passing = names ?? itemsOf(fieldOf(reply, 'Nodes') ?? {})?.map(nameOf);
    if (reply !== null && !isMapping(reply)) return undefined;
    if (typeof error !== 'string' || !isTextMap(failed) || !isTextMap(failedUnresolvable) || !isTextList(passing))
      return undefined;
    if (error) return { error };

    const offered = new Set(nodes.map(({ name }) => name));
    const unknownNode = names && passing.find((name) => !offered.has(name));
    if (typeof unknownNode === 'string') {
      return {
        error: `extender "${this.name}" claims a filtered node "${unknownNode}" which is not found in the input node list`,
      };
    }
    const passed = new Set(passing);
    return nodes.map(({ name }) => {
      if (passed.has(name)) return undefined;
      if (Object.hasOwn(failedUnresolvable, name)) return unresolvable(this.name, failedUnresolvable[name]!);
      return Object.hasOwn(failed, name) ? resolvable(this.name, failed[name]!) : unresolvable(this.name);
    });
  }
}

function readAnswer<T>(
  config: ResolvedExtender,
  verb: string,
  answer: ReturnType<ExtenderCaller>,
  read: (reply: unknown) => T | CallFailure | undefined,
): T | CallFailure {
  if ('error' in answer) return connectionFailure(config, verb, answer.error);
  if (answer.status !== 200) return statusFailure(config, verb, answer.status);
  return read(parseJson(answer.body)) ?? { error: `the reply of ${shownUrl(config, verb)} is not the protocol's JSON` };
}

function nameOf(node: unknown): unknown {
  return fieldOf(fieldOf(node, 'metadata'), 'name') ?? '';
}

/** Scores are not clamped, and those of a repeated host add up. */
function readScores(reply: unknown): Map<string, number> | undefined {
  if (reply !== null && !Array.isArray(reply)) return undefined;
  const scores = new Map<string, number>();
  for (const entry of reply ?? []) {
    const host = fieldOf(entry, 'Host') ?? '';
    const score = fieldOf(entry, 'Score') ?? 0;
    if (typeof host !== 'string' || typeof score !== 'number' || !Number.isInteger(score)) return undefined;
    scores.set(host, (scores.get(host) ?? 0) + score);
  }
  return scores;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
