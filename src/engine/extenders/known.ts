import type { ResolvedExtender } from '../../config/kube-scheduler/resolved.ts';
import { CURRENT_NAMES, LEGACY_NAMES, type TopolvmNames } from '../../config/topolvm/names.ts';
import { TAS_RESOURCE } from '../../kube/objects/telemetry.ts';

export type KnownExtender = { kind: 'tas' } | { kind: 'topolvm'; names: TopolvmNames };

const BY_RESOURCE: ReadonlyMap<string, KnownExtender> = new Map<string, KnownExtender>([
  [TAS_RESOURCE, { kind: 'tas' }],
  [CURRENT_NAMES.resource, { kind: 'topolvm', names: CURRENT_NAMES }],
  [LEGACY_NAMES.resource, { kind: 'topolvm', names: LEGACY_NAMES }],
]);

/** Recognises an extender by its managed resource, since its address differs from cluster to cluster. */
export function recogniseExtender({ managedResources }: ResolvedExtender): KnownExtender | undefined {
  return managedResources.map(({ name }) => BY_RESOURCE.get(name)).find(Boolean);
}
