import { expect, it } from 'vitest';
import { normalizeAs } from './normalize.ts';
import { keepsApplied, templateDigest } from './template-digest.ts';

const template = (container: object = {}, spec: object = {}, metadata: object = {}) => ({
  metadata: { labels: { app: 'web' }, ...metadata },
  spec: { containers: [{ name: 'main', image: 'web:1', ...container }], ...spec },
});
const probe = { httpGet: { port: 80 } };

it.each([
  [
    'defaults',
    template({ imagePullPolicy: 'IfNotPresent', resources: {} }, { dnsPolicy: 'ClusterFirst', securityContext: {} }),
    template(),
  ],
  [
    'the pull policy of an untagged image',
    template({ image: 'web', imagePullPolicy: 'Always' }),
    template({ image: 'web' }),
  ],
  [
    "a probe's defaults",
    template({ readinessProbe: { httpGet: { port: 80, path: '/', scheme: 'HTTP' }, periodSeconds: 10 } }),
    template({ readinessProbe: probe }),
  ],
  [
    'a 0 that stands for a default',
    template({ readinessProbe: { ...probe, timeoutSeconds: 1 } }),
    template({ readinessProbe: { ...probe, timeoutSeconds: 0 } }),
  ],
  [
    'the spelling of quantities',
    template({ resources: { limits: { cpu: 0.5, memory: '1024Mi' } } }),
    template({ resources: { limits: { memory: '1Gi', cpu: '500m' } } }),
  ],
  [
    'the old name of the account',
    template({}, { serviceAccount: 'a', serviceAccountName: 'a' }),
    template({}, { serviceAccountName: 'a' }),
  ],
  [
    "a controller's label",
    template({}, {}, { labels: { app: 'web', 'pod-template-hash': 'x' }, creationTimestamp: null }),
    template(),
  ],
])('passes over %s', (_, stored, written) => expect(templateDigest(stored)).toBe(templateDigest(written)));

it.each([
  ['an env value', template({ env: [{ name: 'A', value: 'b' }] })],
  ['a pull policy', template({ imagePullPolicy: 'Always' })],
  ["a chart's checksum", template({}, {}, { annotations: { 'checksum/config': 'abc' } })],
  ['a false that is no default', template({}, { automountServiceAccountToken: false })],
  ['an empty label', template({}, {}, { labels: { app: 'web', canary: '' } })],
])('sees %s', (_, changed) => expect(templateDigest(changed)).not.toBe(templateDigest(template())));

it('tells a selector of everything from none', () => {
  const apart = (term: object) =>
    template({}, { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } });
  expect(templateDigest(apart({ topologyKey: 'z', namespaceSelector: {} }))).not.toBe(
    templateDigest(apart({ topologyKey: 'z' })),
  );
});

it('takes an argument that was added by hand for a change that applying undoes', () => {
  const applied = template({ args: ['-a'] });
  expect([['-a'], ['-a', '-b']].map((args) => keepsApplied(template({ args }), applied))).toEqual([true, false]);
});

it('keeps no secret of the template or of what was last applied, and stays the same when read again', () => {
  const spec = { template: template({ env: [{ name: 'PASSWORD', value: 'hunter2' }] }) };
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ spec }) };
  const kept = normalizeAs('Deployment', { metadata: { name: 'web', annotations }, spec });
  expect(kept.lastApplied).toEqual(kept.spec);
  expect(JSON.stringify(kept)).not.toMatch(/hunter2|PASSWORD/);
  expect(normalizeAs('Deployment', kept)).toEqual(kept);
});
