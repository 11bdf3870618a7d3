import { expect, it } from 'vitest';
import { findUnknownCustomFields } from './unknown-fields.ts';

const objectOf = (group, kind, spec) => ({ apiVersion: `${group}/v1`, kind, metadata: { name: 'x' }, spec });
const template = (spec = {}) => ({ spec: { containers: [{ name: 'main' }], ...spec } });
const torch = (worker, rest = {}) =>
  objectOf('kubeflow.org', 'PyTorchJob', {
    pytorchReplicaSpecs: { Worker: { template: template(), ...worker } },
    ...rest,
  });
const ray = (group) =>
  objectOf('ray.io', 'RayCluster', {
    headGroupSpec: { template: template() },
    workerGroupSpecs: [{ groupName: 'g', template: template(), ...group }],
  });
const manifest = JSON.stringify(objectOf('batch.volcano.sh', 'Job', { gang: 2 }));

it.each([
  [['replica'], torch({ replica: 8 })],
  [['priorityClassName'], torch({}, { runPolicy: { schedulingPolicy: { priorityClassName: 'high' } } })],
  [['priorityClass'], torch({ template: template({ priorityClass: 'high' }) })],
  [['requests'], ray({ template: template({ containers: [{ name: 'main', requests: { cpu: 1 } }] }) })],
  [[], ray({ resources: { CPU: '1' }, labels: { a: 'b' }, rayStartParams: { memory: '1' } })],
  [['resorces'], objectOf('argoproj.io', 'WorkflowTemplate', { templates: [{ container: { resorces: {} } }] })],
  [['gang'], objectOf('argoproj.io', 'Workflow', { templates: [{ resource: { manifest } }] })],
  [['after'], objectOf('flow.volcano.sh', 'JobFlow', { flows: [{ name: 'a', after: ['b'] }] })],
  [['gang'], objectOf('flow.volcano.sh', 'JobTemplate', { gang: 2, tasks: [{ replicas: 2, template: template() }] })],
  [[], objectOf('example.com', 'Thing', { template: template({ priorityClass: 'high' }) })],
])('names %j', (keys, raw) => {
  expect(findUnknownCustomFields(raw).map(({ key }) => key)).toEqual(keys);
});
