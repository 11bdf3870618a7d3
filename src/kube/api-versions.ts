// The versions in which Kubernetes and Volcano serve a kind, or once did.
import { ownValue } from '../base/collections.ts';
import type { Release } from './release.ts';

interface Versions {
  /** The one to write comes first. */
  served: readonly string[];
  /** Each with the first release of Kubernetes that lacks it. */
  removed?: Readonly<Record<string, Release>>;
}

const v1 = (removed?: Versions['removed']): Versions => ({ served: ['v1'], removed });
const v1alpha1 = { served: ['v1alpha1'] };

/** By group, or by group and kind. Kinds that are still gaining versions are not here. */
const VERSIONS: Readonly<Record<string, Versions>> = {
  'admissionregistration.k8s.io MutatingWebhookConfiguration': v1({ v1beta1: 22 }),
  'admissionregistration.k8s.io ValidatingWebhookConfiguration': v1({ v1beta1: 22 }),
  'apiextensions.k8s.io': v1({ v1beta1: 22 }),
  'apiregistration.k8s.io': v1({ v1beta1: 22 }),
  apps: v1({ v1beta1: 16, v1beta2: 16 }),
  autoscaling: { served: ['v2', 'v1'], removed: { v2beta1: 25, v2beta2: 26 } },
  'batch CronJob': v1({ v2alpha1: 21, v1beta1: 25 }),
  'batch Job': v1(),
  'certificates.k8s.io CertificateSigningRequest': v1({ v1beta1: 22 }),
  'coordination.k8s.io Lease': v1({ v1beta1: 22 }),
  'discovery.k8s.io': v1({ v1beta1: 25 }),
  'extensions Ingress': { served: [], removed: { v1beta1: 22 } },
  extensions: { served: [], removed: { v1beta1: 16 } },
  'flowcontrol.apiserver.k8s.io': v1({ v1beta1: 26, v1beta2: 29, v1beta3: 32 }),
  'networking.k8s.io Ingress': v1({ v1beta1: 22 }),
  'networking.k8s.io IngressClass': v1({ v1beta1: 22 }),
  'networking.k8s.io NetworkPolicy': v1(),
  'node.k8s.io': v1({ v1alpha1: 24, v1beta1: 25 }),
  'policy PodDisruptionBudget': v1({ v1beta1: 25 }),
  'policy PodSecurityPolicy': { served: [], removed: { v1beta1: 25 } },
  'rbac.authorization.k8s.io': v1({ v1alpha1: 23, v1beta1: 22 }),
  ...Object.fromEntries(
    ['DeviceClass', 'ResourceClaim', 'ResourceClaimTemplate', 'ResourceSlice'].map((kind) => [
      `resource.k8s.io ${kind}`,
      { served: ['v1', 'v1beta2', 'v1beta1'], removed: { v1alpha1: 27, v1alpha2: 31, v1alpha3: 34 } },
    ]),
  ),
  'scheduling.k8s.io PriorityClass': v1({ v1alpha1: 23, v1beta1: 22 }),
  'storage.k8s.io CSIDriver': v1({ v1beta1: 22 }),
  'storage.k8s.io CSINode': v1({ v1beta1: 22 }),
  'storage.k8s.io CSIStorageCapacity': v1({ v1alpha1: 24, v1beta1: 27 }),
  'storage.k8s.io StorageClass': v1({ v1beta1: 22 }),
  'storage.k8s.io VolumeAttachment': v1({ v1alpha1: 23, v1beta1: 22 }),

  'batch.volcano.sh': v1alpha1,
  'config.volcano.sh': v1alpha1,
  'flow.volcano.sh': v1alpha1,
  'nodeinfo.volcano.sh': v1alpha1,
  'scheduling.volcano.sh': { served: ['v1beta1'] },
  'topology.volcano.sh': v1alpha1,
};

/** The groups that Volcano's PodGroup and Queue had before its 1.0. */
const FORMER_VOLCANO_GROUPS = ['scheduling.incubator.k8s.io', 'scheduling.sigs.dev'];

/** An apiVersion that an API server does not have. */
export interface Unserved {
  /** Absent if it never had it. */
  removedIn?: Release;
  /** Absent if the kind has left its group. */
  successor?: string;
}

/** Undefined if the release may serve it, which includes every kind that is not known here. */
export function unservedVersion(apiVersion: string, kind: string, release: Release): Unserved | undefined {
  const [group = '', version = ''] = apiVersion.split('/');
  if (FORMER_VOLCANO_GROUPS.includes(group)) return { successor: 'scheduling.volcano.sh/v1beta1' };
  const versions = ownValue(VERSIONS, `${group} ${kind}`) ?? ownValue(VERSIONS, group);
  if (!versions || versions.served.includes(version)) return undefined;
  const removedIn = ownValue(versions.removed ?? {}, version);
  if (removedIn !== undefined && release < removedIn) return undefined;
  return { removedIn, successor: versions.served[0] && `${group}/${versions.served[0]}` };
}
