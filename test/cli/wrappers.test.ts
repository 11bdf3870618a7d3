import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { check, migrate, render } from '../../src/index.ts';
import { loadConfigs } from '../../src/operations/configs/load-configs.ts';
import { stowage, tempFolder } from '../support/cli.ts';

const HEAD = 'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n';
const KUBECONFIG = 'clientConnection:\n  kubeconfig: /etc/kubernetes/scheduler.conf\n';
/** Each has one fault, at the word "oops". */
const SCHEDULER = `${HEAD}${KUBECONFIG}profiles:\n  - oops: 1\n`;
const PROFILES = 'profiles:\n  - name: a\n    plugins: {balance: {enabled: [oops]}}\n';
const VOLCANO = 'actions: allocate\ntiers:\n  - plugins:\n      - name: gang\n        oops: true\n';

const indent = (text: string, by: number) => text.replace(/^(?=.)/gm, ' '.repeat(by));
const configMap = (text: string, name = 'c') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  a.yaml: | # ours\n${indent(text, 4)}`;
const workload = (kind: string, container: object, volume: object) => {
  const spec = {
    containers: [{ name: 'a', volumeMounts: [{ name: 'v', mountPath: '/conf' }], ...container }],
    volumes: [{ name: 'v', ...volume }],
  };
  return stringify({ apiVersion: 'v1', kind, spec: kind === 'Pod' ? spec : { template: { spec } } });
};
const deployment = (image: string, args = ['--config=/conf/a.yaml']) =>
  workload('Deployment', { image, args }, { configMap: { name: 'c' } });
const release = (values: string, version = '0.34.0') =>
  `apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n  chart:\n    spec: {chart: descheduler, version: ${version}}\n  values:\n${indent(values, 4)}`;
const KUBEADM = `kind: ClusterConfiguration
scheduler:
  extraArgs: [{name: config, value: /conf/a.yaml}]
  extraVolumes: [{name: v, hostPath: /etc/custom, mountPath: /conf}]
`;

async function checkFiles(files: Record<string, string>, ...names: string[]) {
  const folder = tempFolder(files);
  const report = await check(names.length ? names.map((name) => path.join(folder, name)) : [folder]);
  return { ...report, rules: report.findings.map(({ severity, rule }) => `${severity} ${rule}`) };
}

describe('a fault is placed in the outer file', () => {
  const cases: [string, string][] = [
    ['ConfigMap', configMap(SCHEDULER)],
    [
      'ConfigMap',
      JSON.stringify({ kind: 'List', items: [parse(configMap(`# <"n">\n${SCHEDULER}`))] }).replace('<', '\\u003c'),
    ],
    ['Helm values', `umbrella:\n  deschedulerPolicy:\n${indent(PROFILES, 4)}`],
    ['Helm values', `custom:\n  scheduler_config_override: |\n${indent(VOLCANO, 4)}`],
    ['Flux HelmRelease', release(`deschedulerPolicy:\n${indent(PROFILES, 2)}`)],
    [
      'Argo CD Application',
      `spec:\n  source:\n    repoURL: x\n    helm:\n      values: |\n        deschedulerPolicy:\n${indent(PROFILES, 10)}`,
    ],
    ['Talos config', `cluster:\n  scheduler:\n    config:\n${indent(SCHEDULER, 6)}`],
    ['Talos config', 'kind: KubeSchedulerConfig\nconfig:\n  profiles:\n    - oops: 1\n'],
    [
      'Talos config',
      `talosVersion: v1.9.0\npatches:\n  - |-\n    cluster:\n      scheduler:\n        config:\n${indent(SCHEDULER, 10)}`,
    ],
    [
      'Cluster API',
      `apiVersion: controlplane.cluster.x-k8s.io/v1beta1\nspec:\n  files:\n    - path: /a\n      content: |\n${indent(SCHEDULER, 8)}`,
    ],
    ['kOps cluster', `apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\n---\n${SCHEDULER}`],
    ['Ansible task', `- copy:\n    dest: /a\n    content: |\n${indent(SCHEDULER, 6)}`],
    ['Kubespray variables', 'kube_scheduler_profiles:\n  - oops: 1\n'],
    ['YAML', `options:\n  kube-scheduler:\n    config:\n${indent(SCHEDULER, 6)}`],
  ];
  test.each(cases)('%s, case %#', async (wrapper, clean) => {
    for (const text of [clean, clean.replaceAll('\n', '\r\n')]) {
      const { findings, configs } = await checkFiles({ 'a.yaml': text });
      expect(configs).toMatchObject([{ wrapper }]);
      const words = findings.map(({ line, column }) => text.split('\n')[line - 1]?.slice(column - 1, column + 3));
      expect(words).toEqual(['oops']);
    }
  });
});

