// Matches pkg/scheduler/plugins/usage/estimator.go in Volcano.
import { sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Mapping } from '../../../documents/document.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import { nanosOf, parseQuantityCached } from '../../../kube/quantity.ts';
import { timeOf } from '../../../kube/time.ts';
import type { TaskInfo } from '../model.ts';
import type { NodeUsage } from '../options.ts';
import { CPU, MEMORY } from '../resource-vector.ts';
import type { Session } from '../session.ts';

const DEFAULT_INTERVAL_MS = 30_000;
/** `nanos` is the size of the unit: a millicore, or a byte. A plain number in the conf counts `plain` units. */
const RESOURCES = {
  cpu: { dimension: CPU, nanos: 1e6, argument: 'be_cpu', plain: 1, bestEffort: 250 },
  memory: { dimension: MEMORY, nanos: 1e9, argument: 'be_mem', plain: 2 ** 20, bestEffort: 200 * 2 ** 20 },
};

/** Adds to a node's measured load a guess for the pods that are too new to show in it. */
export class UsageEstimator {
  private readonly session: Session;
  private readonly args: Mapping;
  private readonly meanOf: (load: NodeUsage) => number;
  /** By node index. In percent of the node's capacity. */
  private readonly guesses: Map<Pod, NodeUsage>[];
  private lastRemoved: NodeUsage | undefined = undefined;

  constructor(session: Session, args: Mapping, meanOf: (load: NodeUsage) => number) {
    const { cluster, conf, hasCome } = session;
    this.session = session;
    this.args = args;
    this.meanOf = meanOf;
    this.guesses = cluster.slots.map(() => new Map<Pod, NodeUsage>());
    const intervalMs = Math.max(0, parseDurationMs(conf.metrics['interval'] ?? '') ?? 0) || DEFAULT_INTERVAL_MS;
    const isNew = ({ isTerminating, status: { phase, startTime } }: Pod): boolean =>
      !isTerminating && (phase !== 'Running' || !startTime || !hasCome(timeOf(startTime) + intervalMs));
    for (const node of cluster.nodes) for (const pod of node.pods) if (isNew(pod)) this.add(pod, node);
  }

  loadOf(node: Node): NodeUsage {
    const measured = this.session.options.usageOf(node);
    const sum = (name: keyof NodeUsage): number =>
      Math.min(100, (measured?.[name] ?? 0) + sumOf(this.guesses[node.index]!.values(), (guess) => guess[name]));
    return { cpu: sum('cpu'), memory: sum('memory') };
  }

  private add(pod: Pod, node: Node): void {
    const isRisky = this.meanOf(this.loadOf(node)) / 100 >= this.number('risk_threshold', 0.6);
    const factor = isRisky ? this.number('risk_factor', 1.2, 1, Infinity) : 1;
    const { capacity, allocatable } = node.object!.status ?? {};
    const percentOf = (name: keyof NodeUsage): number =>
      (100 * this.guess(pod, name, factor) * RESOURCES[name].nanos) /
        Number(nanosOf((capacity ?? allocatable)?.[name])) || 0;
    this.guesses[node.index]!.set(pod, { cpu: percentOf('cpu'), memory: percentOf('memory') });
  }

  /** A task that goes from Allocated to Binding is taken out and put back, and keeps its guess. */
  count({ pod, node, status }: TaskInfo, sign: number): void {
    const guesses = this.guesses[node!.index]!;
    if (sign < 0) {
      this.lastRemoved = guesses.get(pod);
      guesses.delete(pod);
    } else if (status === 'Binding' && this.lastRemoved) guesses.set(pod, this.lastRemoved);
    else this.add(pod, node!);
  }

  private guess(pod: Pod, name: keyof NodeUsage, factor: number): number {
    const { dimension, nanos, argument, plain, bestEffort } = RESOURCES[name];
    const { amounts, isBestEffort } = this.session.clusterInfo.requestOf(pod);
    if (isBestEffort) {
      const given = this.args[argument];
      const amount =
        typeof given === 'string'
          ? Number(parseQuantityCached(given)) / nanos
          : Number.isInteger(given)
            ? Number(given) * plain
            : -1;
      return factor * (amount >= 0 ? amount : bestEffort);
    }
    const request = amounts[dimension]!;
    const limit = Math.max(
      request,
      sumOf(pod.spec.containers, ({ resources }) => Number(nanosOf(resources?.limits?.[name]))) / nanos,
    );
    return Math.min(
      limit,
      factor * (request * this.number('request_ratio', 0.7) + (limit - request) * this.number('burst_ratio', 0)),
    );
  }

  private number(name: string, usual: number, least = 0, most = 1): number {
    const given = this.args[name];
    return typeof given === 'number' && given >= least && given <= most ? given : usual;
  }
}
