import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../test/support/engine.ts';
import { normalizeAs } from '../snapshot/normalize.ts';
import { admitClaim, admitPod } from './admission.ts';

const make = (kind, metadata, rest) => normalizeAs(kind, { metadata, ...rest });
const pod = (spec) => make('Pod', { name: 'web' }, { spec: { containers: [{ name: 'main' }], ...spec } });

const holding = (...objects) => clusterOf(objects);

describe('admitPod', () => {
  it('leaves a pod that has a priority as it is, even if its class has gone', () => {
    const stored = pod({ priority: 0, priorityClassName: 'gone' });
    expect(admitPod(holding(), stored)).toBe(stored);
  });

  it('takes the lowest of several default classes, or else zero', () => {
    const classes = [7, 3].map((value) => make('PriorityClass', { name: `p${value}` }, { value, globalDefault: true }));
    expect(admitPod(holding(...classes), pod()).spec).toMatchObject({ priority: 3, priorityClassName: 'p3' });
    expect(admitPod(holding(make('LimitRange', { name: 'any' }, {})), pod()).spec.priority).toBe(0);
  });

  it("applies only the LimitRanges of the pod's namespace, and to a copy", () => {
    const range = (namespace, cpu) =>
      make('LimitRange', { name: 'r', namespace }, { spec: { limits: [{ type: 'Container', default: { cpu } }] } });
    const written = pod();
    const { containers } = admitPod(holding(range('other', '9'), range('default', '2')), written).spec;
    expect(containers[0].resources).toEqual({ requests: { cpu: '2' }, limits: { cpu: '2' } });
    expect(written).toEqual(pod());
  });

  it.each([
    [{ priorityClassName: 'high' }, 'the PriorityClass "high" is not in the cluster'],
    [{ runtimeClassName: 'kata' }, 'the RuntimeClass "kata" is not in the cluster'],
    [{ runtimeClassName: 'sandbox', nodeSelector: { pool: 'b' } }, 'disagree on "pool"'],
  ])('refuses %j', (spec, message) => {
    const sandbox = make('RuntimeClass', { name: 'sandbox' }, { scheduling: { nodeSelector: { pool: 'a' } } });
    expect(admitPod(holding(sandbox), pod(spec))).toMatchObject({ message: expect.stringContaining(message) });
  });
});

it('gives the newest default StorageClass to a claim, unless it is bound or asks for none', () => {
  const annotations = { 'storageclass.kubernetes.io/is-default-class': 'true' };
  const classes = ['2024', '2025'].map((year) =>
    make(
      'StorageClass',
      { name: `of-${year}`, annotations, creationTimestamp: `${year}-01-01T00:00:00Z` },
      { provisioner: 'p' },
    ),
  );
  const classOf = (spec) =>
    admitClaim(make('PersistentVolumeClaim', { name: 'c' }, { spec }), holding(...classes).objects).spec
      .storageClassName;
  expect([{}, { volumeName: 'v' }, { storageClassName: '' }].map(classOf)).toEqual(['of-2025', undefined, '']);
});
