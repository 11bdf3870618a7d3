import { describeImage } from '../../config/kube-scheduler/image.ts';
import { isMapping, type Mapping, type Value } from '../../documents/document.ts';
import { listAt, mappingAt, sameValue, textAt, without } from '../../documents/edit/values.ts';
import { writeDocument } from '../../documents/edit/write.ts';
import { inReleases, type Release } from '../../kube/release.ts';
import type { Mount } from '../static-pod.ts';
import { SCHEDULER, type Scheduler } from './scheduler.ts';

const KUBECONFIG = '/etc/kubernetes/scheduler.conf';
const API_VERSIONS = [
  { name: 'v1beta2', until: 21 },
  { name: 'v1beta3', until: 30 },
];

const STOCK_FLAGS = new Map([
  ['authentication-kubeconfig', KUBECONFIG],
  ['authorization-kubeconfig', KUBECONFIG],
  ['kubeconfig', KUBECONFIG],
  ['bind-address', '127.0.0.1'],
  ['leader-elect', 'true'],
  ['port', '0'],
]);

/** In a stock value: kubeadm works this field out, or it is compared elsewhere. */
const ANY = null;
const TIMING = { httpGet: ANY, initialDelaySeconds: 10, periodSeconds: 10, timeoutSeconds: 15 };
const STOCK_SPEC: Mapping = {
  containers: ANY,
  volumes: ANY,
  hostNetwork: true,
  priority: 2_000_001_000,
  priorityClassName: 'system-node-critical',
  securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
};
const STOCK_CONTAINER: Mapping = {
  name: ANY,
  image: ANY,
  command: ANY,
  args: ANY,
  ports: ANY,
  volumeMounts: ANY,
  imagePullPolicy: 'IfNotPresent',
  resources: { requests: { cpu: '100m' } },
  startupProbe: { ...TIMING, failureThreshold: 24 },
  livenessProbe: { ...TIMING, failureThreshold: 8 },
  readinessProbe: { ...TIMING, failureThreshold: 3, periodSeconds: 1 },
};

/** kubeadm writes the manifest anew at each upgrade, from its ClusterConfiguration and the patches that it is given. */
export interface KubeadmUpgrade {
  /** What the manifest has beyond kubeadm's own, and what would keep each. */
  erases: { setting: string; keptBy: 'ClusterConfiguration' | 'patch' }[];
  /** The text of the files that keep it all, by their paths in a folder. */
  files: Record<string, string>;
}

/** Undefined for a manifest that kubeadm did not write. */
export function planKubeadmUpgrade(scheduler: Scheduler, release: Release): KubeadmUpgrade | undefined {
  const { pod, container, commandLine } = scheduler;
  const mounts = container.volumeMounts ?? [];
  const isStock = ({ name, mountPath }: Mount): boolean => name === 'kubeconfig' && mountPath === KUBECONFIG;
  if (pod.metadata.labels?.['tier'] !== 'control-plane' || !mounts.some(isStock)) return undefined;

  const given = new Map(commandLine.flags.map(({ name, value = 'true' }) => [name, value]));
  // Go merges repeated --feature-gates, where any other flag's last value wins.
  const gates = commandLine.flags.filter(({ name }) => name === 'feature-gates').map(({ value }) => value);
  if (gates.length > 1) given.set('feature-gates', gates.join(','));
  const flags = [...given].filter(([name, value]) => STOCK_FLAGS.get(name) !== value);
  const extraVolumes = mounts
    .filter((mount) => !isStock(mount))
    .flatMap((mount) => extraVolume(scheduler, mount) ?? []);
  const patch = patchFor(scheduler, ['kubeconfig', ...extraVolumes.map((volume) => textAt(volume, ['name']))]);

  const version = API_VERSIONS.find((each) => inReleases(release, each))?.name ?? 'v1beta4';
  const extraArgs = version === 'v1beta4' ? flags.map(([name, value]) => ({ name, value })) : Object.fromEntries(flags);
  const fragment = {
    apiVersion: `kubeadm.k8s.io/${version}`,
    kind: 'ClusterConfiguration',
    scheduler: pruned({ extraArgs, extraVolumes }),
  };
  const inConfiguration = [
    ...flags.map(([name, value]) => `--${name}=${value}`),
    ...extraVolumes.map((volume) => `volume ${textAt(volume, ['name'])}`),
  ];
  return {
    erases: [
      ...inConfiguration.map((setting) => ({ setting, keptBy: 'ClusterConfiguration' as const })),
      ...settingsIn(patch).map((setting) => ({ setting, keptBy: 'patch' as const })),
    ],
    files: {
      'cluster-configuration.yaml': writeDocument(fragment),
      [`patches/${SCHEDULER}-stowage+strategic.yaml`]: writeDocument(patch),
    },
  };
}

