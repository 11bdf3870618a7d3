import { expect, it } from 'vitest';
import { isHarmlessAdmission } from './admission-configs.ts';

const apiVersion = 'admissionregistration.k8s.io/v1';
const on = (group, ...resources) => [{ apiGroups: [group], resources }];
const [JOBS, QUEUES] = [on('batch.volcano.sh', 'jobs'), on('scheduling.volcano.sh', 'queues')];
const hook = (name, path, rules) => ({ name, clientConfig: { service: { path } }, rules });
const webhooks = (...all) => ({ apiVersion, kind: 'MutatingWebhookConfiguration', webhooks: all });
const policy = (resourceRules) => ({
  apiVersion,
  kind: 'ValidatingAdmissionPolicy',
  metadata: { name: 'p' },
  spec: { matchConstraints: { resourceRules } },
});
const binding = { apiVersion, kind: 'ValidatingAdmissionPolicyBinding', spec: { policyName: 'p' } };
const FOR_JOBS = hook('mutatejob.volcano.sh', '/jobs/mutate', JOBS);
const FOR_PODS = hook('mutatepod.volcano.sh', '/pods/mutate', on('', 'pods'));

it.each<[string, boolean, any, ...object[]]>([
  ["Volcano's webhook for Jobs", true, webhooks(FOR_JOBS), { kind: 'VolcanoJob' }],
  ['its webhook for pods', false, webhooks(FOR_JOBS, FOR_PODS)],
  ["another's webhook for Jobs", false, webhooks(hook('jobs.example.com', '/jobs/mutate', JOBS))],
  ['a policy for Jobs that is not the one shipped', false, policy(JOBS)],
  ['a policy for queues, with none added', true, policy(QUEUES)],
  ['a policy for queues, beside one', false, policy(QUEUES), { kind: 'Queue' }],
  ['a policy for all of a group', false, policy(on('scheduling.volcano.sh', 'queues', '*'))],
  ['the binding of a harmless policy', true, binding, policy(QUEUES)],
  ['the binding of another', false, binding, policy(JOBS)],
  ['a binding without its policy', false, binding],
])('%s is harmless: %s', (_, expected, raw, ...others) => {
  expect(isHarmlessAdmission(raw, [raw, ...others])).toBe(expected);
});
