import { groupBy } from '../base/collections.ts';
import { printable } from '../base/text.ts';
import { isMapping } from '../documents/document.ts';
import { DEFAULT_SCHEDULER_NAME } from '../kube/objects/pod.ts';
import type { ConfigChange } from '../operations/plans/config-changes.ts';
import { firstFew } from './lines.ts';
import { paint } from './style.ts';

const SHOWN = 6;
const WIDEST_VALUE = 70;

/** A setting and its values in words; a side on which it is not set has none. */
interface DescribedChange {
  subject: string;
  before: string | undefined;
  after: string | undefined;
}

export function formatConfigChanges(changes: readonly ConfigChange[]): string[] {
  return firstFew(describeChanges(changes), SHOWN, (shown) =>
    shown.map(({ subject, before, after }) => {
      if (before === undefined) return `${paint('green', '+')} ${subject}: ${brief(after)}`;
      if (after === undefined) return `${paint('red', '-')} ${subject}: ${brief(before)}`;
      return `${paint('yellow', '~')} ${subject}: ${brief(before)} → ${brief(after)}`;
    }),
  );
}

export function describeChanges(changes: readonly ConfigChange[]): DescribedChange[] {
  const ownerOf = ({ program, path }: ConfigChange): string =>
    path[0] === 'profiles' && path.length > 2 ? `profile ${path[1]}` : program;
  const textOf = (value: unknown): string | undefined =>
    value === null ? undefined : printable(flow(value).replace(/^\{(.*)\}$/s, '$1'));
  const groups = groupBy(changes, ownerOf);
  return [...groups.values()].flat().map((change) => {
    const owner = ownerOf(change);
    const name = (owner === change.program ? change.path : change.path.slice(2)).join('.');
    const subject = printable(
      groups.size > 1 || owner !== `profile ${DEFAULT_SCHEDULER_NAME}` ? `${owner}: ${name}` : name,
    );
    return { subject, before: textOf(change.before), after: textOf(change.after) };
  });
}

function brief(text = ''): string {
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
