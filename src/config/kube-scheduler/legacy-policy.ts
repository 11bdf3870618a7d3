import type { Mapping } from '../../documents/document.ts';

/** The file of `--policy-config-file`. Other projects' policies have other apiVersions. */
export function isLegacyPolicy({ kind, apiVersion = 'v1' }: Mapping): boolean {
  return kind === 'Policy' && (apiVersion === 'v1' || apiVersion === 'kubescheduler.config.k8s.io/v1');
}
