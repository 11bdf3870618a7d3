import { describe, expect, it } from 'vitest';
import { parseDocuments } from '../../documents/parse.ts';
import { checkFlags } from './flag-checks.ts';
import { defaultVolcanoConfig, load } from './load.ts';
import { VOLCANO } from './program.ts';

const loaded = (text: string, volcanoVersion = 15, options = {}) =>
  load(parseDocuments({ file: 'test', text })[0], { volcanoVersion, ...options });
const verdicts = (text: string, release?: number) =>
  loaded(text, release).findings.map(({ severity, rule }) => `${severity} ${rule.replace('volcano/', '')}`);
const withPlugin = (plugin: string) => `actions: allocate\ntiers:\n- plugins:\n  - {name: ${plugin}}\n`;
const withTiers = (actions: string, ...tiers: string[]) =>
  `actions: ${actions}\ntiers:\n${tiers.map((tier) => `- plugins: [${tier.replace(/\S+/g, '{name: $&},')}]\n`).join('')}`;

it.each([
  ['actions: allocate, alocate', 11, ['error unknown-action']],
  ['actions: allocate, alocate', 12, ['warning unknown-action']],
  ['actions: allocate, alocate', 14, ['error unknown-action']],
  ['actions: allocate,', 15, ['error unknown-action']],
  ['actions: [enqueue, allocate]', 15, ['error wrong-type']],
  ['actions: allocate, gangpreempt', 14, ['error unknown-action']],
  ['actions: allocate, gangpreempt', 15, []],
  ['actions: allocate, brandnew', 20, ['info newer-release', 'warning unknown-action']],
  ['actions: enqueue', 15, ['warning action-order']],
  ['actions: enqueue\nactions: allocate', 15, ['warning duplicate-key']],
  ['actions: allocate\nconfigurations: [{name: preempt}]', 15, ['warning no-effect']],
  [
    'actions: allocate\nconfigurations: [{name: allocate, arguments: {predicateErrorCacheEnable: no}}]',
    9,
    ['warning unknown-argument'],
  ],
  ['actions: allocate\nconfigurations: [{name: allocate, arguments: {predicateErrorCacheEnable: no}}]', 10, []],
  ['actions: allocate\nmetrics: {interval: 30, type: prometheus, address: "http://p"}', 15, []],
  ['actions: allocate\nmetrics: {type: prometheus_adaptor}', 15, []],
  ['actions: allocate\nmetrics: {type: elasticsearch}', 15, ['warning no-effect']],
  ['actions: allocate\nmetrics: {type: Prometheus, address: "http://p"}', 15, ['warning no-effect']],
])('judges %j in 1.%i', (text, release, expected) => {
  expect(verdicts(text, release)).toEqual(expected);
});

it.each([
  ['DRF', 15, ['warning unknown-plugin']],
  ['constructor', 15, ['warning unknown-plugin']],
  ['resource-strategy-fit', 12, ['warning unknown-plugin']],
  ['gang, enablePreemptable: "false"', 15, ['error wrong-type']],
  ['gang, enableOverused: off', 15, ['warning unknown-field']],
  ['gang, enabledHyperNodeOrder: off', 11, ['warning unknown-field']],
  ['gang, enabledHyperNodeOrder: off', 12, []],
  ['nodeorder, arguments: {leastrequested.weight: 2.0}', 15, ['warning ignored-argument']],
  ['nodeorder, arguments: {leastrequested.weight: 0x1e}', 15, []],
  ['overcommit, arguments: {overcommit-factor: 2}', 15, []],
  ['overcommit, arguments: {overcommit-factor: 0.8}', 15, ['warning ignored-argument']],
  ['sla, arguments: {sla-waiting-time: 2d}', 15, ['warning ignored-argument']],
  ['predicates, arguments: {predicate.CacheEnable: "true"}', 15, ['warning ignored-argument']],
  ['predicates, arguments: {predicate.CacheEnable: "true"}', 16, []],
  ['predicates, arguments: {predicate.ProportionalEnable: true}', 13, ['warning unknown-argument']],
  ['predicates, arguments: {volumebinding.weight: "2"}', 15, ['error fatal-argument']],
  ['binpack, arguments: {binpack.resources: a/b, binpack.resources.nvidia.com/gpu: 2}', 15, ['warning no-effect']],
  ['deviceshare', 14, ['info not-modelled']],
  ['deviceshare', 14, ['info not-modelled']],
  ['deviceshare', 15, []],
  ['binpack', 15, ['info unweighed-gpu']],
  ['tdm, arguments: {tdm.evict.period: 60}', 15, ['error fatal-argument']],
  ['resource-strategy-fit, arguments: {resources: {cpu: {weight: "1"}}}', 15, ['error fatal-argument']],
  [
    'deviceshare, arguments: {deviceshare.VGPUEnable: true, deviceshare.GPUNumberEnable: true}',
    15,
    ['error fatal-argument'],
  ],
])('judges the plugin {name: %s} in 1.%i', (plugin, release, expected) => {
  expect(verdicts(withPlugin(plugin), release)).toEqual(expected);
});