describe('the release comes from beside the config', () => {
  const bare = HEAD + KUBECONFIG;
  const kind = `apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\nkubeadmConfigPatches:\n  - |\n${indent(KUBEADM, 4)}nodes:
  - {role: control-plane, image: "kindest/node:v1.24.7@sha256:0", extraMounts: [{hostPath: ./mine, containerPath: /etc/custom}]}`;
  const image = 'registry.k8s.io/kube-scheduler:v1.24.7';
  const pod = workload(
    'Pod',
    { image, command: ['kube-scheduler', '--config', '/conf/a.yaml'] },
    { hostPath: { path: '/etc/custom' } },
  );
  test.each<[string, Record<string, string>]>([
    ['a Deployment in the file', { 'in.yaml': `${configMap(bare)}---\n${deployment(image)}` }],
    ['a Deployment in the folder', { 'in.yaml': configMap(bare), 'deploy.yaml': deployment(image) }],
    ['a Deployment whose ConfigMap is generated', { 'in.yaml': deployment(image), 'a.yaml': bare }],
    ['a static pod', { 'in.yaml': pod, 'etc/custom/a.yaml': bare }],
    ['kind, through two mounts', { 'in.yaml': kind, 'mine/a.yaml': bare }],
    ['kubeadm', { 'in.yaml': `${KUBEADM}kubernetesVersion: v1.24.7`, 'a.yaml': bare }],
    ['Talos', { 'in.yaml': `kind: KubeSchedulerConfig\nimage: ${image}\nconfig: {}` }],
    [
      'kOps',
      { 'in.yaml': `apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec: {kubernetesVersion: 1.24}\n---\n${bare}` },
    ],
    [
      'Cluster API',
      {
        'in.yaml': `apiVersion: controlplane.cluster.x-k8s.io/v1beta1\nspec:\n  version: v1.24.7\n  content: |\n${indent(bare, 4)}`,
      },
    ],
  ])('%s', async (_, files) => {
    for (const names of [[], ['in.yaml']]) {
      const { findings } = await checkFiles(files, ...names);
      expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('1.24 does not serve v1')]);
    }
  });

  test("not from another cluster's folder, nor against --kube-version", async () => {
    expect((await checkFiles({ 'a/cm.yaml': configMap(bare), 'b/deploy.yaml': deployment(image) })).rules).toEqual([
      'info wrapper/not-found',
    ]);
    const folder = tempFolder({ 'a.yaml': `${configMap(bare)}---\n${deployment(image)}` });
    expect((await check([folder], { kubeVersion: 34 })).findings).toEqual([]);
  });
});

const enabling = (plugin: string, name = 'default-scheduler') =>
  configMap(
    `${HEAD}leaderElection: {leaderElect: false}\nprofiles:\n  - schedulerName: ${name}\n    plugins: {filter: {enabled: [name: ${plugin}]}, score: {enabled: [name: ${plugin}]}}\n`,
  );
const OLD_POLICY = 'deschedulerPolicy:\n  strategies:\n    RemoveDuplicates: {enabled: true}\n';
const NEW_POLICY =
  'deschedulerPolicy:\n  profiles:\n    - {name: a, pluginConfig: [name: RemoveDuplicates], plugins: {balance: {enabled: [RemoveDuplicates]}}}\n';

