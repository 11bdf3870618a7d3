import type { HostView } from './files.ts';
import type { StaticPod } from './static-pod.ts';

/** A Kubernetes distribution that configures the control plane itself, so that an edit to its files would not last. */
interface Distribution {
  name: string;
  /** A folder that only its hosts have. */
  folder: string;
  /** Recognises a manifest that it wrote. Absent where the scheduler is no static pod. */
  wrote?: (manifest: string, staticPod: StaticPod) => boolean;
  /** The supported way to configure its scheduler. */
  hint: string;
}

const DISTRIBUTIONS: Distribution[] = [
  {
    name: 'RKE2',
    folder: '/var/lib/rancher/rke2',
    wrote: (manifest) => manifest.includes('/agent/pod-manifests/'),
    hint: 'In /etc/rancher/rke2/config.yaml, add config=FILE to kube-scheduler-arg and mount the file with kube-scheduler-extra-mount. Then restart rke2-server.',
  },
  {
    name: 'k3s',
    folder: '/var/lib/rancher/k3s',
    hint: 'In /etc/rancher/k3s/config.yaml, add config=FILE to kube-scheduler-arg. Then restart k3s.',
  },
  {
    name: 'Talos',
    folder: '/system/secrets/kubernetes',
    wrote: (manifest, { pod }) =>
      /\/talos-[^/]+$/.test(manifest) ||
      Object.keys(pod.metadata.annotations ?? {}).some((key) => key.startsWith('talos.dev/')),
    hint: 'Set cluster.scheduler.config in the machine config, with `talosctl patch machineconfig`.',
  },
  {
    name: 'k0s',
    folder: '/var/lib/k0s',
    hint: 'In /etc/k0s/k0s.yaml, set config: FILE under spec.scheduler.extraArgs. Then restart k0scontroller.',
  },
  {
    name: 'MicroK8s',
    folder: '/var/snap/microk8s',
    hint: 'Add --config=FILE to /var/snap/microk8s/current/args/kube-scheduler. Then restart MicroK8s.',
  },
  {
    name: 'OpenShift',
    folder: '/etc/kubernetes/static-pod-resources',
    wrote: (_, { pod }) => pod.metadata.namespace?.startsWith('openshift-') ?? false,
    hint: 'Choose a profile in the Scheduler object named cluster, or run a secondary scheduler.',
  },
];

export interface ManagedHostNotice {
  message: string;
  hint: string;
}

/** Why an edit to this manifest would not last or not take effect; undefined when it would. */
export function whyManaged(view: HostView, manifest: string, staticPod: StaticPod): ManagedHostNotice | undefined {
  const owner = DISTRIBUTIONS.find(({ wrote }) => wrote?.(view.resolve(manifest), staticPod));
  if (owner) return { message: `${owner.name} writes this manifest, and would undo the change`, hint: owner.hint };
  if (!staticPod.pod.metadata.uid) return undefined;
  return {
    message: 'the manifest sets metadata.uid, so the kubelet would not replace the pod when the manifest changes',
    hint: 'Make the change through the program that writes this manifest. If you wrote it, remove metadata.uid.',
  };
}

/** For a host with no manifest in the usual folder: the distribution that runs its control plane instead, if any. */
export function whyNoManifest(view: HostView): ManagedHostNotice | undefined {
  const owner = DISTRIBUTIONS.find(({ folder }) => view.kindOf(folder) === 'folder');
  return owner && { message: `${owner.name} manages this host's control plane itself`, hint: owner.hint };
}
