// A scheduler waits for every one of its informers before it places a pod, so one missing permission stops it whole.
import path from 'node:path';
import { groupBy } from '../../../base/collections.ts';
import { parseDeschedulerRelease } from '../../../config/descheduler/releases.ts';
import { describeImage } from '../../../config/kube-scheduler/image.ts';
import type { Value } from '../../../documents/document.ts';
import { STANDARD_INPUT } from '../../../documents/source.ts';
import type { FoundConfig } from '../../../documents/unwrap/found.ts';
import { listAt, textAt, valueAt } from '../../../documents/values.ts';
import { parseImage } from '../../../kube/image.ts';
import type { Release } from '../../../kube/release.ts';
import { sourcesIn } from '../../configs/search-folder.ts';
import type { Inventory } from '../inventory.ts';
import { manifestsIn, podSpecPath, type Manifest } from '../manifests.ts';
import { titleOf, type ObjectProblem } from '../problem.ts';
import { grantsOf, type Permission } from './rbac.ts';

/** `since` is the program's minor version. */
type Need = Permission & { since?: number };

const watches = (group: string, resources: string[], since?: number): Need[] =>
  resources.map((resource) => ({ group, resource, verbs: ['list', 'watch'], since }));

const NODES_AND_PODS = watches('', ['nodes', 'pods']);

const DEFAULT_PLUGINS_NEED = [
  ...watches('', ['services', 'replicationcontrollers', 'persistentvolumes', 'persistentvolumeclaims']),
  ...watches('', ['namespaces'], 22),
  ...watches('apps', ['replicasets', 'statefulsets']),
  ...watches('policy', ['poddisruptionbudgets']),
  ...watches('storage.k8s.io', ['storageclasses', 'csinodes']),
  ...watches('storage.k8s.io', ['csidrivers', 'csistoragecapacities'], 21),
  ...watches('storage.k8s.io', ['volumeattachments'], 32),
];

const DEVICES_NEED = watches('resource.k8s.io', ['deviceclasses', 'resourceclaims', 'resourceslices'], 34);

const DESCHEDULER_NEEDS = [
  ...NODES_AND_PODS,
  ...watches('', ['namespaces']),
  ...watches('', ['persistentvolumeclaims'], 36),
  ...watches('scheduling.k8s.io', ['priorityclasses']),
  ...watches('policy', ['poddisruptionbudgets'], 32),
];

const VOLCANO_NEEDS = [...NODES_AND_PODS, ...watches('scheduling.volcano.sh', ['podgroups', 'queues'])];

const creates = (resource: string): Need => ({ group: '', resource, verbs: ['create'] });

interface Program {
  name: string;
  needs: Need[];
  /** Undefined if it is not known, and then only what every version needs is asked for. */
  version?: number;
}

export function checkPermissions(
  { manifests }: Inventory,
  found: readonly FoundConfig[],
  release?: Release,
): ObjectProblem[] {
  return manifests.flatMap((subject) => {
    const spec = valueAt(subject.raw, podSpecPath(subject.kind));
    const program = listAt(spec, ['containers']).flatMap((each) => programOf(each, spec, found, release) ?? [])[0];
    if (!program || subject.isPatch) return [];
    const account = textAt(spec, ['serviceAccountName']) || textAt(spec, ['serviceAccount']) || 'default';
    // The rest of its roles may be in a file that was not named.
    const lacks = missing(program, account, manifests) && missing(program, account, [...manifests, ...beside(subject)]);
    if (!lacks) return [];
    const { permissions, role } = lacks;
    const alike = [...groupBy(permissions, ({ group, verbs, name }) => `${group} ${verbs.join()} ${name}`).values()];
    const what = alike.map((each) => `${each[0]!.verbs.join(' or ')} ${each.map(nameOf).join(', ')}`).join('; ');
    const rules = alike.map((each) => {
      const resources = each.map(({ resource }) => resource).join(', ');
      return `{apiGroups: ["${each[0]!.group}"], resources: [${resources}], verbs: [${each[0]!.verbs.join(', ')}]}`;
    });
    const effect = program.name === 'the descheduler' ? 'evicts nothing' : 'places no pod';
    return {
      rule: 'missing-permission',
      subject,
      path: [...podSpecPath(subject.kind), 'serviceAccountName'],
      message: `the roles of its service account ${account} do not let it ${what}, so ${program.name} ${effect}`,
      hint: `Add to ${role ? titleOf(role) : 'a ClusterRole that is bound to it'}: ${rules.join(', ')}.`,
    };
  });
}

