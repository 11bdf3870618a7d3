import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { dump } from 'js-yaml';
import { schedulerConfig } from '../../test/support/objects.ts';
import { listFile } from '../clusters.ts';
import { measure, measureSimulation, medians, seconds, STOWAGE, type Row, type Suite } from '../measure.ts';
import { realisticDump } from '../shapes.ts';

/** Parses each item of a `listFile`, which has one on each line, and keeps none. */
const PARSE_ITEMS = `
  const fs = require('node:fs'), file = fs.openSync(process.argv[1]), chunk = Buffer.alloc(1 << 22);
  for (let size, rest = ''; (size = fs.readSync(file, chunk)); ) {
    const lines = (rest + chunk.toString('utf8', 0, size)).split('\\n');
    rest = lines.pop();
    for (const line of lines) if (line.endsWith(',')) JSON.parse(line.slice(0, -1));
  }`;
const PARSE_YAML = `require('js-yaml').load(require('node:fs').readFileSync(process.argv[1], 'utf8'))`;

export const loading: Suite = {
  name: 'loading',
  run: () => [replayRow(), yamlRow(30), yamlRow(1), checkRow()],
};

function replayRow(): Row {
  const file = realisticDump();
  const [parse, replay] = medians(
    3,
    ({ wallMs }) => wallMs,
    () => measure(['--eval', PARSE_ITEMS, file]),
    () => measure([STOWAGE, 'simulate', '--replay', '--snapshot', file]),
  );
  return {
    work: 'Replay of a dump of 150,000 pods of 6 KB',
    kind: 'simulated',
    result: `${seconds(replay.wallMs)}, ${replay.peakMiB.toFixed(0)} MiB`,
    against: `parsing its items, ${seconds(parse.wallMs)}: ${(replay.wallMs / parse.wallMs).toFixed(1)} times`,
  };
}

function yamlRow(replicas: number): Row {
  const file = realisticDump(10_000, replicas);
  const load = (snapshot: string) => () => measureSimulation(['--snapshot', snapshot]).timings.loadMs;
  const [jsonMs, yamlMs] = medians(3, (ms) => ms, load(file), load(asYaml(file)));
  return {
    work: `Loading 10,000 such pods from YAML, in workloads of ${replicas}`,
    kind: 'offline',
    result: seconds(yamlMs),
    against: `from JSON, ${seconds(jsonMs)}: ${(yamlMs / jsonMs).toFixed(1)} times`,
  };
}

function checkRow(): Row {
  const configMap = (name: string, data: object) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data });
  const file = asYaml(
    listFile('config-maps', () => [
      ...Array.from({ length: 30_000 }, (_, i) => configMap(`c${i}`, { a: 'b' })),
      configMap('scheduler', { 'config.yaml': schedulerConfig({}) }),
    ]),
  );
  const [parse, check] = medians(
    7,
    ({ wallMs }) => wallMs,
    () => measure(['--eval', PARSE_YAML, file]),
    () => measure([STOWAGE, 'check', file]),
  );
  return {
    work: '`check` of a List of 30,000 ConfigMaps, 2.4 MB of YAML',
    kind: 'offline',
    result: `${seconds(check.wallMs)}, ${check.peakMiB.toFixed(0)} MiB`,
    against: `parsing it with js-yaml, ${seconds(parse.wallMs)}: ${(check.wallMs / parse.wallMs).toFixed(1)} times`,
  };
}

/** The path of the same List as kubectl writes it in YAML. It has a folder to itself, since `check` reads the files beside it. */
function asYaml(jsonFile: string) {
  const file = path.join(jsonFile.replace(/\.json$/, ''), 'list.yaml');
  mkdirSync(path.dirname(file), { recursive: true });
  if (!existsSync(file)) writeFileSync(file, dump(JSON.parse(readFileSync(jsonFile, 'utf8')), { seqNoIndent: true }));
  return file;
}
