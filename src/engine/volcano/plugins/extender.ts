// Matches pkg/scheduler/plugins/extender/extender.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { isMapping, type Mapping } from '../../../documents/document.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import { fieldOf } from '../../extenders/protocol-json.ts';
import { parseJson } from '../../extenders/remote.ts';
import { NodeFilter, resolvable, unresolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import type { NodeScorer } from '../../framework/node-scorer.ts';
import type { Cause } from '../causes.ts';
import type { Hooks } from '../hooks.ts';
import type { TaskInfo } from '../model.ts';
import { ScoringFailure } from '../node-scorer.ts';
import { ExtenderJson, idOf } from './extender-json.ts';
import type { VolcanoPlugin } from './plugin.ts';

export const EXTENDER = 'extender';
/** The one code of a predicate's answer that evictions can overcome. */
const UNSCHEDULABLE = 2;
const DEFAULT_TIMEOUT_MS = 1000;

/** Reads a field of the answer. A string says why there was none. */
type Reply = ((field: string) => unknown) | string;
type Send = (body: () => object) => Reply;

const causeOf = (reason: string): Cause => ({ gate: 'plugin', plugin: EXTENDER, reason });

export function extenderUrlOf(args: Mapping): string {
  return [args['extender.urlPrefix']].find((value) => typeof value === 'string')?.replace(/\/+$/, '') ?? '';
}

/** Whether the verbs that are about one pod are sent for this one. */
export function extenderManages(args: Mapping, { spec }: Pod): boolean {
  const managed = (args['extender.managedResources'] ?? []) as readonly string[];
  return (
    managed.length === 0 ||
    [...spec.containers, ...(spec.initContainers ?? [])].some(({ resources }) =>
      managed.some((name) => Object.hasOwn({ ...resources?.requests, ...resources?.limits }, name)),
    )
  );
}

/** Asks a server over HTTP. Without `options.extender` it does nothing. */
export const extender: VolcanoPlugin = (session, { arguments: args }) => {
  const { cluster, options } = session;
  if (!options.extender) return {};
  const { call, sendsEvents } = options.extender;
  const text = (name: string): string => [args[`extender.${name}`]].find((value) => typeof value === 'string') ?? '';
  const timeoutMs = parseDurationMs(text('httpTimeout')) ?? DEFAULT_TIMEOUT_MS;
  const target = {
    urlPrefix: extenderUrlOf(args),
    httpTimeoutMs: timeoutMs > 0 ? timeoutMs : Infinity,
    enableHTTPS: false,
  };
  const isIgnorable = args['extender.ignorable'] === true;
  const json = new ExtenderJson(session);

  /** What `make` makes of a way to send that verb, if the conf has the verb. */
  function using<T>(name: string, make: (send: Send) => T): T | undefined {
    const verb = text(`${name}Verb`);
    const send: Send = (body) => {
      if (!call) return 'the extender is down';
      const answer = call(target, `${target.urlPrefix}/${verb}`, JSON.stringify(body()));
      if ('error' in answer) return `the extender did not answer ${verb}: ${answer.error}`;
      if (answer.status !== 200) return `the extender answered ${verb} with status ${answer.status}`;
      const reply = name.startsWith('onSession') ? null : parseJson(answer.body);
      return reply === null || isMapping(reply)
        ? (field) => fieldOf(reply, field)
        : `the extender's answer to ${verb} is not the protocol's JSON`;
    };
    return verb ? make(send) : undefined;
  }

  const telling: typeof using = (name, make) => (sendsEvents ? using(name, make) : undefined);

  const close = telling('onSessionClose', (send) => () => void send(() => ({})));
  // As in Volcano, an extender that cannot be ignored has no say in a cycle whose opening it missed.
  const opening = telling('onSessionOpen', (send) => send(() => json.all()));
  if (typeof opening === 'string' && !isIgnorable) return { close };

  const isManaged = ({ pod }: TaskInfo): boolean => extenderManages(args, pod);

  function rejectionOf(reply: Reply): Rejection | undefined {
    if (typeof reply === 'string') return isIgnorable ? undefined : unresolvable(EXTENDER, reply);
    const reason = reply('status');
    if (typeof reason !== 'string' || !reason) return undefined;
    return (reply('code') === UNSCHEDULABLE ? resolvable : unresolvable)(EXTENDER, reason);
  }

  const scorerFor = (send: Send, { pod }: TaskInfo): NodeScorer => ({
    addScores({ nodes: indexes, count, totals }) {
      const nodes = Array.from(indexes.subarray(0, count), (index) => cluster.nodeAt(index));
      const reply = send(() => ({ task: json.task(pod), nodes: nodes.map((node) => json.node(node)) }));
      if (typeof reply === 'string' && isIgnorable) return false;
      if (typeof reply === 'string') throw new ScoringFailure(causeOf(reply));
      const [scores, problem] = [reply('nodeScore'), reply('errorMessage')];
      if (problem || !isMapping(scores))
        throw new ScoringFailure(
          causeOf(`the extender scored no node${typeof problem === 'string' && problem ? `: ${problem}` : ''}`),
        );
      for (const [i, { name }] of nodes.entries()) totals[i]! += Number(scores[name]) || 0;
      return true;
    },
  });

  const victims =
    (send: Send): Hooks['preemptable'] =>
    (evictor, candidates) => {
      if (!isManaged(evictor)) return undefined;
      const reply = send(() => ({
        evictor: json.task(evictor.pod),
        evictees: candidates.map(({ pod }) => json.task(pod)),
      }));
      if (typeof reply === 'string') return [];
      const ids = new Set([reply('victims')].flat().map((victim) => fieldOf(victim, 'UID')));
      return reply('status') ? candidates.filter(({ pod }) => ids.has(idOf(pod))) : undefined;
    };
  const taskEvent =
    (send: Send) =>
    (task: TaskInfo, node: Node): Cause | undefined => {
      if (!isManaged(task)) return undefined;
      const reply = send(() => ({ task: { ...json.task(task.pod), NodeName: node.name } }));
      if (typeof reply === 'string') return isIgnorable ? undefined : causeOf(reply);
      const problem = reply('errorMessage');
      if (typeof problem !== 'string' || !problem) return undefined;
      return { ...causeOf('the extender refused the placement'), detail: `on ${node.name}, ${problem}` };
    };
  /** As in Volcano, a failure counts as true unless it may be ignored. */
  const truthOf = (reply: Reply, field: string): boolean =>
    typeof reply === 'string' ? !isIgnorable : reply(field) === true;

  return {
    close,
    predicate: using('predicate', (send) => (task) => {
      const ask = (node: number): Rejection | undefined =>
        rejectionOf(send(() => ({ task: json.task(task.pod), node: json.node(cluster.nodeAt(node)) })));
      return isManaged(task) ? [new AskingFilter(ask)] : [];
    }),
    nodeOrder: using(
      'prioritize',
      (send) => (task) => (isManaged(task) ? [{ plugin: EXTENDER, weight: 1, scorer: scorerFor(send, task) }] : []),
    ),
    preemptable: using('preemptable', victims),
    reclaimable: using('reclaimable', victims),
    jobEnqueueable: using('jobEnqueueable', (send) => (job) => {
      const reply = send(() => ({ job: json.job(job) }));
      if (typeof reply === 'string') return isIgnorable || causeOf(reply);
      const vote = Number(reply('status'));
      return vote < 0 ? causeOf('the extender does not admit it') : vote > 0 || undefined;
    }),
    overused: using(
      'queueOverused',
      (send) => (queue) =>
        truthOf(
          send(() => ({ queue: json.queue(queue) })),
          'overused',
        ),
    ),
    jobReady: using(
      'jobReady',
      (send) => (job) =>
        truthOf(
          send(() => ({ job: json.job(job) })),
          'status',
        ),
    ),
    jobEnqueued: telling('jobEnqueued', (send) => (job) => void send(() => ({ job: json.job(job) }))),
    allocateEvent: telling('allocateFunc', taskEvent),
    deallocateEvent: telling('deallocateFunc', taskEvent),
  };
};

/** Asks about each node at most once. */
class AskingFilter extends NodeFilter {
  private readonly ask: (node: number) => Rejection | undefined;
  private readonly answers = new Map<number, { rejection: Rejection | undefined }>();

  constructor(ask: (node: number) => Rejection | undefined) {
    super();
    this.ask = ask;
  }

  check(node: number): Rejection | undefined {
    return getOrCreate(this.answers, node, () => ({ rejection: this.ask(node) })).rejection;
  }

  obstacles({ index }: Node): Obstacle[] {
    return [{ problem: this.check(index)!.reasons.join(), change: 'satisfy the extender', size: 0.8 }];
  }
}
