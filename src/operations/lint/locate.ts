// Turns problems into findings. Only the objects that have one are parsed with their positions.
import { groupBy } from '../../base/collections.ts';
import { hideSecrets } from '../../base/secrets.ts';
import { formatPath, nearestSpan, type Document } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { parseBundle } from '../../documents/parse-bundle.ts';
import { MAX_SOURCE_BYTES, positionAt, type Source } from '../../documents/source.ts';
import { listAt, textAt } from '../../documents/values.ts';
import { fileFinding } from '../configs/file-finding.ts';
import { sourceAt } from '../configs/search-folder.ts';
import { titleOf, type ObjectProblem, type Subject } from './problem.ts';
import { WORKLOAD_RULES } from './rules.ts';

/** The file of a finding about an object of a live cluster. */
const LIVE_CLUSTER = '<cluster>';

/** In a file with more problems, each is shown at the start of its object. */
const MOST_LOCATED = 1000;

export interface Located {
  findings: Finding[];
  /** The text of each file that has a finding; empty if it is not at hand. */
  sources: Map<string, string>;
}

/** A file that is not among `read`, such as a snapshot, is read again if it is small. */
export function locate(problems: readonly ObjectProblem[], read: readonly Source[]): Located {
  const known = new Map(read.map((source) => [source.file, source]));
  const located: Located = { findings: [], sources: new Map() };
  for (const [file, own] of groupBy(problems, ({ subject }) => subject.place?.file ?? LIVE_CLUSTER)) {
    const again = known.has(file) || file.startsWith('<') ? undefined : sourceAt(file, [], MAX_SOURCE_BYTES);
    const source = known.get(file) ?? (again?.malformed ? undefined : again);
    const names = new Set(own.map(({ subject }) => subject.name));
    const objects = source && own.length <= MOST_LOCATED ? objectsNamed(source, names) : new Map<string, Document[]>();
    located.sources.set(file, source?.text ?? '');
    for (const problem of own) located.findings.push(findingOf(problem, file, documentOf(problem.subject, objects)));
  }
  return located;
}

function findingOf(problem: ObjectProblem, file: string, document: Document | undefined): Finding {
  const { rule, subject, path, hint } = problem;
  const message = `${titleOf(subject)}: ${problem.message}`;
  if (!document) {
    const finding = fileFinding(WORKLOAD_RULES, rule, file, hideSecrets(message), hideSecrets(hint));
    return { ...finding, line: subject.place?.line ?? 1, path: formatPath(path) };
  }
  const findings = new Findings(document, WORKLOAD_RULES);
  findings.add(rule, path, message, hint);
  return findings.list[0]!;
}

/** By kind and name, each as a document of its own even if it is an item of a List. */
function objectsNamed(source: Source, names: ReadonlySet<string>): Map<string, Document[]> {
  const isWanted = (text: string): boolean =>
    Array.from(text.matchAll(/name["']?\s*:\s*["']?([\w.:-]+)/gi)).some(([, name]) => names.has(name!));
  const objects = parseBundle(source, { isWanted, mayBeFlowYaml: () => true }).flatMap((document) => [
    document,
    ...listAt(document.value, ['items']).flatMap((value, index) => ({
      ...document,
      value,
      span: nearestSpan(document, ['items', index]),
    })),
  ]);
  const nameOf = ({ value }: Document): string =>
    textAt(value, ['metadata', 'name']) || textAt(value, ['metadata', 'generateName']);
  return groupBy(objects, (document) => `${textAt(document.value, ['kind'])} ${nameOf(document)}`);
}

/** Of several of one name, as in several namespaces, the one nearest to where the object was read. */
function documentOf({ kind, name, place }: Subject, objects: ReadonlyMap<string, Document[]>): Document | undefined {
  const distance = ({ source, span }: Document): number =>
    Math.abs(positionAt(source, span.start).line - (place?.line ?? 1));
  const candidates = objects.get(`${kind === 'VolcanoJob' ? 'Job' : kind} ${name}`);
  return candidates?.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}
