import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS } from '../../src/cli/commands.ts';
import { complete } from '../../src/cli/completion/complete.ts';
import { check } from '../../src/index.ts';
import { jsonSchema } from '../../src/operations/json-schema.ts';
import { BIN, stowage, tempFolder } from '../support/cli.ts';

const HEAD = 'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n';
const RULE = 'kube-scheduler/zero-is-default';
const WARNED = `${HEAD}clientConnection:\n  burst: 0\n`;

test.each([
  ['check -', 0],
  ['check - --strict', 1],
  [`check - --strict --ignore ${RULE}`, 0],
  ['check - --ignore zero-is-default', 2],
  ['plan -', 0],
  ['plan - --strict', 1],
])('a warning under "%s" exits with %i', async (command, status) => {
  expect((await stowage(command.split(' '), { input: WARNED })).code).toBe(status);
});

test.each([
  ['on its line', `clientConnection:\n  burst: 0 # stowage-ignore: ${RULE} -- on purpose\n  qps: 0`, ['5']],
  ['above its line', `clientConnection:\n  # stowage-ignore: document/ignored, ${RULE}\n\n  burst: 0\n  qps: 0`, ['7']],
  ['above its parent', `# stowage-ignore: ${RULE}\nclientConnection:\n  burst: 0\n  qps: 0`, []],
  ['for the file', `clientConnection:\r\n  burst: 0\r\n# stowage-ignore-file: ${RULE}\r\n`, []],
  ['with a misspelt id', 'clientConnection: {burst: 0} # stowage-ignore: oops', ['3', 'document/unknown-rule']],
])('a comment %s silences just what it covers', async (_, text, left) => {
  const { findings } = await check([tempFolder({ 'a.yaml': HEAD + text })]);
  expect(findings.map(({ rule, line }) => (rule === RULE ? `${line}` : rule))).toEqual(left);
});

test.each(['check', 'plan'])("%s's SARIF has each finding with its rule, at a relative path", async (command) => {
  const cwd = tempFolder({ 'my apps/a.yaml': WARNED });
  const { version, runs } = JSON.parse((await stowage([command, cwd, '-o', 'sarif'], { cwd })).stdout);
  const physicalLocation = { artifactLocation: { uri: 'my%20apps/a.yaml' }, region: { startLine: 4, startColumn: 10 } };
  expect(version).toBe('2.1.0');
  expect(runs).toMatchObject([
    {
      tool: { driver: { rules: [{ id: RULE, shortDescription: { text: expect.stringContaining('zero') } }] } },
      results: [{ ruleId: RULE, ruleIndex: 0, level: 'warning', locations: [{ physicalLocation }] }],
    },
  ]);
});

describe('a JSON Schema agrees with check', () => {
  const args = (text: string) => `${HEAD}profiles: [pluginConfig: [{name: NodeResourcesFit, args: ${text}}]]`;
  const policy = (text: string) =>
    `apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\nprofiles: [{name: a, pluginConfig: [{name: PodLifeTime, args: ${text}}], plugins: {deschedule: {enabled: [PodLifeTime]}}}]`;
  test.each([
    ['kube-scheduler', args('{kind: NodeResourcesFitArgs, scoringStrategy: {type: MostAllocated}}'), true],
    ['kube-scheduler', args('{scoringStrategi: {}}'), false],
    ['kube-scheduler', `${HEAD}parallelism: "8"`, false],
    ['descheduler', policy('{maxPodLifeTimeSeconds: 60}'), true],
    ['descheduler', policy('{maxPodLifeTimeSeconds: 1h}'), false],
    ['volcano', 'actions: allocate\ntiers: [plugins: [{name: gang, enableJobOrder: false}]]', true],
    ['volcano', 'actions: [allocate]', false],
  ])('%s, case %#', async (kind, text, isValid) => {
    const { findings } = await check([tempFolder({ 'a.yaml': text })]);
    expect(findings.every(({ severity }) => severity !== 'error')).toBe(isValid);
    expect(new Ajv({ strictTypes: false }).validate(jsonSchema(kind), parse(text))).toBe(isValid);
  });

  test('for the release that is asked for', async () => {
    const { properties } = JSON.parse((await stowage(['schema', 'kube-scheduler', '--kube-version', '1.24'])).stdout);
    expect(properties.apiVersion.const).toMatch(/v1beta3$/);
    expect(properties).not.toHaveProperty('delayCacheUntilActive');
  });
});

describe('completion', () => {
  const program = new Command('stowage');
  for (const register of COMMANDS) register(program);

  test.each([
    ['che', ['check']],
    ['__', []],
    ['check --stri', ['--strict']],
    ['check -o s', ['sarif']],
    ['check --output=s', ['--output=sarif']],
    ['check --ignore document/sy', ['document/syntax']],
    ['check --kube-version ', []],
    ['check --strict ', undefined],
    ['plan --snapshot ', undefined],
    ['completion f', ['fish']],
    ['run descheduler --policy-c', ['--policy-config-file']],
  ])('of "%s" is %j', async (line, words) => {
    expect((await complete(program, line.split(' ')))?.map(({ word }) => word)).toEqual(words);
  });

  test('works in bash', () => {
    const folder = tempFolder({ stowage: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"` });
    chmodSync(path.join(folder, 'stowage'), 0o755);
    const script = `eval "$(stowage completion bash)"; COMP_LINE='stowage check --output=sa'; COMP_POINT=25; _stowage stowage sa =; echo "\${COMPREPLY[@]}"`;
    const env = { PATH: `${folder}:${process.env['PATH']}` };
    expect(execFileSync('bash', ['--norc', '-c', script], { env, encoding: 'utf8' })).toBe('sarif\n');
  });
});
