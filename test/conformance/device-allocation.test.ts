import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { AllocationError } from '../../src/engine/devices/allocation-error.ts';
import { allocationOf } from '../../src/engine/devices/allocation.ts';
import { allocatorFor } from '../../src/engine/devices/allocator.ts';
import { inventoryOf } from '../../src/engine/devices/inventory.ts';
import { featuresOf } from '../../src/kube/features.ts';
import { allocatedDevicesOf, deviceId } from '../../src/kube/objects/devices.ts';
import { resourceClaim } from '../support/devices.ts';
import { clusterOf, normalized } from '../support/engine.ts';
import { CASES } from './support/cases.ts';

/** After each step, the claims that the first fitting node would give are stored, and only this many stay. */
const MOST_HELD = 4;
const FAILURES = { none: null, 'invalid-pools': 'invalid resource pools were encountered' };

const describeDevices = (claim) =>
  allocatedDevicesOf(claim).map((each) =>
    [each.request, deviceId(each), ...Object.values(each.consumedCapacity ?? {})].join(' '),
  );

const cases: any[] = JSON.parse(readFileSync(path.join(CASES, 'device-allocation.json'), 'utf8'));

for (const [index, { objects, steps }] of cases.entries()) {
  it(`cluster ${index}`, () => {
    const cluster = clusterOf(objects);
    const held: string[] = [];
    for (const step of steps) {
      const claims: any[] = normalized(step.claims.map(({ name, spec }) => ({ ...resourceClaim(name), spec })));
      const keys = claims.map(({ metadata }) => `default/${metadata.name}`);
      const allocator = allocatorFor(
        inventoryOf(cluster.objects, featuresOf(36)),
        claims.map(({ spec }) => spec),
      );
      let first;
      const answers = cluster.nodes.map((node) => {
        const outcome = allocator.outcomeOn(node);
        if (typeof outcome === 'string') return [node.name, FAILURES[outcome]];
        if (outcome instanceof AllocationError) return [node.name, outcome.describe(keys)];
        const allocated = claims.map((claim, i) => {
          const picks = outcome.filter(({ alternative }) => alternative.claim === i);
          return { ...claim, status: { allocation: allocationOf(picks, node.name, keys[i]) } };
        });
        first ??= allocated;
        return [node.name, allocated.map(describeDevices)];
      });
      expect(Object.fromEntries(answers), keys[0]).toEqual(step.answers);
      for (const claim of first ?? []) cluster.set(claim);
      if (first) held.push(...keys);
      while (held.length > MOST_HELD) cluster.delete('ResourceClaim', held.shift()!);
    }
  });
}
