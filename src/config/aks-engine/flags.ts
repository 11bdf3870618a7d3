import { compareText } from '../../base/collections.ts';
import { inReleases, type Release } from '../../kube/release.ts';
import type { DefaultedModel } from './cluster.ts';
import { gatesIn, withoutDroppedGates } from './feature-gates.ts';
import type { ComponentName } from './names.ts';
import { releaseOf } from './versions.ts';

/** Flags by their names with the dashes, as an apimodel has them. */
export type Flags = Record<string, string>;

export const KUBECONFIG = '/var/lib/kubelet/kubeconfig';
export const FEATURE_GATES = '--feature-gates';
const CERTS = '/etc/kubernetes/certs';
const CLIENT = { '--kubeconfig': KUBECONFIG, '--leader-elect': 'true' };
const HARDENED = { '--profiling': 'false', '--tls-min-version': 'VersionTLS12' };
const IN_TREE_CLOUD = { '--cloud-provider': 'azure', '--cloud-config': '/etc/kubernetes/azure.json' };
const IN_TREE_CLOUD_UNTIL = 32;

interface FlagRules {
  /** The apimodel's flag map. */
  field: 'schedulerConfig' | 'apiServerConfig' | 'controllerManagerConfig' | 'cloudControllerManagerConfig';
  defaults(cluster: DefaultedModel): Flags;
  /** These overwrite the model's. */
  enforced(cluster: DefaultedModel): Flags;
  /** Flags that aks-engine takes out, by the first release without them. */
  dropped?: Record<Release, string[]>;
}

export const RENAMED_SINCE = 28;
export const RENAMED = new Map([
  ['--lock-object-name', '--leader-elect-resource-name'],
  ['--lock-object-namespace', '--leader-elect-resource-namespace'],
]);

export const FLAG_RULES: Partial<Record<ComponentName, FlagRules>> = {
  'kube-scheduler': {
    field: 'schedulerConfig',
    defaults: () => ({ ...HARDENED, '--bind-address': '127.0.0.1', '--v': '2' }),
    enforced: () => CLIENT,
  },
  'kube-apiserver': {
    field: 'apiServerConfig',
    defaults: ({ settings }) => ({
      ...HARDENED,
      '--service-cluster-ip-range': settings.serviceCidr || '10.0.0.0/16',
      ...(settings.enableRbac !== false && { '--authorization-mode': 'Node,RBAC' }),
      '--allow-privileged': 'true',
      '--anonymous-auth': 'false',
      '--secure-port': '443',
    }),
    // What aks-engine enforces here describes the machines that it builds, and is in the apimodel that it generates.
    enforced: () => ({}),
    dropped: {
      14: ['--admission-control', '--repair-malformed-updates'],
      24: ['--address', '--insecure-bind-address', '--insecure-port', '--port'],
      25: ['--service-account-api-audiences'],
      27: ['--master-service-namespace'],
      33: Object.keys(IN_TREE_CLOUD),
    },
  },
  'kube-controller-manager': {
    field: 'controllerManagerConfig',
    defaults: () => ({ ...HARDENED, '--bind-address': '127.0.0.1', '--use-service-account-credentials': 'true' }),
    enforced: (cluster) => ({
      ...controllerFlags(cluster, '*,bootstrapsigner,tokencleaner'),
      ...(releaseOf(cluster.version) <= IN_TREE_CLOUD_UNTIL &&
        (cluster.settings.useCloudControllerManager ? { '--cloud-provider': 'external' } : IN_TREE_CLOUD)),
      '--root-ca-file': `${CERTS}/ca.crt`,
      '--cluster-signing-cert-file': `${CERTS}/ca.crt`,
      '--cluster-signing-key-file': `${CERTS}/ca.key`,
      '--service-account-private-key-file': `${CERTS}/apiserver.key`,
    }),
    dropped: {
      24: ['--address', '--port'],
      25: ['--deleting-pods-burst', '--deleting-pods-qps', '--register-retry-count'],
      27: ['--enable-taint-manager', '--pod-eviction-timeout'],
      33: Object.keys(IN_TREE_CLOUD),
    },
  },
  'cloud-controller-manager': {
    field: 'cloudControllerManagerConfig',
    defaults: () => ({}),
    enforced: (cluster) => ({ ...controllerFlags(cluster, '*,-cloud-node'), ...IN_TREE_CLOUD }),
  },
};

function controllerFlags({ model, settings }: DefaultedModel, controllers: string): Flags {
  return {
    ...CLIENT,
    ...given('--cluster-cidr', settings.clusterSubnet),
    ...given('--cluster-name', model.properties?.masterProfile?.dnsPrefix),
    '--controllers': controllers,
    '--v': '2',
  };
}

function given(flag: string, value: string | undefined): Flags {
  return value ? { [flag]: value } : {};
}

export function writtenFlags(name: ComponentName, { settings }: DefaultedModel): Flags {
  const field = FLAG_RULES[name]?.field;
  return (field && settings[field]) ?? {};
}

export function droppedFlags(name: ComponentName, release: Release): string[] {
  return Object.entries(FLAG_RULES[name]?.dropped ?? {}).flatMap(([since, flags]) =>
    release >= Number(since) ? flags : [],
  );
}

/** Flags as a release takes them: renamed, and without the flags and feature gates that aks-engine knows it lacks. */
export function flagsForRelease(name: ComponentName, flags: Flags, release: Release): Flags {
  const kept = Object.entries(flags).filter(([flag]) => !droppedFlags(name, release).includes(flag));
  const result = Object.fromEntries(kept);
  for (const [old, flag] of name === 'kube-scheduler' && release >= RENAMED_SINCE ? RENAMED : []) {
    if (result[old] !== undefined) result[flag] = result[old];
    delete result[old];
  }
  if (result[FEATURE_GATES]) result[FEATURE_GATES] = withoutDroppedGates(result[FEATURE_GATES], release);
  return result;
}

/** All the flags of a new pod, sorted. */
export function effectiveFlags(name: ComponentName, cluster: DefaultedModel): Flags {
  const rules = FLAG_RULES[name];
  if (rules === undefined) return {};
  const release = releaseOf(cluster.version);
  const flags = { ...rules.defaults(cluster), ...writtenFlags(name, cluster), ...rules.enforced(cluster) };
  const gates = gatesIn(flags[FEATURE_GATES] ?? '');
  const needsPodSecurity = name !== 'cloud-controller-manager' && inReleases(release, { since: 25, until: 27 });
  if (needsPodSecurity && !gates.some((gate) => gate.startsWith('PodSecurity='))) gates.push('PodSecurity=true');
  flags[FEATURE_GATES] = gates.sort(compareText).join(',');
  return Object.fromEntries(
    Object.entries(flagsForRelease(name, flags, release)).sort(([a], [b]) => compareText(a, b)),
  );
}
