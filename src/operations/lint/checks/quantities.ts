// Quantities that the API server accepts, and that are off by a factor of a million or more.
import type { Path } from '../../../documents/document.ts';
import type { ResourceList } from '../../../kube/objects/meta.ts';
import type { ResourceRequirements } from '../../../kube/objects/pod.ts';
import { isMeasuredInBytes } from '../../../kube/quantity.ts';
import type { Inventory } from '../inventory.ts';
import type { ObjectProblem, Subject } from '../problem.ts';
import type { Workload } from '../workloads.ts';

/** Nothing runs in less. The API server itself writes 0.1Gi as 107374182400m, which is well over it. */
const LEAST_BYTES = 2 ** 17;

type Lists = [path: Path, list: ResourceList | undefined][];

export function checkQuantities(workloads: readonly Workload[], inventory: Inventory): ObjectProblem[] {
  const judged = <Entry extends { isJudged: boolean }>(entries: Entry[]): Entry[] =>
    entries.filter((each) => each.isJudged);
  return [
    ...workloads.flatMap((workload) => problemsIn(workload.subject, listsOf(workload))),
    ...judged(inventory.list('PersistentVolumeClaim')).flatMap(({ subject, object }) =>
      problemsIn(subject, requirements(['spec'], object.spec.resources)),
    ),
    ...judged(inventory.list('ResourceQuota')).flatMap(({ subject, object }) =>
      problemsIn(subject, [[['spec', 'hard'], object.spec?.hard]]),
    ),
    ...judged(inventory.list('LimitRange')).flatMap(({ subject, object }) =>
      (object.spec?.limits ?? []).flatMap((limit, index) => {
        const fields = ['max', 'default', 'defaultRequest'] as const;
        return problemsIn(
          subject,
          fields.map((field) => [['spec', 'limits', index, field], limit[field]]),
          true,
        );
      }),
    ),
    ...judged(inventory.list('Queue')).flatMap(({ subject, object: { spec } }) =>
      problemsIn(subject, [
        [['spec', 'capability'], spec.capability],
        [['spec', 'deserved'], spec.deserved],
        [['spec', 'guarantee', 'resource'], spec.guarantee?.resource],
      ]),
    ),
  ];
}

function listsOf({ spec, path, object }: Workload): Lists {
  const claims = object?.kind === 'StatefulSet' ? (object.spec.volumeClaimTemplates ?? []) : [];
  return [
    ...(['initContainers', 'containers'] as const).flatMap((field) =>
      (spec[field] ?? []).flatMap(({ resources }, index) => requirements([...path, field, index], resources)),
    ),
    ...requirements(path, spec.resources),
    ...claims.flatMap((claim, index) =>
      requirements(['spec', 'volumeClaimTemplates', index, 'spec'], claim.spec.resources),
    ),
  ];
}

/** A request that equals its limit may be only its default, so the limit stands for both. */
function requirements(path: Path, { requests = {}, limits }: ResourceRequirements = {}): Lists {
  const own = Object.entries(requests).filter(([name, amount]) => limits?.[name] !== amount);
  return [
    [[...path, 'resources', 'limits'], limits],
    [[...path, 'resources', 'requests'], Object.fromEntries(own)],
  ];
}

/** With `inherits`, a list takes its defaults from those before it, so a value is reported once. */
function problemsIn(subject: Subject, lists: Lists, inherits = false): ObjectProblem[] {
  return lists.flatMap(([path, list = {}], index) =>
    Object.entries(list).flatMap(([name, amount]) => {
      const fault = faultOf(name.replace(/^(requests|limits)\./, ''), amount);
      if (!fault || (inherits && lists[index - 1]?.[1]?.[name] === amount)) return [];
      return {
        rule: 'quantity-unit',
        subject,
        path: [...path, name],
        message: `${name}: ${amount} ${fault.cause}`,
        hint: fault.hint,
      };
    }),
  );
}

function faultOf(resource: string, amount: string): { cause: string; hint: string } | undefined {
  const [, digits, suffix] = /^(\d+(?:\.\d+)?)(m|[MG]i?|)$/.exec(amount) ?? [];
  const number = Number(digits);
  if (!number) return undefined;
  if (resource === 'cpu') {
    if (!/^[MG]/.test(suffix!)) return undefined;
    const meant = suffix!.startsWith('M') ? `${digits}m` : digits;
    return { cause: `is ${suffix!.startsWith('M') ? 'millions' : 'billions'} of CPUs`, hint: `Did you mean ${meant}?` };
  }
  if (!isMeasuredInBytes(resource)) return undefined;
  if (suffix === 'm' && number / 1000 < LEAST_BYTES)
    return { cause: `is ${number / 1000} bytes, since m means a thousandth`, hint: `Did you mean ${digits}Mi?` };
  // One byte is how people ask for the least there is.
  if (suffix !== '' || number === 1 || number >= LEAST_BYTES) return undefined;
  return {
    cause: `has no unit, so it is ${digits} bytes`,
    hint: `Did you mean ${digits}${number < 64 ? 'Gi' : 'Mi'}?`,
  };
}
