// The four daemons of the soak run, and the calls that a scheduler would make to the extenders.
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { createAuthority } from '../../test/support/certificates.ts';
import type { Child } from '../../test/support/child.ts';
import type { ControlPlane } from '../../test/support/control-plane.ts';
import { extendedPod, portOf } from '../../test/support/extenders.ts';
import type { Churn } from './churn.ts';

const POLICY = `apiVersion: descheduler/v1alpha2
kind: DeschedulerPolicy
maxNoOfPodsToEvictTotal: 3
profiles:
- name: soak
  pluginConfig:
  - {name: DefaultEvictor, args: {nodeFit: true}}
  - {name: PodLifeTime, args: {maxPodLifeTimeSeconds: 12, states: [Running]}}
  - name: RemoveDuplicates
  - name: RemovePodsViolatingInterPodAntiAffinity
  - name: RemovePodsViolatingTopologySpreadConstraint
  - {name: LowNodeUtilization, args: {thresholds: {cpu: 15}, targetThresholds: {cpu: 30}}}
  plugins:
    deschedule: {enabled: [RemovePodsViolatingInterPodAntiAffinity, PodLifeTime]}
    balance: {enabled: [RemoveDuplicates, RemovePodsViolatingTopologySpreadConstraint, LowNodeUtilization]}
`;

/** A new term starts with a new cache, which would hide a leak, so a busy machine must not end one. */
const LONG_LEASE =
  '--leader-elect-resource-namespace=default --leader-elect-lease-duration=5m --leader-elect-renew-deadline=4m';

export async function startDaemons(plane: ControlPlane) {
  const start = (name: string, flags: string) =>
    plane.startProgram(process.execPath, [
      '--expose-gc',
      path.resolve('.cache/bench/probed.mjs'),
      name,
      ...flags.split(/\s+/),
    ]);
  const { ca, issue } = await createAuthority();
  const pair = await issue();
  for (const [name, pem] of Object.entries({ 'tls.crt': pair.cert, 'tls.key': pair.key, 'ca.crt': ca }))
    plane.writeFile(name, pem);
  plane.writeFile('policy.yaml', POLICY);
  plane.writeFile('topolvm.yaml', 'listen: 127.0.0.1:0\n');

  const daemons = {
    scheduler: start('scheduler', LONG_LEASE),
    descheduler: start('descheduler', '--policy-config-file=policy.yaml --descheduling-interval=2s --secure-port=0'),
    tas: start('tas', '--bindAddress=127.0.0.1 --port=0 --syncPeriod=2s --cert=tls.crt --key=tls.key --cacert=ca.crt'),
    topolvm: start('topolvm', '--config=topolvm.yaml'),
  };
  const tas = `https://127.0.0.1:${await portOf(daemons.tas)}/scheduler`;
  const topolvm = `http://127.0.0.1:${await portOf(daemons.topolvm)}`;
  const tls = { ca, ...(await issue()) };

  /** Gives the number of calls that were answered with 200. */
  async function callExtenders(churn: Churn) {
    const wants = { tas: churn.all('TASPolicy')[0].metadata.name, lvm: { [`class-${churn.steps}`]: 1, ssd: 50 } };
    const body = JSON.stringify({ Pod: extendedPod(`pod-${churn.steps}`, wants), Nodes: { items: churn.all('Node') } });
    const urls = [`${tas}/filter`, `${tas}/prioritize`, `${topolvm}/predicate`, `${topolvm}/prioritize`];
    const strays = [`${tas}/stray-${churn.steps}`, `${topolvm}/stray-${churn.steps}`];
    const statuses = await Promise.all([...urls, ...strays].map((url) => post(url, body, tls)));
    return statuses.filter((status) => status === 200).length;
  }
  return { daemons, callExtenders };
}

/** On a new connection each time, so that what a server keeps of one would show. */
async function post(url: string, body: string, tls: object) {
  const headers = { 'content-type': 'application/json' };
  const request = (url.startsWith('https') ? https : http).request(url, {
    method: 'POST',
    headers,
    agent: false,
    ...tls,
  });
  const [response] = await once(request.end(body), 'response');
  await text(response);
  return response.statusCode;
}

/** Sends one of probed.ts's signals, and gives its answer. */
export async function ask(daemon: Child, signal: 'SIGHUP' | 'SIGALRM') {
  daemon.stdout = '';
  daemon.process.kill(signal);
  await daemon.waitFor(`an answer to ${signal}`, () => daemon.stdout.endsWith('\n'));
  return JSON.parse(daemon.stdout);
}
