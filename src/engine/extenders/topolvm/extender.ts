// Matches internal/scheduler/route.go in TopoLVM.
import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { ResolvedExtender } from '../../../config/kube-scheduler/resolved.ts';
import { LEGACY_NAMES } from '../../../config/topolvm/names.ts';
import type { TopolvmSettings } from '../../../config/topolvm/settings.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import { resolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import { managesPod, statusFailure, type CallFailure, type Extender } from '../extender.ts';
import type { CapacityTracker } from './capacity-tracker.ts';
import { capacitiesOf, findShortage, parseFree, parseWanted, scoreCapacity, type Capacities } from './capacity.ts';

/** A simulated topolvm-scheduler, which gets each node's free space from a `CapacityTracker`. */
export class TopolvmExtender implements Extender {
  readonly name: string;
  readonly config: ResolvedExtender;
  readonly isDown: boolean;
  private readonly tracker: CapacityTracker;
  private readonly settings: TopolvmSettings;
  private readonly rejections = new Map<string, Rejection>();

  constructor(config: ResolvedExtender, isDown: boolean, tracker: CapacityTracker, settings: TopolvmSettings) {
    this.name = tracker.names === LEGACY_NAMES ? 'LegacyTopoLVM' : 'TopoLVM';
    this.config = config;
    this.isDown = isDown;
    this.tracker = tracker;
    this.settings = settings;
  }

  isInterested(pod: Pod): boolean {
    const admitted = this.tracker.webhookAnnotationsOf(pod);
    return admitted ? admitted.size > 0 : managesPod(this.config, pod.spec);
  }

  filter(pod: Pod, nodes: readonly Node[]): (Rejection | undefined)[] | CallFailure {
    // topolvm-scheduler reads node annotations from the request, so it fails if it is sent only node names.
    if (this.config.nodeCacheCapable) return statusFailure(this.config, this.config.filterVerb, 400);
    const wanted = parseWanted(this.wantedBy(pod));
    return nodes.map((node) => {
      const reason = findShortage(wanted, this.tracker.freeOn(node))?.reason;
      return reason === undefined
        ? undefined
        : getOrCreate(this.rejections, reason, () => resolvable(this.name, reason));
    });
  }

  prioritize(pod: Pod, nodes: readonly Node[]): ReadonlyMap<string, number> | CallFailure {
    if (this.config.nodeCacheCapable) return statusFailure(this.config, this.config.prioritizeVerb, 400);
    const wanted = this.wantedBy(pod);
    return new Map(nodes.map((node) => [node.name, scoreCapacity(wanted, this.tracker.freeOn(node), this.settings)]));
  }

  obstacles(pod: Pod, node: Node): Obstacle[] {
    const free = this.tracker.freeOn(node);
    return [...parseWanted(this.wantedBy(pod))].flatMap(([deviceClass, bytes]) => {
      if (!findShortage(new Map([[deviceClass, bytes]]), free)) return [];
      const wants = `wants ${formatAmount('storage', Number(bytes), 'up')} of the device class ${deviceClass}`;
      const capacity = parseFree(free.get(deviceClass) ?? '');
      if (!capacity) {
        const change = `give ${node.name} free space of the device class ${deviceClass}`;
        return { problem: `${wants}; ${node.name} has none`, change, size: 1 };
      }
      const has = formatAmount('storage', Number(capacity), 'down');
      return {
        problem: `${wants}; ${node.name} has ${has} free`,
        change: `claim at most ${has} of the device class ${deviceClass}`,
        size: Math.min(1, 1 - Number(capacity) / Number(bytes)),
      };
    });
  }

  private wantedBy(pod: Pod): Capacities {
    return this.tracker.webhookAnnotationsOf(pod) ?? capacitiesOf(pod.annotations, this.tracker.names);
  }
}
