// In a dump, a workload's pods come in a row and differ only in a few strings: name, uid, node, times and addresses.
// Comparing the next one with the last is several times quicker than parsing it.
import type { Path } from '../../documents/document.ts';

const [QUOTE, BACKSLASH, SPACE] = [0x22, 0x5c, 0x20];
const AFTER_A_VALUE = new Set(Buffer.from(',]} \t\r\n'));
const MOST_DIFFERENCES = 64;
/** Larger items are no pods, and are not worth a copy. */
const MOST_BYTES = 128 * 1024;
/** With a number after it, it stands in for a string whose path is wanted. */
const MARKER = '\0';

/** A string that differs, from after its opening quote up to its closing one: in the last item, and in the next. */
interface Difference {
  lastStart: number;
  lastEnd: number;
  start: number;
  end: number;
}

/** A string of the last item that has differed before. */
interface VaryingString {
  start: number;
  path: Path;
}

type Container = Record<string | number, unknown>;

/** Reads an item that equals the last one but for the contents of string values. The two share all their other parts. */
export class ReplicaReader {
  /** The last item, and how many bytes it has. */
  value: unknown = undefined;
  length = 0;
  private readonly last = Buffer.allocUnsafeSlow(MOST_BYTES);
  private readonly lastView = viewOf(this.last);
  /** In order of `start`. */
  private varying: VaryingString[] = [];
  private source: Buffer = this.last;
  private sourceView = this.lastView;

  /** Takes note of an item that was parsed from these bytes. */
  remember(value: unknown, source: Buffer, start: number, end: number): void {
    this.value = value;
    this.length = end - start <= MOST_BYTES ? source.copy(this.last, 0, start, end) : 0;
    this.varying = [];
  }

  /** Whether such an item starts at `start` and ends by `limit`. If so, it becomes the last one. */
  read(source: Buffer, start: number, limit: number): boolean {
    if (source !== this.source) [this.source, this.sourceView] = [source, viewOf(source)];
    const differences = this.length > 0 && this.compare(start, Math.min(limit, start + MOST_BYTES));
    if (!differences) return false;
    try {
      const paths = this.knownPaths(differences) ?? this.findPaths(differences);
      if (!paths) return false;
      this.value = withStrings(
        this.value,
        paths,
        differences.map((each) => stringAt(source, each)),
      );
    } catch {
      // It is no JSON, which its parse will report.
      return false;
    }
    this.follow(differences, start);
    return true;
  }

  /** Undefined at a difference that cannot be in a string value. One that only seems to be is left to `findPaths`. */
  private compare(from: number, limit: number): Difference[] | undefined {
    const { last, lastView, length, source, sourceView } = this;
    const differences: Difference[] = [];
    for (let [at, shift] = [0, from]; ;) {
      const sameFrom = at;
      const stop = Math.min(length, limit - shift);
      while (at + 4 <= stop && lastView.getInt32(at, true) === sourceView.getInt32(at + shift, true)) at += 4;
      while (at < stop && last[at] === source[at + shift]) at++;
      if (at >= stop) return stop === length ? differences : undefined;

      while (at > sameFrom && (last[at - 1] !== QUOTE || last[at - 2] === BACKSLASH)) at--;
      const [lastEnd, end] = [endOfString(last, at, length), endOfString(source, at + shift, limit)];
      if (at === sameFrom || lastEnd < 0 || end < 0 || !AFTER_A_VALUE.has(last[lastEnd + 1]!)) return undefined;
      if (differences.push({ lastStart: at, lastEnd, start: at + shift, end }) > MOST_DIFFERENCES) return undefined;
      [at, shift] = [lastEnd + 1, end - lastEnd];
    }
  }

  private knownPaths(differences: readonly Difference[]): Path[] | undefined {
    const { varying } = this;
    const paths: Path[] = [];
    for (const { start, path } of varying) if (start === differences[paths.length]?.lastStart) paths.push(path);
    return paths.length === differences.length ? paths : undefined;
  }

  /** Parses the last item with a marker for each string. A key, or the value of a key that is repeated, leaves none. */
  private findPaths(differences: readonly Difference[]): Path[] | undefined {
    let [text, at] = ['', 0];
    for (const [index, { lastStart, lastEnd }] of differences.entries()) {
      text += `${this.last.toString('utf8', at, lastStart)}\\u0000${index}`;
      at = lastEnd;
    }
    text += this.last.toString('utf8', at, this.length);
    // The item may have such a string of its own.
    if (text.split('\\u0000').length !== differences.length + 1) return undefined;
    const paths = new Map<number, Path>();
    collectMarkers(JSON.parse(text), [], paths);
    if (paths.size !== differences.length) return undefined;

    const found = differences.map(({ lastStart }, index) => ({ start: lastStart, path: paths.get(index)! }));
    const others = this.varying.filter(({ start }) => !found.some((each) => each.start === start));
    this.varying = [...found, ...others].sort((a, b) => a.start - b.start);
    return found.map(({ path }) => path);
  }

  /** Makes the bytes at `from` those of the last item. */
  private follow(differences: readonly Difference[], from: number): void {
    let [next, shift] = [0, 0];
    for (const string of this.varying) {
      const difference = differences[next];
      const differs = string.start === difference?.lastStart;
      string.start += shift;
      if (!differs) continue;
      shift = difference.end - from - difference.lastEnd;
      next++;
    }
    this.length = this.source.copy(this.last, 0, from, from + this.length + shift);
  }
}

function viewOf({ buffer, byteOffset, length }: Buffer): DataView {
  return new DataView(buffer, byteOffset, length);
}

/** Where the closing quote is; -1 if `limit` or a control character comes first. */
function endOfString(bytes: Buffer, at: number, limit: number): number {
  for (; at < limit && bytes[at]! >= SPACE; at++) {
    if (bytes[at] === QUOTE) return at;
    if (bytes[at] === BACKSLASH) at++;
  }
  return -1;
}

function stringAt(source: Buffer, { start, end }: Difference): string {
  const text = source.toString('utf8', start, end);
  return text.includes('\\') ? (JSON.parse(`"${text}"`) as string) : text;
}

function collectMarkers(value: unknown, path: (string | number)[], paths: Map<number, Path>): void {
  if (typeof value === 'string' && value.startsWith(MARKER)) paths.set(Number(value.slice(1)), [...path]);
  if (typeof value !== 'object') return;
  for (const key in value) {
    path.push(Array.isArray(value) ? Number(key) : key);
    collectMarkers((value as Container)[key], path, paths);
    path.pop();
  }
}

/** Copies only what lies on the paths. */
function withStrings(value: unknown, paths: readonly Path[], strings: readonly string[]): unknown {
  const copyOf = (part: unknown): Container =>
    (Array.isArray(part) ? part.slice() : { ...(part as object) }) as Container;
  const root = copyOf(value);
  for (const [index, path] of paths.entries()) {
    let [original, copy] = [value as Container, root];
    for (let step = 0; step < path.length - 1; step++) {
      const key = path[step]!;
      original = original[key] as Container;
      if (copy[key] === original) copy[key] = copyOf(original);
      copy = copy[key] as Container;
    }
    copy[path.at(-1)!] = strings[index];
  }
  return root;
}
