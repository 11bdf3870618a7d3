import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { listOf } from '../support/objects.ts';
import { gpuNodes } from '../support/trace.ts';

const conf = (plugins) =>
  `actions: enqueue, allocate\ntiers: [{ plugins: [${plugins.map((name) => `{ name: ${name} }`)}] }]`;
const HEADER = 'name,submit,duration,priority,nvidia.com/gpu\n';

function run(...args) {
  const cwd = tempFolder({
    'cluster.json': listOf(gpuNodes(1)),
    'jobs.csv': `${HEADER}first,0,100,0,8\nlong,10,1000,0,8\n<b>short,20,10,5,8\n`,
    'huge.csv': `${HEADER}huge,0,1,0,9\n`,
    'fifo.conf': conf(['gang', 'predicates']),
    'priority.conf': conf(['priority', 'gang', 'predicates']),
    'extender.conf': conf([
      'gang',
      "extender, arguments: { extender.urlPrefix: 'http://127.0.0.1:1', extender.predicateVerb: filter }",
    ]),
  });
  const trace = args.includes('--trace') ? [] : ['--trace', 'jobs.csv'];
  return stowage([...args, ...trace, '--snapshot', 'cluster.json'], { cwd }).then((result) => ({ ...result, cwd }));
}

describe('simulate --trace', () => {
  it('gives each job and queue, and draws them with their names as text', async () => {
    const { stdout, cwd } = await run('simulate', 'fifo.conf', '--load', '2', '-o', 'json', '--html', 'page.html');
    expect(JSON.parse(stdout).timeline).toMatchObject({
      jobs: [
        { name: 'first', queue: 'default', submit: 0, start: 0, end: 100 },
        { submit: 5, start: 100, end: 1100 },
        { submit: 10, start: 1100, end: 1110 },
      ],
      queues: [{ name: 'default', jobs: 3, wait: { mean: 395, p50: 95, p95: 1090, max: 1090 } }],
    });
    expect(readFileSync(path.join(cwd, 'page.html'), 'utf8')).toContain(
      'aria-label="Jobs waiting: at most 2, over 18m30s"',
    );
  });

  it('names the jobs that never start', async () => {
    const { stdout } = await run('simulate', '--trace', 'huge.csv', '-o', 'markdown');
    expect(stdout).toContain('- 1 job never starts.');
    expect(stdout).toContain('| 1 | huge | Insufficient nvidia.com/gpu |');
  });
});

describe('plan --max-wait', () => {
  const compare = ['plan', 'priority.conf', '--baseline', 'fifo.conf'];

  it('compares the waits, and judges each limit', async () => {
    const { code, stdout } = await run(...compare, '--max-wait', 'default:mean=1m', '--max-wait', '90s', '-o', 'json');
    const { effects, gate, thresholds } = JSON.parse(stdout);
    expect(effects.timeline.wait.mean).toMatchObject({ before: 390, after: 60, isEffect: true });
    expect(thresholds.map(({ passed }) => passed)).toEqual([true, false]);
    expect([code, gate.failures[0].message]).toEqual([1, 'a max wait of 1m40s, over the limit of 1m30s (--max-wait)']);
  });

  it.each([
    [['--trace', 'huge.csv', ...compare.slice(1)], '1 job that never starts'],
    [['extender.conf'], 'something that is not modelled touches VolcanoJob default/'],
  ])('fails whatever the waits: %j', async (args, message) => {
    const { code, stdout } = await run('plan', ...args, '--max-wait', '9d');
    expect([code, stdout]).toEqual([1, expect.stringContaining(message)]);
  });

  it.each([
    ['p99=1h', 'is no limit on a wait'],
    ['defualt:1h', 'Did you mean default?'],
  ])('refuses %s', async (limit, message) => {
    expect(await run(...compare, '--max-wait', limit)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

it('fails a plan on a loop of the descheduler during a trace', async () => {
  const example = (name) => path.resolve('examples/descheduler-loop', name);
  const args = [
    'plan',
    example('policy.yaml'),
    '--snapshot',
    example('cluster.json'),
    '--trace',
    '-',
    '--fail-on-loop',
  ];
  const { stdout } = await stowage([...args, '-o', 'json'], { input: 'name,submit,duration\na,0,1s\nb,3h,1s' });
  expect(JSON.parse(stdout).gate.failures.map(({ reason }) => reason)).toEqual(
    expect.arrayContaining(['threshold', 'unsettled']),
  );
});

describe('explain --trace', () => {
  // kube-scheduler also preempts.
  it.each([
    [['priority.conf'], 110],
    [[], 30],
  ])('says what held a job back, and who went first: %j', async (configs, start) => {
    const explanation = JSON.parse((await run('explain', 'long', ...configs, '-o', 'json')).stdout);
    expect(explanation).toMatchObject({
      wait: start - 10,
      causes: [{ from: 10, to: start, reason: expect.stringMatching(/gpu/) }],
      holders: [{ name: 'first' }, { name: '<b>short' }],
      overtakenBy: ['<b>short'],
    });
  });

  it('takes the job that waits longest, and refuses one that is not there', async () => {
    expect((await run('explain', 'fifo.conf')).stdout).toContain('default/<b>short (1 pod, queue default) waits 18m.');
    expect(await run('explain', 'lonk')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean long?'),
    });
  });
});
