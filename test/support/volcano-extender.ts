// An extender for Volcano whose answers depend on many fields of the request, so that a wrong field changes a decision.
import { createHash } from 'node:crypto';

const hashOf = (...facts: unknown[]) => createHash('sha256').update(JSON.stringify(facts)).digest()[0]!;
const amounts = ({ MilliCPU, Memory, ScalarResources }: any) => [
  MilliCPU,
  Memory,
  ScalarResources?.['nvidia.com/gpu'] ?? 0,
];
const ofTask = ({ Name, Namespace, Job, TaskRole, Priority, Status, Resreq, Pod }: any) => [
  Name,
  Namespace,
  Job,
  TaskRole,
  Priority,
  Status,
  amounts(Resreq),
  Pod.metadata.name,
];
const ofNode = ({ Name, Node, Allocatable, Idle, Used, Tasks }: any) => [
  Name,
  Node.metadata.name,
  [Allocatable, Idle, Used].map(amounts),
  Object.keys(Tasks).sort(),
];
const ofJob = ({ UID, Queue, Priority, MinAvailable, Tasks, TotalRequest, PodGroup }: any) => [
  UID,
  Queue,
  Priority,
  MinAvailable,
  Object.keys(Tasks).length,
  amounts(TotalRequest),
  PodGroup.metadata.name,
  PodGroup.spec.minMember,
];

const victims = ({ evictor, evictees }: any) => ({
  status: Math.min(1, hashOf(evictor.Name) % 4),
  victims: (evictees ?? []).filter((task: any) => hashOf(ofTask(task), task.NodeName) % 3),
});

const VERBS: Record<string, (request: any) => object> = {
  predicate({ task, node }) {
    const code = hashOf(ofTask(task), ofNode(node)) % 12;
    return code < 4 ? { status: 'refused', code } : {};
  },
  prioritize: ({ task, nodes }) => ({
    nodeScore: Object.fromEntries((nodes ?? []).map((node: any) => [node.Name, hashOf(ofTask(task), ofNode(node))])),
  }),
  preemptable: victims,
  reclaimable: victims,
  jobEnqueueable: ({ job }) => ({ status: (hashOf(ofJob(job)) % 3) - 1 }),
  queueOverused: ({ queue: { Name, Weight, Queue } }) => ({
    overused: hashOf(Name, Weight, Queue.metadata.name) % 5 === 0,
  }),
  jobReady: ({ job }) => ({ status: hashOf(ofJob(job)) % 4 > 0 }),
};

export const EXTENDER_VERBS = Object.keys(VERBS);

/** The verbs that tell of what has been done. */
const EVENTS: typeof VERBS = {
  allocateFunc: ({ task }) => (hashOf(ofTask(task), task.NodeName) % 4 ? {} : { errorMessage: 'taken' }),
  deallocateFunc: () => ({ errorMessage: 'unheeded' }),
  jobEnqueued: () => ({}),
};

/** A URL that ends in none of the verbs fails. */
export function answerAsExtender(url: string, body: string) {
  const answer = { ...VERBS, ...EVENTS }[url.split('/').at(-1)!];
  return answer ? { status: 200, body: JSON.stringify(answer(JSON.parse(body))) } : { status: 500, body: '' };
}
