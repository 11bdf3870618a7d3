import { list, map, struct } from '../schema/collections.ts';
import { boolean, string } from '../schema/scalars.ts';
import type { Infer } from '../schema/schema.ts';

const OPEN = { open: true };

const container = struct({
  name: string,
  image: string,
  cpuRequests: string,
  memoryRequests: string,
  cpuLimits: string,
  memoryLimits: string,
});

const component = struct({
  name: string,
  enabled: boolean,
  containers: list(container),
  config: map(string),
  data: string,
});

export const SETTINGS_FIELDS = {
  components: list(component),
  useCloudControllerManager: boolean,
  enableEncryptionWithExternalKms: boolean,
  enableRbac: boolean,
  customHyperkubeImage: string,
  customKubeAPIServerImage: string,
  customKubeControllerManagerImage: string,
  customKubeSchedulerImage: string,
  customCcmImage: string,
  kubernetesImageBase: string,
  kubernetesImageBaseType: string,
  mcrKubernetesImageBase: string,
  clusterSubnet: string,
  serviceCidr: string,
  schedulerConfig: map(string),
  apiServerConfig: map(string),
  controllerManagerConfig: map(string),
  cloudControllerManagerConfig: map(string),
};
const settings = struct(SETTINGS_FIELDS, OPEN);

/** The parts of an apimodel that bear on the control plane. Its credentials are never read. */
export const MODEL = struct(
  {
    apiVersion: string,
    location: string,
    properties: struct(
      {
        orchestratorProfile: struct(
          { orchestratorRelease: string, orchestratorVersion: string, kubernetesConfig: settings },
          OPEN,
        ),
        masterProfile: struct({ dnsPrefix: string }, OPEN),
        customCloudProfile: struct(
          {
            dependenciesLocation: string,
            environment: struct({ name: string }, OPEN),
            azureEnvironmentSpecConfig: struct(
              { kubernetesSpecConfig: struct({ mcrKubernetesImageBase: string }, OPEN) },
              OPEN,
            ),
          },
          OPEN,
        ),
      },
      OPEN,
    ),
  },
  OPEN,
);

export const PROFILE = ['properties', 'orchestratorProfile'];
export const SETTINGS = [...PROFILE, 'kubernetesConfig'];

export type Model = Infer<typeof MODEL>;
/** `kubernetesConfig`, as written. */
export type Settings = Infer<typeof settings>;
export type Component = Infer<typeof component>;
export type Container = Infer<typeof container>;

/** Where each of a container's amounts goes in a pod's `resources`. */
export const RESOURCE_FIELDS = [
  ['cpuRequests', 'requests', 'cpu'],
  ['memoryRequests', 'requests', 'memory'],
  ['cpuLimits', 'limits', 'cpu'],
  ['memoryLimits', 'limits', 'memory'],
] as const;
