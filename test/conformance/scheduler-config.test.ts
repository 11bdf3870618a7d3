import { it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { expectSameConfig, expectVerdict } from './support/compare.ts';

for (const { name, files, expected } of casesOf('scheduler-config')) {
  for (const [release, real] of Object.entries<any>(expected)) {
    it(`${name}@${release}`, async () => {
      const args = [writeFiles(files)('input.yaml'), '--kind', 'kube-scheduler', '--kube-version', release];
      const valid = real.valid && !real.laterError;
      await expectVerdict(args, { valid, error: real.error || real.laterError });
      if (valid) expectSameConfig(await jsonOutputOf(['render', ...args]), real.effective);
    });
  }
}
