import type { Document } from '../../documents/document.ts';
import {
  error,
  Findings,
  harmlessWarning,
  hasErrors,
  reportRepeatedKeys,
  warning,
  type RuleTable,
} from '../../documents/findings.ts';
import type { ConfigOf, Loaded } from '../program.ts';
import { map, struct } from '../schema/collections.ts';
import { holdsNoSetting } from '../schema/holds-no-setting.ts';
import { float64, scalar } from '../schema/scalars.ts';
import { decode } from '../schema/schema.ts';
import { DEFAULT_SETTINGS, type TopolvmSettings } from './settings.ts';

export const RULES = {
  group: 'topolvm',
  rules: {
    'wrong-type': error('A value is not of the type that its field takes.'),
    'invalid-listen': error('listen is not an address with a port.'),
    'invalid-divisor': error("A device class's divisor is not above 0."),
    'unknown-field': warning('A key is dropped without a word.'),
    'duplicate-key': warning('A mapping sets a key twice, and the last one wins.'),
    'flat-scores': harmlessWarning('default-divisor is not above 0, so nodes score alike.'),
  },
} satisfies RuleTable;

export interface TopolvmConfig extends ConfigOf<'topolvm'> {
  resolved: TopolvmSettings;
}

/** Upstream's YAML reader turns any scalar into text for a field that wants it. */
const text = scalar({
  expected: 'text',
  hint: 'Write it as HOST:PORT, in quotes.',
  zero: '',
  json: { type: 'string' },
  convert: (value) => (typeof value === 'object' ? undefined : String(value)),
});

export const CONFIG = struct({
  listen: text,
  'default-divisor': float64,
  divisors: map(float64),
  'profiling-bind-address': text,
});

/** Reads the file as topolvm-scheduler does. */
export function load(document: Document): Loaded<TopolvmConfig> {
  const findings = new Findings(document, RULES);
  const { value, faults } = decode(CONFIG, document, { ignoreCase: true });
  for (const fault of faults) findings.report(fault.kind, { ...fault, harmless: holdsNoSetting(document, fault.path) });
  reportRepeatedKeys(findings);
  const settings = { ...DEFAULT_SETTINGS, ...value };

  if (settings.listen !== '' && !hasPort(settings.listen)) {
    const hint = 'Write HOST:PORT, such as localhost:9251, or ":PORT" for every interface.';
    findings.add('invalid-listen', ['listen'], `"${settings.listen}" is not an address to listen on`, hint);
  }
  const hint = 'Give a number above 0. A node scores log2(free GiB / divisor).';
  for (const [name, divisor] of Object.entries(settings.divisors)) {
    if (divisor <= 0 && !faults.some(({ path }) => path[1] === name))
      findings.add('invalid-divisor', ['divisors', name], `the divisor of ${name} is not above 0`, hint);
  }
  if (settings['default-divisor'] <= 0)
    findings.add('flat-scores', ['default-divisor'], 'with this divisor, every node with free space scores 1', hint);

  if (hasErrors(findings.list)) return { findings: findings.list };
  return {
    findings: findings.list,
    config: { kind: 'topolvm', file: document.source.file, document, effective: settings, resolved: settings },
  };
}

/** Go also takes a service's name for the port. */
function hasPort(address: string): boolean {
  const port = /^(?:\[.+\]|[^:]*):([\w-]*)$/.exec(address)?.[1];
  return port !== undefined && !(Number(port) > 65_535);
}
