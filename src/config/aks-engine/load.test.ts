import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apimodel, AZURE_STACK, disabled } from '../../../test/support/apimodel.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { CUSTOM_IMAGE_FIELDS } from './images.ts';
import { load, RULES } from './load.ts';
import { COMPONENT_NAMES } from './names.ts';
import { knownVersions } from './versions.ts';

const read = (text, options = {}) => load(parseDocuments({ file: 'm.json', text })[0], options);
const componentsOf = (text, options) => read(text, options).config.effective.components;
const find = (text, name, options) => componentsOf(text, options).find((each) => each.name === name);
const imageOf = (text, name = SCHEDULER, options = {}) =>
  find(text, name, options).containers.find((each) => each.name === name).image;
const scheduler = (fields) => ({ components: [{ name: SCHEDULER, ...fields }] });
const own = (fields = {}) => ({ containers: [{ name: SCHEDULER, ...fields }] });

const SCHEDULER = 'kube-scheduler';
const CLOUD = 'cloud-controller-manager';
const MINE = 'images.example/scheduler:7';
const UPGRADE = { upgrade: true };
const POD = btoa('kind: Pod\nspec: {containers: [{name: a}]}\n');

describe('images', () => {
  it.each([
    ['a release means its last patch', {}, '1.28', {}, 'mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.28.15'],
    ['1.33 has other paths', {}, '1.33.5', {}, 'mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.33.5'],
    ['hyperkube serves before 1.17', {}, '1.16', {}, 'mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15'],
    [
      'Azure Stack has its own patches and a suffix',
      {},
      '1.20',
      AZURE_STACK,
      'mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.20.11-azs',
    ],
    ['the suffix ends with 1.21', {}, '1.21', AZURE_STACK, 'mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.21.10'],
    [
      'a base gains its slash',
      { kubernetesImageBase: 'm.example/k', kubernetesImageBaseType: 'gcr' },
      '1.30',
      {},
      'm.example/k/kube-scheduler:v1.30.14',
    ],
  ])('%s', (_rule, settings, version, properties, image) => {
    expect(imageOf(apimodel(settings, version, properties))).toBe(image);
  });

  it('are well formed for every version that is not a pre-release of 1.17', () => {
    const versions = knownVersions(false).filter((version, index) => index % 7 === 0 && !version.startsWith('1.17.0-'));
    for (const version of versions) expect(read(apimodel({}, version)).findings, version).toEqual([]);
  });
});

describe('an upgrade', () => {
  it('keeps a custom image only for a component that is not listed', () => {
    expect(imageOf(apimodel({ customKubeSchedulerImage: MINE }), SCHEDULER, UPGRADE)).toBe(MINE);
    expect(imageOf(apimodel({ customKubeSchedulerImage: MINE, ...scheduler(own()) }), SCHEDULER, UPGRADE)).toMatch(
      /^mcr/,
    );
  });

  it('forces the cloud controller manager on, on Azure Stack', () => {
    const text = apimodel({ useCloudControllerManager: true, components: disabled(CLOUD) }, '1.33', AZURE_STACK);
    expect([find(text, CLOUD).enabled, find(text, CLOUD, UPGRADE).enabled]).toEqual([false, true]);
  });

  it('goes to the release or the patch that is asked for, if aks-engine knows it', () => {
    const to = (options) => read(apimodel({}, '1.32'), { ...UPGRADE, ...options }).config.upgrade.to;
    expect([to({}), to({ kubeVersion: 33 }), to({ kubeVersion: 33, kubePatch: '5' })]).toEqual([
      '1.32.9',
      '1.33.10',
      '1.33.5',
    ]);
    expect(() => to({ kubeVersion: 33, kubePatch: '6' })).toThrow('cannot upgrade to 1.33.6');
  });

  it("tells the user's lost settings from defaults that move on", () => {
    const settings = {
      ...scheduler({ ...own({ image: MINE, cpuLimits: '2' }), config: { command: '"mine"' } }),
      schedulerConfig: { '--feature-gates': 'PodDisruptionConditions=true' },
    };
    const { components } = read(apimodel(settings, '1.33'), { ...UPGRADE, kubeVersion: 34 }).config.upgrade;
    const resets = (name) =>
      components.find((each) => each.name === name).changes.map(({ field, reset }) => [field, reset]);
    expect(resets(SCHEDULER)).toEqual([
      ['image', true],
      ['command', true],
      ['--feature-gates', true],
    ]);
    expect(resets('kube-apiserver')).toEqual([['image', false]]);
  });
});

