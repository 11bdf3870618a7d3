import { describe, expect, it } from 'vitest';
import { parseDocuments } from '../../documents/parse.ts';
import { migrate } from './migrate.ts';

function migrated(strategies, rest = {}) {
  const text = JSON.stringify({ apiVersion: 'descheduler/v1alpha1', kind: 'DeschedulerPolicy', strategies, ...rest });
  const { value, findings } = migrate(parseDocuments({ file: 'p', text })[0]);
  return { value, notes: findings.map(({ rule, path }) => `${rule} ${path}`) };
}
const on = (params) => ({ enabled: true, params });
const namespaces = { exclude: ['kube-system'] };

describe('migrating a v1alpha1 policy', () => {
  it.each([
    [
      'PodLifeTime',
      { podLifeTime: { maxPodLifeTimeSeconds: 0, podStatusPhases: ['Pending'], states: ['Running'] } },
      { maxPodLifeTimeSeconds: 0, states: ['Pending', 'Running'] },
    ],
    [
      'HighNodeUtilization',
      { namespaces, nodeResourceUtilizationThresholds: { thresholds: { cpu: 20 } } },
      { evictableNamespaces: namespaces, thresholds: { cpu: 20 } },
    ],
    [
      'RemovePodsViolatingTopologySpreadConstraint',
      { namespaces, includeSoftConstraints: true },
      { namespaces, constraints: ['DoNotSchedule', 'ScheduleAnyway'] },
    ],
    ['RemovePodsViolatingTopologySpreadConstraint', { includeSoftConstraints: false }, undefined],
    [
      'RemoveFailedPods',
      { labelSelector: { matchLabels: { a: 'b' } }, failedPods: { reasons: ['X'] } },
      { labelSelector: { matchLabels: { a: 'b' } }, reasons: ['X'] },
    ],
  ])('turns the params of %s into args (%#)', (name, params, args) => {
    const { value, notes } = migrated({ [name]: on(params) });
    expect([value.profiles[0].pluginConfig, notes]).toEqual([[{ name, args }], []]);
  });

  it('gives strategies one profile for each set of evictor settings', () => {
    const { value } = migrated(
      { RemoveDuplicates: on(), RemoveFailedPods: on({ thresholdPriority: 10 }), RemovePodsViolatingNodeTaints: on() },
      { ignorePvcPods: true, maxNoOfPodsToEvictPerNode: 2 },
    );
    expect(value).toMatchObject({ apiVersion: 'descheduler/v1alpha2', maxNoOfPodsToEvictPerNode: 2 });
    expect(value.profiles.map(({ pluginConfig, plugins }) => [pluginConfig[0].args, plugins])).toEqual([
      [
        { ignorePvcPods: true },
        { balance: { enabled: ['RemoveDuplicates'] }, deschedule: { enabled: ['RemovePodsViolatingNodeTaints'] } },
      ],
      [{ ignorePvcPods: true, priorityThreshold: { value: 10 } }, { deschedule: { enabled: ['RemoveFailedPods'] } }],
    ]);
  });

  it('leaves out what never had an effect, and says so', () => {
    const { value, notes } = migrated({
      PodLifeTime: { enabled: false },
      RemoveDuplicates: on({ labelSelector: { matchLabels: { a: 'b' } } }),
    });
    expect(value.profiles[0].pluginConfig).toEqual([{ name: 'RemoveDuplicates' }]);
    expect(notes).toEqual([
      'migrate/changed strategies.PodLifeTime',
      'migrate/no-effect strategies.RemoveDuplicates.params.labelSelector',
    ]);
  });

  it('warns that strategies under a v1alpha2 header will start to evict', () => {
    expect(migrated({ RemoveDuplicates: on() }, { apiVersion: 'descheduler/v1alpha2' }).notes).toEqual([
      'migrate/not-kept strategies',
    ]);
  });

  it.each([
    { RemoveDupes: on() },
    { PodLifeTime: on() },
    { RemoveDuplicates: on({ thresholdPriority: 1, thresholdPriorityClassName: 'a' }) },
  ])('refuses %j', (strategies) => {
    expect(migrated(strategies)).toEqual({ value: undefined, notes: [expect.stringContaining('migrate/impossible')] });
  });
});
