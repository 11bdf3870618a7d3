import { describe, expect, it } from 'vitest';
import {
  inConfigMap,
  indented,
  openForTuning,
  POLICY,
  SCHEDULERS,
  someChanges,
  VOLCANO_CONF,
} from '../../../test/support/tuning.ts';
import { loadSource } from '../configs/load-configs.ts';

const FILES = {
  ...SCHEDULERS,
  volcano: VOLCANO_CONF,
  policy: POLICY,
  json: '{\n  "apiVersion": "kubescheduler.config.k8s.io/v1",\n  "kind": "KubeSchedulerConfiguration"\n}\n',
  'ConfigMap with CRLF and a BOM': `\uFEFF${inConfigMap(SCHEDULERS.profiles).replaceAll('\n', '\r\n')}`,
  "Volcano's values": `custom:\n  # Override.\n  scheduler_config_override: |\n${indented(VOLCANO_CONF, 4)}`,
  "the descheduler's values": `kind: Deployment # not a CronJob\ndeschedulerPolicy:\n${indented(POLICY.replace(/^(apiVersion|kind).*\n/gm, ''), 2)}`,
};

const commentsIn = (text) => text.match(/#[^\r\n]*/g)?.sort() ?? [];
const resolvedOf = (setup) => setup.map(({ resolved }) => resolved);

describe.each(Object.entries(FILES))('%s', (_, original) => {
  it('is edited into the config that was simulated, with its comments, its line ends and no warning', async () => {
    const { file } = await openForTuning(original);
    for (const changes of someChanges(file, 30).filter((_, i) => i % 4 === 1)) {
      const text = file.textWith(changes);
      const { configs, findings } = await loadSource({ file: 'new', text }, { kubeVersion: 34, volcanoVersion: 15 });
      expect(resolvedOf(configs)).toEqual(resolvedOf(file.build(changes).config));
      expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
      expect(commentsIn(text)).toEqual(commentsIn(original));
      expect(new Set(text.match(/^\uFEFF|\r?\n/g))).toEqual(new Set(original.match(/^\uFEFF|\r?\n/g)));
    }
  });

  it('knows its own results from files that hold anything else', async () => {
    const { file } = await openForTuning(original);
    const texts = someChanges(file, 3).map((changes) => file.textWith(changes));
    for (const text of [original, ...texts]) expect(await file.couldGive(text), text).toBe(true);
    for (const text of [`${texts[0]}# Mine.\n`, 'kind: List\nitems: []\n', '{', 'notes'])
      expect(await file.couldGive(text)).toBe(false);
  });
});

describe('whatever the search tries', () => {
  async function pairsOf(text) {
    const { configs, file } = await openForTuning(text);
    return someChanges(file, 200).map((changes) => [configs[0].resolved, file.build(changes).config[0].resolved]);
  }

  it("kube-scheduler keeps every filter, and every score of a pod's preferences", async () => {
    const fixed = ({ plugins, args }) => ({
      ...plugins,
      score: plugins.score.flatMap(({ name }) => (name.includes('Balanced') ? [] : name)).sort(),
      args: { ...args, NodeResourcesFit: args.NodeResourcesFit.ignoredResources, NodeResourcesBalancedAllocation: 0 },
    });
    for (const [before, after] of await pairsOf(SCHEDULERS.profiles))
      expect(after.profiles.map(fixed)).toEqual(before.profiles.map(fixed));
  });

  it("Volcano keeps gang, its filters and the queues' limits, and nothing new goes ahead of them", async () => {
    const scoring = /\.weight$|Schedule(Policy|Weight)|overcommit-factor/;
    const fixed = ({ name, enabled, arguments: args }) => [
      name,
      [...enabled].filter((step) => step !== 'jobOrder' || name === 'priority'),
      Object.entries(args).filter(([key]) => !scoring.test(key)),
    ];
    for (const [before, after] of await pairsOf(VOLCANO_CONF)) {
      const [old, plugins] = [before.tiers.flat(), after.tiers.flat()];
      const sla = plugins[0].name === 'sla' ? plugins.shift() : undefined;
      expect(plugins.slice(0, old.length).map(fixed)).toEqual(old.map(fixed));
      expect(['jobEnqueued', 'jobOrder'].filter((step) => sla?.enabled.has(step))).toEqual([]);
      expect(after.actions.slice(0, 2)).toEqual(before.actions.slice(0, 2));
    }
  });

  it('the descheduler keeps all but its thresholds', async () => {
    const fixed = (policy) =>
      JSON.stringify(policy, (key, value) => (/thresholds$/i.test(key) ? Object.keys(value) : value));
    for (const [before, after] of await pairsOf(POLICY)) expect(fixed(after)).toBe(fixed(before));
  });
});

it('changes one number for one setting', async () => {
  const { file } = await openForTuning(SCHEDULERS.profiles);
  const weight = file.space.settings.find(({ name }) => name === 'NodeResourcesFit');
  expect(file.textWith(new Map([[weight, 20]]))).toBe(SCHEDULERS.profiles.replace('weight: 4', 'weight: 20'));
});
