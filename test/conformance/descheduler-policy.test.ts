import path from 'node:path';
import { it } from 'vitest';
import { CASES, casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { expectSameConfig, expectVerdict } from './support/compare.ts';

/** The cluster on which all the policies were recorded. */
const CLUSTER = path.join(CASES, 'descheduler-policy.cluster.json');

for (const { name, files, expected } of casesOf('descheduler-policy')) {
  it(name, async () => {
    const args = [writeFiles(files)('input.yaml'), '--kind', 'descheduler', '--snapshot', CLUSTER];
    const warns = expected.ignored?.length > 0 || expected.inert?.length > 0;
    await expectVerdict(args, { ...expected, warns });
    if (expected.valid) expectSameConfig(await jsonOutputOf(['render', ...args]), expected.effective);
  });
}
