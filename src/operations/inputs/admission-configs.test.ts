import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { bindsVolcanoPodPolicy, isHarmlessAdmission, mentionsIn } from './admission-configs.ts';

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

describe("Volcano's optional policies", () => {
  const byName = (object) => object?.metadata?.name;
  const shipped = (name) => ({
    ...policy(on('', 'pods')),
    metadata: { name, annotations: { about: 'volcano.sh/jdb-' } },
  });
  const bindingOf = (policyName, name = 'b') => ({ ...binding, metadata: { name }, spec: { policyName } });
  const budgeted = pod('p', { metadata: { annotations: { 'volcano.sh/jdb-min-available': '1' } } });
  const inQueue = {
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name: 'team', annotations: { 'scheduling.volcano.sh/queue-name': 'q' } },
  };

  it.each([
    ['pod-validation-policy', [inQueue], [pod('p')], true],
    ['pod-validation-policy', [budgeted], [], false],
    ['pod-validation-policy', [], [budgeted], false],
    ['volcano-podgroup-mutation-policy', [budgeted], [], true],
    ['volcano-podgroup-mutation-policy', [inQueue], [], false],
    ['volcano-podgroup-mutation-policy', [], [inQueue], false],
  ])('lists %s and its binding only where it could act (%#)', (name, stored, others, isHarmless) => {
    const own = [shipped(name), bindingOf(name)];
    const added = [...own, ...others];
    const mentions = mentionsIn(clusterOf([node('n'), ...stored]), added);
    expect(own.map((raw) => isHarmlessAdmission(raw, added, mentions, byName))).toEqual([isHarmless, isHarmless]);
  });

  it('lists one where the objects are not all known', () => {
    const raw = shipped('pod-validation-policy');
    expect(isHarmlessAdmission(raw, [raw], undefined, byName)).toBe(false);
  });

  it.each([
    ['volcano-pod-mutation-binding', true],
    ['edited', false],
  ])('models the policy for pods under the binding %s: %s', (name, expected) => {
    const raw = bindingOf('volcano-pod-mutation-policy', name);
    const added = [shipped('volcano-pod-mutation-policy'), raw];
    expect(bindsVolcanoPodPolicy(raw, added, byName)).toBe(expected);
    expect(isHarmlessAdmission(raw, added, undefined, byName)).toBe(expected);
  });
});
