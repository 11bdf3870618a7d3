import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { yamlPieces } from './yaml.ts';

it('writes in pieces what the library writes at once', () => {
  const long = Array.from({ length: 450 }, (_, i) => ({ on: `pod-${i}`, message: 'a\n\nb\n', none: [] }));
  const result = { gone: undefined, deep: { er: { long, after: 1 }, empty: {} }, long, last: null };
  const pieces = [...yamlPieces(result)];
  expect(pieces).toHaveLength(9);
  expect(pieces.join('')).toBe(stringify(result, { compat: 'yaml-1.1', aliasDuplicateObjects: false, lineWidth: 0 }));
});
