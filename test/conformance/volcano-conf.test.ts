import { it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { writeFiles } from './support/cli.ts';
import { expectVerdict } from './support/compare.ts';
import { answerIn, RELEASES } from './support/volcano-cases.ts';

for (const recorded of casesOf('volcano-conf')) {
  it.each(RELEASES)(`${recorded.name}@%s`, async (release) => {
    const args = [writeFiles(recorded.files)('input.conf'), '--kind', 'volcano', '--volcano-version', release];
    const expected = answerIn(recorded, release);
    await expectVerdict(args, { ...expected, warns: expected.real === 'silently-ignores' });
  });
}
