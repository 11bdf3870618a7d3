// Reads the objects in a repository's files. It keeps no positions, which are slow to parse and seldom needed.
import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { isMapping, type Mapping } from '../../documents/document.ts';
import type { Source } from '../../documents/source.ts';
import { isOneJsonText } from '../../documents/split.ts';
import { hasPlaceholder } from '../../documents/template.ts';
import { listAt, mappingAt, textAt, valueAt } from '../../documents/values.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { JsonSplitter } from '../../snapshot/dump/json-splitter.ts';
import { DumpFault } from '../../snapshot/dump/splitter.ts';
import { YamlSplitter } from '../../snapshot/dump/yaml-splitter.ts';
import { normalizeObject } from '../../snapshot/normalize.ts';
import type { ObjectPlace } from '../../snapshot/read.ts';
import { JUDGED_KINDS } from './markers.ts';
import type { Subject } from './problem.ts';

export interface Manifest extends Subject {
  place: ObjectPlace;
  /** As it is written. Absent for the objects of `--add`. */
  raw?: Mapping;
  /** Absent for a kind that Stowage does not decode, and with a `fault`. */
  object?: KubeObject;
  fault?: InputError;
  /** It holds only some of an object's fields, as a Kustomize patch does. */
  isPatch?: boolean;
}

const CHUNK_BYTES = 1 << 20;

export function manifestsIn(source: Source): Manifest[] {
  const manifests: Manifest[] = [];
  let isTemplate: boolean | undefined;
  forEachMapping(source, (value, line) => {
    const manifest = manifestOf(value, { file: source.file, line });
    if (manifest?.fault && (isTemplate ??= hasPlaceholder(source.text))) return;
    if (manifest) manifests.push(manifest);
  });
  return manifests;
}

/** A file's documents and their items, as far as it is YAML or JSON. Other people's broken YAML is not ours to report. */
export function forEachMapping(source: Source, visit: (value: Mapping, line: number) => void): void {
  const take = (value: unknown, line: number): void => {
    if (!isMapping(value)) return;
    if (Array.isArray(value['items'])) value['items'].forEach((item) => take(item, line));
    else visit(value, line);
  };
  const text = source.text.replace(/^\uFEFF/, '');
  const Splitter = isOneJsonText(text) && /^\s*(\[\s*)?\{\s*"/.test(text) ? JsonSplitter : YamlSplitter;
  const splitter = new Splitter({ beginItems() {}, item: take, document: take });
  const bytes = Buffer.from(text);
  try {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
      splitter.push(bytes.subarray(start, start + CHUNK_BYTES));
    splitter.end();
  } catch (error) {
    if (!(error instanceof DumpFault)) throw error;
  }
}

/** Whether there are rules for it. Other projects have a Job or a Queue too. */
export function isJudged({ kind, object, fault }: Manifest): boolean {
  return (object ?? fault) !== undefined && (JUDGED_KINDS.includes(kind) || kind === 'VolcanoJob');
}

function manifestOf(raw: Mapping, place: ObjectPlace): Manifest | undefined {
  if (/^kustomization\.ya?ml$/i.test(path.basename(place.file))) return { kind: 'Kustomization', name: '', place, raw };
  const kind = textAt(raw, ['kind']);
  if (!kind || !textAt(raw, ['apiVersion']) || !isMapping(raw['metadata'])) return undefined;
  // In a dump, a controller's template stands for its pods, which are most of the file.
  const isOwned = listAt(raw, ['metadata', 'ownerReferences']).some((owner) => valueAt(owner, ['controller']) === true);
  if (isOwned && /^(Pod|ReplicaSet|Job)$/.test(kind)) return undefined;
  const namespace = textAt(raw, ['metadata', 'namespace']) || undefined;
  const name = textAt(raw, ['metadata', 'name']) || textAt(raw, ['metadata', 'generateName']);
  const written = { kind, name, namespace, place, raw, isPatch: isPatch(raw) };
  try {
    const object = normalizeObject(raw);
    return object
      ? { ...written, kind: object.kind, namespace: object.metadata.namespace, object }
      : { ...written, raw: withoutBulk(raw) };
  } catch (error) {
    if (error instanceof InputError) return { ...written, fault: error };
    throw error;
  }
}

/** A bundle's ConfigMaps and CRDs are most of its size, and no rule reads them. */
function withoutBulk(raw: Mapping): Mapping | undefined {
  return /^(ConfigMap|Secret|CustomResourceDefinition)$/.test(textAt(raw, ['kind'])) ? undefined : raw;
}

/** The path of the pod spec in a written workload. */
export function podSpecPath(kind: string): string[] {
  if (kind === 'Pod') return ['spec'];
  return kind === 'CronJob' ? ['spec', 'jobTemplate', 'spec', 'template', 'spec'] : ['spec', 'template', 'spec'];
}

function isPatch(raw: Mapping): boolean {
  const kind = textAt(raw, ['kind']);
  const spec = mappingAt(raw, ['spec']);
  if ('$patch' in raw) return true;
  if (kind === 'PodDisruptionBudget') return !('selector' in spec);
  if (kind === 'PersistentVolumeClaim') return !('accessModes' in spec);
  if (!/^(Pod|Deployment|Job|CronJob|ReplicationController)$|Set$/.test(kind) || 'tasks' in spec) return false;
  const containers = listAt(raw, [...podSpecPath(kind), 'containers']);
  const lacksSelector = /^Deployment$|Set$/.test(kind) && !('selector' in spec);
  return lacksSelector || containers.length === 0 || containers.some((each) => !textAt(each, ['image']));
}
