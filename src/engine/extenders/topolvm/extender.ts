import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { ResolvedExtender } from '../../../config/kube-scheduler/resolved.ts';
import { LEGACY_NAMES } from '../../../config/topolvm/names.ts';
import type { TopolvmSettings } from '../../../config/topolvm/settings.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import { resolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import { managesPod, statusFailure, type CallFailure, type Extender } from '../extender.ts';
import { capacitiesOf, findShortage, parseFree, parseWanted, scoreCapacity, type Capacities } from './capacity.ts';
import type { CapacityLedger } from './ledger.ts';

/** topolvm-scheduler, answering from a ledger. */
export class TopolvmExtender implements Extender {
  readonly name: string;
  readonly config: ResolvedExtender;
  readonly isDown: boolean;
  private readonly ledger: CapacityLedger;
  private readonly settings: TopolvmSettings;
  private readonly rejections = new Map<string, Rejection>();

  constructor(config: ResolvedExtender, isDown: boolean, ledger: CapacityLedger, settings: TopolvmSettings) {
    this.name = ledger.names === LEGACY_NAMES ? 'LegacyTopoLVM' : 'TopoLVM';
    this.config = config;
    this.isDown = isDown;
    this.ledger = ledger;
    this.settings = settings;
  }

  isInterested(pod: Pod): boolean {
    const admitted = this.ledger.admit(pod);
    return admitted ? admitted.size > 0 : managesPod(this.config, pod.spec);
  }

  filter(pod: Pod, nodes: readonly Node[]): (Rejection | undefined)[] | CallFailure {
    // It reads the nodes' annotations from the request, so their names alone will not do.
    if (this.config.nodeCacheCapable) return statusFailure(this.config, this.config.filterVerb, 400);
    const wanted = parseWanted(this.wantedBy(pod));
    return nodes.map((node) => {
      const reason = findShortage(wanted, this.ledger.freeOn(node))?.reason;
      return reason === undefined
        ? undefined
        : getOrCreate(this.rejections, reason, () => resolvable(this.name, reason));
    });
  }

  prioritize(pod: Pod, nodes: readonly Node[]): ReadonlyMap<string, number> | CallFailure {
    if (this.config.nodeCacheCapable) return statusFailure(this.config, this.config.prioritizeVerb, 400);
    const wanted = this.wantedBy(pod);
    return new Map(nodes.map((node) => [node.name, scoreCapacity(wanted, this.ledger.freeOn(node), this.settings)]));
  }

  obstacles(pod: Pod, node: Node): Obstacle[] {
    const free = this.ledger.freeOn(node);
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
    return this.ledger.admit(pod) ?? capacitiesOf(pod.annotations, this.ledger.names);
  }
}
