import { expect, test } from 'vitest';
import { parseDocuments } from '../../documents/parse.ts';
import { describeImage } from './image.ts';
import { defaultSchedulerConfig, load } from './load.ts';
import { NEWEST_RELEASE, OLDEST_RELEASE } from './releases.ts';
import { RULES } from './rules.ts';

function judge(body, { apiVersion = 'v1', kind = 'KubeSchedulerConfiguration', ...options } = {}) {
  const text = `apiVersion: kubescheduler.config.k8s.io/${apiVersion}\nkind: ${kind}\n${body}\n`;
  return load(parseDocuments({ file: 'f', text })[0], { fallbackRelease: 34, ...options });
}
const plugins = (sets) => `profiles: [{plugins: {${sets}}}]`;
const enable = (point, entry) => plugins(`${point}: {enabled: [{name: ${entry}}]}`);
const args = (name, value) => `profiles: [{pluginConfig: [{name: ${name}, args: {${value}}}]}]`;
const scored = (resources) =>
  args('NodeResourcesFit', `scoringStrategy: {type: MostAllocated, resources: [${resources}]}`);
const extender = (fields) => `extenders: [{urlPrefix: "https://a", filterVerb: f, ${fields}}]`;
const IGNORED = extender('managedResources: [{name: a.io/x, ignoredByScheduler: true}]');
const V1BETA1 = { apiVersion: 'v1beta1', kubeVersion: 22 };

