import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { InputError } from '../base/errors.ts';
import { normalizeObject } from './normalize.ts';

const samples = ['cluster', 'pods', 'workloads'].flatMap((name) =>
  parseAllDocuments(readFileSync(new URL(`fixtures/${name}.yaml`, import.meta.url), 'utf8')).map((each) => each.toJS()),
);

const object = (apiVersion, kind, rest = {}) => ({ apiVersion, kind, metadata: { name: 'x' }, ...rest });
const pod = (spec, rest = {}) => object('v1', 'Pod', { spec: { containers: [{ name: 'main' }], ...spec }, ...rest });
const requesting = (requests) => pod({ containers: [{ name: 'main', resources: { requests } }] });

describe('what is kept', () => {
  it('keeps nothing that could hold a secret', () => {
    const annotations = {
      'kubectl.kubernetes.io/last-applied-configuration': 'SECRET',
      'volcano.sh/task-spec': 'worker',
    };
    const container = { name: 'main', command: ['SECRET'], args: ['SECRET'], env: [{ name: 'A', value: 'SECRET' }] };
    const volumes = [
      { name: 'a', secret: { secretName: 'SECRET' } },
      { name: 'b', hostPath: { path: '/SECRET' } },
    ];
    const status = {
      message: 'SECRET',
      conditions: [
        { type: 'Ready', status: 'False', message: 'SECRET' },
        { type: 'PodScheduled', status: 'False', message: 'full' },
      ],
      containerStatuses: [{ name: 'main', state: { terminated: { message: 'SECRET' } } }],
    };
    const metadata = { name: 'x', annotations, managedFields: [{ manager: 'SECRET' }] };
    const template = pod({ containers: [container], initContainers: [container], volumes }, { metadata, status });
    const kept = [
      template,
      object('batch/v1', 'Job', { spec: { template } }),
      object('storage.k8s.io/v1', 'StorageClass', { provisioner: 'p', parameters: { password: 'SECRET' } }),
      object('v1', 'Secret', { data: { a: 'SECRET' } }),
    ].map((each) => normalizeObject(each));
    expect(JSON.stringify(kept)).not.toContain('SECRET');
    expect(kept[0].metadata.annotations).toEqual({ 'volcano.sh/task-spec': 'worker' });
    expect(kept[0].spec.volumes).toEqual([{ name: 'b', hostPath: {} }]);
    expect(kept[0].status.conditions[1].message).toBe('full');
  });

  it('reduces replicas to the same JSON, whatever their key order and token volumes', () => {
    const replica = (name, nodeSelector) =>
      pod({
        volumes: [{ name, projected: {} }],
        nodeSelector,
        containers: [{ name: 'main', ports: [{ containerPort: 80 }] }],
      });
    const specs = [replica('token-a', { a: '1', b: '2' }), replica('token-b', { b: '2', a: '1' })].map(
      (each) => normalizeObject(each).spec,
    );
    const expected =
      '{"schedulerName":"default-scheduler","containers":[{"name":"main"}],"nodeSelector":{"a":"1","b":"2"}}';
    expect(specs.map((spec) => JSON.stringify(spec))).toEqual([expected, expected]);
  });

  it("passes over another group's kind of the same name", () => {
    expect(normalizeObject(object('serving.knative.dev/v1', 'Service'))).toBeUndefined();
    expect(normalizeObject(object('v1', 'constructor'))).toBeUndefined();
  });

  it.each(['ConfigMap', 'Endpoints', 'Event', 'PodTemplate', 'Secret', 'ServiceAccount'])(
    'does not take %s for a misspelling',
    (kind) => expect(normalizeObject(object('v1', kind))).toBeUndefined(),
  );

  it('treats keys such as __proto__ as plain data', () => {
    const labels = JSON.parse('{"constructor":"a","__proto__":"b","gone":null}');
    const kept = normalizeObject(pod({}, { metadata: { name: 'x', labels } })).metadata.labels;
    expect(Object.entries(kept)).toEqual([
      ['__proto__', 'b'],
      ['constructor', 'a'],
    ]);
  });

  it('writes numbers as exact quantities', () => {
    const { requests } = normalizeObject(requesting({ cpu: 0.1, memory: 9007199254740993n, tiny: 1e-7, gone: null }))
      .spec.containers[0].resources;
    expect(requests).toEqual({ cpu: '0.1', memory: '9007199254740993', tiny: '1e-7' });
  });
});