/** A mount in ClusterConfiguration's terms, which reach only to a plain hostPath mounted once. */
function extraVolume({ pod, container }: Scheduler, mount: Mount): Mapping | undefined {
  const { name, mountPath, readOnly, ...rest } = mount;
  const hostPath = pod.spec.volumes?.find((volume) => volume.name === name)?.hostPath;
  const uses = container.volumeMounts?.filter((each) => each.name === name).length;
  if (!hostPath || Object.keys(rest).length > 0 || uses !== 1) return undefined;
  return {
    name,
    hostPath: hostPath.path,
    mountPath,
    ...(readOnly && { readOnly }),
    ...(hostPath.type && { pathType: hostPath.type }),
  };
}

function patchFor({ document: { value }, at }: Scheduler, keptVolumes: string[]): Mapping {
  const others = (list: Value[]): Value[] => list.filter((item) => !keptVolumes.includes(textAt(item, ['name'])));
  const own = mappingAt(value, at);
  const image = textAt(own, ['image']);
  const extras = pruned({
    ...beyond(own, STOCK_CONTAINER),
    ...(describeImage(image).custom && { image }),
    volumeMounts: others(listAt(own, ['volumeMounts'])),
  });
  const containers = listAt(value, ['spec', 'containers']).flatMap((each) => {
    if (each !== own) return [each];
    return Object.keys(extras).length > 0 ? [{ name: SCHEDULER, ...extras }] : [];
  });
  return pruned({
    metadata: pruned({
      annotations: mappingAt(value, ['metadata', 'annotations']),
      labels: without(mappingAt(value, ['metadata', 'labels']), 'component', 'tier'),
    }),
    spec: pruned({
      ...beyond(mappingAt(value, ['spec']), STOCK_SPEC),
      containers,
      volumes: others(listAt(value, ['spec', 'volumes'])),
    }),
  });
}

function settingsIn(patch: Mapping): string[] {
  const keys = (kind: string): string[] =>
    Object.keys(mappingAt(patch, ['metadata', `${kind}s`])).map((key) => `${kind} ${key}`);
  const containers = listAt(patch, ['spec', 'containers']).flatMap((each) => {
    const name = textAt(each, ['name']);
    return name === SCHEDULER ? Object.keys(without(mappingAt(each, []), 'name')) : [`container ${name}`];
  });
  return [
    ...Object.keys(without(mappingAt(patch, ['spec']), 'containers', 'volumes')),
    ...containers,
    ...listAt(patch, ['spec', 'volumes']).map((volume) => `volume ${textAt(volume, ['name'])}`),
    ...keys('label'),
    ...keys('annotation'),
  ];
}

/** The fields in which a value differs from kubeadm's own. */
function beyond(mapping: Mapping, stock: Mapping): Mapping {
  const entries = Object.entries(mapping).flatMap(([key, value]): [string, Value][] => {
    const usual = stock[key];
    if (usual === ANY || sameValue(value, usual)) return [];
    return [[key, isMapping(value) && isMapping(usual) ? beyond(value, usual) : value]];
  });
  return pruned(Object.fromEntries(entries));
}

/** Without its empty lists and mappings. */
function pruned(mapping: Mapping): Mapping {
  const isEmpty = (value: Value): boolean => typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(mapping).filter(([, value]) => !isEmpty(value)));
}