test.each<[string, string, string[]]>([
  [
    'a custom image',
    `${enabling('Mine')}---\n${deployment('example.com/my-scheduler:2')}`,
    ['info kube-scheduler/not-modelled'],
  ],
  ['a second scheduler of unknown image', enabling('Mine', 'mine'), ['info kube-scheduler/not-modelled']],
  [
    'a misspelling in a second scheduler',
    enabling('NodeAfinity', 'mine'),
    Array(2).fill('error kube-scheduler/unknown-plugin'),
  ],
  [
    'the stock image',
    `${enabling('Mine', 'mine')}---\n${deployment('kube-scheduler:v1.34.0')}`,
    Array(2).fill('error kube-scheduler/unknown-plugin'),
  ],
  [
    'a release before 1.19',
    `${configMap(HEAD)}---\n${deployment('kube-scheduler:v1.11.0')}`,
    ['warning wrapper/old-release'],
  ],
  [
    "vc-scheduler's flags",
    `${configMap('actions: allocate\n')}---\n${deployment('vc-scheduler:v1.12.0', ['--scheduler-conf=/conf/a.yaml', '--oops'])}`,
    expect.arrayContaining(['error volcano/invalid-flag']),
  ],
  [
    'brackets that go on in column 1',
    configMap('actions: allocate\nmetrics: {a: b,\nc: d}\n'),
    expect.not.arrayContaining(['error document/syntax']),
  ],
  ['bad YAML inside', configMap(`${HEAD}profiles: [\n`), ['error document/syntax']],
  ['a placeholder', configMap(`${HEAD}parallelism: \${N}\n`), ['warning document/template']],
  ['a template', `{{- if .Values.on }}\n${configMap(HEAD)}{{- end }}`, ['warning document/template']],
  [
    'a limit that hides the documents after it',
    `${configMap(HEAD)}---\n${'['.repeat(200)}${']'.repeat(200)}\n---\n${configMap(SCHEDULER, 'd')}`,
    ['error document/limit'],
  ],
  [
    'a config beside a document that is past a limit',
    `${configMap(SCHEDULER)}---\n[${'1,'.repeat(500_000)}]`,
    ['error kube-scheduler/unknown-field'],
  ],
  [
    'a config that is past a limit',
    `${configMap(HEAD)}---\n${HEAD}x: [${'1,'.repeat(500_000)}]`,
    ['error document/limit'],
  ],
  ['two ConfigMaps', `${configMap(HEAD)}---\n${configMap(HEAD, 'd')}`, []],
  [
    'strategies for a new chart',
    release(OLD_POLICY),
    ['warning wrapper/chart-defaults', 'warning descheduler/unknown-field'],
  ],
  [
    'profiles for an old chart',
    release(NEW_POLICY, '0.29.0'),
    ['warning descheduler/old-api-version', 'warning wrapper/chart-defaults', 'warning descheduler/no-effect'],
  ],
  ['an image older than v1alpha2', `image: {tag: v0.26.1}\n${NEW_POLICY}`, ['error wrapper/too-new']],
  [
    '--config on Talos',
    'machine: {}\ncluster:\n  scheduler:\n    extraArgs:\n      config: /a\n',
    ['error wrapper/refused'],
  ],
  [
    'a config that kubeadm does not mount',
    'kind: ClusterConfiguration\nscheduler:\n  extraArgs: {config: /a}\n  dnsPolicy: x',
    ['warning wrapper/not-mounted', 'info wrapper/not-found', 'warning wrapper/unknown-field'],
  ],
  ...[
    ['/etc/kubernetes/pki/ca.key', '', true],
    ['/etc/kubernetes/', '', true],
    ['/etc/kubernetes/pki/ca.crt', '', false],
    ['/etc/kubernetes/pki', 'certificatesDir: /srv/pki', false],
    ['/srv', 'certificatesDir: /srv/pki', true],
  ].map(([hostPath, more, isExposed]) => [
    `a kubeadm volume of ${hostPath} ${more}`,
    `kind: ClusterConfiguration\nscheduler:\n  extraVolumes: [{hostPath: ${hostPath}, mountPath: /a}]\n${more}\n---\n${HEAD}`,
    [...(isExposed ? ['warning wrapper/ca-key-mounted'] : []), 'info document/not-first'],
  ]),
  [
    "a scheduler's pod with the CA's key",
    'kind: Pod\nspec:\n  containers: [{command: [kube-scheduler, --config=/a]}]\n  volumes: [{hostPath: {path: /etc/kubernetes/pki}}]',
    ['info wrapper/not-found', 'warning wrapper/ca-key-mounted'],
  ],
  [
    'no kubeconfig on kubeadm',
    `${KUBEADM}---\n- {path: /etc/custom/a.yaml, content: ${JSON.stringify(HEAD)}}`,
    ['error wrapper/no-kubeconfig'],
  ],
])('%s', async (_, text, rules) => {
  expect((await checkFiles({ 'a.yaml': text })).rules).toEqual(rules);
});

