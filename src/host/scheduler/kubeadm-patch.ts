import { describeImage } from '../../config/kube-scheduler/image.ts';
import { isMapping, type Mapping, type Value } from '../../documents/document.ts';
import { listAt, mappingAt, sameValue, textAt, without } from '../../documents/values.ts';
import { SCHEDULER, type SchedulerPod } from './scheduler.ts';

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

/** The strategic merge patch with all that the manifest has beyond kubeadm's own, apart from flags and `keptVolumes`. */
export function patchFor({ document: { value }, at }: SchedulerPod, keptVolumes: string[]): Mapping {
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

/** What a patch sets, in a word or two each. */
export function settingsIn(patch: Mapping): string[] {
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
export function pruned(mapping: Mapping): Mapping {
  const isEmpty = (value: Value): boolean => typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(mapping).filter(([, value]) => !isEmpty(value)));
}