it.each([
  ['overcommit, overcommit-factor: 2', 'Indent it under "arguments:".'],
  ['nodeorder, arguments: {binpack.weight: 2}', 'Move it to the binpack plugin, which reads it.'],
  ['nodeorder, arguments: {leastrequested.weight: "2"}', 'Remove the quotes.'],
  ['gang, arguments: {enableJobOrder: false}', 'It is a switch: put it beside "name", not under "arguments".'],
  [
    'predicates, arguments: {predicate.GPUSharingEnable: true}',
    'It is now deviceshare.GPUSharingEnable, of the deviceshare plugin.',
  ],
  ['binpak', 'Did you mean binpack?'],
])('gives {name: %s} its next step', (plugin, hint) => {
  expect(loaded(withPlugin(plugin)).findings[0]?.hint).toBe(hint);
});

it.each([
  ['allocate, shuffle', 'arguments: {tdm.revocable-zone.night: "22:00-06:00"}', ['warning tdm-shuffle']],
  ['allocate, shuffle', 'enabledVictim: false, arguments: {tdm.revocable-zone.night: "22:00-06:00"}', []],
  ['allocate, shuffle', 'arguments: {}', []],
  ['allocate, preempt', 'arguments: {tdm.revocable-zone.night: "22:00-06:00"}', []],
])('judges tdm under the actions %s, with %s', (actions, fields, expected) => {
  expect(verdicts(withPlugin(`tdm, ${fields}`).replace('allocate', actions))).toEqual(expected);
});

it('leaves alone a configuration that an added plugin may read', () => {
  const text = 'actions: allocate\nconfigurations: [{name: init-params}]';
  expect([loaded(text).findings.length, loaded(text, 15, { plugins: ['npu'] }).findings.length]).toEqual([1, 0]);
});

describe('tiers', () => {
  const shadowed = (text: string, release?: number) =>
    loaded(text, release).findings.flatMap(({ rule, message }) =>
      rule === 'volcano/shadowed-plugin' ? message.split(' ')[0] : [],
    );

  it('shadow a later plugin only for the actions that run', () => {
    expect(shadowed(withTiers('allocate', 'conformance', 'capacity'))).toEqual([]);
    expect(shadowed(withTiers('allocate, reclaim', 'conformance', 'capacity'))).toEqual(['capacity']);
    expect(shadowed(withTiers('allocate, reclaim', 'conformance capacity'))).toEqual([]);
    expect(shadowed(withTiers('enqueue, allocate', 'overcommit', 'proportion'))).toEqual(['proportion']);
  });

  it('shadow cdp in reclaim only in the releases where it has a say', () => {
    expect([11, 12].map((release) => shadowed(withTiers('allocate, reclaim', 'gang', 'cdp'), release))).toEqual([
      [],
      ['cdp'],
    ]);
  });

  it('refuse hierarchical drf beside proportion, but not in another tier', () => {
    const drf = '{name: drf, enableHierarchy: true}';
    expect(verdicts(`actions: allocate\ntiers: [plugins: [${drf}, name: proportion]]`)).toEqual([
      'error hierarchy-conflict',
    ]);
    expect(verdicts(`actions: allocate\ntiers: [plugins: [${drf}], plugins: [name: proportion]]`)).toEqual([]);
  });
});

it('renders what really runs, and what it renders checks clean and renders the same', () => {
  const { effective } = loaded(
    withPlugin('overcommit, enableJobOrder: no, arguments: {overcommit-factor: "2"}}\n  - {name: nosuch'),
  ).config!;
  expect(effective).toMatchObject({
    tiers: [
      {
        plugins: [
          { name: 'overcommit', enableJobOrder: false, enabledOverused: true, arguments: { 'overcommit-factor': 1.2 } },
        ],
      },
    ],
  });
  for (const release of [9, 12, 16]) {
    const rendered = defaultVolcanoConfig(release).effective;
    const again = loaded(JSON.stringify(rendered), release);
    expect([again.findings, again.config?.effective]).toEqual([[], rendered]);
  }
});

it('takes the release from the image, and refuses one that is too old', () => {
  expect(
    load(parseDocuments({ file: 'test', text: 'actions: allocate' })[0], { image: 'volcanosh/vc-scheduler:v1.12.2' })
      .config?.resolved.release,
  ).toBe(12);
  expect(() => loaded('actions: allocate', 8)).toThrow('does not know Volcano 1.8');
});

it("recognises a conf, and not other tools' files", () => {
  const files = [
    { actions: 'Enqueue' },
    { tiers: [{ plugins: [] }] },
    { actions: ['build'] },
    { tiers: ['gold'] },
    { kind: 'Rule', actions: 'allocate' },
  ];
  expect(files.map((file) => VOLCANO.recognises(file as never))).toEqual([true, true, false, false, false]);
});

it.each([
  ['--logtostderr --enable-healthz=true --leader-elect=false --kube-api-qps=2000 -v=3 2>&1', 9, []],
  ['--feature-gates=A=true', 9, ['invalid-flag']],
  ['--feature-gates=A=true', 10, []],
  ['--schedule-period=5', 15, ['invalid-flag']],
  ['--lock-object-namespace=', 9, ['invalid-flag']],
  ['--lock-object-namespace= --leader-elect=false', 9, []],
  ['--leader-elect-lease-duration=5s', 15, ['invalid-flag']],
  ['--leader-elect false', 15, ['ignored-flag']],
  ['--scheduler-name=a,b', 15, ['ignored-flag']],
  ['--node-selector=role=train', 15, ['ignored-flag']],
  ['--tls-cert-file=a', 15, ['ignored-flag']],
])('judges the flags %s in 1.%i', (args, release, rules) => {
  expect(checkFlags(args.split(' '), release).map(({ rule }) => rule)).toEqual(rules);
});
