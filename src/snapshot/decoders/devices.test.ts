import { expect, it } from 'vitest';
import { claimTemplate, deviceClass, resourceClaim, slice } from '../../../test/support/devices.ts';
import { normalizeObject } from '../normalize.ts';
import { findUnknownFields } from '../unknown-fields.ts';

const attributes = { model: { string: 'a100' } };

it.each([
  ['v1beta1', { memory: { value: '80Gi' } }],
  ['v1alpha3', { memory: '80Gi' }],
])('reads a slice and a claim of %s as those of v1', (version, capacity) => {
  const apiVersion = `resource.k8s.io/${version}`;
  expect(normalizeObject({ ...slice('a', [{ basic: { attributes, capacity } }]), apiVersion })).toEqual(
    normalizeObject(slice('a', [{ attributes, capacity: { memory: { value: '80Gi' } } }])),
  );
  const flat = resourceClaim('c', { requests: [{ name: 'gpu', deviceClassName: 'gpu', count: 2 }] });
  expect(normalizeObject({ ...flat, apiVersion })).toEqual(normalizeObject(resourceClaim('c', { count: 2 })));
});

it("keeps none of the drivers' config", () => {
  const config = [{ opaque: { driver: 'd', parameters: { token: 'secret' } } }];
  const claim = { ...resourceClaim('c', { requests: [], config }), status: { allocation: { devices: { config } } } };
  const objects = [deviceClass('gpu', { config }), claimTemplate('t', { requests: [], config }), claim];
  expect(JSON.stringify(objects.map((object) => normalizeObject(object)))).not.toContain('secret');
});

it("finds a misspelt key in a claim, but none in a driver's config", () => {
  const config = [{ requests: ['gpu'], opaque: { driver: 'd', parameters: { limits: { memory: '1Gi' } } } }];
  const requests = [{ name: 'gpu', exactly: { deviceClassName: 'gpu', selector: [] } }];
  expect(findUnknownFields(resourceClaim('c', { requests, config }))).toMatchObject([{ key: 'selector' }]);
});

it.each([
  ['requests[0] must have exactly one of exactly, firstAvailable', resourceClaim('c', { requests: [{ name: 'gpu' }] })],
  ['exactly has a count, but its allocationMode is All', resourceClaim('c', { allocationMode: 'All', count: 2 })],
  ['spec must have exactly one of nodeName', slice('a', 1, { allNodes: true })],
  ['devices has 129 entries', slice('a', 129)],
  ['version must be a semantic version', slice('a', [{ attributes: { v: { version: '570.1' } } }])],
  ['model must be a mapping', slice('a', [{ attributes: { model: 'a100' } }])],
])('refuses what the API server refuses: %s', (words, object) => {
  expect(() => normalizeObject(object)).toThrow(words);
});
