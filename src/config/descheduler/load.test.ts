import { describe, expect, it } from 'vitest';
import { policy, profile } from '../../../test/support/descheduler.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { goUrlFault } from './go-url.ts';
import { load } from './load.ts';

const loaded = (value, options = {}) =>
  load(parseDocuments({ file: 'p', text: typeof value === 'string' ? value : JSON.stringify(value) })[0], options);
const found = (value, options) =>
  loaded(value, options).findings.map(({ severity, rule, path }) =>
    `${severity} ${rule.split('/')[1]} ${path.replace(/^profiles\[0\]\.(pluginConfig\[\d\]\.args\.?)?/, '')}`.trim(),
  );

const HEAD = 'apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\n';
const DUPLICATES = { RemoveDuplicates: {} };
const evictor = (args) => policy({ DefaultEvictor: args, ...DUPLICATES });
const low = (args, settings) =>
  policy({ LowNodeUtilization: { thresholds: { cpu: 20 }, targetThresholds: { cpu: 70 }, ...args } }, settings);
const withPlugins = (plugins) => policy({}, { profiles: [{ ...profile(DUPLICATES), plugins }] });
const PROMETHEUS = { metricsProviders: [{ source: 'Prometheus', prometheus: { url: 'http://prometheus' } }] };
const QUERY = { metricsUtilization: { source: 'Prometheus', prometheus: { query: 'up' } } };

