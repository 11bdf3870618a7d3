// On the workstation: creates one pod after another, and prints how many milliseconds each waited to be bound.
import { readFileSync } from 'node:fs';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const kubeconfig = readFileSync(process.env.KUBECONFIG, 'utf8');
const field = (name) => new RegExp(`${name}: (\\S+)`).exec(kubeconfig)[1];
const [ca, cert, key] = ['certificate-authority', 'client-certificate', 'client-key'].map((name) =>
  Buffer.from(field(`${name}-data`), 'base64'),
);
const agent = new https.Agent({ ca, cert, key, keepAlive: true });
const PODS = `${field('server')}/api/v1/namespaces/default/pods`;

const request = (method, url, body) =>
  new Promise((resolve, reject) => {
    const options = { method, agent, headers: { 'content-type': 'application/json' } };
    https
      .request(url, options, (reply) => resolve(json(reply)))
      .on('error', reject)
      .end(JSON.stringify(body));
  });

const spec = {
  nodeSelector: { role: 'worker' },
  tolerations: [{ operator: 'Exists' }],
  automountServiceAccountToken: false,
  containers: [{ name: 'main', image: 'never-pulled' }],
};
for (;;) {
  const start = performance.now();
  const { metadata, message } = await request('POST', PODS, { metadata: { generateName: 'probe-' }, spec });
  if (!metadata?.name) throw new Error(message);
  while (!(await request('GET', `${PODS}/${metadata.name}`)).spec.nodeName) await sleep(100);
  process.stdout.write(`${Math.round(performance.now() - start)}\n`);
  await request('DELETE', `${PODS}/${metadata.name}?gracePeriodSeconds=0`);
  await sleep(200);
}
