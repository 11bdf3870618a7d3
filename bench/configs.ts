import { mkdirSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { schedulerConfig } from '../test/support/objects.ts';

/** The path of a KubeSchedulerConfiguration with these fields. */
export function configFile(name: string, fields: object) {
  const file = `.cache/bench/${name}.yaml`;
  mkdirSync('.cache/bench', { recursive: true });
  writeFileSync(file, stringify(JSON.parse(schedulerConfig(fields))));
  return file;
}
