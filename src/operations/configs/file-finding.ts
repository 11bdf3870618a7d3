import type { Finding } from '../../documents/finding.ts';
import type { RuleTable } from '../../documents/findings.ts';

/** A finding about a file as a whole. */
export function fileFinding<Name extends string>(
  { group, rules }: RuleTable<Name>,
  name: Name,
  file: string,
  message: string,
  hint: string,
): Finding {
  const { severity } = rules[name];
  return { severity, rule: `${group}/${name}`, message, hint, file, line: 1, column: 1, path: '' };
}
