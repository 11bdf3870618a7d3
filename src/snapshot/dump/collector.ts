import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { isMapping } from '../../documents/document.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { normalizeObject } from '../normalize.ts';
import { decodeFixed, describeValue, type Mapping } from '../decoders/decoder.ts';
import { listedKinds, readSnapshotHeader, type SnapshotHeader, type SnapshotInfo } from '../snapshot-format.ts';
import { DumpFault, MAKE_A_DUMP, type DumpSink } from './splitter.ts';

/** A file with more objects than this that no API server has stored was not typed by hand. */
const MOST_HAND_WRITTEN = 1000;

export interface HandWritten {
  object: KubeObject;
  written: unknown;
  line: number;
}

export interface CollectorHooks {
  /** Is given each object of a kind that Stowage does not read. `kind` is its key in `skippedKinds`. */
  onSkip?: (kind: string, raw: Mapping) => void;
  /** Is told of each kind that a file says was listed, even if none was found. kubectl's mixed List says nothing. */
  onListed?: (kind: string) => void;
  /** As kubectl's: it goes to the objects that name none, and any other is an error. */
  namespace?: string;
}

/** Turns the values of one or more dumps into objects, and notes what the dumps say about themselves. */
export class Collector implements DumpSink {
  documents = 0;
  objects = 0;
  private readonly onObject: (object: KubeObject, line: number) => void;
  private readonly hooks: CollectorHooks;
  private readonly skipped = new Map<string, number>();
  private readonly headers: SnapshotHeader[] = [];
  /** The kind and apiVersion that the items of a typed list, such as a PodList, leave out. */
  private itemType: Mapping | undefined;
  /** Items without a kind, until their list's own is known. */
  private waiting: [item: Mapping, line: number][] = [];
  private readonly handWritten: HandWritten[] = [];

  constructor(onObject: (object: KubeObject, line: number) => void, hooks: CollectorHooks = {}) {
    this.onObject = onObject;
    this.hooks = hooks;
  }

  beginItems(head: unknown, line: number): void {
    if (!isMapping(head)) return;
    // A newer format must be refused before its items are misread.
    if (head.stowage !== undefined) atLine(line, () => readSnapshotHeader(head.stowage));
    this.itemType = itemTypeOf(head);
  }

  item(value: unknown, line: number): void {
    if (!isMapping(value) || value.kind) this.object(value, line);
    else if (this.itemType) this.object({ ...value, ...this.itemType }, line);
    else this.waiting.push([value, line]);
    checkHeap();
  }

  document(value: unknown, line: number): void {
    if (value === null || value === undefined) return;
    this.documents++;
    if (Array.isArray(value)) return this.endList({ items: value }, line);
    if (isMapping(value) && (Array.isArray(value.items) || (value.items === null && value.kind)))
      return this.endList(value, line);
    const instead = describeOtherFile(value);
    if (instead) throw new DumpFault(line, `this is ${instead}, not a cluster's objects`, MAKE_A_DUMP);
    this.object(value, line);
  }

  /** Call it after each file. */
  takeHandWritten(): HandWritten[] {
    const taken = this.handWritten.splice(0);
    return taken.length <= MOST_HAND_WRITTEN ? taken : [];
  }

  info(): SnapshotInfo {
    const unlisted = new Map(this.headers.flatMap((header) => header.unlisted).map((each) => [each.kind, each]));
    const said = this.headers.reduceRight((rest, header) => ({ ...rest, ...header }), {});
    return { ...said, unlisted: [...unlisted.values()], skippedKinds: Object.fromEntries(this.skipped) };
  }

  private endList(list: Mapping, line: number): void {
    if (list.stowage !== undefined) {
      const header = atLine(line, () => readSnapshotHeader(list.stowage));
      this.headers.push(header);
      for (const kind of listedKinds(header)) this.hooks.onListed?.(kind);
    }
    this.itemType = itemTypeOf(list);
    if (this.itemType) this.hooks.onListed?.(String(this.itemType.kind));
    for (const item of (list.items ?? []) as unknown[]) this.item(item, line);
    for (const [item, itemLine] of this.waiting.splice(0)) this.object({ ...item, ...this.itemType }, itemLine);
    this.itemType = undefined;
  }

  private object(raw: unknown, line: number): void {
    // A list inside a list, as `jq --slurp` makes of several dumps.
    if (isMapping(raw) && Array.isArray(raw.items)) {
      for (const item of raw.items as unknown[])
        this.object(isMapping(item) ? { ...itemTypeOf(raw), ...item } : item, line);
      return;
    }
    const object = atLine(line, () =>
      this.inNamespace(
        raw,
        decodeFixed(() => normalizeObject(raw, this.objects)),
      ),
    );
    if (!object) return this.skip(raw as Mapping & { kind: string });
    this.objects++;
    if (object.metadata.uid === undefined && this.handWritten.length <= MOST_HAND_WRITTEN)
      this.handWritten.push({ object, written: raw, line });
    this.onObject(object, line);
    checkHeap();
  }

  private inNamespace(raw: unknown, object: KubeObject | undefined): KubeObject | undefined {
    const { namespace } = this.hooks;
    if (namespace === undefined || object?.metadata.namespace === undefined) return object;
    const own = (raw as KubeObject).metadata.namespace;
    if (!own || own === namespace) return { ...object, metadata: { ...object.metadata, namespace } };
    throw new InputError(
      `${object.kind} ${object.metadata.name} names the namespace ${own}, but --namespace is ${namespace}`,
      {
        hint: 'kubectl refuses that too. Leave --namespace out, or take the namespace out of the object.',
      },
    );
  }

  private skip(raw: Mapping & { kind: string }): void {
    const { kind, apiVersion } = raw;
    const name = Object.hasOwn(RESOURCES, kind) ? `${kind}.${String(apiVersion).split('/')[0]}` : kind;
    this.skipped.set(name, (this.skipped.get(name) ?? 0) + 1);
    this.hooks.onSkip?.(name, raw);
  }
}

function atLine<T>(line: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new DumpFault(line, error.message, error.hint) : error;
  }
}

function itemTypeOf({ apiVersion, kind }: Mapping): Mapping | undefined {
  const isTyped = apiVersion !== undefined && typeof kind === 'string' && /.List$/.test(kind);
  return isTyped ? { apiVersion, kind: kind.slice(0, -'List'.length) } : undefined;
}

/** Names the files that people pass by mistake. */
function describeOtherFile(value: unknown): string | undefined {
  if (!isMapping(value)) return 'plain text';
  const { apiVersion, kind } = value;
  if (kind === 'Status' && apiVersion === 'v1')
    return `an error from the API server (${describeValue(value.message ?? value.reason)})`;
  if (kind === 'Config' && apiVersion === 'v1') return 'a kubeconfig';
  if (kind === 'Table' && value.rows) return 'a table';
  if (kind === 'KubeSchedulerConfiguration') return 'a kube-scheduler config';
  if (kind === 'DeschedulerPolicy') return 'a descheduler policy';
  return kind === undefined && value.tiers ? 'a Volcano scheduler config' : undefined;
}
