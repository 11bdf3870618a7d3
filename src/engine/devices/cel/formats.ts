// Matches pkg/cel/library/format.go in k8s.io/apiserver, but for the words of its complaints.
import type { Environment } from '@marcbachmann/cel-js';
import { ownValue } from '../../../base/collections.ts';
import { isDnsLabel, isDnsSubdomain, isLabelValue, isQualifiedName } from '../../../kube/validation.ts';
import { Opaque } from './values.ts';

type Test = (text: string) => boolean;

const isDns1035Label: Test = (text) => isDnsLabel(text) && /^[a-z]/.test(text);
const prefixOf = (test: Test) => (text: string) => test(text.replace(/.-$/, 'a'));
const isTime = (syntax: RegExp) => (text: string) => syntax.test(text) && !Number.isNaN(Date.parse(text));

const FORMATS: Readonly<Record<string, Test>> = {
  dns1123Label: isDnsLabel,
  dns1123Subdomain: isDnsSubdomain,
  dns1035Label: isDns1035Label,
  qualifiedName: isQualifiedName,
  dns1123LabelPrefix: prefixOf(isDnsLabel),
  dns1123SubdomainPrefix: prefixOf(isDnsSubdomain),
  dns1035LabelPrefix: prefixOf(isDns1035Label),
  labelValue: isLabelValue,
  uri: (text) => text.startsWith('/') || URL.canParse(text),
  uuid: (text) => /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text),
  byte: (text) => text !== '' && text.length % 4 === 0 && /^[\dA-Za-z+/]*={0,2}$/.test(text),
  date: isTime(/^\d{4}-\d\d-\d\d$/),
  datetime: isTime(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i),
};

class Format extends Opaque {
  readonly name: string;

  constructor(name: string) {
    super();
    this.name = name;
  }

  equals(other: Format): boolean {
    return this.name === other.name;
  }
}

/** `optional` makes one of cel-js's optional values, which is empty for undefined. */
export function addFormats(env: Environment, optional: (value: unknown) => unknown): void {
  env.registerType('Format', Format);
  for (const name of Object.keys(FORMATS)) env.registerFunction(`format_${name}(): Format`, () => new Format(name));
  env.registerFunction('format_named(string): optional<Format>', (name: string) =>
    optional(ownValue(FORMATS, name) && new Format(name)),
  );
  env.registerFunction('Format.validate(string): optional<list<string>>', ({ name }: Format, text: string) =>
    optional(FORMATS[name]!(text) ? undefined : [`does not have the format ${name}`]),
  );
}
