// Damaged input for each parser, with the commands that read it. None names a server, a host or a real root.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { parseAllDocuments, stringify } from 'yaml';
import { PLUGINS } from '../../../src/config/volcano/registry.ts';
import { casesOf } from '../../conformance/support/cases.ts';
import { FAMILIES, generate } from '../../conformance/support/volcano-families.ts';
import { listOf, pod, runningReplicas } from '../../support/objects.ts';
import { gpuNodes } from '../../support/trace.ts';
import { queue } from '../../support/volcano.ts';
import { damaged, damagedJson, damagedText, oddWord, oneOf } from './damage.ts';
import { OPERATOR_OBJECTS, TRACES, VOLCANO_ANNOTATIONS, WRAPPED_CONFIGS } from './samples.ts';

export interface Input {
  files: Record<string, string>;
  /** `@` stands for the folder of the files. */
  args: string[];
}

const read = (file: string) => readFileSync(path.resolve(import.meta.dirname, '../../..', file), 'utf8');
const SNAPSHOT = ['--snapshot=@/cluster.json', '--kube-version=1.34', '--now=2030-01-01T00:00:00Z'];
export const SMALL = {
  'cluster.json': listOf([
    ...gpuNodes(2, { zone: 'a' }),
    queue('default'),
    ...runningReplicas('web', ['gpu-0', 'gpu-1']),
    pod('late'),
  ]),
  'volcano.conf': read('examples/volcano-gangs/proportion.conf'),
  'jobs.csv': TRACES[0]!,
};
const eitherScheduler = oneOf([[], ['@/volcano.conf']]);
const reader = oneOf([
  ['simulate'],
  ['simulate', '--html=@/report.html', '--save=@/saved.json'],
  ['explain'],
  ['plan', '--runs=1', '--output=markdown'],
  ['capacity', 'survive', '--each=node', '--runs=1'],
  ['capacity', 'shrink', '--runs=1'],
]);

/** The recorded cases of a suite, with the cluster or the added file damaged. */
function recorded(suite: string): fc.Arbitrary<Input> {
  return oneOf(casesOf(suite)).chain(({ files, expected }) => {
    const configs = Object.keys(files).filter((name) => /^(config|policy|scheduler)\./.test(name));
    const rest = [
      ...configs.map((name) => `@/${name}`),
      ...('add.yaml' in files ? ['--add=@/add.yaml'] : []),
      ...(expected.featureGates ? [`--feature-gates=${expected.featureGates}`] : []),
      ...SNAPSHOT.map((flag) => flag.replace('1.34', expected.release ?? '1.34')),
    ];
    return oneOf(['cluster.json', 'add.yaml'].filter((name) => name in files)).chain((name) => {
      const objects = parseAllDocuments(String(files[name])).flatMap((each) => each.toJS()?.items ?? each.toJS() ?? []);
      return fc.tuple(damaged(objects), reader).map(([changed, command]) => ({
        files: { ...(files as Input['files']), [name]: listOf(changed) },
        args: [...command, ...rest],
      }));
    });
  });
}

const volcanoCase = fc
  .tuple(oneOf(Object.keys(FAMILIES)), fc.nat(50))
  .map(([family, seed]) => JSON.parse(JSON.stringify(generate(family, seed))));

const underVolcano = (cases: fc.Arbitrary<{ objects: object[]; conf: object }>) =>
  fc.tuple(cases, reader).map(([{ objects, conf }, command]) => ({
    files: { 'cluster.json': listOf(objects), 'volcano.conf': JSON.stringify(conf) },
    args: [...command, '@/volcano.conf', '--volcano-version=1.16', ...SNAPSHOT],
  }));

const annotation = oneOf(VOLCANO_ANNOTATIONS).chain(([key, value]) =>
  fc.oneof(oddWord, damagedText(value)).map((text) => ({ [key]: text })),
);

/** A plugin with each of its arguments as by default, or 1. */
const volcanoPlugin = oneOf(Object.entries(PLUGINS).filter(([, plugin]) => plugin.arguments)).chain(
  ([name, plugin]) => {
    const values = Object.entries(plugin.arguments!).map(([key, each]) => [key.replace('*', 'a'), each.default ?? 1]);
    return damaged(Object.fromEntries(values)).map((given) => ({ name, arguments: given }));
  },
);

const withSmall = (name: string, texts: fc.Arbitrary<string>, flag: string) =>
  fc.tuple(texts, eitherScheduler, oneOf(['simulate', 'explain'])).map(([text, configs, command]) => ({
    files: { ...SMALL, [name]: text },
    args: [command, ...configs, `${flag}=@/${name}`, ...SNAPSHOT],
  }));

const RECORDING = read('src/snapshot/fixtures/recording-v1.jsonl');
const EVENTS = RECORDING.trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const asLines = (values: unknown[]) => values.map((each) => JSON.stringify(each)).join('\n');

