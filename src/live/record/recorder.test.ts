import { expect, it } from 'vitest';
import { normalized } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { Recorder, watchedPodOf } from './recorder.ts';

const START = Date.UTC(2030, 0);
const at = (seconds) => new Date(START + seconds * 1000).toISOString();
const watched = (name, created, fields = {}) =>
  watchedPodOf(
    JSON.parse(JSON.stringify(pod(name, { ...fields, metadata: { uid: name, creationTimestamp: at(created) } }))),
  );
const nodeOf = (fields = {}) => normalized([node('n', fields)])[0];

function recording(earlier = []) {
  const state = { seconds: 0, events: [] };
  const recorder = new Recorder(
    START,
    () => START + state.seconds * 1000,
    earlier,
    (event) => state.events.push(event),
  );
  const lines = () => state.events.map(({ time, type, uid, name }) => [time, type, uid ?? name].join(' ').trim());
  return Object.assign(state, { recorder, lines });
}

it('tells the pods that it finds from those that come, and writes each event once', () => {
  const run = recording();
  const done = { on: 'n', status: { phase: 'Succeeded' } };
  run.recorder.catchUp(
    [nodeOf()],
    [],
    [watched('old', -99, { on: 'n' }), watched('waits', -9), watched('done', -99, done)],
  );
  run.seconds = 5.25;
  for (const fields of [{}, { on: 'n' }, { on: 'n' }]) run.recorder.podSeen(watched('new', 5, fields));
  run.recorder.nodeSeen(nodeOf({ images: [{ names: ['pulled'] }] }));
  run.seconds = 9;
  run.recorder.podSeen(watched('new', 5, done));
  for (const uid of ['new', 'old', 'done']) run.recorder.podDeleted(uid);
  run.recorder.nodeSeen(nodeOf({ unschedulable: true }));
  expect(run.lines()).toEqual([
    '0 node-found',
    '0 pod-found old',
    '0 pod-submitted waits',
    '5.25 pod-submitted new',
    '5.25 pod-bound new',
    '9 pod-ended new',
    '9 pod-ended old',
    '9 node-changed',
  ]);
});

it("takes what it missed from the objects' own times", () => {
  const first = recording();
  first.recorder.catchUp([nodeOf()], [], [watched('gone', -9, { on: 'n' })]);
  const second = recording(first.events);
  second.seconds = 500;
  const status = {
    phase: 'Succeeded',
    conditions: [{ type: 'PodScheduled', status: 'True', lastTransitionTime: at(130) }],
    containerStatuses: [{ name: 'main', state: { terminated: { finishedAt: at(400) } } }],
  };
  second.recorder.catchUp([], [], [watched('missed', 100, { on: 'n', status })]);
  expect(second.lines()).toEqual([
    '500 node-deleted n',
    '500 pod-ended gone',
    '100 pod-submitted missed',
    '130 pod-bound missed',
    '400 pod-ended missed',
  ]);
});

it("counts a gated pod from the lifting of its gates, and leaves out a DaemonSet's", () => {
  const run = recording();
  run.recorder.catchUp([], [], []);
  run.recorder.podSeen(watched('held', 0, { schedulingGates: [{ name: 'example.com/quota' }] }));
  run.seconds = 60;
  run.recorder.podSeen(watched('held', 0));
  expect(run.lines()).toEqual(['60 pod-submitted held']);
  expect(watched('agent', 0, { owner: 'DaemonSet/agent' })).toBeUndefined();
});
