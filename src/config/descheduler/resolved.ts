import type { Path } from '../../documents/document.ts';
import type { EvictorArgs } from './args/default-evictor.ts';
import type { StrategyArgs, StrategyName } from './args/table.ts';
import type { Behaviours } from './releases.ts';
import type { Settings } from './schema.ts';

export type MetricsSource = 'KubernetesMetrics' | 'Prometheus';
export type PrometheusProvider = NonNullable<NonNullable<Settings['metricsProviders']>[number]['prometheus']>;

/** What the descheduler would run. This is the engine's input. */
export interface ResolvedPolicy {
  behaviours: Behaviours;
  settings: Settings;
  profiles: ResolvedProfile[];
  /** In running order: the deschedule plugins of every profile, then the balance plugins. */
  steps: Step[];
}

export interface ResolvedProfile {
  name: string;
  evictor: EvictorArgs;
}

/** One strategy as one profile runs it. */
export type Step<Name extends StrategyName = StrategyName> = {
  [Each in Name]: {
    name: Each;
    args: StrategyArgs[Each];
    profile: ResolvedProfile;
    /** Where the file enables it. */
    path: Path;
  };
}[Name];

export function metricsSourceOf(step: Step): string | undefined {
  const metrics = step.name === 'LowNodeUtilization' ? step.args.metricsUtilization : undefined;
  return metrics && (metrics.metricsServer ? 'KubernetesMetrics' : (metrics.source ?? ''));
}
