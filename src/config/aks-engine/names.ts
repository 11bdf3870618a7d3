/** In the order that aks-engine lists them. */
export const COMPONENT_NAMES = [
  'kube-scheduler',
  'kube-controller-manager',
  'cloud-controller-manager',
  'kube-apiserver',
  'kube-addon-manager',
  'azure-kms-provider',
] as const;

export type ComponentName = (typeof COMPONENT_NAMES)[number];

/** Those that Kubernetes itself releases, and that hyperkube held before 1.17. */
export function isCore(name: ComponentName): boolean {
  return name === 'kube-scheduler' || name === 'kube-controller-manager' || name === 'kube-apiserver';
}
