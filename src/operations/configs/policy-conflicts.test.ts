import { describe, expect, it } from 'vitest';
import { policy } from '../../../test/support/descheduler.ts';
import { configOf, policyConfigOf } from '../../../test/support/engine.ts';
import { packingProfile } from '../../../test/support/objects.ts';
import { policyConflicts } from './policy-conflicts.ts';

const HIGH = { HighNodeUtilization: { thresholds: { cpu: 20 } } };
const LOW = { LowNodeUtilization: { thresholds: { cpu: 20 }, targetThresholds: { cpu: 70 } } };
const SOFT_SPREAD = { RemovePodsViolatingTopologySpreadConstraint: { constraints: ['ScheduleAnyway'] } };
const without = (point, name) => ({ plugins: { [point]: { disabled: [{ name }] } } });
const shaped = (...scores) => {
  const shape = scores.map((score, i) => ({ utilization: 100 * i, score }));
  return {
    pluginConfig: [
      {
        name: 'NodeResourcesFit',
        args: { scoringStrategy: { type: 'RequestedToCapacityRatio', requestedToCapacityRatio: { shape } } },
      },
    ],
  };
};

describe('a policy beside a scheduler config', () => {
  it.each([
    ['emptying nodes fights the default scores', HIGH, {}, 'prefers the emptiest nodes'],
    ['emptying nodes suits packing', HIGH, packingProfile(), undefined],
    ['a rising shape packs', HIGH, shaped(0, 10), undefined],
    ['a falling shape spreads', HIGH, shaped(10, 0), 'prefers the emptiest nodes'],
    ['evening out fights packing', LOW, packingProfile(), 'prefers the fullest nodes'],
    ['evening out suits the default scores', LOW, {}, undefined],
    ['default spreading outweighs packing', { RemoveDuplicates: {} }, packingProfile(), undefined],
    [
      'without it, duplicates return',
      { RemoveDuplicates: {} },
      { ...packingProfile(), ...without('score', 'PodTopologySpread') },
      'prefers the fullest nodes',
    ],
    [
      'a soft constraint needs its score',
      SOFT_SPREAD,
      without('score', 'PodTopologySpread'),
      'no PodTopologySpread score',
    ],
    [
      'a taint needs its filter',
      { RemovePodsViolatingNodeTaints: {} },
      without('filter', 'TaintToleration'),
      'no TaintToleration filter',
    ],
  ])('%s', (_, plugins, profile, problem) => {
    const findings = policyConflicts([policyConfigOf(policy(plugins)), configOf({ profiles: [profile] })]);
    expect(findings).toMatchObject(
      problem ? [{ rule: 'descheduler/fights-scheduler', message: expect.stringContaining(problem) }] : [],
    );
  });
});
