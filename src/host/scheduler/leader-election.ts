import { aboutFlag } from '../../config/kube-scheduler/flags.ts';
import { DEFAULT_LEASE } from '../../config/kube-scheduler/settings.ts';
import type { Value } from '../../documents/document.ts';
import { textAt, valueAt } from '../../documents/values.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import { inReleases, type Release } from '../../kube/release.ts';
import { settingOf } from './flags.ts';
import type { SchedulerPod } from './scheduler.ts';

export const DEFAULT_RETRY_PERIOD_MS = 2000;

export interface LeaderElection {
  /** `namespace/name`. */
  lease: string;
  retryPeriodMs: number;
  /** A standby starts no informers, so it is not ready until it leads. */
  delayCacheUntilActive: boolean;
}

/** What the flags and the config say together. Undefined when leader election is off, or the config cannot be read. */
export function leaderElectionOf({ config, commandLine }: SchedulerPod, release: Release): LeaderElection | undefined {
  if (config && !config.document) return undefined;
  const setting = (key: string): Value | undefined => {
    const flag = commandLine.flags.findLast(({ name }) => {
      const { field, overrides } = aboutFlag(name);
      return field?.[1] === key && (config === undefined || (overrides && inReleases(release, overrides)));
    });
    return flag ? settingOf(flag) : valueAt(config?.document?.value, ['leaderElection', key]);
  };
  if (setting('leaderElect') === false) return undefined;
  const part = (key: keyof typeof DEFAULT_LEASE): string => textAt(setting(key), []) || DEFAULT_LEASE[key];
  return {
    lease: `${part('resourceNamespace')}/${part('resourceName')}`,
    retryPeriodMs: parseDurationMs(textAt(setting('retryPeriod'), [])) || DEFAULT_RETRY_PERIOD_MS,
    delayCacheUntilActive: valueAt(config?.document?.value, ['delayCacheUntilActive']) === true,
  };
}
