import { printable } from '../base/text.ts';
import type { ApiModelConfig } from '../config/aks-engine/load.ts';
import type { FieldChange } from '../config/aks-engine/upgrade.ts';
import { section } from './lines.ts';
import { paint } from './style.ts';

/** What an upgrade does to each component, with the user's lost settings marked. */
export function formatComponents({ from, to, components }: NonNullable<ApiModelConfig['upgrade']>): string[] {
  const lines = components.flatMap(({ name, changes }) =>
    changes.length > 0
      ? [name, ...changes.map((change) => `  ${formatChange(change)}`)]
      : [paint('dim', `${name}: no change`)],
  );
  return section(`Components, upgraded from ${from} to ${to}`, lines);
}

function formatChange({ field, before, after, reset }: FieldChange): string {
  const text = printable(`${field}: ${before ?? '(none)'} → ${after ?? '(none)'}`);
  return reset ? `${text} ${paint(['bold', 'red'], '(your setting is reset)')}` : text;
}
