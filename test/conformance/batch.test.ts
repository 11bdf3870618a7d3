import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { batchAnswers, RELEASES } from './support/volcano-cases.ts';

const FLAGS = ['--now', '2026-12-26T00:00:00Z', '--rounds', '1'];

for (const recorded of casesOf('batch')) {
  it.each(RELEASES)(`${recorded.name}@%s`, async (release) => {
    const at = writeFiles(recorded.files);
    const { bindings, evictions, podGroups } = await jsonOutputOf([
      'simulate',
      at('scheduler.conf'),
      '--snapshot',
      at('cluster.json'),
      '--volcano-version',
      release,
      ...FLAGS,
    ]);
    const { actual, expected } = batchAnswers(recorded, release, {
      nodeOf: (id) => bindings.findLast(({ pod }) => pod === id)?.node,
      isEvicted: (id) => evictions.some(({ pod }) => pod === id),
      phaseOf: (id) => podGroups.find(({ name }) => name === id)?.phase,
    });
    expect(actual).toStrictEqual(expected);
  });
}
