import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseRelease } from '../../src/kube/release.ts';
import { migrate } from '../../src/operations/migrate.ts';
import { Child, freePort, retryOnPortRace } from '../support/child.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { program, RELEASE } from '../support/programs.ts';

const head = (version) => `apiVersion: kubescheduler.config.k8s.io/${version}\nkind: KubeSchedulerConfiguration\n`;
const POLICY = `kind: Policy
apiVersion: v1
predicates: [{name: GeneralPredicates}, {name: MatchInterPodAffinity}, {name: CheckVolumeBinding}]
priorities: [{name: BalancedResourceAllocation, weight: 4}, {name: SelectorSpreadPriority, weight: 3}]
extenders: [{urlPrefix: "http://127.0.0.1:1", filterVerb: filter, enableHttps: false, httpTimeout: 15000000000}]
`;
const FILES = [
  POLICY,
  `${head('XVERSIONX')}extenders: [{urlPrefix: "http://127.0.0.1:1", prioritizeVerb: p, weight: 1}]\n`,
  `${head('v1alpha1')}schedulerName: batch\ndisablePreemption: true\nbindTimeoutSeconds: 30\n`,
  `${head('v1beta1')}leaderElection: {resourceLock: endpoints}
profiles:
- plugins:
    filter: {enabled: [{name: NodeLabel}]}
    score: {disabled: [{name: NodeResourcesLeastAllocated}], enabled: [{name: RequestedToCapacityRatio, weight: 2}]}
  pluginConfig:
  - {name: NodeLabel, args: {presentLabels: [rack]}}
  - {name: RequestedToCapacityRatio, args: {shape: [{utilization: 0, score: 0}, {utilization: 100, score: 10}]}}
`,
  `${head('v1beta2')}profiles: [{plugins: {filter: {enabled: [{name: NodePorts}, {name: CinderLimits}]}}}]\n`,
  `${head('v1beta3')}profiles: [{plugins: {multiPoint: {enabled: [{name: SelectorSpread}], disabled: [{name: NodeAffinity}]}}}]\n`,
  `${head('v1')}profiles: [{percentageOfNodesToScore: 5, plugins: {multiPoint: {disabled: [{name: ImageLocality}]}}}]\n`,
];

describeWithControlPlane(
  'migrated files',
  (plane) => {
    const migrated = async (text, version) =>
      (await migrate(plane.writeFile('old.yaml', text), { kubeVersion: parseRelease(version) })).text;

    /** The config that the scheduler writes once it has built its profiles. */
    const builtBy = (version, flag, text) => retryOnPortRace(() => build(version, flag, text));

    async function build(version, flag, text) {
      const [input, output] = ['in.yaml', 'out.yaml'].map((name) => path.join(plane.folder, name));
      // Up to 1.22 it listens on every interface, and with a config only the config can say otherwise.
      const address = `127.0.0.1:${await freePort()}`;
      const isPinned = version === '1.22' && flag === '--config';
      writeFileSync(input, isPinned ? `${text}healthzBindAddress: ${address}\nmetricsBindAddress: ${address}\n` : text);
      const ports = ['--secure-port=0', ...(version === '1.22' && !isPinned ? ['--port=0'] : [])];
      const args = [`${flag}=${input}`, `--write-config-to=${output}`, `--master=${plane.url}`, ...ports];
      const child = new Child(program('kube-scheduler', version), args);
      expect(await child.exited, `${text}\n${child.output}`).toBe(0);
      return parse(readFileSync(output, 'utf8'));
    }

    it.each(['1.22', RELEASE])('are accepted by kube-scheduler %s', async (version) => {
      for (const text of FILES) await builtBy(version, '--config', await migrated(text, version));
    });

    it('run the plugins that kube-scheduler 1.22 builds from the Policy itself', async () => {
      const running = ({ profiles: [{ plugins }] }) =>
        ['filter', 'score', 'reserve', 'preBind'].map((point) =>
          plugins[point].enabled.map(({ name, weight }) => `${name} ${weight}`).sort(),
        );
      const original = await builtBy('1.22', '--policy-config-file', POLICY);
      expect(running(await builtBy('1.22', '--config', await migrated(POLICY, '1.22')))).toEqual(running(original));
    });
  },
  { programs: ['kube-scheduler', 'kube-scheduler@1.22'] },
);
