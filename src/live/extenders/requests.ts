import { formatCount } from '../../base/text.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import { HttpError } from '../server/routes.ts';
import { JsonReader } from './json-reader.ts';
import { MAX_METADATA_BYTES, MAX_NODES } from './limits.ts';

const MAX_NAME_BYTES = 253;
const NAME = /^[\w.:-]*$/;

/** A pod or a node. Its parts stay bytes of the request until they are asked for, so they cost no memory of their own. */
export interface SentObject {
  name: string;
  namespace: string;
  /** For `textMapOf`. */
  labels?: Buffer;
  annotations?: Buffer;
  /** As it was sent. A scheduler that takes the extender for `nodeCacheCapable` sends only the nodes' names. */
  json?: Buffer;
}

/** A filter or prioritize call. */
export interface ExtenderArgs {
  pod: SentObject;
  nodes: SentObject[];
  hasNamesOnly: boolean;
}

/** Throws a 400 for anything that kube-scheduler would not send. As in Go, a null is no value and the last key wins. */
export function readArgs(body: Buffer): ExtenderArgs {
  const reader = new JsonReader(body);
  const found: { pod?: SentObject; nodes?: SentObject[]; names?: SentObject[] } = {};
  readObject(reader, 'the body', (key) => {
    if (key === 'pod') found.pod = unlessNull(reader, () => readSent(reader, 'Pod'));
    else if (key === 'nodes') found.nodes = unlessNull(reader, () => readNodeList(reader));
    else if (key === 'nodenames') found.names = unlessNull(reader, () => readNames(reader));
    else reader.skip();
  });
  reader.end();
  const { pod, names, nodes = names } = found;
  if (pod === undefined) throw new HttpError(400, 'Pod must be an object with metadata');
  if (nodes === undefined) throw new HttpError(400, 'Nodes must be a list of nodes, under "items"');
  return { pod, nodes, hasNamesOnly: nodes === names };
}

export function textMapOf(json: Buffer | undefined): Labels {
  return json ? (JSON.parse(json.toString()) as Labels) : {};
}

function readNodeList(reader: JsonReader): SentObject[] {
  let nodes: SentObject[] = [];
  readObject(reader, 'Nodes', (key) => {
    if (key !== 'items') return reader.skip();
    nodes = unlessNull(reader, () => readNodes(reader, 'Nodes.items', (place) => readSent(reader, place))) ?? [];
  });
  return nodes;
}

function readNames(reader: JsonReader): SentObject[] {
  return readNodes(reader, 'NodeNames', (place) => ({ name: readName(reader, place), namespace: '' }));
}

function readNodes(reader: JsonReader, place: string, read: (place: string) => SentObject): SentObject[] {
  if (reader.kind !== 'list') throw new HttpError(400, `${place} must be a list`);
  const nodes: SentObject[] = [];
  reader.list(() => {
    if (nodes.length === MAX_NODES)
      throw new HttpError(413, `${place} is over the limit of ${formatCount(MAX_NODES)} nodes`);
    nodes.push(read(`${place}[${nodes.length}]`));
  });
  return nodes;
}

function readSent(reader: JsonReader, place: string): SentObject {
  const sent: SentObject = { name: '', namespace: '' };
  const readField = (key: string): void => {
    const field = `${place}.metadata.${key}`;
    if (key === 'name' || key === 'namespace') sent[key] = unlessNull(reader, () => readName(reader, field)) ?? '';
    else if (key === 'labels' || key === 'annotations')
      sent[key] = unlessNull(reader, () => readTextMap(reader, field));
    else reader.skip();
  };
  sent.json = reader.bytesOf(() =>
    readObject(reader, place, (key) => {
      if (key === 'metadata') unlessNull(reader, () => readObject(reader, `${place}.metadata`, readField));
      else reader.skip();
    }),
  );
  return sent;
}

function readName(reader: JsonReader, place: string): string {
  const name = reader.kind === 'string' ? reader.string(MAX_NAME_BYTES) : undefined;
  if (name === undefined || !NAME.test(name)) throw new HttpError(400, `${place} must be a Kubernetes name`);
  return name;
}

function readTextMap(reader: JsonReader, place: string): Buffer {
  const json = reader.bytesOf(() => {
    if (reader.kind !== 'object' || !reader.skipTextMap()) throw new HttpError(400, `${place} must be a map of text`);
  });
  if (json.length <= MAX_METADATA_BYTES) return json;
  throw new HttpError(413, `${place} is over the limit of ${formatCount(MAX_METADATA_BYTES)} bytes`);
}

function readObject(reader: JsonReader, place: string, read: (key: string) => void): void {
  if (reader.kind !== 'object') throw new HttpError(400, `${place} must be a JSON object`);
  reader.object(read);
}

function unlessNull<T>(reader: JsonReader, read: () => T): T | undefined {
  if (reader.kind !== 'null') return read();
  reader.skip();
  return undefined;
}
