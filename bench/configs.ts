import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { schedulerConfig } from '../test/support/objects.ts';

const FOLDER = path.resolve('.cache/bench');

/** The path of a YAML file that holds `config`. */
export function writeConfig(name: string, config: object) {
  const file = path.join(FOLDER, `${name}.yaml`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, stringify(config));
  return file;
}

/** The path of a KubeSchedulerConfiguration with these fields. */
export function configFile(name: string, fields: object) {
  return writeConfig(name, JSON.parse(schedulerConfig(fields)));
}
