import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeDocument } from '../../../documents/edit/write.ts';
import { parseDocuments } from '../../../documents/parse.ts';
import { load } from '../load.ts';
import { migrate } from './migrate.ts';

const documentOf = (value) => parseDocuments({ file: 'f', text: writeDocument(value) })[0];
const config = (version, rest = {}) => ({
  apiVersion: `kubescheduler.config.k8s.io/${version}`,
  kind: 'KubeSchedulerConfiguration',
  ...rest,
});
const withProfile = (version, profile) => config(version, { profiles: [profile] });
const policy = (rest) => ({ kind: 'Policy', apiVersion: 'v1', ...rest });
const named = (...names) => names.map((name) => ({ name }));
const resolve = (value, kubeVersion) => load(documentOf(value), { kubeVersion, plugins: ['Mine'] }).config?.resolved;
const weights = ({ plugins }) => Object.fromEntries(plugins.score.map(({ name, weight }) => [name, weight]));

function run(value, kubeVersion = 34, options = {}) {
  const result = migrate(documentOf(value), { kubeVersion, ...options });
  const said = (severity) => result.findings.filter((each) => each.severity === severity).map(({ message }) => message);
  const resolved = result.value && resolve(result.value, kubeVersion);
  return {
    ...result,
    ...resolved,
    profile: resolved?.profiles[0],
    lost: said('warning').join('\n'),
    errors: said('error'),
  };
}

