import { appendFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { renderChart } from '../support/chart.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { node, pod } from '../support/objects.ts';

describeWithControlPlane('stowage record', (plane) => {
  const textOf = (name) => readFileSync(path.join(plane.folder, name), 'utf8');
  const run = async (...args) => {
    const child = plane.startStowage(args);
    return { code: await child.exited, output: child.output, stdout: child.stdout };
  };

  it('goes on through a restart of the API server and a kill, and what it wrote plays', async () => {
    const has = (type, count) => () => textOf('week.jsonl').split(`"type":"${type}"`).length - 1 === count;
    await plane.create(node('a'));
    expect(await run('snapshot', 'cluster.json')).toMatchObject({ code: 0 });
    let recorder = plane.startStowage(['record', 'week.jsonl', '--for', '30d']);
    await recorder.waitForOutput('Recording to week.jsonl');

    const secret = pod('first', { on: 'a', metadata: { annotations: { 'volcano.sh/url': 'https://u:hunter2@db' } } });
    Object.assign(secret.spec.containers[0], { env: [{ name: 'KEY', value: 'hunter2' }], args: ['hunter2'] });
    const first = await plane.create(secret);
    await recorder.waitFor('the first pod', has('pod-bound', 1));
    await plane.restartApiServer();
    await plane.updateStatus(first, { phase: 'Succeeded' });
    await plane.create(node('b'));
    await recorder.waitFor('its end and the new node', () => has('pod-ended', 1)() && has('node-changed', 1)());

    await recorder.stop('SIGKILL');
    appendFileSync(path.join(plane.folder, 'week.jsonl'), '{"type":"pod-sub');
    await plane.create(pod('second'));
    recorder = plane.startStowage(['record', 'week.jsonl']);
    await recorder.waitFor('the pod that came meanwhile', has('pod-submitted', 2));
    expect(await recorder.stop('SIGINT')).toBe(0);
    expect(recorder.output).toContain('Wrote 1 pod arrival, 0 ends and 0 node changes to week.jsonl.');
    expect(textOf('week.jsonl')).not.toContain('hunter2');

    const { stdout } = await run('simulate', '--snapshot', 'cluster.json', '--trace', 'week.jsonl', '-o', 'json');
    const { timeline, summary } = JSON.parse(stdout);
    const jobs = Object.fromEntries(timeline.jobs.map((job) => [job.name, job]));
    expect(jobs.first.end).toBeGreaterThan(jobs.first.start);
    expect([jobs.second.start, jobs.second.end, summary.nodes]).toEqual([jobs.second.submit, null, 2]);
  });

  it('stops when its time is up, and leaves other files alone', async () => {
    expect(await run('record', 'short.jsonl', '--for', '1s')).toMatchObject({ code: 0 });
    expect(textOf('short.jsonl')).toMatch(/^{"stowageRecording":1,/);
    plane.writeFile('notes.txt', 'mine');
    expect(await run('record', 'notes.txt')).toMatchObject({
      code: 2,
      output: expect.stringContaining('is not a recording'),
    });
    expect(textOf('notes.txt')).toBe('mine');
  });

  it("needs no more than the chart's reader role", async () => {
    const [{ rules }] = await renderChart({ reader: { enabled: true } });
    const kubeconfig = await plane.serviceAccountKubeconfig('chart-reader', rules);
    const recorder = plane.startStowage(['record', 'reader.jsonl', '--for', '30d', '--kubeconfig', kubeconfig]);
    await recorder.waitForOutput('Recording to reader.jsonl');
    expect(recorder.output).not.toContain('Grant');
  });

  it('says at once that it may only list', async () => {
    const rules = [{ apiGroups: [''], resources: ['nodes', 'pods'], verbs: ['list'] }];
    const kubeconfig = await plane.serviceAccountKubeconfig('reader', rules);
    const refused = await run('record', 'none.jsonl', '--kubeconfig', kubeconfig);
    expect(refused).toMatchObject({ code: 2, output: expect.stringContaining('may not list and watch nodes') });
  });
});
