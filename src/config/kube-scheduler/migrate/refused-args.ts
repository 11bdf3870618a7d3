// Args that one release has in its types, but refuses at start.
import type { Mapping, Path } from '../../../documents/document.ts';
import { listAt, mappingAt, textAt } from '../../../documents/values.ts';
import type { Gate } from '../../../kube/features.ts';
import { formatRelease } from '../../../kube/release.ts';
import { RATIO_MUST_MATCH_SINCE } from '../args/node-resources-fit.ts';
import { featuresFor } from '../releases.ts';
import { nameOf, type Move } from './move.ts';

/** Each needs one of its gates. */
const GATED_ARGS: readonly { plugin: string; field: string; gates: readonly Gate[] }[] = [
  { plugin: 'VolumeBinding', field: 'shape', gates: ['StorageCapacityScoring', 'VolumeCapacityPriority'] },
  { plugin: 'DynamicResources', field: 'bindingTimeout', gates: ['DRADeviceBindingConditions'] },
];

export function dropRefusedArgs(profile: Mapping, path: Path, { to, notes }: Move): void {
  const features = featuresFor(to);
  const release = formatRelease(to.release);
  for (const [index, config] of listAt(profile, ['pluginConfig']).entries()) {
    const args = mappingAt(config, ['args']);
    const at = [...path, 'pluginConfig', index, 'args'];
    const strategy = mappingAt(args, ['scoringStrategy']);
    const type = textAt(strategy, ['type']);
    const isUnused =
      nameOf(config) === 'NodeResourcesFit' &&
      strategy['requestedToCapacityRatio'] &&
      type !== 'RequestedToCapacityRatio';
    if (isUnused && to.release >= RATIO_MUST_MATCH_SINCE) {
      delete strategy['requestedToCapacityRatio'];
      const message = `requestedToCapacityRatio is removed: ${type} never used it, and ${release} refuses it`;
      notes.add(
        'changed',
        [...at, 'scoringStrategy', 'requestedToCapacityRatio'],
        message,
        'If the shape was meant to count, keep it and set type to RequestedToCapacityRatio.',
      );
    }
    for (const { plugin, field, gates } of GATED_ARGS) {
      if (nameOf(config) !== plugin || !args[field] || gates.some((gate) => features[gate])) continue;
      delete args[field];
      const message = `${field} is removed: ${release} refuses it while its feature gate is off`;
      notes.add('not-kept', [...at, field], message, 'If the scheduler has the gate on, give it with --feature-gates.');
    }
  }
}
