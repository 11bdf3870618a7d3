import { closest } from '../../../base/suggest.ts';
import type { LoadedConfig } from '../../../config/programs.ts';
import type { FoundConfig } from '../../../documents/unwrap/found.ts';
import { listAt, textAt } from '../../../documents/values.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../../kube/objects/pod.ts';
import type { Inventory } from '../inventory.ts';
import { podSpecPath } from '../manifests.ts';
import type { ObjectProblem } from '../problem.ts';
import type { Workload } from '../workloads.ts';

const VOLCANO = 'volcano';

/** Schedulers that a provider or a chart installs, so that a repository need hold no config for them. */
const INSTALLED =
  /^(volcano|yunikorn|stork|linstor|gke\.io\/.*|(kai|runai|koord|hami|fargate|topolvm|storageos|tidb|scheduler-plugins)-scheduler)$/;

/** What people take the default scheduler's name to be. */
const MISTAKEN_FOR_DEFAULT = ['default', 'kube-scheduler'];

export function checkSchedulerNames(
  workloads: readonly Workload[],
  inventory: Inventory,
  configs: readonly LoadedConfig[],
  found: readonly FoundConfig[],
): ObjectProblem[] {
  const named = workloads.map(schedulerOf).filter(({ name }) => name !== DEFAULT_SCHEDULER_NAME);
  if (named.length === 0) return [];
  const { cluster } = inventory;
  const served = servedNames(inventory, configs, found);
  const hasProfiles = found.some(({ program }) => program === 'kube-scheduler');
  const verdicts = new Map<string, string | undefined>();
  const hintFor = (name: string): string | undefined => {
    if (served.has(name)) return undefined;
    if (cluster ? isDeployed(name, served, inventory) : INSTALLED.test(name)) return undefined;
    const meant = MISTAKEN_FOR_DEFAULT.includes(name) ? DEFAULT_SCHEDULER_NAME : closest(name, [...served, VOLCANO]);
    if (meant && meant !== name) return `Did you mean ${meant}?`;
    if (!cluster && !hasProfiles) return undefined;
    return `Use one of ${[...served].join(', ')}; or add a profile of that name; or give that scheduler's config too.`;
  };
  return named.flatMap(({ name, ...where }) => {
    if (!verdicts.has(name)) verdicts.set(name, hintFor(name));
    const hint = verdicts.get(name);
    const evidence = cluster
      ? 'no config given serves it and it has placed no pod'
      : 'no config in these files serves it';
    const message = `schedulerName is ${name}, but ${evidence}; without such a scheduler its pods stay pending, with no event`;
    return hint ? { rule: 'unknown-scheduler', ...where, message, hint } : [];
  });
}

function schedulerOf({
  subject,
  object,
  spec,
  path,
}: Workload): Pick<ObjectProblem, 'subject' | 'path'> & { name: string } {
  if (object?.kind === 'VolcanoJob' && object.spec.schedulerName && path[2] === 0)
    return { subject, name: object.spec.schedulerName, path: ['spec', 'schedulerName'] };
  const name = spec.nodeName ? undefined : spec.schedulerName;
  return { subject, name: name || DEFAULT_SCHEDULER_NAME, path: [...path, 'schedulerName'] };
}

function servedNames(
  { cluster, manifests }: Inventory,
  configs: readonly LoadedConfig[],
  found: readonly FoundConfig[],
): Set<string> {
  const names = new Set([DEFAULT_SCHEDULER_NAME]);
  for (const { document } of [...configs, ...found])
    for (const profile of listAt(document.value, ['profiles'])) names.add(textAt(profile, ['schedulerName']));
  const hasVolcano =
    configs.some(({ kind }) => kind === 'volcano') ||
    found.some(({ program }) => program === 'volcano') ||
    cluster?.objects.count('Queue');
  if (hasVolcano) names.add(VOLCANO);
  for (const { kind, raw } of manifests) {
    const containers = JSON.stringify(listAt(raw, [...podSpecPath(kind), 'containers']));
    for (const [, name] of containers.matchAll(/--scheduler[-_]name(?:=|","| )([\w./-]+)/g)) names.add(name!);
  }
  for (const pod of cluster?.pods.values() ?? []) if (pod.node) names.add(pod.schedulerName);
  names.delete('');
  return names;
}

/** A scheduler that has placed nothing yet still shows in the name of its own workload. */
function isDeployed(name: string, served: ReadonlySet<string>, inventory: Inventory): boolean {
  if (name.startsWith('gke.io/') || name === 'fargate-scheduler') return true;
  if (MISTAKEN_FOR_DEFAULT.includes(name)) return false;
  return inventory
    .workloads()
    .some(
      ({ subject, spec }) =>
        spec.schedulerName !== name &&
        `-${subject.name}-`.includes(`-${name}-`) &&
        /sched/.test(subject.name) &&
        !served.has(subject.name),
    );
}
