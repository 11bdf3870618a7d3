import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { InputError } from '../base/errors.ts';
import { readObjects } from './read.ts';
import { laterKinds, snapshotJson, snapshotList } from './snapshot-format.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'stowage-read-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(content, index = 0) {
  writeFileSync(path.join(folder, `dump${index}`), content);
  return path.join(folder, `dump${index}`);
}

async function read(...contents) {
  const objects = [];
  const info = await readObjects(contents.map(save), (object) => objects.push(object));
  return { objects, info };
}

const node = (name) => ({ apiVersion: 'v1', kind: 'Node', metadata: { name } });
const nodes = [node('a'), node('b')];
const untyped = nodes.map(({ metadata }) => ({ metadata }));
const json = (value) => JSON.stringify(value, null, 4);
const list = { apiVersion: 'v1', items: nodes, kind: 'List' };
const logOf = (log) =>
  `==== START logs for container c of pod a/b ====\n${log}==== END logs for container c of pod a/b ====\n`;
const badNode = { ...node('bad'), status: { capacity: { memory: '1GB' } } };

describe('forms', () => {
  it.each([
    ['a JSON List', json(list)],
    ['a YAML List', stringify(list, { indentSeq: false })],
    ['a YAML List with indented items and comments', stringify(list).replaceAll('  - ', '# next\n\n  - ')],
    ['a typed list', json({ kind: 'NodeList', apiVersion: 'v1', items: untyped })],
    ['a typed list whose kind comes last', stringify({ apiVersion: 'v1', items: untyped, kind: 'NodeList' })],
    ['a stream of JSON', nodes.map(json).join('\n')],
    ['JSON between dashes', nodes.map(json).join('\n---\n')],
    ['a stream of YAML', `# nodes\n---\n${nodes.map((each) => stringify(each)).join('...\n---\n--- # b\n')}---\n`],
    ['a bare array', json(nodes)],
    ['an array of lists', json([list])],
    ['flow YAML', json(list).replaceAll('"', '')],
    ['JSON with a BOM and CRLF', `\uFEFF${json(list).replaceAll('\n', '\r\n')}`],
    ['YAML with a BOM and CRLF', `\uFEFF${stringify(list).replaceAll('\n', '\r\n')}`],
    ['gzip', gzipSync(json(list))],
    ['UTF-16, as PowerShell saves it', Buffer.from(`\uFEFF${json(list)}\r\n`, 'utf16le')],
    ['big-endian UTF-16 in gzip', gzipSync(Buffer.from(`\uFEFF${stringify(list)}`, 'utf16le').swap16())],
    ['JSON with a trailing comma and a comment', `${json(list).replace('"List"', '"List",')} # typed`],
    ['a bracket in line with its key', stringify(list).replace('name: a', 'name: a\n      finalizers: [\n      ]')],
    ['tags, and a repeated key', stringify(list).replace('name: a', 'name: !x c\n      name: !!binary YQ==')],
    ['cluster-info dump', `${json(nodes[0])}\n${logOf('{"a": [\n'.repeat(50_000))}${logOf('\0')}${json(nodes[1])}`],
    [
      'an anchor shared by items',
      'kind: List\nitems:\n- &n {apiVersion: v1, kind: Node, metadata: {name: a}}\n- <<: *n\n  metadata: {name: b}',
    ],
    ['an anchor before the items', `x: &v v1\n${stringify(list).replaceAll(': v1', ': *v')}`],
  ])('reads %s', async (_, content) => expect((await read(content)).objects).toEqual(nodes));

  it('reads several files in order, counts what it skips, and takes an empty List', async () => {
    const others = [
      { apiVersion: 'v1', kind: 'Secret' },
      { apiVersion: 'serving.knative.dev/v1', kind: 'Service' },
    ];
    const { objects, info } = await read(
      json(nodes[0]),
      json(others),
      json({ ...list, items: [] }),
      stringify(nodes[1]),
    );
    expect(objects).toEqual(nodes);
    expect(info).toEqual({ unlisted: [], skippedKinds: { Secret: 1, 'Service.serving.knative.dev': 1 } });
  });

  it('reads a folder, as cluster-info dump writes one', async () => {
    const dump = path.join(folder, 'cluster-info');
    mkdirSync(path.join(dump, 'shop/web'), { recursive: true });
    const files = {
      'nodes.json': json(nodes[0]),
      'shop/a.yaml': '',
      'shop/b.yaml': stringify(nodes[1]),
      'shop/web/logs.txt': '{',
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(path.join(dump, name), content);
    const objects = [];
    await readObjects([dump], (object) => objects.push(object));
    expect(objects).toEqual(nodes);
  });

  it('reads YAML scalars as Kubernetes does', async () => {
    const rest = 'spec: {unschedulable: yes}\nstatus: {capacity: {memory: 9007199254740993, pods: 0x10}}';
    const [{ spec, status }] = (await read(stringify(node('a')) + rest)).objects;
    expect([spec.unschedulable, status.capacity]).toEqual([true, { memory: '9007199254740993', pods: '16' }]);
  });

  it('reports progress up to the total size', async () => {
    const reports = [];
    await readObjects([save(json(list).padEnd(600_000))], () => {}, {
      onProgress: (...report) => reports.push(report),
    });
    expect(reports.length).toBeGreaterThan(1);
    expect(reports.at(-1)).toEqual([600_000, 600_000]);
  });
});

describe('unknown fields', () => {
  const misplaced = (metadata = {}) => ({ ...node('a'), metadata: { name: 'a', ...metadata }, taints: [{ key: 'a' }] });
  async function unknownFieldsOf(...contents) {
    const messages = [];
    await readObjects(contents.map(save), () => {}, { onUnknownField: (_, message) => messages.push(message) });
    return messages;
  }

  it('are named with their place in a hand-written file, but not in a generated one beside it', async () => {
    const generated = json(Array.from({ length: 1001 }, () => misplaced()));
    expect(await unknownFieldsOf(generated, `# by hand\n${stringify(misplaced())}`)).toEqual([
      expect.stringMatching(/dump1:2: "taints" in Node a is left out. Check its indentation/),
    ]);
  });

  it('include a whole spec that is indented under metadata', async () => {
    const queue = {
      apiVersion: 'scheduling.volcano.sh/v1beta1',
      kind: 'Queue',
      metadata: { name: 'q', spec: { weight: 2 } },
    };
    expect(await unknownFieldsOf(stringify(queue))).toEqual([
      expect.stringMatching(/"spec" in Queue q .*beside metadata/),
    ]);
  });

  it('are not looked for in what an API server has stored', async () => {
    expect(await unknownFieldsOf(json(misplaced({ uid: 'u' })))).toEqual([]);
  });
});

describe('faults', () => {
  const laughs = Array.from(
    { length: 12 },
    (_, level) => `l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`).join(', ')}]`,
  );
  const huge = 'x'.repeat(17 * 2 ** 20);

  it.each([
    ['an empty file', '', 'dump0 is empty'],
    ['only comments', '# nothing\n---\n', 'dump0 is empty'],
    ['truncated JSON', json(list).slice(0, 150), 'dump0:8: the file is cut short'],
    ['truncated YAML', stringify(list).slice(0, -30), 'the file is cut short'],
    ['truncated gzip', gzipSync(json(list)).subarray(0, 50), 'the gzip data is cut short'],
    ['a missing quote', json(list).replace('"b"', '"b'), 'dump0:15: invalid JSON: unexpected end of line'],
    ['a bare word', json(list).replace('"b"', 'b: c'), 'dump0:15: invalid JSON: unexpected "b"'],
    ['a mistake after the items', json(list).replace('"List"', '"List" x'), 'dump0:19: invalid JSON'],
    [
      'bad indentation in an item',
      stringify(list).replace('name: b', 'name: b\n        uid: c'),
      'dump0:11: invalid YAML',
    ],
    ['a mistake after YAML items', `${stringify(list)}kind: List\n`, 'dump0:12: invalid YAML: duplicated'],
    ['a bad JSON item', json({ ...list, items: [nodes[0], badNode] }), 'dump0:11: Node bad: status.capacity.memory'],
    [
      'a bad YAML item',
      stringify({ ...list, items: [nodes[0], badNode] }),
      'dump0:7: Node bad: status.capacity.memory',
    ],
    ['an item without a kind', json({ ...list, items: untyped }), 'dump0:4: an object a has no kind'],
    [
      'a scheduler config',
      'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration',
      'this is a kube-scheduler config',
    ],
    ['a Volcano config', 'actions: allocate\ntiers: []', 'this is a Volcano scheduler config'],
    ['a kubeconfig', 'apiVersion: v1\nkind: Config\nclusters: []', 'this is a kubeconfig'],
    ['a Status', json({ apiVersion: 'v1', kind: 'Status', message: 'Unauthorized' }), 'API server ("Unauthorized")'],
    ['a table', 'NAME   STATUS\na      Ready\n', "this is kubectl's table"],
    ['a captured warning', `Warning: old\n${json(list)}`, 'dump0:1: this line is a message from kubectl'],
    ['an error after JSON', `${json(list)}\nError from server (Forbidden): no`, 'dump0:21: this line is a message'],
    ['an error after YAML', `${stringify(list)}Error from server (Forbidden): no`, 'dump0:12: this line is a message'],
    ['a fault after a log', `${json(nodes[0])}\n${logOf('a\nb')}${json(badNode)}`, 'dump0:11: Node bad'],
    ['a kind in full-width letters', json([nodes[0], { ...nodes[1], kind: 'Ｎｏｄｅ' }]), 'no such kind'],
    ['a truncated log', `${json(list)}\n${logOf('a\n').slice(0, 55)}`, 'cut short'],
    ['prose', 'Nothing here\n', 'this is plain text'],
    ['UTF-16 with no BOM', Buffer.from(json(list), 'utf16le'), 'not UTF-8'],
    ['only other kinds', 'apiVersion: v1\nkind: ConfigMap', 'nothing here bears on scheduling (found ConfigMap)'],
    ['deep JSON', `{"a":${'['.repeat(100_000)}`, 'nested more than 100 deep'],
    ['deep YAML', `a: ${'['.repeat(100_000)}`, 'nested more than 100 deep'],
    ['an alias bomb', `l0: &l0 [a]\n${laughs.join('\n')}`, 'aliases in this document expand past the limit'],
    ['an alias inside itself', 'a: &a [*a]', 'dump0:1: '],
    ['YAML dense with values', `a: [${'a,'.repeat(3e6)}]`, 'has over 2,000,000 values'],
    ['a huge JSON object', `{"a":"${huge}"}`, 'over the limit of 16 MiB'],
    ['a huge YAML object', `a: ${huge}`, 'over the limit of 16 MiB'],
  ])('refuses %s, with a next step', async (_, content, message) => {
    const error = await read(content).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
    expect(error.hint).toBeTruthy();
  });

  it('names a path that cannot be read', async () => {
    await expect(readObjects([path.join(folder, 'none')], () => {})).rejects.toThrow(
      /cannot read .*none: no such file/,
    );
    await expect(readObjects([mkdtempSync(path.join(folder, 'empty'))], () => {})).rejects.toThrow(
      /has no .json, .yaml or .yml file/,
    );
  });
});

describe('snapshots', () => {
  const fixture = (version: number) =>
    readFileSync(new URL(`fixtures/snapshot-v${version}.json`, import.meta.url), 'utf8');
  const kept = fixture(1);
  const header = {
    serverVersion: 'v1.34.3',
    takenAt: '2026-01-31T09:00:00Z',
    unlisted: [{ kind: 'PodDisruptionBudget', cost: 'Preemption ignores budgets.' }],
  };

  it('reads format 1 whole, and says which kinds it lacks', async () => {
    const { objects, info } = await read(kept);
    expect(objects).toEqual(JSON.parse(kept).items);
    expect(info).toMatchObject({ ...header, formatVersion: 1 });
    expect(laterKinds(info)).toEqual(expect.arrayContaining(['ControllerRevision', 'HorizontalPodAutoscaler']));
    expect(laterKinds(info)).not.toContain('ResourceQuota');
  });

  it('reads format 2, and writes it back byte for byte', async () => {
    const { objects, info } = await read(fixture(2));
    expect(await text(snapshotJson(info, [objects.slice(0, 1), [], objects.slice(1)]))).toBe(fixture(2));
  });

  it('carries the header in YAML too', async () => {
    const { objects, info } = await read(stringify(snapshotList(header, nodes)));
    expect({ objects, info, lacks: laterKinds(info) }).toMatchObject({ objects: nodes, info: header, lacks: [] });
  });

  it('refuses a newer format before reading any of its items', async () => {
    const newer = kept.replace('"formatVersion":1', '"formatVersion":3').replace('"cpu":"4"', '"cpu":{}');
    await expect(read(newer)).rejects.toThrow('this snapshot has format 3');
  });

  it('refuses a damaged header', async () => {
    await expect(read(kept.replace('2026-01-31T09:00:00Z', 'noon'))).rejects.toThrow('stowage.takenAt must be a time');
  });
});
