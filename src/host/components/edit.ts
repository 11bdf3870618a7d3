import path from 'node:path';
import { amountFaults } from '../../config/aks-engine/checks/components.ts';
import { componentPath } from '../../config/aks-engine/checks/images.ts';
import { modelVersion, type DefaultedModel } from '../../config/aks-engine/cluster.ts';
import { componentNamed } from '../../config/aks-engine/components.ts';
import { FLAG_RULES } from '../../config/aks-engine/flags.ts';
import type { ApiModelConfig } from '../../config/aks-engine/load.ts';
import { isCore, type ComponentName } from '../../config/aks-engine/names.ts';
import { podShape } from '../../config/aks-engine/pods.ts';
import { ModelFindings } from '../../config/aks-engine/rules.ts';
import { PROFILE, RESOURCE_FIELDS, SETTINGS, type Component } from '../../config/aks-engine/schema.ts';
import type { Finding } from '../../documents/finding.ts';
import { sourceOf } from '../../documents/source.ts';
import { valueAt } from '../../documents/values.ts';
import type { Draft } from '../draft.ts';
import { readText } from '../files.ts';
import { findContainer, MANIFESTS_FOLDER, parseStaticPod, podsIn, staticPodAt, tryStaticPod } from '../static-pod.ts';
import { filesRead, generateManifest, missingFlags } from './generate.ts';
import { COMPONENT_RULES, type Notes } from './rules.ts';
import { checkSkew, type ImageChange } from './skew.ts';
import { updateManifest } from './update.ts';

/** The API server goes first, as no component may be newer than it. The last two have no health endpoint to wait for. */
const ORDER: { name: ComponentName; isGated: boolean }[] = [
  { name: 'kube-apiserver', isGated: true },
  { name: 'kube-controller-manager', isGated: true },
  { name: 'cloud-controller-manager', isGated: true },
  { name: 'kube-scheduler', isGated: true },
  { name: 'kube-addon-manager', isGated: false },
  { name: 'azure-kms-provider', isGated: false },
];

const NEW_MANIFEST = { newMode: 0o600 };

export interface ComponentsRequest {
  /** Allows a move by more than one minor release, or ahead of the API server. */
  force?: boolean;
  /** The scheduler's manifest, where it is not the usual one. */
  manifest?: string;
  /** An upgrade's target was named, so the model's own version plays no part. */
  hasTarget: boolean;
}

export interface ComponentsEdit {
  findings: Finding[];
  changesMinor: boolean;
  /** The manifest of each component, whether or not it changes. */
  manifests: Map<ComponentName, string>;
}

/** Writes an apimodel's components into the draft, a stage each. Asked twice, it changes nothing. */
export function editComponents(draft: Draft, model: ApiModelConfig, request: ComponentsRequest): ComponentsEdit {
  const { cluster, effective, document } = model;
  const notes: Notes = new ModelFindings(document, COMPONENT_RULES);
  if (!request.hasTarget && modelVersion(cluster.model) === undefined) {
    const message = `the host would get ${cluster.version}, which is not the version that the model names`;
    notes.add('unusable', PROFILE, message, 'Name a version that aks-engine knows.');
  }

  const images: ImageChange[] = [];
  const manifests = new Map<ComponentName, string>();
  for (const { name, isGated } of ORDER) {
    const file = (name === 'kube-scheduler' && request.manifest) || findManifest(draft, name, cluster);
    manifests.set(name, file);
    const from = imageIn(draft, file, name);
    editComponent({ draft, file, name, cluster, notes }, componentNamed(effective.components, name) ?? {});
    const to = imageIn(draft, file, name);
    if (isCore(name) && from !== undefined && to !== undefined) images.push({ name, from, to });
    draft.endStage(isGated ? file : undefined);
  }
  const changesMinor = checkSkew(images, cluster, request.force ?? false, notes);
  return { findings: notes.list, changesMinor, manifests };
}

/** aks-engine's file, unless it is missing and another in the folder has a pod of the component's name. */
function findManifest(draft: Draft, name: ComponentName, cluster: DefaultedModel): string {
  const usual = path.posix.join(MANIFESTS_FOLDER, podShape(name, cluster).file);
  if (draft.kindOf(usual)) return usual;
  return podsIn(draft, MANIFESTS_FOLDER).find(({ staticPod }) => staticPod.pod.metadata.name === name)?.file ?? usual;
}