function nameOf({ resource, name, namespace }: Permission): string {
  return name ? `the lease ${namespace}/${name}` : resource;
}

function missing(
  { needs, version = 0 }: Program,
  account: string,
  manifests: readonly Manifest[],
): { permissions: Permission[]; role?: Manifest } | undefined {
  const grants = grantsOf(account, manifests);
  if (!grants) return undefined;
  const permissions = needs
    .filter(({ since = 0 }) => version >= since)
    .map((need) => ({ ...need, verbs: need.verbs.filter((verb) => !grants.allows(need, verb)) }))
    .filter(({ verbs }) => verbs.length > 0);
  return permissions.length > 0 ? { permissions, role: grants.role } : undefined;
}

function beside({ place: { file } }: Manifest): Manifest[] {
  if (file === STANDARD_INPUT) return [];
  return sourcesIn(path.dirname(file)).flatMap((source) => (source.text.includes('Role') ? manifestsIn(source) : []));
}

/** Undefined for any other program, and for one that has credentials other than its pod's. */
function programOf(
  container: Value,
  spec: Value | undefined,
  found: readonly FoundConfig[],
  release?: Release,
): Program | undefined {
  const image = textAt(container, ['image']);
  const words = [...listAt(container, ['command']), ...listAt(container, ['args'])]
    .filter((each) => typeof each === 'string')
    .join(' ');
  const runs = (binary: string): boolean =>
    parseImage(image).name === binary || new RegExp(`(^|/)${binary}(\\s|$)`).test(words);
  if (/--kubeconfig\b/.test(words)) return undefined;
  if (runs('vc-scheduler')) return { name: 'vc-scheduler', needs: [...VOLCANO_NEEDS, creates('pods/binding')] };
  if (runs('descheduler')) {
    const needs = /--dry-run(?!=false)/.test(words)
      ? DESCHEDULER_NEEDS
      : [...DESCHEDULER_NEEDS, creates('pods/eviction')];
    return { name: 'the descheduler', needs, version: parseDeschedulerRelease(parseImage(image).tag)?.minor };
  }
  if (!runs('kube-scheduler')) return undefined;

  const mounted = listAt(spec, ['volumes']).map((volume) => textAt(volume, ['configMap', 'name']));
  const config = found.find(
    ({ program, configMap }) => program === 'kube-scheduler' && configMap && mounted.includes(configMap.name),
  )?.document.value;
  if (textAt(config, ['clientConnection', 'kubeconfig'])) return undefined;
  const profiles = listAt(config, ['profiles']);
  const dropsPlugins =
    profiles.length > 0 && profiles.every((each) => listAt(each, ['plugins', 'multiPoint', 'disabled']).length > 0);
  const needs = [
    ...NODES_AND_PODS,
    ...(dropsPlugins ? [] : DEFAULT_PLUGINS_NEED),
    ...(dropsPlugins || /DynamicResourceAllocation=false/.test(words) ? [] : DEVICES_NEED),
    // An extender may bind in its place.
    ...(listAt(config, ['extenders']).some((each) => textAt(each, ['bindVerb'])) ? [] : [creates('pods/binding')]),
    ...(config === undefined && /--config\b/.test(words) ? [] : leaseOf(config, words)),
  ];
  return { name: 'kube-scheduler', needs, version: describeImage(image).release ?? release };
}

/** The flags override the config. */
function leaseOf(config: Value | undefined, words: string): Need[] {
  const flag = (name: string): string | undefined => new RegExp(`--leader-elect-${name}[= ](\\S+)`).exec(words)?.[1];
  const elects = /--leader-elect(?:=(\S+))?(?:\s|$)/.exec(words);
  const isOff = elects ? /^(f|0)/i.test(elects[1] ?? '') : valueAt(config, ['leaderElection', 'leaderElect']) === false;
  const lock = flag('resource-lock') ?? textAt(config, ['leaderElection', 'resourceLock']);
  if (isOff || (lock && !lock.endsWith('leases'))) return [];
  const name = flag('resource-name') ?? (textAt(config, ['leaderElection', 'resourceName']) || 'kube-scheduler');
  const namespace =
    flag('resource-namespace') ?? (textAt(config, ['leaderElection', 'resourceNamespace']) || 'kube-system');
  return [
    {
      group: 'coordination.k8s.io',
      resource: 'leases',
      verbs: ['get', 'create', 'update'],
      name,
      namespace,
      since: 20,
    },
  ];
}
