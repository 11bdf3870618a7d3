// Matches pkg/scheduler/plugins/capacity/capacity.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { QueueInfo, TaskInfo } from '../model.ts';
import { liftsQueueGates, optsInToQueueGate } from '../queue-gate.ts';
import { addTo, minus, type ReadonlyResourceVector, type ResourceVector } from '../resource-vector.ts';
import type { Session } from '../session.ts';

/** A pod that has passed the queue gate keeps its room in the queue while it waits for a node. */
export class GateReservations {
  private readonly session: Session;
  private readonly isOn: boolean;
  private readonly tasks = new Set<TaskInfo>();
  private readonly sums = new Map<QueueInfo, ResourceVector>();

  constructor(session: Session) {
    this.session = session;
    this.isOn = liftsQueueGates(session.conf);
    for (const { tasks } of this.isOn ? session.awakeJobs : [])
      for (const task of tasks) if (task.status === 'Pending' && !task.isGated) this.set(task, true);
  }

  /** Does nothing for a task that has not opted in. */
  set(task: TaskInfo, isReserved: boolean): void {
    if (!this.isOn || this.tasks.has(task) === isReserved || !optsInToQueueGate(task.pod)) return;
    if (isReserved) this.tasks.add(task);
    else this.tasks.delete(task);
    const sum = getOrCreate(this.sums, task.job.queue, () => this.session.dimensions.filled());
    addTo(sum, task.request.amounts, isReserved ? 1 : -1);
  }

  /** What the queue keeps for tasks other than this one. */
  forOthers(queue: QueueInfo, task: TaskInfo | undefined): ReadonlyResourceVector | undefined {
    const sum = this.sums.get(queue);
    return sum && task && this.tasks.has(task) ? minus(sum, task.request.amounts) : sum;
  }
}
