import { list, only, struct, withZeros } from '../schema/collections.ts';
import { base64, boolean, duration, float32, int32, int64, raw, string } from '../schema/scalars.ts';
import type { Infer } from '../schema/schema.ts';
import { EXTENSION_POINTS, POINTS, type Point } from './registry.ts';

const plugins = list(withZeros(struct({ name: string, weight: int32 }), { name: '' }));
const pluginSet = struct({ enabled: plugins, disabled: plugins });

const pluginSets = struct(
  {
    multiPoint: only({ since: 23 }, pluginSet),
    ...(Object.fromEntries(POINTS.map((point) => [point, only(EXTENSION_POINTS[point], pluginSet)])) as Record<
      Point,
      typeof pluginSet
    >),
  },
  {
    hints: {
      pluginConfig: 'Move it one level out, beside plugins.',
      unreserve: 'Remove it: a plugin under reserve also unreserves.',
    },
  },
);

const profile = struct(
  {
    schedulerName: string,
    percentageOfNodesToScore: only({ since: 26, apiVersions: ['v1'] }, int32),
    plugins: pluginSets,
    pluginConfig: list(withZeros(struct({ name: string, args: raw }), { name: '' })),
  },
  { hints: { extenders: 'Move it to the top level: extenders serve every profile.' } },
);

const extender = struct({
  urlPrefix: string,
  filterVerb: string,
  preemptVerb: string,
  prioritizeVerb: string,
  weight: int64,
  bindVerb: string,
  enableHTTPS: boolean,
  tlsConfig: struct({
    insecure: boolean,
    serverName: string,
    certFile: string,
    keyFile: string,
    caFile: string,
    certData: base64,
    keyData: base64,
    caData: base64,
  }),
  httpTimeout: duration,
  nodeCacheCapable: boolean,
  managedResources: list(withZeros(struct({ name: string, ignoredByScheduler: boolean }), { name: '' })),
  ignorable: boolean,
});

const bindAddress = only({ apiVersions: ['v1beta1', 'v1beta2'] }, string);
const INSIDE_A_PROFILE = 'Move it into an item of profiles.';

export const CONFIGURATION = struct(
  {
    apiVersion: string,
    kind: string,
    parallelism: only({ since: 20 }, int32),
    leaderElection: struct(
      {
        leaderElect: boolean,
        leaseDuration: duration,
        renewDeadline: duration,
        retryPeriod: duration,
        resourceLock: string,
        resourceName: string,
        resourceNamespace: string,
      },
      { hints: { lockObjectName: 'Rename it resourceName.', lockObjectNamespace: 'Rename it resourceNamespace.' } },
    ),
    clientConnection: struct({
      kubeconfig: string,
      acceptContentTypes: string,
      contentType: string,
      qps: float32,
      burst: int32,
    }),
    healthzBindAddress: bindAddress,
    metricsBindAddress: bindAddress,
    enableProfiling: boolean,
    enableContentionProfiling: boolean,
    percentageOfNodesToScore: int32,
    podInitialBackoffSeconds: int64,
    podMaxBackoffSeconds: int64,
    profiles: list(profile),
    extenders: list(extender),
    delayCacheUntilActive: only({ since: 28, apiVersions: ['v1'] }, boolean),
  },
  {
    hints: {
      metadata: 'Remove it: this file is not an API object, and has no name or namespace.',
      algorithmSource: 'Remove it, and write the policy as profiles and extenders.',
      schedulerName: INSIDE_A_PROFILE,
      plugins: INSIDE_A_PROFILE,
      pluginConfig: INSIDE_A_PROFILE,
    },
  },
);

/** The file as written, before defaults. */
export type WrittenConfig = Infer<typeof CONFIGURATION>;
export type WrittenProfile = Infer<typeof profile>;
export type WrittenExtender = Infer<typeof extender>;
