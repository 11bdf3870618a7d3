import fs from 'node:fs';
import http from 'node:http';
import { describe, expect, it } from 'vitest';
import { freePort } from '../../../test/support/child.ts';
import { closeServer, MANIFEST, manifestFor, serve, tempHost, type TempHost } from '../../../test/support/host.ts';
import { Draft } from '../draft.ts';
import { HostFiles } from '../files.ts';
import { History } from './history.ts';
import { planRollback } from './rollback.ts';
import { transact, type TransactionOptions } from './transaction.ts';

const API_SERVER = '/etc/kubernetes/manifests/kube-apiserver.yaml';
const manifest = (port: number, ...flags: string[]) => manifestFor({ port, flags }).replaceAll('HTTPS', 'HTTP');
const answering = (status: () => number) => http.createServer((_, response) => response.writeHead(status()).end());

function change(host: TempHost, edit: (draft: Draft) => void, options: TransactionOptions) {
  const draft = new Draft(new HostFiles(host.root));
  edit(draft);
  return transact(new History(draft.host), draft.toChange('test'), { settleMs: 0, ...options });
}

const restartScheduler = (port: number) => (draft: Draft) => {
  draft.write(MANIFEST, manifest(port, '--v=2'));
  draft.endStage(MANIFEST);
};

describe('the health gate', () => {
  it('does not count the old process', async () => {
    const port = await serve(answering(() => 200));
    const host = tempHost({ [MANIFEST]: manifest(port) });
    await expect(change(host, restartScheduler(port), { timeoutMs: 300 })).rejects.toThrow(
      /the old process still answers/,
    );
    expect(host.read(MANIFEST)).toBe(manifest(port));
  });

  it.runIf(process.platform === 'linux')('knows a new process though it never saw the port closed', async () => {
    const old = answering(() => 200);
    const port = await serve(old);
    const onProgress = (message: string) => {
      if (!message.startsWith('Wrote')) return;
      closeServer(old);
      void serve(
        answering(() => 200),
        port,
      );
    };
    const host = tempHost({ [MANIFEST]: manifest(port) });
    expect(await change(host, restartScheduler(port), { onProgress })).toBe(1);
  });

  it('wants the new process to stay healthy, and quotes its log', async () => {
    const port = await freePort();
    const host = tempHost({ [MANIFEST]: manifest(port) });
    const log = '/var/log/pods/kube-system_kube-scheduler-cp_1/kube-scheduler/0.log';
    let answers = 0;
    const failing = answering(() => {
      host.write(log, '2026-01-01T00:00:00Z stderr F lost the lease\n');
      return ++answers === 1 ? 200 : 500;
    });
    const onProgress = (message: string) => void (message.startsWith('Wrote') && serve(failing, port));
    await expect(
      change(host, restartScheduler(port), { timeoutMs: 1000, settleMs: 60_000, onProgress }),
    ).rejects.toThrow(/did not stay healthy: .* answers 500\nIts log ends:\n {2}lost the lease/);
  });

  it("does not quote the old pod's log, and says that the kubelet started nothing", async () => {
    const port = await freePort();
    const log = '/var/log/pods/kube-system_kube-scheduler-cp_1/kube-scheduler/0.log';
    const host = tempHost({ [MANIFEST]: manifest(port), [log]: '' });
    const onProgress = () => host.write(log, '2026-01-01T00:00:00Z stderr F Requested to terminate, exiting\n');
    await expect(change(host, restartScheduler(port), { timeoutMs: 300, onProgress })).rejects.toThrow(
      /the kubelet has not started the pod's container$/,
    );
  });

  it('waits for the restored pod when the change came while it was restarting', async () => {
    const port = await freePort();
    const host = tempHost({ [MANIFEST]: manifest(port, '--v=1') });
    const first = (draft: Draft) => {
      draft.write(MANIFEST, manifest(port));
      draft.endStage(MANIFEST);
    };
    await change(host, first, { wait: false });
    const onProgress = (message: string) =>
      void (
        message.startsWith('Restoring') &&
        serve(
          answering(() => 200),
          port,
        )
      );
    await expect(change(host, restartScheduler(port), { timeoutMs: 2000, onProgress })).rejects.toMatchObject({
      hint: 'Every file is as it was.',
    });
  });

  it('refuses a pod whose probes another pod could answer', async () => {
    const port = await freePort();
    const host = tempHost({ [MANIFEST]: manifest(port), [API_SERVER]: manifest(port) });
    await expect(change(host, restartScheduler(port), {})).rejects.toThrow(/kube-apiserver.yaml serves at .* too/);
  });

  it('rolls back when it is interrupted', async () => {
    const port = await serve(answering(() => 200));
    const host = tempHost({ [MANIFEST]: manifest(port) });
    const stop = new AbortController();
    const options = {
      signal: stop.signal,
      onProgress: (message: string) => message.startsWith('Waiting') && stop.abort(),
    };
    await expect(change(host, restartScheduler(port), options)).rejects.toThrow(/rolled back: it was interrupted/);
    expect(host.read(MANIFEST)).toBe(manifest(port));
  });
});