/** The last word of each is damaged. */
const OPTIONS = [
  'simulate --drain topology.kubernetes.io/zone=a,b!=c,!d',
  'simulate --fail kubernetes.io/hostname\tin\t(gpu-0,b),n>1',
  'simulate --drain-batch gpu-0,gpu-1',
  'simulate --drain-batch gpu-0 --surge 1',
  'simulate --feature-gates DynamicResourceAllocation=true,AllBeta=false',
  'simulate --seed 1',
  'simulate --rounds 1',
  'simulate --now 2030-01-01T00:00:00+01:00',
  'simulate --trace @/jobs.csv --load 1.5',
  'simulate --trace @/jobs.csv --descheduling-interval 1h30m',
  'simulate --kube-version v1.34.1-eks',
  'simulate --image registry.k8s.io/kube-scheduler:v1.34.0',
  'simulate @/volcano.conf --volcano-version 1.15.1',
  'explain pod/default/late',
  'plan --trace @/jobs.csv --runs 1 --max-wait default:p95=30m',
  'plan --runs 1 --max-more-pending 1',
  'tune --trials 1 --maximize requested.nvidia.com/gpu',
  'capacity survive --each topology.kubernetes.io/zone',
  'capacity grow --like gpu-0 --zone a',
  'capacity shrink --survive node',
  'capacity upgrade --max-unavailable 50%',
  'capacity upgrade --surge 50%',
].map((line) => line.split(' '));

const STORED = 'test/fixtures/stored';
const HISTORY = {
  'var/lib/stowage/history/1/applied.json': read(`${STORED}/history-v1/1/applied.json`),
  'var/lib/stowage/rollouts/0123456789abcdef/unfinished.json': read(
    `${STORED}/rollouts-v1/0123456789abcdef/unfinished.json`,
  ),
};

/** Each is made when it is needed, as some read many cases. */
export const INPUTS: Record<string, () => fc.Arbitrary<Input>> = {
  'a CSV trace': () => withSmall('jobs.csv', oneOf(TRACES).chain(damagedText), '--trace'),
  'a recording': () =>
    withSmall('week.jsonl', fc.oneof(damagedText(RECORDING), damaged(EVENTS).map(asLines)), '--trace'),
  "an operator's object": () => withSmall('add.json', oneOf(OPERATOR_OBJECTS).chain(damaged).map(listOf), '--add'),
  'a cluster with devices': () => recorded('dra'),
  'a cluster with native gangs': () => recorded('gangs'),
  'a rollout': () => recorded('rollout'),
  'a cluster with quotas and LimitRanges': () => recorded('admission'),
  "Volcano's objects": () =>
    underVolcano(
      volcanoCase.chain(({ objects, conf }) => damaged(objects).map((changed) => ({ objects: changed, conf }))),
    ),
  "Volcano's annotations": () =>
    underVolcano(
      fc.tuple(volcanoCase, fc.array(annotation, { minLength: 4, maxLength: 8 })).map(([generated, added]) => {
        for (const { metadata } of generated.objects)
          metadata.annotations = Object.assign({}, metadata.annotations, ...added);
        return generated;
      }),
    ),
  'a Volcano conf': () =>
    underVolcano(
      volcanoCase.chain(({ objects, conf }) => damaged(conf).map((changed) => ({ objects, conf: changed }))),
    ),
  "a Volcano plugin's arguments": () =>
    underVolcano(
      fc.tuple(volcanoCase, volcanoPlugin).map(([{ objects, conf }, plugin]) => {
        const others = conf.tiers.flatMap(({ plugins }) => plugins).filter(({ name }) => name !== plugin.name);
        return { objects, conf: { ...conf, tiers: [{ plugins: [...others, plugin] }] } };
      }),
    ),
  'a config inside another file': () =>
    fc
      .tuple(oneOf(WRAPPED_CONFIGS).chain(damaged), oneOf([['check'], ['render'], ['migrate', '--kube-version=1.34']]))
      .map(([documents, command]) => ({
        files: { 'a.yaml': documents.map((each) => stringify(each)).join('---\n') },
        args: [...command, '@/a.yaml'],
      })),
  "an option's value": () =>
    oneOf(OPTIONS).chain((words) =>
      // No argument of a process can hold a NUL.
      fc.oneof(oddWord, damagedText(words.at(-1)!)).map((value) => ({
        files: SMALL,
        args: [...words.slice(0, -1), value.replaceAll('\0', ''), '--snapshot=@/cluster.json'],
      })),
    ),
  "a host's history": () =>
    oneOf(Object.entries(HISTORY)).chain(([name, text]) =>
      damagedJson(text).map((changed) => ({ files: { ...HISTORY, [name]: changed }, args: ['history', '--root=@'] })),
    ),
};
