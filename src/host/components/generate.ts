import type { DefaultedModel } from '../../config/aks-engine/cluster.ts';
import { commandWords, ownContainer } from '../../config/aks-engine/components.ts';
import { effectiveFlags, type Flags } from '../../config/aks-engine/flags.ts';
import type { ComponentName } from '../../config/aks-engine/names.ts';
import { podShape } from '../../config/aks-engine/pods.ts';
import { RESOURCE_FIELDS, type Component } from '../../config/aks-engine/schema.ts';
import { releaseOf } from '../../config/aks-engine/versions.ts';
import type { Mapping } from '../../documents/document.ts';
import { writeDocument } from '../../documents/edit/write.ts';
import { copyOf, ensureMapping } from '../../documents/values.ts';

const API_SERVER_NEEDS = [
  '--etcd-servers',
  '--client-ca-file',
  '--tls-cert-file',
  '--tls-private-key-file',
  '--service-account-key-file',
];
const SIGNING_SINCE = 20;

/** A new pod's flags. One that aks-engine fills in on each machine, such as `<advertiseAddr>`, keeps its default. */
function flagsOfNewPod(name: ComponentName, cluster: DefaultedModel): Flags {
  return Object.fromEntries(
    Object.entries(effectiveFlags(name, cluster)).filter(([, value]) => !/^<\w+>$/.test(value)),
  );
}

/** The flags without which a new pod would exit, or serve nobody, and which the model does not have. */
export function missingFlags(name: ComponentName, cluster: DefaultedModel): string[] {
  const flags = flagsOfNewPod(name, cluster);
  const needed = flags['--allocate-node-cidrs'] === 'true' ? ['--cluster-cidr'] : [];
  if (name === 'kube-apiserver') {
    needed.push(...API_SERVER_NEEDS);
    if (releaseOf(cluster.version) >= SIGNING_SINCE)
      needed.push('--service-account-issuer', '--service-account-signing-key-file');
  }
  return needed.filter((flag) => !flags[flag]);
}

/** Whether the flag's value is a file that the component reads as it starts. */
export function namesInputFile(flag: string, value: string): boolean {
  return /(file|config|certificate|-key)$/.test(flag) && flag !== '--log-file' && /^\/[^,$]*$/.test(value);
}

/** The files that a new pod reads as it starts. */
export function filesRead(name: ComponentName, cluster: DefaultedModel): string[] {
  const named = Object.entries(flagsOfNewPod(name, cluster)).filter(([flag, value]) => namesInputFile(flag, value));
  const kubeconfig = podShape(name, cluster).env?.['KUBECONFIG'] ?? [];
  return [...new Set(named.map(([, value]) => value).concat(kubeconfig))];
}

/** The static pod that aks-engine makes of a component, with the requests and limits that it leaves out. */
export function generateManifest(name: ComponentName, component: Component, cluster: DefaultedModel): string {
  const { mounts, env, resources: fixed = {} } = podShape(name, cluster);
  const own = ownContainer(component);
  const resources = copyOf(fixed);
  for (const [field, side, resource] of RESOURCE_FIELDS) {
    if (own[field]) ensureMapping(resources, side)[resource] = own[field];
  }
  const parts = {
    command: commandWords(component.config?.['command'] ?? '') ?? [],
    args: Object.entries(flagsOfNewPod(name, cluster)).map(([flag, value]) => `${flag}=${value}`),
    env: Object.entries(env ?? {}).map(([key, value]) => ({ name: key, value })),
    resources,
    volumeMounts: mounts.map(({ path, ...mount }) => ({ ...mount, mountPath: path })),
  };
  const container: Mapping = { name, image: own.image ?? '', imagePullPolicy: 'IfNotPresent' };
  for (const [key, part] of Object.entries(parts)) if (Object.keys(part).length > 0) container[key] = part;

  const labels: Mapping = name === 'kube-addon-manager' ? { app: name } : { tier: 'control-plane', component: name };
  return writeDocument({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, namespace: 'kube-system', labels },
    spec: {
      priorityClassName: 'system-node-critical',
      hostNetwork: true,
      containers: [container],
      volumes: mounts.map((mount) => ({ name: mount.name, hostPath: { path: mount.path } })),
    },
  });
}