describe('defaulting', () => {
  it('reads keys in any letter case, and places findings there', () => {
    const text = apimodel({ CUSTOMKUBESCHEDULERIMAGE: 'Not An Image' }).replace('properties', 'Properties');
    expect(read(text).findings[0]).toMatchObject({
      rule: 'apimodel/malformed-image',
      path: 'Properties.orchestratorProfile.kubernetesConfig.CUSTOMKUBESCHEDULERIMAGE',
    });
  });

  it('gives the custom image where aks-engine panics', () => {
    expect(imageOf(apimodel({ customKubeSchedulerImage: MINE, ...scheduler({}) }))).toBe(MINE);
  });

  it('changes nothing in its own output', () => {
    const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
    const name = fc.constantFrom(...COMPONENT_NAMES, 'other', '');
    const image = fc.constantFrom('', MINE, 'images.example/other:1');
    const component = some({
      name,
      enabled: fc.boolean(),
      data: fc.constantFrom('', '', POD),
      containers: fc.array(some({ name, image, cpuLimits: fc.constantFrom('', '2') }), { maxLength: 3 }),
      config: some({ command: fc.constantFrom('', '"mine"'), note: fc.constant('x') }),
    });
    const settings = some({
      components: fc.array(component, { maxLength: 8 }),
      useCloudControllerManager: fc.boolean(),
      enableEncryptionWithExternalKms: fc.boolean(),
      ...Object.fromEntries(CUSTOM_IMAGE_FIELDS.map((field) => [field, image])),
    });
    const [version, cloud] = [fc.constantFrom('1.15', '1.16', '1.20', '1.34'), fc.constantFrom({}, AZURE_STACK)];
    const property = fc.property(settings, version, cloud, (written, release, properties) => {
      const components = componentsOf(apimodel(written, release, properties));
      expect(componentsOf(apimodel({ ...written, components }, release, properties))).toEqual(components);
    });
    fc.assert(property, { seed: 11, numRuns: 150 });
  });
});

