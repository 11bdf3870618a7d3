import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { expectSameConfig } from './support/compare.ts';

for (const { name, files, expected } of casesOf('components')) {
  it(name, async () => {
    const flags = expected.upgrade ? ['--upgrade'] : [];
    const { components } = await jsonOutputOf(['render', writeFiles(files)('input.json'), ...flags]);
    // Where aks-engine panics there is nothing to compare with, but Stowage must still give the components.
    if (expected.panics) expect(components.length).toBeGreaterThanOrEqual(6);
    else expectSameConfig(components, expected.components);
  });
}
