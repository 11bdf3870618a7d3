import { expect, test } from 'vitest';
import { isExtendedResource, isQualifiedName, labelSelectorFaults, nodeSelectorTermFaults } from './validation.ts';

test('a qualified name is a name of at most 63 characters, perhaps after a DNS subdomain', () => {
  const names = ['A_b.c', 'example.com/x', '', '/x', 'x/', 'Example.com/x', 'a/b/c', '-a', 'a'.repeat(64)];
  expect(names.filter(isQualifiedName)).toEqual(['A_b.c', 'example.com/x']);
});

test('an extended resource is under a domain other than kubernetes.io', () => {
  const names = ['nvidia.com/gpu', 'cpu', 'hugepages-2Mi', 'a.kubernetes.io/x', 'requests.a/x'];
  expect(names.filter(isExtendedResource)).toEqual(['nvidia.com/gpu']);
});

test('only node selectors compare numbers', () => {
  const selector = { matchExpressions: [{ key: 'a', operator: 'Gt', values: ['1'] }] };
  expect(nodeSelectorTermFaults(selector)).toEqual([]);
  expect(labelSelectorFaults(selector)).toMatchObject([{ path: ['matchExpressions', 0, 'operator'] }]);
});