describe('defaults', () => {
  it('settles hand-written volumes and claims, but leaves a stated phase', () => {
    const claim = (rest) =>
      normalizeObject(object('v1', 'PersistentVolumeClaim', { spec: { volumeName: 'v' }, ...rest }));
    expect(claim().metadata.annotations).toEqual({ 'pv.kubernetes.io/bind-completed': 'yes' });
    expect(claim({ status: { phase: 'Pending' } }).metadata.annotations).toBeUndefined();
    expect(normalizeObject(object('v1', 'PersistentVolume', { spec: {} })).status.phase).toBe('Available');
  });

  it("keeps the meaning of a v1beta1 budget's empty selector", () => {
    const selectorIn = (version) =>
      normalizeObject(object(version, 'PodDisruptionBudget', { spec: { selector: {} } })).spec.selector;
    expect([selectorIn('policy/v1'), selectorIn('policy/v1beta1')]).toEqual([{}, undefined]);
  });

  it('leaves a merged selector alone when the label has changed since', () => {
    const stored = normalizeObject(samples.find(({ metadata }) => metadata.name === 'label-keys'));
    const relabelled = { ...stored, metadata: { ...stored.metadata, labels: { release: 'two' } } };
    expect(normalizeObject(relabelled).spec).toEqual(stored.spec);
  });

  it('gives each object with the same generateName its own name', () => {
    const names = [0, 1, 0].map(
      (serial) => normalizeObject(pod({}, { metadata: { generateName: 'web-' } }), serial).metadata.name,
    );
    expect(names[0]).toMatch(/^web-\w{5}$/);
    expect([names[1] === names[0], names[2] === names[0]]).toEqual([false, true]);
  });
});

describe('faults', () => {
  const selecting = (expression) =>
    object('policy/v1', 'PodDisruptionBudget', { spec: { selector: { matchExpressions: [expression] } } });

  it.each([
    [
      requesting({ memory: '1GB' }),
      'Pod x: spec.containers[0].resources.requests.memory must be a quantity, not "1GB"',
    ],
    [requesting({ 'a.io/gpu': -1 }), 'requests["a.io/gpu"] must be zero or more'],
    [pod({ nodeSelector: { gpu: true } }), 'spec.nodeSelector.gpu must be text, not true'],
    [pod({ tolerations: { key: 'a' } }), 'spec.tolerations must be a list, not a mapping'],
    [pod({ priority: '1' }), 'spec.priority must be a whole number'],
    [pod({ containers: [] }), 'spec.containers is missing or empty'],
    [pod({}, { metadata: { name: 'x', creationTimestamp: '2026-13-01T00:00:00Z' } }), 'must be a time'],
    [pod({}, { metadata: {} }), 'metadata.name is missing'],
    [selecting({ key: 'a', operator: 'in', values: ['b'] }), 'operator must be one of In, NotIn'],
    [selecting({ key: 'a', operator: 'In' }), 'must have at least one value'],
    [object('v1', 'Deployment'), 'no such kind where apiVersion is "v1"'],
    [object('v1', 'pod'), 'no such kind'],
    [object('apps/v1', 'Deploymnet'), 'no such kind'],
    [object('extensions/v1beta1', 'DaemonSet'), 'no such kind'],
    [{ metadata: { name: 'x' } }, 'has no kind'],
    [[], 'found a list'],
  ])('names the object and the field: %#', (raw, message) => {
    expect(() => normalizeObject(raw)).toThrow(message);
  });

  it('refuses any damaged object with a hint, or else normalizes it for good and leaves the input as it was', () => {
    const slots = (value) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])])
        : [];
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(null, '', '0', [], {}, [null], NaN, 2n ** 63n),
    );
    const property = fc.property(fc.constantFrom(...samples), fc.nat(), junk, (sample, pick, value) => {
      const raw = structuredClone(sample);
      const all = slots(raw);
      const [parent, key] = all[pick % all.length];
      parent[key] = structuredClone(value);
      const before = structuredClone(raw);
      let once;
      try {
        once = normalizeObject(raw);
      } catch (error) {
        return error instanceof InputError && error.hint !== undefined;
      }
      expect(raw).toEqual(before);
      expect(JSON.stringify(once && normalizeObject(once))).toBe(JSON.stringify(once));
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});
