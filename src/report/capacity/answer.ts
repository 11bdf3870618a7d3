// What a report of `capacity` says, the same in every format.
import { groupBy, sumOf } from '../../base/collections.ts';
import { formatCount, plural } from '../../base/text.ts';
import { formatSeconds } from '../../kube/duration.ts';
import type { CapacityResult, Question } from '../../operations/capacity.ts';
import type { OutageCase } from '../../simulation/capacity/survive.ts';
import type { StayingNode } from '../../simulation/capacity/upgrade.ts';
import type { DrainRefusal } from '../../simulation/outcome.ts';
import { formatShare, formatTotal } from '../amounts.ts';
import { caveatOf, someNames } from '../lines.ts';

/** A command with more nodes than this is described, not written out. */
const MOST_NODES_IN_A_COMMAND = 12;

export interface Answer {
  title: string;
  sentences: string[];
  tables: AnswerTable[];
  picture: Picture;
  /** How `simulate` shows the same. */
  replay: string | undefined;
}

interface AnswerTable {
  title: string;
  head: string[];
  /** A letter per column, `l` or `r`. */
  align: string;
  rows: string[][];
}

export type Tone = 'good' | 'other' | 'caution' | 'bad' | 'plain';

export type Picture = { title: string } & (
  | { keys: Partial<Record<Tone, string>>; groups: { tone: Tone; label: string }[][] }
  | {
      keys: [earlier: string, used: string];
      bars: { label: string; earlier: number; used: number; whole: number; text: string }[];
    }
);

/** `out` is the file that the objects of the answer were written to. */
export function answerOf<Q extends Question>(result: CapacityResult<Q>, out: string | undefined): Answer {
  const { question, notModelled, doubts } = result as CapacityResult;
  const answer = ANSWERS[question as Q](result, out);
  const doubt = doubts.length > 0 ? ['So this is no pass. --allow-unmodelled accepts that.'] : [];
  const tables = answer.tables.filter(({ rows }) => rows.length > 0);
  return { ...answer, sentences: [...answer.sentences, ...caveatOf(notModelled), ...doubt], tables };
}

