// The files that are made from the code. `npm run generate` rewrites them.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { JSON_SCHEMAS } from '../../src/config/json-schemas.ts';
import { allRules, ruleTables } from '../../src/operations/configs/rule-tables.ts';
import { jsonSchema } from '../../src/operations/json-schema.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');

async function expectFile(name: string, text: string) {
  const filepath = path.join(ROOT, name);
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  await expect(formatted, `${name} is out of date: run "npm run generate"`).toMatchFileSnapshot(filepath);
}

function filesIn(folder: string, pattern: RegExp) {
  return readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => path.join(ROOT, folder, name));
}

test('docs/reference/rules.md lists every rule as its table has it', async () => {
  const sections = (await ruleTables()).map(({ group, rules }) => {
    const rows = Object.entries(rules).map(
      ([name, { severity, description }]) =>
        `| \`${group}/${name}\` | ${severity} | ${description.replace(/[|*<]/g, '\\$&')} |`,
    );
    return [`## ${group}`, '', '| Id | Severity | Finds |', '| - | - | - |', ...rows].join('\n');
  });
  const head = `# Rules

<!-- Made from the rule tables by "npm run generate". -->

Every finding names its rule. An id never changes, so it is safe to [silence one](../how-to/check-in-ci.md#silence-a-rule). The severity
is the usual one: a finding has another where the release or the host makes the fault milder or worse.
[check and render](check.md) says what the severities mean.`;
  await expectFile('docs/reference/rules.md', [head, ...sections].join('\n\n'));
});

test('every rule table in the code is in the list', async () => {
  const groups = filesIn('src', /(?<!\.test)\.ts$/).flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/group: '([\w-]+)',\s+rules:/g), ([, group]) => group),
  );
  expect((await ruleTables()).map(({ group }) => group).sort()).toEqual(groups.sort());
});

test('every rule that a page names exists', async () => {
  const rules = await allRules();
  const groups = (await ruleTables()).map(({ group }) => group).join('|');
  const id = new RegExp(`(?<=[\`[])(?:${groups})/(?!v1)[a-z][a-z-]*(?=[\`\\]])`, 'g');
  const named = filesIn('docs', /\.md$/).flatMap((file) => readFileSync(file, 'utf8').match(id) ?? []);
  expect(named.length).toBeGreaterThanOrEqual(rules.size);
  expect(named.filter((each) => !rules.has(each))).toEqual([]);
});

test.each(Object.keys(JSON_SCHEMAS))('schemas/%s.json is what the schema command gives', async (kind) => {
  await expectFile(`schemas/${kind}.json`, JSON.stringify(jsonSchema(kind)));
});
