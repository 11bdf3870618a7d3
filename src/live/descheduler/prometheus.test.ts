import { once } from 'node:events';
import fs from 'node:fs/promises';
import { createServer } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { queryPrometheus } from './prometheus.ts';

it("sends only a Secret's token over plain HTTP, never the pod's own", async () => {
  const sent = [];
  const server = createServer(({ headers }, response) => {
    sent.push(headers.authorization);
    response.end('{"data": {"resultType": "vector"}}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.stubEnv('KUBERNETES_SERVICE_HOST', '127.0.0.1');
  vi.spyOn(fs, 'readFile').mockImplementation(async (file: any) => (file.endsWith('token') ? 'own' : ''));
  syncBuiltinESMExports();
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs().restoreAllMocks();
    syncBuiltinESMExports();
  });

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client: any = { get: async () => ({ data: { prometheusAuthToken: btoa('given') } }) };
  for (const authToken of [undefined, { secretReference: { namespace: 'a', name: 'a' } }])
    await queryPrometheus(client, { url, authToken }, 'up', new AbortController().signal);
  expect(sent).toEqual([undefined, 'Bearer given']);
});
