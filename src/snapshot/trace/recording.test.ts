import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { configOf } from '../../../test/support/engine.ts';
import { pod } from '../../../test/support/objects.ts';
import { GPU, gpuNodes, played } from '../../../test/support/trace.ts';
import { volcanoConf } from '../../../test/support/volcano.ts';
import { readRecording } from './recording.ts';

const FIXTURE = readFileSync(new URL('../fixtures/recording-v1.jsonl', import.meta.url), 'utf8');
const read = (text) => readRecording({ file: 'week.jsonl', text });
const setup = [volcanoConf(), configOf()];
const running = (name, on) => pod(`ml/${name}`, { on, requests: { [GPU]: '8' } });

describe('a recording of format 1', () => {
  const RUNS = { train: [100, 300], test: [null, null], 'test.2': [300, 330], server: [410, null] };

  it('plays its gangs, its pods and its nodes on the snapshot of its start', () => {
    const { runs, jobs, neverStarted, outcome } = played(
      [...gpuNodes(1), running('old', 'gpu-0')],
      setup,
      read(FIXTURE),
    );
    expect(runs).toEqual(RUNS);
    expect(jobs[0]).toMatchObject({ namespace: 'ml', submit: 10, replicas: 2 });
    expect([jobs[1].reason, neverStarted, outcome.summary.nodes]).toEqual(['it was deleted while it waited', 0, 1]);
  });

  it('plays the same on a snapshot that was taken while it ran', () => {
    const later = [...gpuNodes(2), running('train-w-0', 'gpu-0'), running('train-w-1', 'gpu-1')];
    expect(played(later, setup, read(FIXTURE)).runs).toEqual(RUNS);
  });

  const withEvents = (...events) =>
    read([FIXTURE.split('\n')[0], ...events.map((each) => JSON.stringify(each)), ''].join('\n'));
  const submitted = (time, name) => ({
    type: 'pod-submitted',
    time,
    uid: name,
    pod: pod(`ml/${name}`, { requests: { [GPU]: '8' } }),
  });

  it('runs a pod of the snapshot until its end, though a later pod has its name', () => {
    const trace = withEvents(
      { type: 'pod-found', time: 0, uid: 'first', key: 'ml/db-0' },
      submitted(10, 'job'),
      { type: 'pod-ended', time: 100, uid: 'first' },
      submitted(101, 'db-0'),
    );
    expect(played([...gpuNodes(1), running('db-0', 'gpu-0')], setup, trace).runs.job).toEqual([100, null]);
  });

  it('counts the wait of a job that was deleted before it could start', () => {
    const trace = withEvents(submitted(10, 'job'), { type: 'pod-ended', time: 3610, uid: 'job' });
    const { jobs, wait } = played([...gpuNodes(1), running('old', 'gpu-0')], setup, trace);
    expect([jobs[0].deleted, wait.max]).toEqual([3610, 3600]);
  });

  it('keeps a gang whose end seems to come before its start', () => {
    const events = FIXTURE.trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line));
    const early = events.map((each) => (each.type === 'pod-ended' ? { ...each, time: 0 } : each));
    expect(withEvents(...early).jobs[0]).toMatchObject({ name: 'train', duration: 0, shape: { replicas: 2 } });
  });

  it('is read with CRLF, and without a last line that was cut short', () => {
    expect(read(`\uFEFF${FIXTURE.replaceAll('\n', '\r\n')}{"type":"pod-en`)).toEqual(read(FIXTURE));
  });

  it.each([
    [FIXTURE.replace('"stowageRecording":1', '"stowageRecording":2'), 'has format 2, and this Stowage reads'],
    [FIXTURE.replace('"time":50', '"time":'), 'week.jsonl:5: this line of the recording is damaged'],
    [FIXTURE.replace('"time":50', '"time":-1'), 'week.jsonl:5: this line of the recording is damaged: time'],
    [FIXTURE.replace('"minMember":2', '"minMember":"x"'), /week.jsonl:4: .*minMember/],
    [FIXTURE.split('\n')[0], 'has no jobs'],
  ])('is refused when it is damaged (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