describe('a change in stages', () => {
  it('is undone whole when a later stage fails', async () => {
    const [first, second] = [await freePort(), await freePort()];
    const host = tempHost({ [API_SERVER]: manifest(first), [MANIFEST]: manifest(second), '/etc/old.yaml': 'old' });
    const before = host.tree();
    const steps: string[] = [];
    const onProgress = (message: string) => {
      if (steps.push(message.replace(host.root, '')) === 1)
        void serve(
          answering(() => 200),
          first,
        );
    };
    const edit = (draft: Draft) => {
      draft.remove('/etc/old.yaml');
      draft.write(API_SERVER, manifest(first, '--v=2'));
      draft.endStage(API_SERVER);
      draft.write('/etc/new/config.yaml', 'new');
      restartScheduler(second)(draft);
    };
    await expect(change(host, edit, { timeoutMs: 1000, onProgress })).rejects.toThrow(/nothing listens/);
    expect(steps.filter((step) => !step.startsWith('Waiting')).slice(0, 5)).toEqual([
      `Wrote ${API_SERVER}`,
      'Removed /etc/old.yaml',
      'kube-scheduler is healthy',
      'Wrote /etc/new/config.yaml',
      `Wrote ${MANIFEST}`,
    ]);
    expect(host.tree()).toEqual(before);
    expect(fs.existsSync(host.at('/etc/new'))).toBe(false);
  });

  it('is rolled back though the scheduler cannot be healthy before the API server is', async () => {
    const [first, second] = [await freePort(), await freePort()];
    const host = tempHost({ [API_SERVER]: manifest(first), [MANIFEST]: manifest(second) });
    const before = host.tree();
    const edit = (draft: Draft) => {
      draft.write(API_SERVER, manifest(first, '--broken'));
      draft.endStage(API_SERVER);
      restartScheduler(second)(draft);
    };
    await change(host, edit, { wait: false });
    const waits: string[] = [];
    const onProgress = (message: string) => {
      if (message.startsWith('Waiting')) waits.push(/:(\d+)/.exec(message)![1]!);
      if (message !== `Wrote ${host.at(API_SERVER)}`) return;
      for (const port of [first, second])
        void serve(
          answering(() => 200),
          port,
        );
    };
    const history = new History(new HostFiles(host.root));
    await transact(history, planRollback(history, 1), { settleMs: 0, timeoutMs: 10_000, onProgress });
    expect([host.tree(), waits]).toEqual([before, [`${first}`, `${second}`]]);
  });

  it('is rolled back last stage first, with a removed manifest and its mode', async () => {
    const host = tempHost({ [API_SERVER]: 'old' });
    fs.chmodSync(host.at(MANIFEST), 0o600);
    const before = host.tree();
    const edit = (draft: Draft) => {
      draft.write(API_SERVER, 'new');
      draft.endStage(API_SERVER);
      draft.remove(MANIFEST);
      draft.endStage(MANIFEST);
    };
    await change(host, edit, { wait: false });
    const history = new History(new HostFiles(host.root));
    const rollback = planRollback(history, 1);
    expect(rollback.stages.map(({ gate }) => gate)).toEqual([MANIFEST, API_SERVER]);
    await transact(history, rollback, { wait: false });
    expect(host.tree()).toEqual(before);
  });
});
