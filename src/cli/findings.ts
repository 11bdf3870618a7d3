import { Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Finding } from '../documents/finding.ts';
import { printData } from './output.ts';

type Sources = ReadonlyMap<string, string>;

export function strictOption(): Option {
  return new Option('--strict', 'exit with status 1 on a warning too');
}

/** Whether the findings give exit status 1. Notes never do. */
export function fails(findings: readonly Finding[], strict = false): boolean {
  return findings.some(({ severity }) => severity === 'error' || (strict && severity === 'warning'));
}

/** Findings go to standard error when they are not the command's result. */
export async function warnOf(findings: readonly Finding[], sources: Sources): Promise<void> {
  if (findings.length === 0) return;
  const { formatFindings } = await import('../report/findings.ts');
  process.stderr.write(`${formatFindings(findings, sources, process.stderr)}\n\n`);
}

export async function printSarif(
  findings: readonly Finding[],
  sources: Sources,
  failures?: readonly string[],
): Promise<void> {
  const { sarifLog } = await import('../report/sarif.ts');
  const { allRules } = await import('../operations/configs/rule-tables.ts');
  const run = { rules: await allRules(), version: manifest.version, root: process.cwd(), failures };
  await printData('json', sarifLog(findings, [...sources.keys()], run));
}
