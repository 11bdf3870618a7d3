import type { PodEditor } from '../pod-editor.ts';

const ANNOTATION = 'stowage/added';

/**
 * What Stowage put into a manifest, so that it later takes out that and nothing else. It is kept in the manifest, so
 * it travels with it. Keys: `config` and `hash` (made only for presets), `volume.NAME`, and `dnsPolicy` with its old value.
 */
export type Ledger = Map<string, string>;

export function readLedger(manifest: PodEditor): Ledger {
  const entries = (manifest.annotation(ANNOTATION) ?? '').split(' ').filter(Boolean);
  return new Map(entries.map((entry) => entry.split('=')).map(([key = '', value = '']) => [key, value]));
}

export function writeLedger(manifest: PodEditor, ledger: Ledger): void {
  const entries = [...ledger].map(([key, value]) => (value ? `${key}=${value}` : key));
  manifest.annotate(ANNOTATION, entries.sort().join(' ') || undefined);
}
