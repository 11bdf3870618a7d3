import type { Mapping } from '../../documents/document.ts';
import type { DefaultedModel } from './cluster.ts';
import { KUBECONFIG } from './flags.ts';
import type { ComponentName } from './names.ts';
import { isAtLeast } from './versions.ts';

/** A host path, mounted at the same path inside. */
interface HostMount {
  name: string;
  path: string;
  readOnly?: boolean;
}

/** What aks-engine fixes of a component's static pod. */
export interface StaticPodLayout {
  /** In the manifests folder. */
  file: string;
  mounts: HostMount[];
  env?: Record<string, string>;
  resources?: Mapping;
}

const writable = (name: string, path: string): HostMount => ({ name, path });
const readOnly = (name: string, path: string): HostMount => ({ name, path, readOnly: true });

const COMMON = [
  writable('etc-kubernetes', '/etc/kubernetes'),
  writable('var-lib-kubelet', '/var/lib/kubelet'),
  readOnly('msi', '/var/lib/waagent/ManagedIdentity-Settings'),
];
const SSL = readOnly('etc-ssl', '/etc/ssl');
const SOCKETS = writable('sock', '/opt');
const ADDONS = readOnly('addons', '/etc/kubernetes/addons/init');
const CLOUD_RESOURCES = { requests: { cpu: '100m', memory: '128Mi' }, limits: { cpu: '4', memory: '2Gi' } };

export function podShape(name: ComponentName, cluster: DefaultedModel): StaticPodLayout {
  const file = `${name}.yaml`;
  const cloudFile = { AZURE_ENVIRONMENT_FILEPATH: '/etc/kubernetes/azurestackcloud.json' };
  const stackEnv = cluster.isAzureStack ? { ...cloudFile, AZURE_GO_SDK_LOG_LEVEL: 'INFO' } : undefined;
  switch (name) {
    case 'kube-scheduler':
      return { file, mounts: COMMON };
    case 'kube-apiserver': {
      const own = [writable('etc-ssl-certs', '/etc/ssl/certs'), SOCKETS, writable('auditlog', '/var/log/kubeaudit')];
      return { file, mounts: [...COMMON, ...own] };
    }
    case 'kube-controller-manager': {
      const trust = [SSL, readOnly('ca-certificates', '/usr/local/share/ca-certificates')];
      const env = stackEnv ?? (cluster.model.properties?.customCloudProfile && cloudFile);
      return { file, mounts: [...COMMON, ...(isAtLeast(cluster.version, 17) ? trust : [])], env };
    }
    case 'cloud-controller-manager':
      return { file, mounts: [...COMMON, SSL], env: stackEnv, resources: CLOUD_RESOURCES };
    case 'azure-kms-provider':
      return { file: 'kube-azure-kms.yaml', mounts: [...COMMON, SSL, SOCKETS], resources: CLOUD_RESOURCES };
    case 'kube-addon-manager':
      return {
        file,
        mounts: [...COMMON, ADDONS].map((mount) => ({ ...mount, readOnly: true })),
        env: { KUBECONFIG, ADDON_PATH: ADDONS.path },
        resources: { requests: { cpu: '5m', memory: '50Mi' } },
      };
  }
}
