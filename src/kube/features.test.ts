import { expect, it } from 'vitest';
import { featuresOf } from './features.ts';

it.each([
  ['DRAExtendedResource', 35, {}, false],
  ['DRAExtendedResource', 36, {}, true],
  ['DRAExtendedResource', 34, { DRAExtendedResource: true }, true],
  ['DRAExtendedResource', 33, { DRAExtendedResource: true }, false],
  ['DRAExtendedResource', 36, { DRAExtendedResource: false }, false],
  ['DRAExtendedResource', 37, { DRAExtendedResource: false }, true],
  ['DRAExtendedResource', 35, { AllAlpha: true }, true],
  ['DRAExtendedResource', 35, { AllAlpha: true, DRAExtendedResource: false }, false],
  ['DRAExtendedResource', 36, { AllBeta: false }, false],
  ['VolumeCapacityPriority', 33, { VolumeCapacityPriority: true }, false],
  ['scoresPrioritizedList', 34, {}, false],
  ['scoresPrioritizedList', 35, {}, true],
  ['scoresPrioritizedList', 35, { DRAPrioritizedList: false }, false],
] as const)('%s in 1.%i with %j is %s', (name, release, gates, isOn) => {
  expect(featuresOf(release, gates)[name]).toBe(isOn);
});
