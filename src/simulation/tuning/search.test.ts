import { expect, it } from 'vitest';
import { Random } from '../../base/random.ts';
import { Search } from './search.ts';
import { numbers } from './settings/setting.ts';

/** Settings `a` and on, each from 0 to 9 and now at 0. */
function searchOf(names: string, judge, { seed = 1, noise = 0, mostRuns = Infinity } = {}) {
  const settings = Array.from(names, (name) => ({
    owner: '',
    name,
    ...numbers(0, [...Array(10).keys()]),
    write() {},
  }));
  const runs = [];
  const scoreOf = ({ config, seed: run }) => {
    runs.push(run);
    const { loss, harm = 0 } = judge(config);
    const luck = new Random(runs.length + 1e6 * seed).below(1000) / 1000;
    return { loss: loss + noise * luck, harms: [harm], isRandom: noise > 0 };
  };
  const build = (changes) => {
    const config = Object.fromEntries(settings.map((each) => [each.name, changes.get(each) ?? 0]));
    return { config, key: JSON.stringify(config) };
  };
  const score = async (batch) => batch.slice(0, Math.max(0, mostRuns - runs.length)).map(scoreOf);
  const problem = { space: { settings, starts: [] }, seeds: 6, build, score };
  return { runs, search: new Search(problem, scoreOf({ ...build(new Map()), seed: 0 }), seed) };
}

async function bestAfter(search, trials) {
  while (search.trials < trials && (await search.step(trials - search.trials)));
  await search.simplify();
  return search.best.config;
}

const distance = ({ a, b, c }) => ({ loss: 30 * (Math.abs(a - 7) + Math.abs(b - 3) + Math.abs(c - 5)) });

it.each([1, 2, 3])('finds one of a million configs through noise, and changes only what counts (%i)', async (seed) => {
  const { search } = searchOf('abcdef', distance, { seed, noise: 3 });
  expect(await bestAfter(search, 500)).toEqual({ a: 7, b: 3, c: 5, d: 0, e: 0, f: 0 });
  expect(search.trials).toBe(500);
});

it('spends all the seeds on few candidates, and one run on a config that no seed changes', async () => {
  const noisy = searchOf('abcdef', distance, { noise: 3 });
  await bestAfter(noisy.search, 200);
  expect(noisy.runs.filter((seed) => seed === 5).length).toBeLessThan(60);
  const exact = searchOf('abcdef', distance);
  await bestAfter(exact.search, 200);
  expect(new Set(exact.runs)).toEqual(new Set([0, 6]));
});

it('buys no gain with a harm', async () => {
  const { search } = searchOf('ab', ({ a }) => ({ loss: -a, harm: Number(a > 6) }));
  expect(await bestAfter(search, 1000)).toEqual({ a: 6, b: 0 });
  expect(search.trials).toBe(99);
});

it('keeps the present config among equals', async () => {
  const { search } = searchOf('abc', () => ({ loss: 1 }));
  await bestAfter(search, 50);
  expect(search.best).toBe(search.baseline);
});

it('offers its best guess if time runs out in the first generation', async () => {
  const { search } = searchOf('a', ({ a }) => ({ loss: -10 * a }), { noise: 1, mostRuns: 4 });
  await search.step(Infinity);
  await search.simplify();
  expect([search.trials, search.best.config.a > 0]).toEqual([3, true]);
});
