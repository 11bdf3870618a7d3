import type { Pod } from '../../cluster/pod.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import type { Finding } from '../../documents/finding.ts';
import { inFileOrder } from '../../documents/findings.ts';
import { silenceWarnings } from '../configs/silence.ts';
import type { LoadedScenario } from '../inputs/load-scenario.ts';
import { placeKey } from '../inputs/object-places.ts';

/**
 * What `check` would say of the objects of `--add`, and of the cluster's `pod`, less what comments silence.
 * Adds the files that the findings point into to `sources`.
 */
export async function workloadWarnings(
  { loaded: { cluster, places }, scenario, addedPlaces }: LoadedScenario,
  configs: readonly LoadedConfig[],
  sources: Map<string, string>,
  pod?: Pod,
): Promise<Finding[]> {
  if (scenario.add.length === 0 && !pod) return [];
  // What an operator would make of an added object is written nowhere.
  const written = scenario.add.filter((object) => addedPlaces.has(placeKey(object)));
  const manifests = written.map((object) => {
    const { name, namespace } = object.metadata;
    return { kind: object.kind, name, namespace, object, place: addedPlaces.of(placeKey(object))! };
  });
  const { lint } = await import('./lint.ts');
  const linted = lint({ manifests, cluster, places, judges: pod, configs });
  const findings = silenceWarnings(linted.findings, linted.sources);
  for (const { file } of findings) if (!sources.has(file)) sources.set(file, linted.sources.get(file)!);
  return inFileOrder(findings, sources);
}