const ANSWERS: { [Q in Question]: (result: CapacityResult<Q>, out: string | undefined) => Answer } = {
  fit({ copies, podsPerCopy, limitedBy, message, resources }, out) {
    const each = podsPerCopy > 1 ? `, of ${plural(podsPerCopy, 'pod')} each` : '';
    const count = `${plural(copies, 'more copy', 'more copies')} ${copies === 1 ? 'fits' : 'fit'}${each}`;
    const taken = Object.entries(resources).filter(
      ([name, { requested, withCopies }]) => withCopies > requested || name === limitedBy,
    );
    const rows = taken.map(([name, { allocatable, requested, withCopies }]) => [
      name,
      ...[requested, withCopies, allocatable].map((amount) => formatTotal(name, amount)),
    ]);
    return {
      title: limitedBy === null ? `At least ${count}` : copies === 0 ? 'No copy fits' : count,
      sentences:
        limitedBy === null
          ? ['The count stopped at its limit.']
          : [`Limited by: ${limitedBy}.`, `With one more, ${message}.`],
      tables: [
        {
          title: 'In the whole cluster',
          head: ['Resource', 'Requested', 'With the copies', 'Of'],
          align: 'lrrr',
          rows,
        },
      ],
      picture: {
        title: 'Share of allocatable',
        keys: ['requested now', 'taken by the copies'],
        bars: Object.entries(resources).map(([label, { allocatable: whole, requested, withCopies }]) => ({
          label,
          earlier: requested,
          used: withCopies - requested,
          whole,
          text: formatShare(withCopies, whole),
        })),
      },
      replay: copies > 0 ? addedFrom(out, 'copies') : undefined,
    };
  },

  survive({ survives, each, pendingBefore, cases }) {
    const what = each === 'node' ? 'node' : each.slice(each.lastIndexOf('/') + 1);
    const fatal = cases.filter((outage) => !outage.survives);
    const interrupting = cases.filter(({ interrupted }) => interrupted.length > 0);
    const rows = fatal.flatMap(({ name, workloads }) =>
      workloads.length === 0
        ? [[name, '', '', 'the cluster does not settle']]
        : workloads.map(({ workload, missing, desired, available, message }, at) => [
            at === 0 ? name : '',
            workload,
            available === null
              ? `${formatCount(missing)} more pending`
              : `${formatCount(available)} of ${formatCount(desired!)}`,
            message,
          ]),
    );
    const toneOf = (outage: OutageCase): Tone => {
      if (outage.survives) return outage.interrupted.length > 0 ? 'other' : 'good';
      return outage.workloads.some(({ available }) => available === 0) ? 'bad' : 'caution';
    };
    const [worst] = fatal;
    return {
      title: survives
        ? `The cluster survives the loss of any one ${what}, of ${formatCount(cases.length)}`
        : `The cluster does not survive the loss of a ${what} in ${formatCount(fatal.length)} of ${plural(cases.length, 'case')}`,
      sentences:
        pendingBefore > 0 ? [`That leaves aside ${plural(pendingBefore, 'pod')} pending with no node lost.`] : [],
      tables: [
        { title: 'Workloads that stay short', head: ['Lost', 'Workload', 'Available', 'Why'], align: 'llrl', rows },
        {
          title: 'Workloads with no pod until theirs are replaced',
          head: ['Lost', 'Workloads'],
          align: '',
          rows: interrupting.map(({ name, interrupted }) => [name, someNames(interrupted)]),
        },
      ],
      picture: {
        title: `Each ${what}, the worst first`,
        keys: {
          bad: 'a workload has no pod left',
          caution: 'a workload stays short',
          other: 'a workload is down for a while',
          good: 'no harm',
        },
        groups: [
          cases.map((outage) => ({
            tone: toneOf(outage),
            label: [outage.name, someNames(outage.workloads.map(({ workload }) => workload))]
              .filter(Boolean)
              .join(': '),
          })),
        ],
      },
      replay:
        worst &&
        `To see the worst: stowage simulate --fail ${each === 'node' ? worst.name : `${each}=${worst.name}`} --seed ${worst.seed}`,
    };
  },

  grow({ add, pendingBefore, pending, unhelped, longWaits, wait, tried, exhaustive, packing }, out) {
    const total = sumOf(add, ({ nodes }) => nodes);
    const missing = sumOf(unhelped, (each) => each.missing);
    const adding = `Add ${add.map(({ like, nodes }) => `${plural(nodes, 'node')} like ${like}`).join(' and ')}`;
    const saving =
      packing && (packing.nodes === 0 ? 'no new node would be needed' : `${plural(packing.nodes, 'node')} would do`);
    const most = Math.max(...tried.map((each) => each.missing));
    return {
      title:
        total > 0 ? adding : missing + longWaits.length > 0 ? 'No number of such nodes helps' : 'No node is needed',
      sentences: [
        ...(total > 0 && pendingBefore > 0
          ? [`Pods pending: ${formatCount(pendingBefore)} → ${formatCount(pending)}.`]
          : []),
        ...(total > 0 && missing > 0 ? [`No number of such nodes helps ${plural(missing, 'other pod')}.`] : []),
        ...(wait
          ? [
              `The trace's jobs then wait ${formatSeconds(wait.mean)} on average, ${formatSeconds(wait.p95)} at p95 and ${formatSeconds(wait.max)} at most.`,
            ]
          : []),
        ...longWaits.map((text) => `Any number of such nodes leaves ${text}.`),
        ...(total > 1
          ? [exhaustive ? 'Every smaller number was tried.' : 'The nearest smaller numbers were tried, but not all.']
          : []),
        ...(packing
          ? [
              `If the scheduler packed pods (MostAllocated, or Volcano's binpack)${packing.afterRestart ? ' and the workloads were restarted' : ''}, ${saving}.`,
            ]
          : []),
      ],
      tables: [
        {
          title: 'By zone',
          head: ['Nodes', 'Like', 'In'],
          align: 'r',
          rows: add.flatMap(({ like, zones }) =>
            Object.entries(zones).map(([zone, nodes]) => [formatCount(nodes), like, zone]),
          ),
        },
        {
          title: 'What such nodes cannot help',
          head: ['Pods', 'Workload', 'Why'],
          align: 'r',
          rows: unhelped.map(({ workload, missing: count, pods, reason, outage }) => [
            formatCount(count),
            pods[0] ? `${workload} (${someNames(pods, 1)})` : workload,
            outage === null ? reason : `once ${outage} fails: ${reason}`,
          ]),
        },
      ],
      picture: {
        title: 'Pods missing, by the number of new nodes',
        keys: ['too few nodes', 'enough'],
        bars: tried.map(({ nodes, missing: count }) => ({
          label: plural(nodes, 'node'),
          earlier: nodes < total ? count : 0,
          used: nodes < total ? 0 : count,
          whole: most,
          text: formatCount(count),
        })),
      },
      replay: total > 0 ? addedFrom(out, 'nodes') : undefined,
    };
  },

  shrink({ remove, keep, evictions, drainRefusals, survives }) {
    const all = plural(remove.length + keep.length, 'node');
    return {
      title: remove.length > 0 ? `${formatCount(remove.length)} of ${all} can go` : `None of the ${all} can go`,
      sentences: [
        ...(remove.length > 0
          ? [
              `Cordon ${remove.length > 1 ? 'them all, then drain them in this order' : 'it, then drain it'}. That evicts ${plural(evictions, 'pod')}.`,
            ]
          : []),
        ...flagsFor(drainRefusals),
        ...(survives === false
          ? [
              'An outage would leave pods pending even with every node. "capacity survive" shows which. Removing these makes none worse.',
            ]
          : []),
      ],
      tables: [
        { title: 'Remove', head: ['', 'Node'], align: 'r', rows: remove.map((node, at) => [`${at + 1}`, node]) },
        stayingTable('Keep', keep),
      ],
      picture: {
        title: 'Nodes',
        keys: { good: 'can go', plain: 'must stay' },
        groups: [
          remove.map((label) => ({ tone: 'good', label })),
          keep.map(({ node, reason }) => ({ tone: 'plain', label: `${node}: ${reason}` })),
        ],
      },
      replay:
        remove.length > 0
          ? simulateWith(
              remove.length,
              remove.map((node) => `--drain ${node}`),
              'a --drain for each node',
            )
          : undefined,
    };
  },

  upgrade({ batches, blocked, surge, evictions, drainRefusals }) {
    const drained = sumOf(batches, ({ length }) => length);
    const plan = `${plural(drained, 'node')} can be drained in ${plural(batches.length, 'batch', 'batches')}`;
    const flags = [
      ...batches.map((batch) => `--drain-batch ${batch.join()}`),
      ...(surge > 0 ? [`--surge ${surge}`] : []),
    ];
    const wantsSurge = surge === 0 && blocked.some(({ reason }) => /Insufficient|Too many pods/.test(reason));
    return {
      title:
        blocked.length === 0
          ? `All ${plan}`
          : `${plural(blocked.length, 'node')} of ${formatCount(drained + blocked.length)} ${blocked.length === 1 ? 'is' : 'are'} blocked`,
      sentences: [
        ...(drained > 0
          ? [`${blocked.length > 0 ? `The other ${plan}. ` : ''}That evicts ${plural(evictions, 'pod')}.`]
          : []),
        ...(drained > 0 && surge > 0
          ? [
              `Before a batch is drained, ${surge === 1 ? 'a new node joins to replace its first' : `new nodes join to replace its first ${formatCount(surge)}`}.`,
            ]
          : []),
        ...flagsFor(drainRefusals),
        ...(wantsSurge ? ['To see whether an extra node would make the room, add --surge 1.'] : []),
      ],
      tables: [
        stayingTable('Blocked', blocked),
        {
          title: 'Batches',
          head: ['', 'Nodes'],
          align: 'r',
          rows: batches.map((batch, at) => [`${at + 1}`, batch.join(', ')]),
        },
      ],
      picture: {
        title: 'Batches, in order',
        keys: {
          good: 'drained, and comes back',
          ...(surge > 0 && { other: 'replaced by a surge node' }),
          bad: 'blocked',
        },
        groups: [
          ...batches.map((batch, at) =>
            batch.map((node, place) => ({
              tone: place < surge ? ('other' as const) : ('good' as const),
              label: `${node}: batch ${at + 1}`,
            })),
          ),
          blocked.map(({ node, reason }) => ({ tone: 'bad', label: `${node}: ${reason}` })),
        ],
      },
      replay:
        drained > 0
          ? simulateWith(drained, flags, `a --drain-batch for each batch${surge > 0 ? `, and --surge ${surge}` : ''}`)
          : undefined,
    };
  },
};

function stayingTable(title: string, nodes: readonly StayingNode[]): AnswerTable {
  const rows = Array.from(
    groupBy(nodes, ({ reason }) => reason),
    ([reason, alike]) => [someNames(alike.map(({ node }) => node)), reason],
  );
  return { title, head: ['Nodes', 'Why'], align: '', rows };
}

function flagsFor(refusals: readonly DrainRefusal[]): string[] {
  return refusals.length > 0
    ? [
        `kubectl drain needs ${refusals
          .map(({ flag }) => flag)
          .sort()
          .join(' ')}.`,
      ]
    : [];
}

function addedFrom(out: string | undefined, what: string): string {
  return out === undefined
    ? `--out FILE writes the ${what}, for stowage simulate --add FILE`
    : `To see it: stowage simulate --add ${out}`;
}

function simulateWith(nodes: number, flags: readonly string[], described: string): string {
  return `To see it: stowage simulate ${nodes <= MOST_NODES_IN_A_COMMAND ? flags.join(' ') : `with ${described}`}`;
}