describe('a descheduler policy', () => {
  it.each([
    ['a sound policy has no finding', low({}), []],
    [
      'a misspelt limit is dropped',
      policy(DUPLICATES, { maxNoOfPodsToEvictPernode: 1 }),
      ['warning unknown-field maxNoOfPodsToEvictPernode'],
    ],
    ['a misspelt arg is refused', policy({ RemoveDuplicates: { namespace: {} } }), ['error unknown-arg namespace']],
    [
      'a limit of zero evicts nothing',
      policy(DUPLICATES, { maxNoOfPodsToEvictTotal: 0 }),
      ['warning evicts-nothing maxNoOfPodsToEvictTotal'],
    ],
    [
      'a negative limit is refused',
      policy(DUPLICATES, { maxNoOfPodsToEvictTotal: -1 }),
      ['error wrong-type maxNoOfPodsToEvictTotal'],
    ],
    ['no profile evicts nothing', HEAD, ['warning evicts-nothing profiles']],
    [
      'v1alpha1 is refused',
      { ...policy(DUPLICATES), apiVersion: 'descheduler/v1alpha1' },
      ['error api-version apiVersion'],
    ],
    ['a missing kind is no fault', { ...policy(DUPLICATES), kind: undefined }, []],
    [
      'a plugin runs only at its own point',
      withPlugins({ deschedule: { enabled: ['RemoveDuplicates'] } }),
      ['error wrong-extension-point plugins.deschedule.enabled[0]'],
    ],
    [
      'an enabled plugin needs an entry',
      withPlugins({ balance: { enabled: ['RemoveDuplicates', 'LowNodeUtilization'] } }),
      ['error missing-plugin-config plugins.balance.enabled[1]'],
    ],
    [
      'a disabled list is never read',
      withPlugins({ balance: { enabled: ['RemoveDuplicates'], disabled: ['x'] } }),
      ['warning no-effect plugins.balance.disabled'],
    ],
    [
      'a pattern is no namespace',
      policy({ RemoveDuplicates: { namespaces: { exclude: ['kube-*'] } } }),
      ['warning never-matches namespaces.exclude[0]'],
    ],
    [
      'a Deployment owns no pod',
      policy({ RemoveDuplicates: { excludeOwnerKinds: ['Deployment', 'Rollout'] } }),
      ['warning never-matches excludeOwnerKinds[0]'],
    ],
    [
      'an empty includedTaints matches nothing',
      policy({ RemovePodsViolatingNodeTaints: { includedTaints: [] } }),
      ['warning evicts-nothing includedTaints'],
    ],
    [
      'a mistyped value is not also called missing',
      policy({ RemovePodsHavingTooManyRestarts: { podRestartThreshold: '3' } }),
      ['error wrong-type podRestartThreshold'],
    ],
    [
      'lifting the critical protection lifts the threshold',
      evictor({ evictSystemCriticalPods: true, priorityThreshold: { value: 5 } }),
      ['warning no-effect priorityThreshold'],
    ],
    [
      "upstream's budget defect is named",
      evictor({ ignorePodsWithoutPDB: true }),
      ['warning budget-defect ignorePodsWithoutPDB'],
    ],
    [
      'a false deprecated flag may stand beside the lists',
      evictor({ ignorePvcPods: false, podProtections: { extraEnabled: ['PodsWithPVC'] } }),
      [],
    ],
    ['deviations may be in any order', low({ thresholds: { cpu: 80 }, useDeviationThresholds: true }), []],
    [
      'a source needs its provider',
      low({ metricsUtilization: { source: 'KubernetesMetrics' } }),
      ['error metrics-source metricsUtilization.source'],
    ],
    ['Prometheus measures only MetricResource', low(QUERY, PROMETHEUS), ['error metrics-source thresholds.cpu']],
    [
      'a provider that nothing reads does nothing',
      low({}, PROMETHEUS),
      ['warning no-effect metricsProviders[0].source'],
    ],
    [
      'a repeated key in YAML keeps its last value',
      `${HEAD}nodeSelector: a\nnodeSelector: b\n`,
      ['warning duplicate-key nodeSelector', 'warning evicts-nothing profiles'],
    ],
    [
      "a repeated key in JSON's args is refused",
      JSON.stringify(evictor({ nodeFit: true })).replace('"nodeFit":true', '$&,$&'),
      ['error duplicate-key nodeFit'],
    ],
    [
      'all errors come at once',
      policy(
        { PodLifeTime: { states: ['Asleep'] }, HighNodeUtilization: { thresholds: { cpu: 101 } }, Other: {} },
        { nodeSelector: 'a:b' },
      ),
      [
        'error invalid-args states[0]',
        'error invalid-args thresholds.cpu',
        'error unknown-plugin pluginConfig[2].name',
        'error unknown-plugin plugins.deschedule.enabled[1]',
        'error invalid-selector nodeSelector',
      ],
    ],
  ])('%s', (_, value, findings) => expect(found(value)).toEqual(findings));

  it('is dropped whole without an apiVersion', () => {
    const { config, findings } = loaded({ ...policy(DUPLICATES), apiVersion: undefined });
    expect([config.resolved.steps, findings.map(({ rule }) => rule)]).toEqual([
      [],
      ['descheduler/missing-api-version'],
    ]);
  });

  it('gets DefaultEvictor first, and every default', () => {
    expect(loaded(policy({ RemoveFailedPods: null })).config.effective.profiles[0]).toMatchObject({
      pluginConfig: [
        { name: 'DefaultEvictor', args: { priorityThreshold: { value: 2e9 } } },
        { name: 'RemoveFailedPods', args: { minPodLifetimeSeconds: 3600 } },
      ],
      plugins: { filter: { enabled: ['DefaultEvictor'] }, preevictionfilter: { enabled: ['DefaultEvictor'] } },
    });
  });

  it('has its priority class looked up, or said to be unchecked', () => {
    const named = (name) => evictor({ priorityThreshold: { name } });
    const cluster = { priorityClasses: new Map([['gold', 1000]]) };
    expect(loaded(named('gold'), cluster).config.resolved.profiles[0].evictor.priorityThreshold).toEqual({
      value: 1000,
    });
    expect(found(named('golf'), cluster)).toEqual(['error priority-threshold priorityThreshold.name']);
    expect(found(named('gold'))).toEqual(['info unchecked priorityThreshold.name']);
    expect(found(named('system-node-critical'))).toEqual(['error priority-threshold priorityThreshold.name']);
  });
});

describe("Go's URL parser", () => {
  it.each([
    'https://a.b:9090/x?y=%',
    'prometheus',
    'prometheus:9090',
    'ftp://a',
    'http://[::1]:80',
    'http://a/b c',
    'http://u:p@a',
  ])('takes %s', (url) => expect(goUrlFault(url)).toBeUndefined());
  it.each([
    '127.0.0.1:9090',
    '://a',
    'http://a b',
    'http://a:http',
    'http://[::1',
    'http://a/%zz',
    'http://a\n',
    ' http://a',
    'http://${HOST}',
  ])('refuses %j', (url) => expect(goUrlFault(url)).toBeDefined());
});