/** The one rule that fires, part of its message or hint, the config and its options. */
const CASES: [keyof typeof RULES.rules, string, string, object?][] = [
  ['kind', 'legacy policy', '', { kind: 'Policy' }],
  ['api-version', 'exists from 1.23 to 1.28', '', { apiVersion: 'v1beta3' }],
  ['unknown-field', 'Did you mean parallelism?', 'Parallelism: 1'],
  ['wrong-type', 'an item of enabled', plugins('score: {enabled: [ImageLocality]}')],
  ['duplicate-key', 'set twice', 'parallelism: 1\nparallelism: 2'],
  ['invalid-value', 'podMaxBackoffSeconds (10)', 'podInitialBackoffSeconds: 11'],
  ['leader-election', 'exits once it has started', 'leaderElection: {retryPeriod: 9s}'],
  ['leader-election', 'longer than renewDeadline', 'leaderElection: {leaseDuration: 10s}', V1BETA1],
  ['profile-name', 'no name', 'profiles: [{schedulerName: ""}]'],
  ['unknown-plugin', 'Did you mean NodeResourcesFit?', enable('score', 'NodeResourceFit')],
  [
    'unknown-plugin',
    '--plugin Coscheduling',
    enable('permit', 'Coscheduling'),
    { image: 'mirror.example/kube-scheduler:v1.30.1' },
  ],
  ['removed-plugin', 'scoringStrategy.type to MostAllocated', enable('score', 'NodeResourcesMostAllocated')],
  ['wrong-extension-point', 'It runs at: filter.', enable('score', 'NodeName')],
  ['duplicate-plugin', 'under disabled too', enable('score', 'ImageLocality'), V1BETA1],
  ['conflicting-plugins', 'cannot both score', enable('score', 'NodeResourcesFit'), V1BETA1],
  ['queue-sort', 'Enable PrioritySort', plugins('queueSort: {disabled: [{name: "*"}]}')],
  ['no-bind-plugin', 'Enable DefaultBinder', plugins('bind: {disabled: [{name: "*"}]}')],
  ['weight-overflow', 'below zero', enable('score', 'ImageLocality, weight: -1')],
  ['invalid-args', 'panics', args('NodeResourcesFit', 'scoringStrategy: {type: RequestedToCapacityRatio}')],
  ['invalid-args', 'feature gate', args('DynamicResources', 'bindingTimeout: 1m'), { kubeVersion: 35 }],
  ['invalid-extender', 'positive weight', extender('prioritizeVerb: p')],
  ['extender-tls', 'Remove insecure', extender('tlsConfig: {insecure: true, caFile: /ca}')],
  ['unknown-name', 'Did you mean NodeResourcesFit?', args('NodeResourceFit', '')],
  ['unknown-name', 'Did you mean ImageLocality?', plugins('score: {disabled: [{name: ImageLocalty}]}')],
  ['no-effect', 'only with a prioritizeVerb', extender('weight: 5')],
  ['no-effect', 'ignores it', enable('multiPoint', 'ImageLocality'), { apiVersion: 'v1beta2', kubeVersion: 25 }],
  ['no-effect', 'contention', 'enableProfiling: false\nenableContentionProfiling: true'],
  ['zero-is-default', 'the default, 100', 'clientConnection: {burst: 0}'],
  ['zero-is-default', 'counts as 1', scored('{name: cpu, weight: 0}')],
  ['zero-is-default', 'score.disabled', enable('score', 'ImageLocality, weight: 0')],
  ['weight-reset', 'from 3 to 1', enable('multiPoint', 'TaintToleration')],
  ['odd-weight', 'negative', enable('multiPoint', 'ImageLocality, weight: -1')],
  ['plugin-order', 'keeps its place', enable('multiPoint', 'VolumeZone}, {name: NodeName')],
  ['missing-pre-step', 'without its preScore', plugins('preScore: {disabled: [{name: TaintToleration}]}')],
  ['missing-pre-step', 'without its preFilter', plugins('preFilter: {disabled: [{name: NodePorts}]}')],
  ['odd-resource', 'Did you mean memory?', scored('{name: memroy}')],
  ['odd-resource', 'Did you mean nvidia.com/gpu?', scored('{name: nvida.com/gpu}')],
  ['odd-resource', 'twice', scored('{name: cpu}, {name: cpu}')],
  [
    'matches-no-node',
    'stays pending',
    args('NodeAffinity', 'addedAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}'),
  ],
  ['odd-profile-name', 'events', 'profiles: [{schedulerName: default-scheduler}, {schedulerName: a b}]'],
  ['no-default-profile', 'resourceName', 'profiles: [{schedulerName: packer}]'],
  ['ignored-resources-replaced', 'b.io/y', `${IGNORED}\n${args('NodeResourcesFit', 'ignoredResources: [b.io/y]')}`],
  ['extender-url', 'every call', 'extenders: [{urlPrefix: "localhost:80", filterVerb: f}]'],
  ['extender-unverified', 'caFile', extender('enableHTTPS: true')],
  ['extender-client-certificate', 'Add keyFile', extender('tlsConfig: {certFile: /a}')],
  ['not-modelled', 'Coscheduling', enable('permit', 'Coscheduling'), { plugins: ['Coscheduling'] }],
  ['not-modelled', 'Coscheduling', enable('permit', 'Coscheduling'), { image: 'example.com/my-scheduler:2' }],
  ['newer-release', 'only warnings', '', { kubeVersion: NEWEST_RELEASE + 1 }],
];

test.each(CASES)('%s alone says "%s"', (rule, words, body, options) => {
  const { findings, config } = judge(body, options);
  expect(findings.map((finding) => finding.rule)).toEqual([`kube-scheduler/${rule}`]);
  expect(`${findings[0].message} ${findings[0].hint}`).toContain(words);
  expect(config === undefined).toBe(RULES.rules[rule].severity === 'error');
});

test('every rule about a config has a case', () => {
  const aboutFlags = ['dropped-flag', 'unknown-flag', 'invalid-flag', 'feature-gate'];
  expect(new Set([...CASES.map(([rule]) => rule), ...aboutFlags])).toEqual(new Set(Object.keys(RULES.rules)));
});