test("other people's files give no finding, broken or not", async () => {
  const { findings, sources } = await checkFiles({
    'ours.yaml': `${HEAD}---\nnot: [ours\n`,
    'comment.yaml': '# See KubeSchedulerConfiguration\nnot: [ours',
    'workflow.yaml': 'permissions:\n  actions: read\njobs: [allocate',
    'script.yaml': configMap(`#!/bin/sh\ncat <<EOF > a.yaml\n${SCHEDULER}EOF\n`),
    'crd.yaml':
      'spec:\n  names: {kind: DeschedulerPolicy, plural: a}\n  ref: {apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, name: a}',
    'audit.yaml': 'apiVersion: audit.k8s.io/v1\nkind: Policy\npriorities: []',
    'values.yaml': 'cluster:\n  scheduler:\n    extraArgs:\n      config: /a\n',
    'dask.yaml': 'cluster:\n  scheduler:\n    config:\n      threads: [1\n',
    'web.yaml': deployment('example.com/job-scheduler:1'),
    'chart/templates/service.yaml': '{{- if .Values.on }}\nkind: Service\n{{- end }}',
  });
  expect(findings).toEqual([]);
  expect([...sources.keys()].map((file) => path.basename(file))).toEqual(['ours.yaml']);
});

test("a pointer to a broken file gives that file's fault", async () => {
  const { rules } = await checkFiles({ 'in.yaml': KUBEADM, 'a.yaml': `${HEAD}profiles: [` }, 'in.yaml');
  expect(rules).toEqual(['error document/syntax']);
});

test("a policy is held against its own cluster's scheduler", async () => {
  const packing = `${HEAD}profiles: [pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]]`;
  const files = { 'a/apps/values.yaml': 'deschedulerPolicy: {}', 'a/nodes/s.yaml': HEAD, 'b/nodes/s.yaml': packing };
  expect((await checkFiles(files)).rules).not.toContain('warning descheduler/fights-scheduler');
  expect((await checkFiles(files, 'a/apps', 'b')).rules).toContain('warning descheduler/fights-scheduler');
});

test('what git ignores is skipped, unless it is named', async () => {
  const files = {
    '.git/info/exclude': 'local.yaml',
    '.gitignore': 'out/\r\n*.gen.yaml\r\n',
    'apps/.gitignore': '!kept.gen.yaml',
    ...Object.fromEntries(
      ['out/a.yaml', 'apps/a.gen.yaml', 'apps/kept.gen.yaml', 'apps/local.yaml'].map((name) => [name, HEAD]),
    ),
  };
  const found = async (...names: string[]) =>
    (await checkFiles(files, ...names)).configs.map(({ file }) => path.basename(file));
  expect(await found()).toEqual(['kept.gen.yaml']);
  expect(await found('apps')).toEqual(['kept.gen.yaml']);
  expect(await found('out', 'apps/local.yaml')).toEqual(['a.yaml', 'local.yaml']);
});

