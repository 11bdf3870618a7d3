// Packs a folder of recordings into cases/, as the suite of the folder's name. See README.md.
// Usage: node test/conformance/import-cases.mjs FOLDER...
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Document, visit } from 'yaml';

const CASES = path.join(import.meta.dirname, 'cases');
/** A list or map whose JSON is no longer than this is written on one line. */
const SHORT = 100;

/** Reads both `CASE/FILE` and `CASE.EXT` beside `CASE.expected.json`, as a map from each case to its files. */
function readRecordings(folder) {
  const recordings = new Map();
  const add = (name, file, ...source) =>
    recordings.set(name, { ...recordings.get(name), [file]: readFileSync(path.join(folder, ...source)) });
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const { name, ext } = path.parse(entry.name);
    if (entry.isDirectory()) {
      for (const file of readdirSync(path.join(folder, entry.name))) add(entry.name, file, entry.name, file);
    } else if (name.endsWith('.expected')) add(path.parse(name).name, 'expected.json', entry.name);
    else add(name, `input${ext}`, entry.name);
  }
  return recordings;
}

/** Bytes that an editor would hide or change, such as UTF-16 or a byte order mark, stay bytes. */
function contentOf(bytes) {
  return isUtf8(bytes) && !bytes.includes('\uFEFF') ? bytes.toString() : bytes;
}

/** Still JSON, with a line for each object so that a diff shows which one changed. */
function oneObjectPerLine(bytes) {
  const { items, ...list } = JSON.parse(bytes);
  const lines = items.map((item) => JSON.stringify(item));
  return `${JSON.stringify(list).slice(0, -1)},"items":[\n${lines.join(',\n')}\n]}\n`;
}

function writeYaml(file, cases) {
  const document = new Document(cases, { customTags: ['binary'], aliasDuplicateObjects: false });
  for (const { key } of document.contents.items.slice(1)) key.spaceBefore = true;
  visit(document, {
    Collection(_, node, ancestors) {
      const isExpected = ancestors.some((ancestor) => ancestor.key?.value === 'expected');
      node.flow = isExpected && JSON.stringify(node).length <= SHORT;
    },
  });
  writeFileSync(path.join(CASES, file), document.toString({ lineWidth: 0, blockQuote: 'literal' }));
}

for (const folder of process.argv.slice(2)) {
  const cases = new Map();
  const clusters = new Map();
  for (const [name, { 'expected.json': expected, 'cluster.json': cluster, ...inputs }] of readRecordings(folder)) {
    if (!expected) throw new Error(`${name} in ${folder} has no expected answer`);
    const files = Object.fromEntries(Object.entries(inputs).map(([file, bytes]) => [file, contentOf(bytes)]));
    cases.set(name, { files, expected: JSON.parse(expected) });
    if (cluster) clusters.set(name, oneObjectPerLine(cluster));
  }
  const suite = path.basename(folder);
  writeYaml(`${suite}.yaml`, cases);
  if (clusters.size > 0) writeYaml(`${suite}.clusters.yaml`, clusters);
  console.log(`${suite}: ${cases.size} cases`);
}
