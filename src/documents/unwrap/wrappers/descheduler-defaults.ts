// The policy that the descheduler's chart installs when its values set none, by the chart's minor version.
import type { Mapping } from '../../document.ts';

export const FIRST_WITH_PROFILES = 30;
const FIRST_WITH_POD_PROTECTIONS = 34;
export const OLD_API_VERSION = 'descheduler/v1alpha1';

const percent = (amount: number): Mapping => ({ cpu: amount, memory: amount, pods: amount });
const THRESHOLDS = { thresholds: percent(20), targetThresholds: percent(50) };
const RESTARTS = { podRestartThreshold: 100, includingInitContainers: true };
const AFFINITY = { nodeAffinityType: ['requiredDuringSchedulingIgnoredDuringExecution'] };

interface Strategy {
  name: string;
  point: 'balance' | 'deschedule';
  args?: Mapping;
  /** As v1alpha1 has them. */
  params?: Mapping;
}

/** In the order in which they run at each point. */
const STRATEGIES: readonly Strategy[] = [
  {
    name: 'RemovePodsHavingTooManyRestarts',
    point: 'deschedule',
    args: RESTARTS,
    params: { podsHavingTooManyRestarts: RESTARTS },
  },
  { name: 'RemovePodsViolatingNodeTaints', point: 'deschedule' },
  { name: 'RemovePodsViolatingNodeAffinity', point: 'deschedule', args: AFFINITY, params: AFFINITY },
  { name: 'RemovePodsViolatingInterPodAntiAffinity', point: 'deschedule' },
  { name: 'RemoveDuplicates', point: 'balance' },
  { name: 'RemovePodsViolatingTopologySpreadConstraint', point: 'balance', params: { includeSoftConstraints: false } },
  {
    name: 'LowNodeUtilization',
    point: 'balance',
    args: THRESHOLDS,
    params: { nodeResourceUtilizationThresholds: THRESHOLDS },
  },
];

export function chartDefaults(minor: number): Mapping {
  if (minor < FIRST_WITH_PROFILES) {
    const strategies = STRATEGIES.map(({ name, params }): [string, Mapping] => [
      name,
      { enabled: true, ...(params && { params }) },
    ]);
    return { apiVersion: OLD_API_VERSION, strategies: Object.fromEntries(strategies) };
  }
  const evictor: Mapping =
    minor < FIRST_WITH_POD_PROTECTIONS
      ? { ignorePvcPods: true, evictLocalStoragePods: true }
      : { podProtections: { defaultDisabled: ['PodsWithLocalStorage'], extraEnabled: ['PodsWithPVC'] } };
  const enabledAt = (wanted: Strategy['point']): Mapping => ({
    enabled: STRATEGIES.filter(({ point }) => point === wanted).map(({ name }) => name),
  });
  const pluginConfig = [
    { name: 'DefaultEvictor', args: evictor },
    ...STRATEGIES.map(({ name, args }) => ({ name, ...(args && { args }) })),
  ];
  const plugins = { balance: enabledAt('balance'), deschedule: enabledAt('deschedule') };
  return { apiVersion: 'descheduler/v1alpha2', profiles: [{ name: 'default', pluginConfig, plugins }] };
}
