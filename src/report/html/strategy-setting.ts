import { stringify } from 'yaml';
import { nearestSpan } from '../../documents/document.ts';
import { positionAt } from '../../documents/source.ts';
import { listAt, textAt, valueAt } from '../../documents/values.ts';
import type { Loop } from '../../simulation/descheduler/outcome.ts';
import type { Setup } from '../../simulation/setup.ts';

/** Where a policy configures a loop's strategy, as `file:line`, and the args that it gives, as one line of YAML. */
export function strategySetting(
  setup: Setup,
  { strategy, profile }: Loop,
): { place: string; args: string } | undefined {
  for (const config of setup) {
    if (config.kind !== 'descheduler') continue;
    const { document, resolved } = config;
    const step = resolved.steps.find((each) => each.name === strategy && each.profile.name === profile);
    if (!step) continue;
    const entries = [...step.path.slice(0, 2), 'pluginConfig'];
    const index = listAt(document.value, entries).findIndex((entry) => textAt(entry, ['name']) === strategy);
    const path = [...entries, index, 'args'];
    const { line } = positionAt(document.source, nearestSpan(document, path).start);
    const args = valueAt(document.value, path);
    return {
      place: `${document.source.file}:${line}`,
      args: args ? stringify(args, { collectionStyle: 'flow', lineWidth: 0 }).replace(/\s+/g, ' ').trim() : '',
    };
  }
  return undefined;
}
