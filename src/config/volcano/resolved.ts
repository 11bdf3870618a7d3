import type { Mapping, Path } from '../../documents/document.ts';
import type { FeatureGates } from '../../kube/feature-gates.ts';
import type { Features } from '../../kube/features.ts';
import type { Release } from '../../kube/release.ts';
import type { SwitchName } from './switches.ts';

export interface ResolvedAction {
  name: string;
  /** Those that take effect, with the defaults. */
  arguments: Mapping;
}

export interface ResolvedPlugin extends ResolvedAction {
  /** The steps that this entry takes part in. */
  enabled: ReadonlySet<SwitchName>;
  /** Where the entry is written. */
  path: Path;
}

/** What vc-scheduler runs, without the names that it skips. */
export interface ResolvedVolcano {
  release: Release;
  featureGates: FeatureGates;
  /** Those of the Kubernetes plugins that it is built with. */
  features: Features;
  /** Where the usage and rescheduling plugins get each node's load. */
  metrics: Readonly<Record<string, string>>;
  actions: readonly ResolvedAction[];
  tiers: readonly (readonly ResolvedPlugin[])[];
}

/** The names in an argument such as `binpack.resources`. */
export function namesIn(list: unknown): string[] {
  return typeof list === 'string'
    ? list
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean)
    : [];
}

export function findPlugin({ tiers }: ResolvedVolcano, name: string): ResolvedPlugin | undefined {
  return tiers.flat().findLast((plugin) => plugin.name === name);
}
