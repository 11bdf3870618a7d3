/** The text of an apimodel with this `kubernetesConfig`. `version` is a release or a whole version. */
export function apimodel(kubernetesConfig = {}, version = '1.34.4', properties = {}) {
  const key = /^\d+\.\d+$/.test(version) ? 'orchestratorRelease' : 'orchestratorVersion';
  const orchestratorProfile = { [key]: version, kubernetesConfig };
  return JSON.stringify({ apiVersion: 'vlabs', properties: { orchestratorProfile, ...properties } }, null, 2);
}

export const AZURE_STACK = { customCloudProfile: { portalURL: 'https://portal.stack.example/' } };

/** What a model must say for an API server to be generated. */
export const API_SERVER_CONFIG = {
  '--advertise-address': '<advertiseAddr>',
  '--etcd-servers': 'https://127.0.0.1:2379',
  '--client-ca-file': '/etc/kubernetes/certs/ca.crt',
  '--tls-cert-file': '/etc/kubernetes/certs/apiserver.crt',
  '--tls-private-key-file': '/etc/kubernetes/certs/apiserver.key',
  '--service-account-key-file': '/etc/kubernetes/certs/apiserver.key',
  '--service-account-signing-key-file': '/etc/kubernetes/certs/apiserver.key',
  '--service-account-issuer': 'https://kubernetes.default.svc.cluster.local',
};

export function disabled(...names: string[]) {
  return names.map((name) => ({ name, enabled: false }));
}
