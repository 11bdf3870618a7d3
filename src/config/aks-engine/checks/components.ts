import { choiceHint } from '../../../base/suggest.ts';
import type { Path } from '../../../documents/document.ts';
import { parseDocuments } from '../../../documents/parse.ts';
import { sourceOf } from '../../../documents/source.ts';
import { listAt, textAt } from '../../../documents/values.ts';
import { parseQuantity } from '../../../kube/quantity.ts';
import { base64 } from '../../schema/scalars.ts';
import { decode } from '../../schema/schema.ts';
import { commandWords, componentNamed, resolveComponents } from '../components.ts';
import { COMPONENT_NAMES } from '../names.ts';
import type { Context } from '../rules.ts';
import { RESOURCE_FIELDS, SETTINGS, type Component, type Container } from '../schema.ts';

/** aks-engine runs this one's data once, and makes no static pod of it. */
const CLUSTER_INIT = 'cluster-init';

/** Checks the entries of `components` as they are written. */
export function checkComponents(context: Context): void {
  const { findings, cluster } = context;
  const listed = cluster.settings.components ?? [];
  const resolved = resolveComponents(cluster);
  for (const [index, component] of listed.entries()) {
    const { name = '', data } = component;
    const at = [...SETTINGS, 'components', index];
    if (name !== CLUSTER_INIT && !COMPONENT_NAMES.some((known) => known === name)) {
      const hint = choiceHint(name, COMPONENT_NAMES);
      findings.add('no-effect', [...at, 'name'], `"${name}" is not a component, so the entry does nothing`, hint);
    } else if (componentNamed(listed, name) !== component) {
      findings.add(
        'no-effect',
        [...at, 'name'],
        `${name} is listed again, and only its first entry counts`,
        'Merge them.',
      );
    } else if (data) checkData(component, at, resolved[index]?.enabled === true, context);
    else if (resolved[index]?.containers) checkSpec(component, at, context);
  }
}

function checkData(
  { name, data = '', containers, config }: Component,
  at: Path,
  isOn: boolean,
  { findings }: Context,
): void {
  if (decode(base64, findings.document, {}, { value: data, path: [] }).faults.length > 0) {
    const problem = {
      path: [...at, 'data'],
      message: `the data of ${name} is not base64`,
      hint: 'Encode the manifest with `base64 -w0`.',
    };
    return findings.report('invalid-data', { ...problem, severity: isOn ? 'error' : 'warning' });
  }
  if (name === CLUSTER_INIT || !isOn) return;
  const [{ value }] = parseDocuments(sourceOf('', Buffer.from(data, 'base64')));
  if (textAt(value, ['kind']) !== 'Pod' || listAt(value, ['spec', 'containers']).length === 0) {
    const message = `the data of ${name} is not a Pod with containers, so the kubelet runs nothing`;
    findings.add('not-a-pod', [...at, 'data'], message, 'Give the whole manifest, encoded once.');
  }
  if (containers?.length || Object.keys(config ?? {}).length > 0) {
    const message = `data is the whole manifest of ${name}, so its containers and config are dropped`;
    findings.add('no-effect', [...at, containers?.length ? 'containers' : 'config'], message, 'Keep one or the other.');
  }
}

function checkSpec({ name, containers = [], config }: Component, at: Path, context: Context): void {
  const { findings, cluster } = context;
  const own = containers.find((container) => container.name === name);
  for (const [index, container] of containers.entries()) {
    const path = [...at, 'containers', index];
    if (container === own) checkAmounts(container, path, context);
    else {
      const message = `the pod of ${name} has only the container of that name, so this one does not run`;
      findings.add('no-effect', [...path, 'name'], message, 'To add a container, give the whole manifest as data.');
    }
  }
  if (config?.['command'] && !cluster.isUpgrade && !commandWords(config['command'])) {
    const hint = `It goes between the brackets of a YAML list: write it like "\\"${name}\\", \\"--flag\\"".`;
    findings.add(
      'invalid-command',
      [...at, 'config', 'command'],
      `the command of ${name} is not a list of words`,
      hint,
    );
  }
}

function checkAmounts(container: Container, at: Path, { findings }: Context): void {
  const faults = amountFaults(container);
  for (const { field, message } of faults) {
    findings.add(
      'invalid-quantity',
      [...at, field],
      message,
      'Write amounts like 250m or 512Mi, each request within its limit.',
    );
  }
  const [first] = RESOURCE_FIELDS.find(([field]) => container[field]) ?? [];
  if (first === undefined || faults.length > 0) return;
  findings.report('no-effect', {
    path: [...at, first],
    message: `aks-engine does not put requests and limits into the pod of ${container.name}`,
    hint: '`stowage apply` does.',
    severity: 'info',
  });
}

export function amountFaults(container: Container): { field: string; message: string }[] {
  return RESOURCE_FIELDS.flatMap(([field, side, resource]) => {
    const text = container[field];
    if (!text) return [];
    const amount = parseQuantity(text);
    if (amount === undefined || amount < 0n) return [{ field, message: `${field} is not a quantity: "${text}"` }];
    const limit = side === 'requests' ? parseQuantity(container[`${resource}Limits`] ?? '') : undefined;
    return limit !== undefined && amount > limit ? [{ field, message: `${field} is above ${resource}Limits` }] : [];
  });
}
