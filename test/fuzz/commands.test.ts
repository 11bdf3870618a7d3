// Whatever the input, a command gives a result or an error that says where the fault is.
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { runInProcess } from '../conformance/support/cli.ts';
import { tempFolder } from '../support/cli.ts';
import { podSpec, workload } from '../support/objects.ts';
import { runs } from './support/damage.ts';
import { INPUTS, SMALL } from './support/inputs.ts';

// The build supplies these.
for (const name of ['PAGE_SCRIPT', 'PAGE_STYLE']) vi.stubGlobal(name, '');

/** A file, an option or its value, or an object. */
const PLACE = /stowage-test-|--[a-z]|\b[A-Z]\w+ \S+\/\S+:/;

it.each(Object.entries(INPUTS))('%s', async (name, inputs) => {
  const property = fc.asyncProperty(inputs(), async ({ files, args }) => {
    const folder = tempFolder(files);
    const { code, stdout, stderr } = await runInProcess(args.map((each) => each.replace(/(?<=^|=)@/, () => folder)));
    expect(stderr).not.toContain('This is a bug');
    expect(stdout + stderr).not.toContain('[object Object]');
    if (code === 2 && !name.includes('option')) expect(stdout + stderr).toMatch(PLACE);
  });
  await fc.assert(property, runs(15));
});

it.each<[string, Record<string, string>, RegExp]>([
  [
    'a cell of 100,000 digits',
    { 'jobs.csv': `name,submit,duration\na,${'1'.repeat(1e5)}x,1` },
    /csv:2: .* has over 1,000/,
  ],
  ['a gang whose sum has 1,001 digits', { 'jobs.csv': 'name,submit,duration,cpu\na,0,1,11e999' }, /never start/],
  [
    'a workload with no selector',
    {
      'add.yaml': `# web\n${JSON.stringify({ ...workload('Deployment', 'web'), spec: { template: { spec: podSpec() } } })}`,
    },
    /add.yaml:2: Deployment default.web: spec.selector/,
  ],
  [
    "an operator's object with no spec",
    { 'add.yaml': '{apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: x}}' },
    /add.yaml:1: RayCluster x: spec is missing/,
  ],
])('%s', async (_, files, expected) => {
  const folder = tempFolder({ ...SMALL, ...files });
  const [name] = Object.keys(files);
  const { stdout, stderr } = await runInProcess([
    'simulate',
    `${folder}/volcano.conf`,
    `--snapshot=${folder}/cluster.json`,
    `--${name === 'jobs.csv' ? 'trace' : 'add'}=${folder}/${name}`,
  ]);
  expect(stdout + stderr).toMatch(expected);
});
