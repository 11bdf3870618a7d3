import { execFile, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { flagsOf } from '../../src/config/kube-scheduler/flags.ts';
import { API_VERSIONS } from '../../src/config/kube-scheduler/releases.ts';
import { inReleases, parseRelease } from '../../src/kube/release.ts';
import { loadSource } from '../../src/operations/configs/load-configs.ts';
import { freePort, retryOnPortRace } from '../support/child.ts';
import { tempFolder } from '../support/cli.ts';
import { describeWithPrograms } from '../support/kubernetes.ts';
import { program, RELEASE } from '../support/programs.ts';

/** Set STOWAGE_TEST_RELEASES to a list such as 1.20,1.29 to compare with those, in every apiVersion that they serve. */
const CHOSEN = process.env.STOWAGE_TEST_RELEASES?.split(',');
const RELEASES = CHOSEN ?? ['1.22', RELEASE];

const BODIES = readFileSync(path.join(import.meta.dirname, 'fixtures/odd-scheduler-configs.txt'), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'))
  .map((line) => line.replaceAll('\\n', '\n').replaceAll('\\t', '\t'));

// The scheduler asks its master one question before it writes its config, and carries on whatever the answer.
const master = createServer((_, response) => response.writeHead(404).end());
beforeAll(() => new Promise<void>((resolve) => master.listen(0, '127.0.0.1', resolve)));
afterAll(() => void master.close());

for (const version of RELEASES) {
  const release = parseRelease(version);
  describeWithPrograms(`kube-scheduler ${version}`, [`kube-scheduler@${version}`], () => {
    test('its flags are those of the table', () => {
      // It logs every flag, hidden ones too, and then exits for want of its config.
      const args = ['-v=2', '--secure-port=0', `--config=${path.join(tempFolder(), 'missing.yaml')}`];
      const { stderr } = spawnSync(program('kube-scheduler', version), args, { encoding: 'utf8' });
      const logged = Array.from(stderr.matchAll(/FLAG: --([\w-]+)/g), ([, name]) => name.replaceAll('_', '-'));
      expect(flagsOf(release).sort()).toEqual(logged.sort());
    });

    const served = API_VERSIONS.filter((apiVersion) => inReleases(release, apiVersion));
    for (const { name } of CHOSEN ? served : served.slice(0, 1)) {
      test(`check and render agree with it on odd ${name} configs`, async () => {
        const folder = tempFolder();
        const verdicts = new Set();
        for (const body of BODIES) {
          const { text, real, log } = await retryOnPortRace(() => runScheduler(version, name, body, folder));
          const { configs } = await loadSource({ file: 'f', text }, { kind: 'kube-scheduler', kubeVersion: release });
          expect.soft(withoutZeros(configs[0]?.effective), `${body}\n${log}`).toEqual(withoutZeros(real));
          verdicts.add(real === undefined);

          const running = loggedPlugins(log);
          if (real && running.length > 0) {
            const ours = configs[0]?.resolved.profiles.map(({ plugins }) => plugins);
            expect.soft(withoutZeros(ours), body).toEqual(withoutZeros(running));
          }
        }
        expect(verdicts.size).toBe(2);
      });
    }
  });
}

/** `real` is the config that the scheduler wrote back, or undefined if it refused. */
async function runScheduler(version, apiVersion, body, folder) {
  // Up to 1.22 it listens on every interface unless the file says otherwise.
  const listens = parseRelease(version) <= 22;
  const address = `127.0.0.1:${await freePort()}`;
  const addresses = listens ? `healthzBindAddress: ${address}\nmetricsBindAddress: ${address}\n` : '';
  const text = `apiVersion: kubescheduler.config.k8s.io/${apiVersion}\nkind: KubeSchedulerConfiguration\n${addresses}${body}\n`;
  const [input, output] = ['in.yaml', 'out.yaml'].map((name) => path.join(folder, name));
  writeFileSync(input, text);

  const url = `http://127.0.0.1:${master.address().port}`;
  const args = [`--config=${input}`, `--write-config-to=${output}`, `--master=${url}`, '--secure-port=0', '-v=2'];
  const { failed, stderr } = await new Promise((resolve) => {
    execFile(program('kube-scheduler', version), args, { env: { GOGC: 'off', GOMAXPROCS: '1' } }, (error, _, stderr) =>
      resolve({ failed: error, stderr }),
    );
  });
  const log = stderr.replace(/.*FLAG: .*\n/g, '');
  if (log.includes('address already in use')) throw new Error(log);
  return { text, log, real: failed ? undefined : parse(readFileSync(output, 'utf8')) };
}

/** Each profile's plugins after multiPoint is expanded, which newer releases log. */
function loggedPlugins(log) {
  return Array.from(log.matchAll(/those plugins" Plugins=(.*)/g), ([, json]) => {
    const { MultiPoint: _, ...points } = JSON.parse(json);
    const entries = Object.entries(points).map(([point, { Enabled }]) => [
      point[0].toLowerCase() + point.slice(1),
      Enabled?.map(({ Name, Weight }) => (point === 'Score' ? { name: Name, weight: Weight } : Name)),
    ]);
    return Object.fromEntries(entries);
  });
}

/** Go prints or omits zero values by accident of its struct tags. */
function withoutZeros(value) {
  if (Array.isArray(value)) return value.length > 0 ? value.map(withoutZeros) : undefined;
  if (typeof value !== 'object' || value === null) return value || undefined;
  const entries = Object.entries(value).map(([key, item]) => [key, withoutZeros(item)]);
  return entries.some(([, item]) => item !== undefined) ? Object.fromEntries(entries) : undefined;
}