function imageIn(draft: Draft, file: string, name: ComponentName): string | undefined {
  const containers = staticPodAt(draft, file)?.pod.spec.containers ?? [];
  return containers[Math.max(0, findContainer(containers, name))]?.image ?? undefined;
}

/** A component, and the manifest that it goes into. */
interface Target {
  draft: Draft;
  file: string;
  name: ComponentName;
  cluster: DefaultedModel;
  notes: Notes;
}

function editComponent(target: Target, component: Component): void {
  const { draft, file, name, cluster, notes } = target;
  if (!component.enabled) return removeManifest(target);
  if (component.data) return writeAsGiven(target, Buffer.from(component.data, 'base64'));
  const existing = readText(draft, file);
  if (existing === undefined && !canGenerate(target)) return;
  const text = existing
    ? updateManifest(existing, name, component, cluster, notes)
    : generateManifest(name, component, cluster);
  if (text === existing?.text) return;
  draft.write(file, text, NEW_MANIFEST);
  checkAmounts(target, text);
}

function removeManifest({ draft, file, name, cluster, notes }: Target): void {
  if (draft.read(file) === undefined) return;
  const message = `${name} is disabled, so ${draft.nameOf(file)} is removed`;
  notes.add('removed', [...componentPath(name, cluster), 'enabled'], message, 'To keep it, enable it.');
  draft.remove(file);
}

/** A manifest that the kubelet would pass over is refused, unless the host has it already. */
function writeAsGiven({ draft, file, name, cluster, notes }: Target, bytes: Buffer): void {
  if (draft.read(file)?.bytes.equals(bytes)) return;
  if (tryStaticPod(() => sourceOf(file, bytes))) return draft.write(file, bytes, NEW_MANIFEST);
  const message = `the host would be left without ${name}: its data is not a Pod that the kubelet would run`;
  const hint = 'Give a whole manifest, with a name for the pod and for each container.';
  notes.add('unusable', [...componentPath(name, cluster), 'data'], message, hint);
}

/** A limit from the model must also cover a request that the manifest has of its own. */
function checkAmounts({ file, name, cluster, notes }: Target, text: string): void {
  const pod = parseStaticPod({ file, text }, name);
  const amounts = RESOURCE_FIELDS.map(([field, side, resource]) => {
    const amount = valueAt(pod.document.value, [...pod.at, 'resources', side, resource]) ?? '';
    return [field, typeof amount === 'object' ? '' : String(amount)] as const;
  });
  const at = [...componentPath(name, cluster), 'containers'];
  for (const { message } of amountFaults(Object.fromEntries(amounts))) {
    notes.add('unusable', at, `the pod of ${name} would be refused: ${message}`, 'Correct the amount.');
  }
}

function canGenerate({ draft, name, cluster, notes }: Target): boolean {
  const field = FLAG_RULES[name]?.field;
  const at = field ? [...SETTINGS, field] : componentPath(name, cluster);
  const flags = missingFlags(name, cluster);
  if (flags.length > 0) {
    const message = `the host has no manifest for ${name}, and none is written: ${field} lacks ${flags.join(', ')}`;
    notes.add('not-generated', at, message, 'Add them, or use the apimodel.json that aks-engine generated.');
    return false;
  }
  const files = filesRead(name, cluster).filter((file) => draft.kindOf(file) === undefined);
  if (files.length === 0) return true;
  // On a host that is in service, only a health gate would notice that the pod cannot start.
  const isInService = podsIn(draft.host, MANIFESTS_FOLDER).length > 0;
  const isWritten = !isInService || ORDER.some((step) => step.name === name && step.isGated);
  const outcome = isWritten ? `the new ${name} needs` : `no manifest is written for ${name}: it needs`;
  const hint = `Put them there first, or disable ${name} in components.`;
  notes.add(
    isWritten ? 'missing-file' : 'not-generated',
    at,
    `${outcome} ${files.join(', ')}, which the host lacks`,
    hint,
  );
  return isWritten;
}
