import { it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { writeFiles } from './support/cli.ts';
import { expectVerdict } from './support/compare.ts';

for (const { name, files, expected } of casesOf('volcano-conf')) {
  it(name, async () => {
    const args = [writeFiles(files)('input.conf'), '--kind', 'volcano', '--volcano-version', '1.9'];
    await expectVerdict(args, { ...expected, warns: expected.real === 'silently-ignores' });
  });
}
