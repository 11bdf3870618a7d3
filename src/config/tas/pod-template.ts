import { isMapping, type Path, type Value } from '../../documents/document.ts';
import { listAt, mappingAt } from '../../documents/values.ts';
import { TAS_POLICY_LABEL, TAS_RESOURCE } from '../../kube/objects/telemetry.ts';

/** Where a Pod, a workload and a CronJob keep their pod. */
const POD_PATHS: readonly Path[] = [[], ['spec', 'template'], ['spec', 'jobTemplate', 'spec', 'template']];

/** Where a manifest has each of the two things by which a pod opts in to TAS. */
export interface TasPod {
  label: Path | undefined;
  resource: Path | undefined;
}

/** Undefined unless the manifest describes a pod with at least one of the two. */
export function findTasPod(manifest: Value): TasPod | undefined {
  if (!isMapping(manifest) || typeof manifest['kind'] !== 'string') return undefined;
  const pod = POD_PATHS.find((path) => listAt(manifest, [...path, 'spec', 'containers']).length > 0);
  if (!pod) return undefined;
  const keyIn = (path: Path, key: string): Path | undefined =>
    Object.hasOwn(mappingAt(manifest, path), key) ? [...path, key] : undefined;

  const label = keyIn([...pod, 'metadata', 'labels'], TAS_POLICY_LABEL);
  const resource = ['containers', 'initContainers']
    .flatMap((list) => listAt(manifest, [...pod, 'spec', list]).map((_, index) => [...pod, 'spec', list, index]))
    .flatMap((container) =>
      ['limits', 'requests'].map((side) => keyIn([...container, 'resources', side], TAS_RESOURCE)),
    )
    .find(Boolean);
  return label || resource ? { label, resource } : undefined;
}
