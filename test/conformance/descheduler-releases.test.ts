// The cases of `descheduler-policy` and `eviction`, as earlier deschedulers answer them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { CASES, casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { expectVerdict } from './support/compare.ts';

/** By release, the answers that differ from those in the two suites. */
const DIFFERENCES = JSON.parse(readFileSync(path.join(CASES, 'descheduler-releases.json'), 'utf8'));
const CLUSTER = path.join(CASES, 'descheduler-policy.cluster.json');
// The stand-in for the API server had no budgets, no metrics, and no token for Prometheus.
const policyCases = casesOf('descheduler-policy').filter(({ name }) => name !== 'prometheus-plain-http-with-query');
const evictionCases = casesOf('eviction').filter(
  ({ name, files }) => name !== 'low-kubernetes-metrics' && !files['cluster.json'].includes('PodDisruptionBudget'),
);

/** Where the order is random, one release's runs may not show every choice. */
const everEvicted = (name: string) =>
  Object.values<any>(DIFFERENCES).flatMap(({ evictions }) => evictions[name]?.runs?.flat() ?? []);

for (const [release, { policies, evictions }] of Object.entries<any>(DIFFERENCES)) {
  const version = ['--descheduler-version', release];

  for (const { name, files, expected } of policyCases) {
    it(`${name}@${release}`, async () => {
      const args = [writeFiles(files)('input.yaml'), '--kind', 'descheduler', '--snapshot', CLUSTER, ...version];
      await expectVerdict(args, policies[name] ?? expected);
    });
  }

  for (const { name, files, expected } of evictionCases) {
    it(`evictions of ${name}@${release}`, async () => {
      const at = writeFiles(files);
      const args = [at('policy.yaml'), '--snapshot', at('cluster.json'), ...version];
      const { error, runs } = evictions[name] ?? {};
      if (error) return expectVerdict(args, { valid: false, error });
      const outcome = await jsonOutputOf(['simulate', ...args, '--now', expected.now, '--rounds', '1']);
      const evicted = outcome.evictions.filter(({ by }) => by === 'descheduler').map(({ pod }) => pod);
      const allowed = [
        ...(runs?.length > 1 ? everEvicted(name) : (runs?.[0] ?? expected.always)),
        ...expected.sometimes,
      ];
      expect(evicted.filter((pod) => !allowed.includes(pod))).toEqual([]);
      expect(runs?.map(({ length }) => length) ?? [expected.count]).toContain(evicted.length);
    });
  }
}
