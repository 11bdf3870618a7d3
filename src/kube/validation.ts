import type { LabelSelector, NodeSelectorTerm, SelectorRequirement } from './objects/meta.ts';
import { parseInt64 } from './selectors.ts';

/** What is wrong with a selector, and where inside it. */
export interface SelectorFault {
  path: (string | number)[];
  message: string;
}

const NAME = /^[a-z\d]([-\w.]*[a-z\d])?$/i;
const DNS_SUBDOMAIN = /^[a-z\d]([-a-z\d]*[a-z\d])?(\.[a-z\d]([-a-z\d]*[a-z\d])?)*$/;

export function isDnsSubdomain(text: string): boolean {
  return text.length <= 253 && DNS_SUBDOMAIN.test(text);
}

export function isDnsLabel(text: string): boolean {
  return text.length <= 63 && !text.includes('.') && DNS_SUBDOMAIN.test(text);
}

export function isLabelValue(text: string): boolean {
  return text === '' || (text.length <= 63 && NAME.test(text));
}

/** The form of label keys and resource names: `name` or `example.com/name`. */
export function isQualifiedName(text: string): boolean {
  const slash = text.indexOf('/');
  const name = text.slice(slash + 1);
  return name !== '' && isLabelValue(name) && (slash < 0 || isDnsSubdomain(text.slice(0, slash)));
}

/** A resource that Kubernetes itself defines. */
function isNativeResource(name: string): boolean {
  return !name.includes('/') || name.includes('kubernetes.io/');
}

/** A resource that a device plugin or an extender defines, such as `nvidia.com/gpu`. */
export function isExtendedResource(name: string): boolean {
  return !isNativeResource(name) && !name.startsWith('requests.') && isQualifiedName(`requests.${name}`);
}

/** A resource that cannot be overcommitted, so that a container's limit of it must equal its request. */
export function needsEqualLimit(name: string): boolean {
  return !isNativeResource(name) || name.startsWith('hugepages-');
}

/** Whether a container may request it. */
export function isContainerResource(name: string): boolean {
  if (!name.includes('/')) return /^(cpu|memory|ephemeral-storage|hugepages-.+)$/.test(name) && isQualifiedName(name);
  return isNativeResource(name) ? isQualifiedName(name) : isExtendedResource(name);
}

/** A resource that the scheduler counts besides CPU, memory, ephemeral storage and pods. */
export function isScalarResource(name: string): boolean {
  return isExtendedResource(name) || name.includes('kubernetes.io/') || /^(hugepages|attachable-volumes)-/.test(name);
}

const LABEL_OPERATORS = ['In', 'NotIn', 'Exists', 'DoesNotExist'];
const NODE_OPERATORS = [...LABEL_OPERATORS, 'Gt', 'Lt'];

/** Why Kubernetes could not turn this selector into a matcher; empty when it can. */
export function labelSelectorFaults(selector: LabelSelector): SelectorFault[] {
  return [
    ...Object.entries(selector.matchLabels ?? {}).flatMap(([key, value]) =>
      requirementFaults({ key, operator: 'In', values: [value] }, LABEL_OPERATORS).map(({ message }) => ({
        path: ['matchLabels', key],
        message,
      })),
    ),
    ...listFaults('matchExpressions', selector.matchExpressions, (each) => requirementFaults(each, LABEL_OPERATORS)),
  ];
}

/** Why the scheduler could not turn this term into a matcher; empty when it can. */
export function nodeSelectorTermFaults(term: NodeSelectorTerm): SelectorFault[] {
  return [
    ...listFaults('matchExpressions', term.matchExpressions, (each) => requirementFaults(each, NODE_OPERATORS)),
    ...listFaults('matchFields', term.matchFields, fieldFaults),
  ];
}

function listFaults(
  field: string,
  requirements: readonly SelectorRequirement[] | undefined,
  faultsOf: (requirement: SelectorRequirement) => SelectorFault[],
): SelectorFault[] {
  return (requirements ?? []).flatMap((requirement, index) =>
    faultsOf(requirement).map(({ path, message }) => ({ path: [field, index, ...path], message })),
  );
}

function requirementFaults({ key, operator, values = [] }: SelectorRequirement, operators: string[]): SelectorFault[] {
  const faults: SelectorFault[] = [];
  if (!isQualifiedName(key)) faults.push({ path: ['key'], message: `"${key}" is not a valid label key` });
  if (operators.includes(operator)) {
    const wanted = unmetValues(operator, values);
    if (wanted) faults.push({ path: ['values'], message: `the operator ${operator} takes ${wanted}` });
  } else {
    faults.push({ path: ['operator'], message: `the operator "${operator}" is not one of ${operators.join(', ')}` });
  }
  for (const [index, value] of values.entries()) {
    if (!isLabelValue(value))
      faults.push({ path: ['values', index], message: `"${value}" is not a valid label value` });
  }
  return faults;
}

function unmetValues(operator: string, values: readonly string[]): string | undefined {
  if (operator === 'In' || operator === 'NotIn') return values.length > 0 ? undefined : 'at least one value';
  if (operator === 'Gt' || operator === 'Lt') {
    return values.length === 1 && parseInt64(values[0]) !== undefined ? undefined : 'exactly one whole number';
  }
  return values.length === 0 ? undefined : 'no values';
}

function fieldFaults({ operator, values = [] }: SelectorRequirement): SelectorFault[] {
  if (operator !== 'In' && operator !== 'NotIn') {
    return [{ path: ['operator'], message: `the operator "${operator}" is not one of In, NotIn` }];
  }
  return values.length === 1 ? [] : [{ path: ['values'], message: 'a field selector takes exactly one value' }];
}
