// Matches pkg/scheduler/plugins/capacity/capacity.go in Volcano.
// A queue's capability may limit claimed devices: `deviceclass/CLASS` counts them, and `NAME.deviceclass/CLASS` adds up
// one of their consumable capacities.
import { compareText, getOrCreate, tally } from '../../../base/collections.ts';
import { resourceClaimsOf } from '../../../cluster/pod-claims.ts';
import type { Mapping } from '../../../documents/document.ts';
import type { ResourceClaim } from '../../../kube/objects/devices.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { firstCause, type Cause } from '../causes.ts';
import { isPlaced, type JobInfo, type TaskInfo } from '../model.ts';
import type { Session } from '../session.ts';
import type { QueueAttr, QueueAttrs } from './queue-attr.ts';

const PREFIX = 'deviceclass/';

/** By the name that a queue's capability has for each. */
type Amounts = Map<string, number>;

interface Quota {
  queue: string;
  limits: Amounts;
  allocated: Amounts;
  /** For the groups enqueued in this cycle. */
  inqueue: Amounts;
  /** By claim, how many placed pods use it. A shared claim counts once. */
  users: Map<string, number>;
}

const amountOf = (quantity: string): number => Number(nanosOf(quantity)) / 1e9;
const classOf = (name: string): string => name.slice(name.indexOf(PREFIX) + PREFIX.length);

function add(to: Amounts, amounts: Amounts, times = 1): void {
  for (const [name, amount] of amounts) to.set(name, (to.get(name) ?? 0) + times * amount);
}

export class DeviceQuotas {
  private readonly session: Session;
  private readonly attrs: QueueAttrs;
  private readonly quotas = new Map<QueueAttr, Quota>();
  private readonly claims = new Map<TaskInfo, Map<string, Amounts>>();
  private readonly limitsCapacities: boolean;

  constructor(session: Session, attrs: QueueAttrs, args: Mapping) {
    const { features } = session.conf;
    this.session = session;
    this.attrs = attrs;
    this.limitsCapacities = features.DRAConsumableCapacity && args['capacity.DRAConsumableCapacityEnable'] !== false;
    const isOn = features.DynamicResourceAllocation && args['capacity.DynamicResourceAllocationEnable'] !== false;
    for (const [{ name: queue, object }, attr] of isOn && session.behaviour.hasDeviceQuotas ? attrs : []) {
      if (!object.spec.capability) continue;
      const entries = Object.entries(object.spec.capability).filter(
        ([name]) => name.startsWith(PREFIX) || name.includes(`.${PREFIX}`),
      );
      const limits = new Map(entries.map(([name, quantity]) => [name, amountOf(quantity)]));
      if (limits.size > 0)
        this.quotas.set(attr, { queue, limits, allocated: new Map(), inqueue: new Map(), users: new Map() });
    }
    for (const { tasks } of this.quotas.size > 0 ? session.jobs : [])
      for (const task of tasks) if (isPlaced(task.status)) this.count(task, 1);
  }

  count(task: TaskInfo, sign: number): void {
    for (const { users, allocated } of this.quotasOf(task.job)) {
      for (const [key, amounts] of this.claimsOf(task)) {
        const wasUsed = users.has(key);
        tally(users, key, sign);
        if (users.has(key) !== wasUsed) add(allocated, amounts, sign);
      }
    }
  }

  whyNotAllocatable(task: TaskInfo): Cause | undefined {
    return firstCause(this.quotasOf(task.job), (quota) => {
      const wanted: Amounts = new Map();
      for (const [key, amounts] of this.claimsOf(task)) if (!quota.users.has(key)) add(wanted, amounts);
      return whyOver(quota, wanted, new Map());
    });
  }

  whyNotEnqueueable(job: JobInfo): Cause | undefined {
    return firstCause(this.quotasOf(job), (quota) => whyOver(quota, this.minimumOf(job), quota.inqueue));
  }

  reserve(job: JobInfo): void {
    for (const { inqueue } of this.quotasOf(job)) add(inqueue, this.minimumOf(job));
  }

  private quotasOf({ queue }: JobInfo): Quota[] {
    return this.quotas.size === 0
      ? []
      : this.attrs.get(queue)!.pathToRoot.flatMap((attr) => this.quotas.get(attr) ?? []);
  }

  /** Each role's minimum times the claims of one of its pods. Without roles, the claims of the first pods by name. */
  private minimumOf({ tasks, group, minMember }: JobInfo): Amounts {
    const claiming = tasks
      .filter((task) => this.claimsOf(task).size > 0)
      .sort((a, b) => compareText(a.pod.name, b.pod.name));
    const roles = Object.entries(group.spec.minTaskMember ?? {});
    const counted =
      roles.length > 0
        ? roles.map(([role, times]) => ({ task: claiming.find((each) => each.role === role), times }))
        : claiming.slice(0, minMember).map((task) => ({ task, times: 1 }));
    const minimum: Amounts = new Map();
    for (const { task, times } of counted)
      if (task && times > 0) for (const amounts of this.claimsOf(task).values()) add(minimum, amounts, times);
    return minimum;
  }

  private claimsOf(task: TaskInfo): Map<string, Amounts> {
    return getOrCreate(this.claims, task, () => {
      const claims = resourceClaimsOf(this.session.cluster.objects, task.pod);
      const entries = ('problem' in claims ? [] : claims).map(
        (claim) => [objectKey(claim.metadata), this.amountsOf(claim)] as const,
      );
      return new Map(entries.filter(([, { size }]) => size > 0));
    });
  }

  /** As in Volcano, a request for all devices, or for the first available of several, counts for nothing. */
  private amountsOf({ spec }: ResourceClaim): Amounts {
    const amounts: Amounts = new Map();
    for (const { exactly } of spec.devices?.requests ?? []) {
      if (!exactly || exactly.allocationMode === 'All') continue;
      const name = PREFIX + exactly.deviceClassName;
      const capacities = Object.entries((this.limitsCapacities && exactly.capacity?.requests) || {});
      const each = new Map([
        [name, 1],
        ...capacities.map(([part, quantity]) => [`${part}.${name}`, amountOf(quantity)] as const),
      ]);
      add(amounts, each, exactly.count || 1);
    }
    return amounts;
  }
}

/** A count of 0 is no limit. Once the queue names a class, a capacity of it that the queue does not name is refused. */
function whyOver({ queue, limits, allocated }: Quota, amounts: Amounts, inqueue: Amounts): Cause | undefined {
  return firstCause(amounts, ([resource, wanted]) => {
    const isNamed = [...limits.keys()].some((name) => classOf(name) === classOf(resource));
    const limit = resource.startsWith(PREFIX) ? limits.get(resource) || Infinity : (limits.get(resource) ?? 0);
    const [held, reserved] = [allocated.get(resource) ?? 0, inqueue.get(resource) ?? 0];
    if (!isNamed || held + reserved + wanted <= limit) return undefined;
    const reason = `over the capability of queue ${queue} (${resource})`;
    return {
      gate: 'queue-capability',
      plugin: 'capacity',
      reason,
      queue,
      shortage: { resource, wanted, held, reserved, limit },
    };
  });
}
