import { list, struct, withZeros } from '../schema/collections.ts';
import { boolean, int64, integer, raw, string } from '../schema/scalars.ts';
import type { Infer } from '../schema/schema.ts';

export const API_VERSION = 'descheduler/v1alpha2';
export const OLD_API_VERSION = 'descheduler/v1alpha1';
export const KIND = 'DeschedulerPolicy';

export const uint = integer(0n, 2n ** 64n - 1n);
export const strings = list(string);

const pluginSet = struct({ enabled: strings, disabled: strings });

const PROFILE = struct({
  name: string,
  pluginConfig: list(
    withZeros(struct({ name: string, args: raw }, { hints: { params: 'Rename it to args.' } }), { name: '' }),
  ),
  plugins: struct({
    presort: pluginSet,
    sort: pluginSet,
    deschedule: pluginSet,
    balance: pluginSet,
    filter: pluginSet,
    preevictionfilter: pluginSet,
  }),
});

/** The fields beside `profiles`. */
export const SETTINGS = {
  nodeSelector: string,
  maxNoOfPodsToEvictPerNode: uint,
  maxNoOfPodsToEvictPerNamespace: uint,
  maxNoOfPodsToEvictTotal: uint,
  evictionFailureEventNotification: boolean,
  metricsCollector: struct({ enabled: boolean }),
  metricsProviders: list(
    struct({
      source: string,
      prometheus: struct({
        url: string,
        authToken: struct({ secretReference: struct({ namespace: string, name: string }) }),
      }),
    }),
  ),
  gracePeriodSeconds: int64,
};

/** Top-level fields of v1alpha1 that are DefaultEvictor's args in v1alpha2. */
export const OLD_EVICTOR_FLAGS = [
  'evictFailedBarePods',
  'evictLocalStoragePods',
  'evictSystemCriticalPods',
  'evictDaemonSetPods',
  'ignorePvcPods',
] as const;

export const POLICY = struct(
  { apiVersion: string, kind: string, profiles: list(PROFILE), ...SETTINGS },
  {
    hints: {
      strategies: 'This is the v1alpha1 format. "stowage migrate" turns strategies into profiles.',
      dryRun: 'A dry run is asked for on the command line, with --dry-run. As it stands, pods are really evicted.',
      metadata: 'Remove it: a policy is a file, not an object of the cluster.',
      ...Object.fromEntries(OLD_EVICTOR_FLAGS.map((flag) => [flag, "Move it into DefaultEvictor's args."])),
    },
  },
);

export type WrittenPolicy = Infer<typeof POLICY>;
export type WrittenProfile = Infer<typeof PROFILE>;
export type Settings = Omit<WrittenPolicy, 'apiVersion' | 'kind' | 'profiles'>;