describe('check', () => {
  const flags = (schedulerConfig) => apimodel({ schedulerConfig });
  const WARNS = 'warning: Did you mean --profiling?';
  const CASES = [
    ['not-an-apimodel', '{"apiVersion": "2017-07-01", "properties": {}}'],
    ['unknown-field', apimodel({ customKubeSchedulerImag: MINE })],
    ['unknown-field', apimodel(scheduler({ image: MINE }))],
    ['wrong-type', flags({ '--v': 4 })],
    ['malformed-image', apimodel({}, '1.17.0-rc.2')],
    ['malformed-image', apimodel({ customKubeSchedulerImage: 'https://images.example/s:1' })],
    ['invalid-data', apimodel(scheduler({ data: 'kind: Pod' }))],
    ['invalid-command', apimodel(scheduler({ config: { command: '"kube-scheduler" "--v=4"' } }))],
    ['invalid-flag', flags({ '--port': '0' })],
    ['invalid-flag', flags({ v: '4' })],
    ['config-not-mounted', flags({ '--config': '/etc/kubernetes/../scheduler.yaml' })],
    ['unknown-version', apimodel({}, '1.34.1')],
    ['lost-on-upgrade', apimodel(scheduler(own({ image: MINE })))],
    ['lost-on-upgrade', apimodel({ customKubeSchedulerImage: MINE })],
    ['lost-on-upgrade', apimodel(scheduler({ config: { command: '"mine"' } }))],
    ['kept-on-upgrade', apimodel(scheduler({ data: POD }))],
    ['kept-on-upgrade', apimodel(scheduler(own({ image: imageOf(apimodel({}, '1.33')) })))],
    ['wrong-container', apimodel({ customKubeSchedulerImage: MINE, ...scheduler({ containers: [{ name: 'logs' }] }) })],
    ['ignored-image-field', apimodel({ customHyperkubeImage: MINE })],
    ['ignored-image-field', apimodel({ customKubeSchedulerImage: MINE }, '1.16.15')],
    ['doubtful-image', apimodel({ useCloudControllerManager: true, mcrKubernetesImageBase: 'm.example/k' })],
    ['doubtful-image', apimodel({ kubernetesImageBaseType: 'gcr' }, '1.30')],
    ['doubtful-image', apimodel({ kubernetesImageBaseType: 'gcr', kubernetesImageBase: 'registry.k8s.io/' })],
    ['upstream-fails', apimodel({ customKubeSchedulerImage: MINE, components: disabled(SCHEDULER) })],
    ['upstream-fails', apimodel({ customKubeSchedulerImage: MINE }, '1.34')],
    ['upstream-fails', `\uFEFF${apimodel()}`],
    ['invalid-quantity', apimodel(scheduler(own({ memoryLimits: '1GB' })))],
    ['invalid-quantity', apimodel(scheduler(own({ cpuRequests: '2', cpuLimits: '500m' })))],
    ['not-a-pod', apimodel(scheduler({ data: btoa(POD) }))],
    ['flag-overwritten', flags({ '--leader-elect': 'false' })],
    ['flag-overwritten', flags({ '--lock-object-name': 'a' })],
    ['flag-overwritten', flags({ '--feature-gates': 'PodSecurity=true' })],
    ['no-effect', apimodel({ components: [{ name: 'Kube-Scheduler' }] })],
    ['no-effect', apimodel({ kubernetesImageBase: 'm.example/' }, '1.34', AZURE_STACK)],
    ['config-silences-flags', flags({ '--config': '/etc/kubernetes/scheduler.yaml' })],
  ];

  it.each(CASES)('finds %s (case %#)', (rule, text) => {
    expect(read(text).findings).toContainEqual(
      expect.objectContaining({ rule: `apimodel/${rule}`, severity: RULES.rules[rule].severity }),
    );
  });

  it.each([
    ['a misspelt flag is an error', '--profilling', {}, '1.34', ['error: Did you mean --profiling?']],
    ['so is a long flag with one dash', '-config', {}, '1.34', ['error: Did you mean --config?']],
    ['so is a flag of a later release', '--emulated-version', {}, '1.30', ['error: Remove it.']],
    ['a custom image may have it', '--profilling', scheduler(own({ image: MINE })), '1.34', [WARNS]],
    ['so may a custom command', '--profilling', scheduler({ config: { command: '"mine"' } }), '1.34', [WARNS]],
    ['so may a release whose flags are not all known', '--profilling', {}, '1.19', [WARNS]],
    ['a shorthand is a flag', '-v', {}, '1.34', []],
    ['an underscore reads as a dash', '--secure_port', {}, '1.34', []],
  ])('in schedulerConfig, %s', (_rule, flag, settings, version, expected) => {
    const { findings } = read(apimodel({ ...settings, schedulerConfig: { [flag]: '1' } }, version));
    const aboutFlags = findings.filter(({ rule }) => rule === 'apimodel/invalid-flag');
    expect(aboutFlags.map(({ severity, hint }) => `${severity}: ${hint}`)).toEqual(expected);
  });

  it('has a case for every rule', () => {
    expect(new Set(CASES.map(([rule]) => rule))).toEqual(new Set(Object.keys(RULES.rules)));
  });

  it('has nothing to say of what aks-engine generates, or of the other parts of a model', () => {
    const settings = {
      components: componentsOf(apimodel()),
      kubeletConfig: { '--max-pods': '30' },
      networkPlugin: 'azure',
    };
    expect(read(apimodel(settings, '1.34.4', { agentPoolProfiles: [{ count: 3 }] })).findings).toEqual([]);
  });
});