test("render merges in the chart's default profile", async () => {
  const { effective, findings } = await render(
    tempFolder({ 'values.yaml': 'deschedulerPolicy: {maxNoOfPodsToEvictTotal: 3}' }),
  );
  expect(findings).toMatchObject([{ rule: 'wrapper/chart-defaults', severity: 'info' }]);
  expect(effective).toMatchObject({
    maxNoOfPodsToEvictTotal: 3,
    profiles: [{ plugins: { balance: { enabled: expect.arrayContaining(['LowNodeUtilization']) } } }],
  });
});

test.each([
  ['a template', `{{ if .on }}\n${HEAD}{{ end }}`, 'until it is rendered'],
  ['a pointer to nowhere', KUBEADM, 'not among these files'],
])("%s never stands for upstream's defaults in a simulation", async (_, text, words) => {
  await expect(loadConfigs([tempFolder({ 'a.yaml': text })])).rejects.toThrow(words);
});

describe('migrate --write keeps the bytes around the config', () => {
  const old = `# why\n${HEAD.replace('/v1', '/v1beta3')}\nparallelism: 8 # tuned\n`;
  async function migrated(text: string) {
    const file = path.join(tempFolder({ 'a.yaml': text }), 'a.yaml');
    await migrate(file, { write: true, acceptChanges: true });
    return readFileSync(file, 'utf8');
  }

  test.each([
    ['a block string', `# top\n${configMap(old)}\n  other:   'x'\n---\n${configMap(old, 'd')}`],
    ['CRLF, a BOM and no last line end', `\uFEFF${configMap(old).trimEnd().replaceAll('\n', '\r\n')}`],
    ['a deeper block with its own header', `- copy:\n     content: |-  # note\n${indent(old, 11)}\n     mode: 0644\n`],
    ['a string in a string', `a: |\n${indent(configMap(old), 2)}`],
    ['a JSON string', JSON.stringify(parse(configMap(old)), null, 4)],
    ['an object', `options:\n    config:\n${indent(old, 8)}    other:   1\n`],
  ])('%s', async (_, text) => {
    expect(await migrated(text)).toBe(text.replaceAll('v1beta3', 'v1'));
  });

  test('what the tool supplies is not written out', async () => {
    for (const text of [
      'kind: KubeSchedulerConfig\nconfig:\n  parallelism: 8\n',
      'deschedulerPolicy: {nodeSelector: a=b}\n',
    ]) {
      expect(await migrated(text)).toBe(text);
    }
  });

  test("Helm values get profiles and the chart's apiVersion key", async () => {
    const text = await migrated(`# top\n${release(`replicas:   2\n${OLD_POLICY}`)}`);
    expect(text).toContain('replicas:   2\n');
    expect(parse(text).spec.values).toEqual({
      replicas: 2,
      deschedulerPolicyAPIVersion: 'descheduler/v1alpha2',
      deschedulerPolicy: {
        profiles: [expect.objectContaining({ plugins: { balance: { enabled: ['RemoveDuplicates'] } } })],
      },
    });
  });
});

test('check says what it looked at', async () => {
  const files = {
    'cm.yaml': configMap(HEAD),
    'deploy.yaml': deployment('kube-scheduler:v1.34.0'),
    'x.yaml': '',
    '.gitignore': 'y.*',
    'y.yaml': '',
  };
  expect((await stowage(['check', '.'], { cwd: tempFolder(files) })).stdout).toBe(
    [
      'cm.yaml:7  kube-scheduler  ConfigMap  kube-scheduler:v1.34.0, from deploy.yaml\n',
      'Passed over 1 file with no scheduling config, and 1 path that git ignores.',
      'Checked 2 files: no problems.\n',
    ].join('\n'),
  );
});

test('a template that is named fails, and says to render it', async () => {
  const result = await stowage(['check', '-'], { input: `${HEAD}{% if a %}\nparallelism: {{ a }}\n{% endif %}` });
  expect(result).toMatchObject({ code: 1, stdout: expect.stringMatching(/<stdin>:3:1[^]*Render it first/) });
});
