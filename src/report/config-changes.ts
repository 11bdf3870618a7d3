import { groupBy } from '../base/collections.ts';
import { printable } from '../base/text.ts';
import { isMapping } from '../documents/document.ts';
import type { ConfigChange } from '../operations/config-changes.ts';
import { firstFew } from './lines.ts';
import { paint } from './style.ts';

const SHOWN = 6;
const WIDEST_VALUE = 70;

export function formatConfigChanges(changes: readonly ConfigChange[]): string[] {
  const ownerOf = ({ program, path }: ConfigChange): string =>
    path[0] === 'profiles' && path.length > 2 ? `profile ${path[1]}` : program;
  const groups = groupBy(changes, ownerOf);
  return firstFew([...groups.values()].flat(), SHOWN, (shown) =>
    shown.map((change) => {
      const { path, before, after } = change;
      const owner = ownerOf(change);
      const name = (owner === change.program ? path : path.slice(2)).join('.');
      const subject = printable(groups.size > 1 || owner !== 'profile default-scheduler' ? `${owner}: ${name}` : name);
      if (before === null) return `${paint('green', '+')} ${subject}: ${brief(after)}`;
      if (after === null) return `${paint('red', '-')} ${subject}: ${brief(before)}`;
      return `${paint('yellow', '~')} ${subject}: ${brief(before)} → ${brief(after)}`;
    }),
  );
}

function brief(value: unknown): string {
  const text = printable(flow(value).replace(/^\{(.*)\}$/s, '$1'));
  return text.length > WIDEST_VALUE ? `${text.slice(0, WIDEST_VALUE - 1)}…` : text;
}

function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (isMapping(value))
    return `{${Object.entries(value)
      .map(([key, item]) => `${key} ${flow(item)}`)
      .join(', ')}}`;
  return value === '' ? '""' : String(value);
}
