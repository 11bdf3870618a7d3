import { it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { writeFiles } from './support/cli.ts';
import { expectVerdict } from './support/compare.ts';

/** Both gave every recorded verdict. The words of `error` are those of 1.9. */
const RELEASES = ['1.9', '1.15'];

for (const { name, files, expected } of casesOf('volcano-conf')) {
  it.each(RELEASES)(`${name}@%s`, async (release) => {
    const args = [writeFiles(files)('input.conf'), '--kind', 'volcano', '--volcano-version', release];
    await expectVerdict(args, { ...expected, warns: expected.real === 'silently-ignores' });
  });
}
