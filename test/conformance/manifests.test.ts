// These run the built program, since `apply` takes over the signals of its process.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { stowage, tempFolder } from '../support/cli.ts';
import { casesOf } from './support/cases.ts';
import { commandLine, flagValues, hostPathOf, schedulerContainer } from './support/scheduler-pod.ts';

const MANIFEST = '/etc/kubernetes/manifests/kube-scheduler.yaml';
const EXISTING_SETTING = 'parallelism: 7 # tuned';

for (const { name, files, expected } of casesOf('manifests')) {
  it(name, async () => {
    const { version, versionKnown, mayRefuse, existingConfig } = expected;
    const original = String(files['input.yaml']);
    const [kubeconfig] = flagValues(parse(original), '--kubeconfig');
    const root = tempFolder({
      [MANIFEST]: original,
      [kubeconfig]: 'apiVersion: v1\nkind: Config\n',
      ...(existingConfig && { [existingConfig]: tunedConfig(kubeconfig) }),
    });
    const read = (file) => readFileSync(path.join(root, file), 'utf8');
    const run = (...args) => stowage([...args, '--root', root, '--yes', '--no-wait']);
    const apply = () => run('apply', '--with', 'topolvm', ...(versionKnown ? [] : ['--kube-version', version]));

    const { code, stdout, stderr } = await apply();
    const edited = read(MANIFEST);
    if (mayRefuse && code !== 0) {
      expect(edited, 'the manifest after a refusal').toBe(original);
      return;
    }
    expect(code, `exit status of apply: ${stderr || stdout}`).toBe(0);
    expect(edited, 'the kubelet restarts the scheduler only if the manifest changes').not.toBe(original);
    expect(readdirSync(path.join(root, path.dirname(MANIFEST)))).toEqual([path.basename(MANIFEST)]);
    expectFormattingKept(original, edited);
    expectPodKept(parse(original), parse(edited));

    const config = read(configFileOf(parse(edited)));
    expectWorkingConfig(parse(config), kubeconfig, version);
    if (existingConfig) expect(config).toContain(EXISTING_SETTING);

    expect(await apply()).toMatchObject({ code: 0 });
    expect(read(MANIFEST), 'the manifest after a second apply').toBe(edited);
    expect(await run('rollback')).toMatchObject({ code: 0 });
    expect(read(MANIFEST), 'the manifest after rollback').toBe(original);
  });
}

function tunedConfig(kubeconfig: string) {
  return `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
${EXISTING_SETTING}
clientConnection:
  kubeconfig: ${kubeconfig}
`;
}

function expectFormattingKept(original: string, edited: string) {
  for (const comment of original.match(/(?<=^|\s)#[^\r\n]*/gm) ?? []) expect(edited).toContain(comment);
  const hasBareLineFeed = (text) => /(?<!\r)\n/.test(text);
  expect(hasBareLineFeed(edited), 'the line ends').toBe(hasBareLineFeed(original));
}

/** An edit may replace the flags that name a config, and add flags, mounts and volumes. All else must stay. */
function expectPodKept(before, after) {
  const oldConfigs = flagValues(before, '--config');
  const namesConfig = (word) => /^--(config|policy-config)/.test(word) || oldConfigs.includes(word);
  for (const word of commandLine(before)) if (!namesConfig(word)) expect(commandLine(after)).toContain(word);

  expectItemsKept(schedulerContainer(before).volumeMounts, schedulerContainer(after).volumeMounts);
  expectItemsKept(before.spec.volumes, after.spec.volumes);
  expect(fixedPartOf(after)).toStrictEqual(fixedPartOf(before));
}

function expectItemsKept(before, after) {
  for (const item of before) expect(after.find(({ name }) => name === item.name)).toStrictEqual(item);
}

function fixedPartOf(pod) {
  const scheduler = schedulerContainer(pod);
  const containers = pod.spec.containers.map((container) =>
    container === scheduler ? { ...container, command: null, args: null, volumeMounts: null } : container,
  );
  return { ...pod.spec, containers, volumes: null };
}

function configFileOf(pod) {
  const configs = flagValues(pod, '--config');
  expect(configs, 'the values of --config').toHaveLength(1);
  const file = hostPathOf(pod, configs[0]);
  expect(file, `the mount of ${configs[0]}`).toBeDefined();
  return file;
}

function expectWorkingConfig(config, kubeconfig: string, release: string) {
  expect(config.clientConnection?.kubeconfig, 'with --config, --kubeconfig is ignored').toBe(kubeconfig);
  const managedResources = config.extenders?.flatMap((extender) => extender.managedResources ?? []) ?? [];
  expect(managedResources.map(({ name }) => name)).toContain('topolvm.io/capacity');
  expect(apiVersionsFor(release)).toContain(config.apiVersion.split('/')[1]);
}

function apiVersionsFor(release: string) {
  const minor = Number(release.split('.')[1]);
  if (minor < 22) return ['v1beta1'];
  if (minor < 23) return ['v1beta2'];
  return minor < 25 ? ['v1beta2', 'v1beta3'] : ['v1'];
}
