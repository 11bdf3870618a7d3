import { getOrCreate, sumOf, tally } from '../base/collections.ts';
import type { Requests, Resource } from './resources.ts';

/** The pods that ask for one resource. */
interface Requesters {
  pods: number;
  /** For each resource, how many of them ask for each amount above 0. */
  amounts: Map<Resource, Map<number, number>>;
  medians: Map<Resource, number>;
}

/** What some pods ask for. Pods are counted as they come and go; medians are worked out on demand, if a count differs. */
export class RequestDistribution {
  /** The changes that `byResource` does not have yet. A pod and its replacement cancel out here. */
  private readonly changes = new Map<Requests, number>();
  private readonly byResource = new Map<Resource, Requesters>();

  add(requests: Requests, pods: number): void {
    tally(this.changes, requests, pods);
  }

  /** The median request for `resource`, among the pods that ask for `wanted`. It is 0 if there are none. */
  median(resource: Resource, wanted: Resource): number {
    this.applyChanges();
    const requesters = this.byResource.get(wanted);
    const amounts = requesters?.amounts.get(resource);
    return requesters && amounts
      ? getOrCreate(requesters.medians, resource, () => medianOf(amounts, requesters.pods))
      : 0;
  }

  private applyChanges(): void {
    for (const [requests, pods] of this.changes) {
      const named = requests.filter(({ amount }) => amount > 0);
      for (const { resource: wanted } of named) {
        const requesters = getOrCreate(this.byResource, wanted, noRequesters);
        requesters.pods += pods;
        if (requesters.medians.size > 0) requesters.medians.clear();
        for (const { resource, amount } of named)
          tally(getOrCreate(requesters.amounts, resource, noAmounts), amount, pods);
      }
    }
    this.changes.clear();
  }
}

function noRequesters(): Requesters {
  return { pods: 0, amounts: new Map(), medians: new Map() };
}

function noAmounts(): Map<number, number> {
  return new Map();
}

/** Those of the `pods` that `podsByAmount` leaves out ask for nothing. */
function medianOf(podsByAmount: ReadonlyMap<number, number>, pods: number): number {
  let seen = pods - sumOf(podsByAmount.values(), (count) => count);
  if (seen >= pods / 2) return 0;
  return Float64Array.from(podsByAmount.keys())
    .sort()
    .find((amount) => (seen += podsByAmount.get(amount)!) >= pods / 2)!;
}
