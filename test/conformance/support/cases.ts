import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';

export const CASES = path.join(import.meta.dirname, '../cases');

export interface RecordedCase {
  name: string;
  /** The input, by file name. */
  files: Record<string, string | Buffer>;
  /** What the real program answered. Each suite has its own keys. */
  expected: any;
}

const readYaml = (file: string) => parse(readFileSync(file, 'utf8'));

/** The cases of a suite. A case's cluster is among its files, as `cluster.json`. */
export function casesOf(suite: string): RecordedCase[] {
  const cases: Record<string, RecordedCase> = readYaml(path.join(CASES, `${suite}.yaml`));
  const clustersFile = path.join(CASES, `${suite}.clusters.yaml`);
  const clusters = existsSync(clustersFile) ? readYaml(clustersFile) : {};
  return Object.entries(cases).map(([name, { files, expected }]) => ({
    name,
    files: name in clusters ? { ...files, 'cluster.json': clusters[name] } : files,
    expected,
  }));
}
