// The update strategies of workloads, with the API server's defaults.
import type { DaemonSet, Deployment, IntOrPercent, StatefulSet, UpdateStrategy } from '../../kube/objects/workloads.ts';

export interface Strategy {
  type: string;
  maxSurge: IntOrPercent;
  maxUnavailable: IntOrPercent;
  partition: number;
}

const DEFAULTS = {
  Deployment: { maxSurge: '25%', maxUnavailable: '25%' },
  DaemonSet: { maxSurge: 0, maxUnavailable: 1 },
  StatefulSet: { maxSurge: 0, maxUnavailable: 1 },
};

export function strategyOf(workload: Deployment | StatefulSet | DaemonSet): Strategy {
  const given: UpdateStrategy | undefined =
    workload.kind === 'Deployment' ? workload.spec.strategy : workload.spec.updateStrategy;
  const { type = 'RollingUpdate', rollingUpdate } = given ?? {};
  return { type, partition: 0, ...DEFAULTS[workload.kind], ...(type === 'RollingUpdate' && rollingUpdate) };
}

/** A rolling update's limits in pods. Surge rounds up; what is unavailable rounds up only for a DaemonSet. */
export function limitsOf(workload: Deployment | DaemonSet, pods: number): { surge: number; unavailable: number } {
  const { type, maxSurge, maxUnavailable } = strategyOf(workload);
  if (type !== 'RollingUpdate') return { surge: 0, unavailable: 0 };
  const scaled = (limit: IntOrPercent, round: (amount: number) => number): number =>
    typeof limit === 'number' ? limit : round((parseInt(limit, 10) * pods) / 100);
  const surge = scaled(maxSurge, Math.ceil);
  const unavailable = scaled(maxUnavailable, workload.kind === 'DaemonSet' ? Math.ceil : Math.floor);
  return { surge, unavailable: surge + unavailable === 0 ? 1 : unavailable };
}