describe('migrating a config', () => {
  it('pins the default weights of v1beta2, which v1 raised', () => {
    expect(weights(run(config('v1beta2')).profile)).toMatchObject({
      TaintToleration: 1,
      NodeAffinity: 1,
      InterPodAffinity: 1,
    });
  });

  it('changes only the version of v1beta3 and of the placeholder', () => {
    expect(run(config('v1beta3')).value).toEqual(config('v1'));
    expect(run(config('XVERSIONX'), 22).value).toEqual(config('v1beta2'));
  });

  it('turns a scoring plugin of v1beta1 into a strategy, and back', () => {
    const resources = [{ name: 'cpu', weight: 3 }];
    const { profile, value } = run(
      withProfile('v1beta1', {
        plugins: {
          score: {
            disabled: named('NodeResourcesLeastAllocated'),
            enabled: [{ name: 'NodeResourcesMostAllocated', weight: 5 }],
          },
        },
        pluginConfig: [{ name: 'NodeResourcesMostAllocated', args: { resources } }],
      }),
    );
    expect(profile.args.NodeResourcesFit.scoringStrategy).toMatchObject({ type: 'MostAllocated', resources });
    expect(weights(profile).NodeResourcesFit).toBe(5);

    const back = run(value, 20).profile;
    expect(weights(back).NodeResourcesMostAllocated).toBe(5);
    expect(weights(back)).not.toHaveProperty('NodeResourcesLeastAllocated');
    expect(back.args.legacyScoring.NodeResourcesMostAllocated.resources).toEqual(resources);
  });

  it('leaves resources unscored where they were', () => {
    const off = withProfile('v1beta1', { plugins: { score: { disabled: named('NodeResourcesLeastAllocated') } } });
    expect(weights(run(off).profile)).not.toHaveProperty('NodeResourcesFit');
  });

  it('does not bring to life a multiPoint that v1beta2 ignored', () => {
    const { profile } = run(withProfile('v1beta2', { plugins: { multiPoint: { disabled: named('NodePorts') } } }));
    expect(profile.plugins.filter).toContain('NodePorts');
  });

  it('adds the preFilter that a filter has come to need', () => {
    const listed = { preFilter: { disabled: named('*'), enabled: named('NodeResourcesFit') } };
    expect(run(withProfile('v1beta1', { plugins: listed })).profile.plugins.preFilter).toContain('DynamicResources');
  });

  it('carries an out-of-tree plugin over, with the version of its args', () => {
    const args = (version) => ({ apiVersion: `kubescheduler.config.k8s.io/${version}`, kind: 'MineArgs', a: 1 });
    const profile = (version) => ({
      plugins: { permit: { enabled: named('Mine') } },
      pluginConfig: [{ name: 'Mine', args: args(version) }],
    });
    expect(run(withProfile('v1beta3', profile('v1beta3'))).value).toEqual(withProfile('v1', profile('v1')));
  });

  it('writes the defaultingType that v1beta1 inferred', () => {
    const defaultConstraints = [{ maxSkew: 1, topologyKey: 'zone', whenUnsatisfiable: 'DoNotSchedule' }];
    const { profile } = run(
      withProfile('v1beta1', { pluginConfig: [{ name: 'PodTopologySpread', args: { defaultConstraints } }] }),
    );
    expect(profile.args.PodTopologySpread).toEqual({ defaultingType: 'List', defaultConstraints });
  });

  it.each([
    [
      'the insecure port',
      config('v1beta1', { healthzBindAddress: '127.0.0.1:10251' }),
      34,
      'healthzBindAddress is removed',
    ],
    [
      'a lock that old and new do not share',
      config('v1beta1', { leaderElection: { resourceLock: 'endpoints' } }),
      34,
      'resourceLock is now leases',
    ],
    [
      'a removed plugin',
      withProfile('v1beta3', { plugins: { multiPoint: { enabled: named('SelectorSpread') } } }),
      34,
      'SelectorSpread no longer runs',
    ],
    [
      'a second strategy',
      withProfile('v1beta1', { plugins: { score: { enabled: named('NodeResourcesMostAllocated') } } }),
      34,
      'NodeResourcesLeastAllocated, which ran beside it',
    ],
    [
      'a field newer than the target',
      config('v1', { delayCacheUntilActive: true }),
      25,
      'delayCacheUntilActive is removed',
    ],
  ])('reports %s', (_what, value, release, message) => {
    const { lost, profile } = run(value, release);
    expect(lost).toContain(message);
    expect(profile).toBeDefined();
  });

  it('refuses a config that no release accepts, and a multiPoint that cannot be spelt out', () => {
    expect(run(config('v1beta2', { paralelism: 1 }))).toMatchObject({ errors: ['unknown field "paralelism"'] });
    const { value, errors } = run(withProfile('v1', { plugins: { multiPoint: { enabled: named('Mine') } } }), 22);
    expect([value, errors.join()]).toEqual([undefined, expect.stringContaining('has no multiPoint')]);
  });

  it('keeps the filters, their order and the weights of any profile, in both directions', () => {
    const FILTERS = ['NodeName', 'NodePorts', 'NodeAffinity', 'TaintToleration', 'VolumeZone', 'InterPodAffinity'];
    const SCORES = ['ImageLocality', 'NodeAffinity', 'TaintToleration', 'InterPodAffinity', 'PodTopologySpread'];
    const set = (names, weight) =>
      fc.record({
        disabled: fc.subarray(['*', ...names]).map((some) => named(...some.slice(0, 2))),
        enabled: fc.shuffledSubarray(names, { maxLength: 3 }).map((some) => some.map((name) => ({ name, ...weight }))),
      });
    const plugins = fc.record({ filter: set([...FILTERS, 'Mine']), score: set(SCORES, { weight: 7 }) });
    const targets = fc.constantFrom(['v1beta1', 21], ['v1beta2', 22], ['v1beta3', 23], ['v1beta3', 24], ['v1', 34]);
    const behaviour = (profile) => ({
      filters: profile.plugins.filter.filter((name) => [...FILTERS, 'Mine'].includes(name)),
      weights: SCORES.map((name) => weights(profile)[name]),
    });
    const property = fc.property(plugins, targets, targets, (written, [version, from], [, to]) => {
      const value = withProfile(version, { plugins: written });
      const before = resolve(value, from);
      // A file does not say which release it was written for, and 1.23 alone orders its plugins differently.
      fc.pre(before !== undefined && !(version === 'v1beta3' && (from === 23) !== to <= 23));
      expect(behaviour(run(value, to).profile)).toEqual(behaviour(before.profiles[0]));
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe('converting a legacy Policy', () => {
  it('runs the listed predicates, the mandatory ones and no other', () => {
    const { profile } = run(policy({ predicates: named('PodFitsResources', 'PodFitsPorts') }), 31);
    expect(profile.plugins.filter).toEqual(['NodeUnschedulable', 'TaintToleration', 'NodePorts', 'NodeResourcesFit']);
    expect(profile.plugins.preBind).toEqual([]);
  });

  it('scores by the listed priorities alone', () => {
    const priorities = [
      { name: 'MostRequestedPriority', weight: 3 },
      { name: 'EvenPodsSpreadPriority', weight: 2 },
      { name: 'EqualPriority', weight: 1 },
    ];
    const { profile } = run(policy({ priorities, hardPodAffinitySymmetricWeight: 9 }));
    expect(weights(profile)).toEqual({ NodeResourcesFit: 3, PodTopologySpread: 2 });
    expect(profile.args).toMatchObject({
      NodeResourcesFit: { scoringStrategy: { type: 'MostAllocated' } },
      PodTopologySpread: { defaultingType: 'List' },
      InterPodAffinity: { hardPodAffinityWeight: 9 },
    });
  });

  it('turns a label check into added affinity, and names a predicate that is gone', () => {
    const check = { name: 'Own', argument: { labelsPresence: { labels: ['retiring'], presence: false } } };
    const { profile, lost } = run(
      policy({ predicates: [...named('GeneralPredicates', 'CheckNodeDiskPressure'), check] }),
    );
    expect(profile.args.NodeAffinity.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution).toEqual({
      nodeSelectorTerms: [{ matchExpressions: [{ key: 'retiring', operator: 'DoesNotExist' }] }],
    });
    expect(lost).toContain('"CheckNodeDiskPressure" is dropped');
  });

  it("reads an extender's keys in any case, and its timeout in nanoseconds", () => {
    const { extenders } = run(
      policy({ extenders: [{ URLPrefix: 'https://e', filterVerb: 'f', enableHttps: true, httpTimeout: 15e9 }] }),
    );
    expect(extenders).toMatchObject([{ urlPrefix: 'https://e', enableHTTPS: true, httpTimeoutMs: 15_000 }]);
  });
});

describe('migrating v1alpha1', () => {
  it('moves the top-level settings into a profile', () => {
    const settings = { schedulerName: 'batch', disablePreemption: true, hardPodAffinitySymmetricWeight: 4 };
    const source = {
      algorithmSource: { provider: 'ClusterAutoscalerProvider' },
      leaderElection: { lockObjectName: 'b' },
    };
    const { profile, value } = run(config('v1alpha1', { ...settings, ...source }));
    expect(value.leaderElection).toEqual({ resourceName: 'b' });
    expect(profile.plugins.postFilter).not.toContain('DefaultPreemption');
    expect(profile).toMatchObject({
      schedulerName: 'batch',
      args: {
        InterPodAffinity: { hardPodAffinityWeight: 4 },
        NodeResourcesFit: { scoringStrategy: { type: 'MostAllocated' } },
      },
    });
  });

  it('takes in the policy that it names, and refuses without it', () => {
    const value = config('v1alpha1', { algorithmSource: { policy: { file: { path: '/p' } } } });
    const neighbours = [documentOf(policy({ extenders: [{ urlPrefix: 'http://e', filterVerb: 'f' }] }))];
    expect(run(value, 34, { neighbours }).extenders).toMatchObject([{ urlPrefix: 'http://e' }]);
    expect(run(value).errors).toEqual(['the policy that is named here was not given']);
  });
});
