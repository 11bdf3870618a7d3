import type { Path } from '../../../documents/document.ts';
import type { Context } from '../rules.ts';

export function checkRange(value: number, least: number, most: number, path: Path, { findings }: Context): void {
  if (value >= least && value <= most) return;
  const range = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
  const rule = path.includes('args') ? 'invalid-args' : 'invalid-value';
  findings.add(
    rule,
    path,
    `${path.at(-1)} is ${value}, but must be ${range}`,
    most === Infinity ? `Give ${least} or more.` : `Give a value ${range}.`,
  );
}
