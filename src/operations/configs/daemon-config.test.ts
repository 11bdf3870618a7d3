import { describe, expect, it } from 'vitest';
import { policy, profile } from '../../../test/support/descheduler.ts';
import { loadDaemonConfig } from './daemon-config.ts';

async function refusingRules(kind, config, options = {}) {
  const text = typeof config === 'string' ? config : JSON.stringify(config);
  const { findings } = await loadDaemonConfig({ file: 'config', text }, { kind, ...options });
  return findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule.split('/')[1]);
}

describe("a daemon's descheduler policy", () => {
  const HEAD = 'apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\n';
  const OLD = { maxPodLifeTimeSeconds: 60 };
  const lifeTime = (args, settings) => policy({ PodLifeTime: { ...OLD, ...args } }, settings);
  const withEvictor = (DefaultEvictor) => policy({ DefaultEvictor, PodLifeTime: OLD });
  const withProfile = (fields) => policy({}, { profiles: [{ ...profile({ PodLifeTime: OLD }), ...fields }] });
  const entry = { name: 'PodLifeTime', args: OLD };

  it.each([
    ['namespaces beside args', withProfile({ pluginConfig: [{ ...entry, namespaces: {} }] }), 'unknown-field'],
    ['a limit in a profile', withProfile({ maxNoOfPodsToEvictTotal: 1 }), 'unknown-field'],
    ['another letter case', `${HEAD}nodeselector: pool=spot`, 'unknown-field'],
    ['dryRun', `${HEAD}dryRun: true`, 'unknown-field'],
    ['a limit under metadata', `${HEAD}metadata: {name: a, maxNoOfPodsToEvictTotal: 1}`, 'unknown-field'],
    ['a key set twice', `${HEAD}nodeSelector: a=b\nnodeSelector: c=d`, 'duplicate-key'],
    ['a second document', `${HEAD}---\nmaxNoOfPodsToEvictTotal: 1`, 'ignored'],
    ['Helm values', { deschedulerPolicy: lifeTime() }, 'missing-api-version'],
    ['a second entry for a plugin', withProfile({ pluginConfig: [entry, entry] }), 'no-effect'],
    [
      'an enabled strategy that is also disabled',
      withProfile({ plugins: { deschedule: { enabled: [entry.name], disabled: [entry.name] } } }),
      'no-effect',
    ],
    ["the evictor's nodeSelector", withEvictor({ nodeSelector: 'pool=spot' }), 'no-effect'],
    ['a pattern under exclude', lifeTime({ namespaces: { exclude: ['kube-*'] } }), 'never-matches'],
    ['an excluded Deployment', lifeTime({ ownerKinds: { exclude: ['Deployment'] } }), 'never-matches'],
    ['an empty include', lifeTime({ namespaces: { include: [] } }), 'odd-value'],
    ['a blank limit', `${HEAD}maxNoOfPodsToEvictTotal:\n`, 'odd-value'],
  ])('is refused for %s', async (_, config, rule) => {
    expect(await refusingRules('descheduler', config)).toEqual([rule]);
  });

  it.each([
    ['metadata and a remark', lifeTime({}, { metadata: { name: 'a' }, comment: 'ours' })],
    ['a key that holds an anchor', `${HEAD}x-limit: &limit 1\nmaxNoOfPodsToEvictTotal: *limit`],
    ['an empty last document', `---\n${HEAD}---\n`],
    ['a plugin that is not enabled', withProfile({ pluginConfig: [entry, { name: 'RemoveDuplicates' }] })],
    ['a pattern under include', lifeTime({ namespaces: { include: ['team-*'] } })],
    ['an empty include beside an exclude', lifeTime({ namespaces: { include: [], exclude: ['a'] } })],
    ['a limit of 0', lifeTime({}, { maxNoOfPodsToEvictTotal: 0 })],
    ['a warning that a comment accepts', `${HEAD}owner: us # stowage-ignore: descheduler/unknown-field`],
  ])('runs with %s', async (_, config) => {
    expect(await refusingRules('descheduler', config)).toEqual([]);
  });
});

describe("a daemon's Volcano conf", () => {
  const conf = (...plugins) => ({ actions: 'allocate, preempt', tiers: [{ plugins }] });
  const binpack = (args) => conf({ name: 'binpack', arguments: args });

  it.each([
    ['a misspelt tiers', { actions: 'allocate', teirs: [] }, 'unknown-field'],
    ['a misspelt switch', conf({ name: 'gang', enabledPreemptable: false }), 'unknown-field'],
    ['a lost dash', 'actions: allocate\ntiers:\n- plugins:\n  - name: predicates\n    name: gang', 'duplicate-key'],
    ['a switch among arguments', binpack({ enablePreemptable: false }), 'unknown-argument'],
    ["a filter's argument on a scorer", binpack({ strict: true }), 'unknown-argument'],
    ['a value that falls back', conf({ name: 'nodegroup', arguments: { strict: 'maybe' } }), 'ignored-argument'],
    ['a second document', 'actions: allocate\n---\ntiers: []', 'ignored'],
  ])('is refused for %s', async (_, config, rule) => {
    expect(await refusingRules('volcano', config)).toEqual([rule]);
  });

  it('is refused for an action that its release would skip', async () => {
    const config = { actions: 'enqeue, allocate' };
    expect(await refusingRules('volcano', config, { volcanoVersion: 12 })).toEqual(['unknown-action']);
  });

  it.each([
    ['a slip in a score', binpack({ 'binpack.wieght': 2, 'binpack.cpu': 'high' })],
    ['a shadowed plugin', { ...conf(), tiers: [{ plugins: [{ name: 'gang' }] }, { plugins: [{ name: 'drf' }] }] }],
  ])('runs with %s', async (_, config) => {
    expect(await refusingRules('volcano', config)).toEqual([]);
  });
});

it.each([
  ['lisen: localhost:9251', ['unknown-field']],
  ['listen: localhost:9251\nlisten: ":9251"', ['duplicate-key']],
  ['Listen: localhost:9251\ndefault-divisor: 0', []],
  ['', []],
])("judges TopoLVM's options %j", async (text, rules) => {
  expect(await refusingRules('topolvm', text)).toEqual(rules);
});
