// What the roles in a repository grant to a service account.
import type { Value } from '../../../documents/document.ts';
import { listAt, textAt, valueAt } from '../../../documents/values.ts';
import type { Manifest } from '../manifests.ts';

export interface Permission {
  group: string;
  resource: string;
  verbs: readonly string[];
  /** Both absent for what is needed across the cluster. */
  namespace?: string;
  name?: string;
}

type Allows = (permission: Permission, verb: string) => boolean;

/** The built-in roles that schedulers are bound to, as far as their needs go. Each follows its cluster's release. */
const BUILT_IN = new Map<string, Allows>([
  [
    'system:kube-scheduler',
    ({ resource, name }, verb) =>
      resource === 'leases'
        ? verb === 'create' || name === 'kube-scheduler'
        : !/^(storageclasses|priorityclasses|pods\/eviction)$/.test(resource),
  ],
  ['system:volume-scheduler', ({ resource }) => /^(storageclasses|persistentvolume(claim)?s)$/.test(resource)],
  ['system:auth-delegator', () => false],
  ['extension-apiserver-authentication-reader', () => false],
]);

export interface Grants {
  /** The account's own ClusterRole, where a rule could be added. */
  role?: Manifest;
  allows: Allows;
}

/** Undefined unless the files bind the account to a ClusterRole, and show all that each of its roles grants. */
export function grantsOf(account: string, manifests: readonly Manifest[]): Grants | undefined {
  const bindings = manifests.filter(
    ({ kind, raw }) => kind.endsWith('RoleBinding') && listAt(raw, ['subjects']).some((each) => covers(each, account)),
  );
  const isOwn = ({ kind, raw }: Manifest): boolean =>
    kind === 'ClusterRoleBinding' &&
    listAt(raw, ['subjects']).some((each) => textAt(each, ['kind']) !== 'Group' && covers(each, account));
  if (!bindings.some(isOwn)) return undefined;
  const grants: Allows[] = [];
  let role: Manifest | undefined;
  for (const binding of bindings) {
    const [kind, name] = ['kind', 'name'].map((key) => textAt(binding.raw, ['roleRef', key]));
    const roles = manifests.filter((each) => each.kind === kind && each.name === name);
    const builtIn = BUILT_IN.get(name!);
    if (!builtIn && (roles.length === 0 || roles.some(({ raw }) => valueAt(raw, ['aggregationRule']))))
      return undefined;
    if (isOwn(binding)) role ??= roles[0];
    const rules = roles.flatMap(({ raw }) => listAt(raw, ['rules']));
    grants.push((permission, verb) => {
      const isInScope =
        binding.kind === 'ClusterRoleBinding' ||
        (permission.namespace !== undefined && permission.namespace === (binding.namespace ?? permission.namespace));
      return isInScope && (!!builtIn?.(permission, verb) || rules.some((rule) => ruleAllows(rule, permission, verb)));
    });
  }
  return { role, allows: (permission, verb) => grants.some((allows) => allows(permission, verb)) };
}

/** Kustomize and Helm set namespaces later, so only the account's name is compared. */
function covers(subject: Value, account: string): boolean {
  const name = textAt(subject, ['name']);
  if (textAt(subject, ['kind']) === 'Group') return /^system:(authenticated|serviceaccounts)/.test(name);
  return name === account || (name.startsWith('system:serviceaccount:') && name.endsWith(`:${account}`));
}

function ruleAllows(rule: Value, { group, resource, name }: Permission, verb: string): boolean {
  const has = (field: string, ...wanted: string[]): boolean =>
    listAt(rule, [field]).some((each) => each === '*' || wanted.includes(each as string));
  const names = listAt(rule, ['resourceNames']);
  // A request to create names no object.
  const isNamed = names.length === 0 || (verb !== 'create' && name !== undefined && names.includes(name));
  return (
    has('apiGroups', group) &&
    has('resources', resource, resource.replace(/^.*\//, '*/')) &&
    has('verbs', verb) &&
    isNamed
  );
}
