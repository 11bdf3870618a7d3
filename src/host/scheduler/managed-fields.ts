import type { PodEditor } from '../pod-editor.ts';

const ANNOTATION = 'stowage/added';

/**
 * The parts of a manifest that Stowage added, so that it later removes those and nothing else. The list is an annotation
 * of the manifest. Its keys:
 * - `volume.NAME`: a volume and its mount.
 * - `dnsPolicy`: the value is the policy that it replaced.
 * - `config`, `hash`: the config file and the hash annotation, when they exist only because of a preset.
 */
export type ManagedFields = Map<string, string>;

export function readManagedFields(manifest: PodEditor): ManagedFields {
  const entries = (manifest.annotation(ANNOTATION) ?? '').split(' ').filter(Boolean);
  return new Map(entries.map((entry) => entry.split('=')).map(([key = '', value = '']) => [key, value]));
}

export function writeManagedFields(manifest: PodEditor, managedFields: ManagedFields): void {
  const entries = [...managedFields].map(([key, value]) => (value ? `${key}=${value}` : key));
  manifest.annotate(ANNOTATION, entries.sort().join(' ') || undefined);
}