test.each([
  ['a score whose preScore is optional', plugins('preScore: {disabled: [{name: NodeResourcesFit}]}')],
  ['a resource close to a well-known one', scored('{name: nvidia.com/vgpu}, {name: hugepages-2Mi}')],
  ['a second scheduler with its own lease', 'leaderElection: {resourceName: b}\nprofiles: [{schedulerName: b}]'],
  ['verification that is turned off on purpose', extender('enableHTTPS: true, tlsConfig: {insecure: true}')],
])('%s gets no finding', (_, body) => {
  expect(judge(body).findings).toEqual([]);
});

test('past the newest known release, unknown fields and plugins are warnings', () => {
  const { findings, config } = judge(`shiny: 1\n${enable('filter', 'Shiny')}`, { kubeVersion: NEWEST_RELEASE + 1 });
  expect(findings.map(({ severity }) => severity)).toEqual(['info', 'warning', 'warning']);
  expect(config.resolved.profiles[0].outOfTree).toEqual(['Shiny']);
});

test('a version that the release does not serve is still checked as that version', () => {
  const { findings } = judge('healthzBindAddress: 0.0.0.0:1\nparallelism: 0', { apiVersion: 'v1beta1' });
  expect(findings.map(({ path }) => path)).toEqual(['apiVersion', 'parallelism']);
});

test('a binder after DefaultBinder is warned of', () => {
  const { findings } = judge(enable('bind', 'Mine'), { plugins: ['Mine'] });
  expect(findings.map(({ rule }) => rule)).toContain('kube-scheduler/plugin-order');
});

test("the engine gets the point's order and weights, and the extenders' ignored resources", () => {
  const sets = 'score: {enabled: [{name: ImageLocality, weight: 7}], disabled: [{name: NodeAffinity}]}';
  const { profiles, extenders } = judge(`percentageOfNodesToScore: 30\n${IGNORED}\n${plugins(sets)}`).config.resolved;
  expect(profiles[0].plugins.score.slice(0, 3)).toEqual([
    { name: 'ImageLocality', weight: 7 },
    { name: 'TaintToleration', weight: 3 },
    { name: 'NodeResourcesFit', weight: 1 },
  ]);
  expect(profiles[0]).toMatchObject({
    percentageOfNodesToScore: 30,
    args: { NodeResourcesFit: { ignoredResources: ['a.io/x'] } },
  });
  expect(extenders).toMatchObject([{ httpTimeoutMs: 5000, prioritizeVerb: '' }]);
});

test("every release's defaults, written out, pass with no finding and mean the same", () => {
  for (let release = OLDEST_RELEASE; release <= NEWEST_RELEASE; release++) {
    const { effective, resolved } = defaultSchedulerConfig(release);
    // v1beta1 cannot name a default plugin again.
    if (effective.apiVersion.endsWith('v1beta1')) continue;
    const again = load(parseDocuments({ file: 'f', text: JSON.stringify(effective) })[0], { kubeVersion: release });
    expect(again.findings).toEqual([]);
    expect(again.config.resolved).toEqual(resolved);
  }
});

test.each([
  ['registry.k8s.io/kube-scheduler:v1.30.4@sha256:00', 30, false],
  ['localhost:5000/eks/kube-scheduler-arm64:v1.29.1-eks-1-29-5', 29, false],
  ['rancher/hardened-kubernetes:v1.31.1-rke2r1', 31, false],
  ['registry.k8s.io/scheduler-plugins/kube-scheduler:v0.32.7', 32, true],
  ['example.com/koord-scheduler:v1.4.0', undefined, true],
  ['localhost:5000/kube-scheduler', undefined, false],
])('the image %s', (image, release, custom) => {
  expect(describeImage(image)).toEqual({ release, custom });
});

test('only releases after 1.20 take a bindTimeoutSeconds of 0', () => {
  const body = args('VolumeBinding', 'bindTimeoutSeconds: 0');
  const accepts = (kubeVersion) => judge(body, { apiVersion: 'v1beta1', kubeVersion }).config !== undefined;
  expect([20, 21].map(accepts)).toEqual([false, true]);
});
