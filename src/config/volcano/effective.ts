import type { Mapping } from '../../documents/document.ts';
import type { ResolvedVolcano } from './resolved.ts';
import { switchesOf } from './switches.ts';

/** What runs, in the conf's own shape: each switch and argument has its value, and what is skipped is gone. */
export function effectiveConf(
  { release, actions, tiers }: ResolvedVolcano,
  metrics: Record<string, string> | undefined,
): Mapping {
  const hasAny = (values: Mapping): boolean => Object.keys(values).length > 0;
  const configurations = [...new Map(actions.map((action) => [action.name, { ...action }])).values()].filter((action) =>
    hasAny(action.arguments),
  );
  return {
    actions: actions.map(({ name }) => name).join(', '),
    tiers: tiers.map((tier) => ({
      plugins: tier.map((plugin) => ({
        name: plugin.name,
        ...Object.fromEntries(switchesOf(release).map(([step, { key }]) => [key, plugin.enabled.has(step)])),
        ...(hasAny(plugin.arguments) && { arguments: plugin.arguments }),
      })),
    })),
    ...(configurations.length > 0 && { configurations }),
    ...(metrics && { metrics }),
  };
}
