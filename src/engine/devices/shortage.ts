// Says which request a node cannot meet, and who holds the devices.
import { plural } from '../../base/text.ts';
import type { DeviceHolder } from '../../cluster/claim-index.ts';
import type { Node } from '../../cluster/node.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { formatAmount, schedulerAmount } from '../../kube/quantity.ts';
import { formatTaint } from '../../kube/taints.ts';
import type { Obstacle } from '../framework/node-filter.ts';
import type { Allocator } from './allocator.ts';
import { attributeNameOf } from './constraints.ts';
import type { Alternative, Candidate } from './requests.ts';
import { Stock } from './stock.ts';
import { untoleratedTaint } from './taint-rules.ts';

const MOST_NAMED = 3;

/** Why a device that a request selects is not to be had. */
interface Hindrance {
  /** Reads on from a number of devices. */
  state: string;
  holders?: readonly DeviceHolder[];
  change?: string;
}

/** For a node on which the search found nothing. `claims` are what to call the claims. */
export function deviceShortages(allocator: Allocator, node: Node, claims: readonly string[]): Obstacle[] {
  const obstacles = allocator.requests.flatMap(({ alternatives, claim }) => {
    const shortages = alternatives.map((each) => shortageOf(allocator, each, node, claims[claim]!));
    return shortages.every((each) => each !== undefined) ? shortages.reduce((a, b) => (b.size < a.size ? b : a)) : [];
  });
  return obstacles.length > 0 ? obstacles : [conflictOn(allocator, node, claims)];
}

/** Undefined if the node has enough for this request by itself. */
function shortageOf(allocator: Allocator, alternative: Alternative, node: Node, claim: string): Obstacle | undefined {
  const { inventory } = allocator;
  const { spec, path, wantsAll } = alternative;
  const stock = new Stock(allocator.claims, inventory.features);
  const candidates = alternative.candidatesOn(inventory.poolsOf(node));
  const hindrances = candidates.flatMap((each) => hindranceOf(stock, alternative, each) ?? []);
  const free = candidates.length - hindrances.length;
  const count = spec.count ?? Math.max(1, candidates.length);
  if (free >= count) return undefined;

  const wanted = wantsAll ? 'all devices' : plural(count, 'device');
  const wants = `request "${path}" of ${claim} wants ${wanted} of class ${spec.deviceClassName}`;
  if (candidates.length === 0) return absenceOf(allocator, alternative, node, wants);

  const states = [...new Set(hindrances.map(({ state }) => state))].map((state) => {
    const like = hindrances.filter((each) => each.state === state);
    const holders = like.flatMap((each) => each.holders ?? []);
    return `${like.length} ${state}${holders[0] ? ` ${listed(holders.flatMap(nameHolder))}` : ''}`;
  });
  const has = `${node.name} has ${free} of ${candidates.length} free${states[0] ? `: ${states.join(', ')}` : ''}`;
  const isTooSmall = candidates.length < count;
  const change = isTooSmall
    ? `ask for at most ${plural(candidates.length, 'device')}`
    : (hindrances.find((each) => each.change)?.change ?? `free ${plural(count - free, 'device')} on ${node.name}`);
  return { problem: `${wants}; ${has}`, change, size: (isTooSmall ? 0.4 : 0) + (0.5 * (count - free)) / count };
}

function absenceOf({ inventory }: Allocator, { spec }: Alternative, node: Node, wants: string): Obstacle {
  const { pools } = inventory.poolsOf(node);
  const unusable = pools.find(({ fault, isIncomplete, devices }) => fault || (isIncomplete && !devices[0]));
  if (unusable) {
    const state = unusable.fault ? `is invalid (${unusable.fault})` : 'lacks some of its ResourceSlices';
    const change = `check the driver that publishes ${unusable.id}`;
    return { problem: `${wants}; on ${node.name}, the pool ${unusable.id} ${state}`, change, size: 0.9 };
  }
  const total = pools.reduce((sum, { devices }) => sum + devices.length, 0);
  const add = `add a node with devices of class ${spec.deviceClassName}`;
  if (total === 0) return { problem: `${wants}; no ResourceSlice gives ${node.name} a device`, change: add, size: 1 };
  const terms = [
    ...(spec.selectors ?? []).map(({ cel }) => cel.expression.trim().replace(/\s+/g, ' ')),
    ...Object.entries(spec.capacity?.requests ?? {}).map(([name, amount]) => `${amount} of ${name}`),
  ];
  return {
    problem: `${wants}${terms[0] ? ` with ${terms.join(' and ')}` : ''}; of ${plural(total, 'device')} on ${node.name}, none matches`,
    change: terms[0] ? 'loosen the request, or add a node with such a device' : add,
    size: 0.95,
  };
}

function hindranceOf(stock: Stock, alternative: Alternative, candidate: Candidate): Hindrance | undefined {
  const { device, share } = candidate;
  const holders = stock.holdersOf(device);
  if (!stock.isFreeFor(alternative, device)) return { state: 'held by', holders };
  const taint = untoleratedTaint(device, alternative.spec.tolerations);
  if (taint)
    return { state: `tainted ${formatTaint(taint)}`, change: `tolerate the device taint ${formatTaint(taint)}` };
  for (const [name, amount] of share ?? []) {
    const wanted = formatAmount(name, Number(schedulerAmount(name, amount)));
    if (amount > stock.capacityLeft(device, name))
      return { state: `with less than ${wanted} of ${name} left by`, holders };
  }
  if (!device.counters || new Stock(stock.claims, stock.features).takeCounters(candidate)) return undefined;
  if (!stock.features.DRAPartitionableDevices)
    return { state: 'partitionable', change: 'turn on the feature gate DRAPartitionableDevices' };
  const counter = stock.shortCounterOf(device)!;
  const others = [...(stock.claims.holdersIn(device.pool) ?? [])].flatMap(([name, its]) =>
    device.counters!.consumption.get(name)?.has(counter) ? its : [],
  );
  return others[0] ? { state: 'overlapping partitions held by', holders: others } : { state: `short of ${counter}` };
}

/** Each request could be met by itself, but not all of them together. */
function conflictOn({ requests }: Allocator, node: Node, claims: readonly string[]): Obstacle {
  const constrained = requests.flatMap(({ alternatives }) => alternatives).find(({ constraints }) => constraints[0]);
  if (constrained) {
    const kinds = constrained.constraints.map(
      (each) => `${each.matchAttribute ? 'the same' : 'a different'} ${attributeNameOf(each)}`,
    );
    return {
      problem: `${claims[constrained.claim]} wants devices with ${kinds.join(' and ')}; ${node.name} has too few such free`,
      change: `free more devices on ${node.name}, or drop the constraint`,
      size: 0.5,
    };
  }
  const names = listed(requests.map(({ name, claim }) => `"${name}" of ${claims[claim]}`));
  return {
    problem: `the free devices of ${node.name} overlap, or are too few for the requests together: ${names}`,
    change: `free more devices on ${node.name}, or ask for fewer`,
    size: 0.5,
  };
}

/** The pods that a claim is reserved for, or else the claim. */
function nameHolder({ claim: { metadata, status } }: DeviceHolder): string[] {
  return (
    status?.reservedFor?.map(({ name }) => `${metadata.namespace}/${name}`) ?? [`the claim ${objectKey(metadata)}`]
  );
}

function listed(all: readonly string[]): string {
  const names = [...new Set(all)].sort();
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
