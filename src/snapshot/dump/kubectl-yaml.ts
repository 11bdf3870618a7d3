// kubectl writes a narrow kind of YAML: block style, one key or item on each line, and no comments or anchors. A dump
// repeats most of its lines, so reading them one by one, and each distinct one once, is much quicker than a full parser.
import { getOrCreate } from '../../base/collections.ts';
import { resolvePlainScalar } from '../../documents/scalars.ts';

/** Parses the lines of a mapping with the one key `value`. Gives undefined if they are no sound YAML. */
export type ScalarParser = (lines: string[]) => unknown;

interface Line {
  /** The column of its first character. Infinity for an empty line. */
  indent: number;
  hasDash: boolean;
  key: string | undefined;
  /** What follows the dash and the key. */
  rest: string;
  /** What `rest` means by itself. Undefined if that takes a full parser. */
  scalar: unknown;
}

const QUOTED = String.raw`"[ !#-[\]-~]*"|'[ -&(-~]*'`;
const LINE = new RegExp(String.raw`^( *)(- )?(?:([\w./][!-~]{0,500}?|${QUOTED}):(?: |$))?(.*)$`, 's');
const SIMPLE_QUOTED = new RegExp(`^(?:${QUOTED})$`);
const SIMPLE_PLAIN = /^(?!.*(?:: | #))-{0,2}[\w./](?:[ -~]*[!-9;-~])?$/;
/** Of a collection, an anchor, an alias, a tag or a comment. */
const NO_SCALAR_START = /^[\s[{&*!#]/;
const MOST_DEPTH = 50;
const MOST_KNOWN_LINES = 2048;

/** Thrown at anything that kubectl would not write. */
const UNUSUAL = new Error('this needs a full parser');

export class KubectlYamlReader {
  private readonly parseScalar: ScalarParser;
  private readonly known = new Map<string, Line>();
  private texts: readonly string[] = [];
  private at = 0;
  /** Undefined past the end. */
  private line: Line | undefined = undefined;

  constructor(parseScalar: ScalarParser) {
    this.parseScalar = parseScalar;
  }

  /** The mapping or list on these lines. Undefined unless they are as kubectl writes them. */
  read(texts: readonly string[]): object | undefined {
    if (this.known.size > MOST_KNOWN_LINES) this.known.clear();
    this.texts = texts;
    this.moveTo(0);
    try {
      const value = this.line && this.collection(this.line, 0);
      return this.line ? undefined : value;
    } catch (error) {
      if (error === UNUSUAL) return undefined;
      throw error;
    }
  }

  private moveTo(at: number): void {
    const text = this.texts[(this.at = at)];
    this.line = text === undefined ? undefined : getOrCreate(this.known, text, () => parseLine(text));
  }

  private collection({ indent, hasDash }: Line, depth: number): object {
    if (depth > MOST_DEPTH) throw UNUSUAL;
    return hasDash ? this.list(indent, depth) : this.mapping(indent, depth);
  }

  private list(column: number, depth: number): unknown[] {
    const items: unknown[] = [];
    while (this.line?.hasDash && this.line.indent === column)
      items.push(this.line.key === undefined ? this.scalar(this.line, column) : this.mapping(column + 2, depth + 1));
    return items;
  }

  /** Its first key may follow a dash. */
  private mapping(column: number, depth: number): object {
    const mapping: Record<string, unknown> = {};
    do {
      const line = this.line!;
      if (line.key === undefined) throw UNUSUAL;
      mapping[line.key] = line.rest === '' ? this.nested(column, depth + 1) : this.scalar(line, column);
    } while (this.line?.indent === column && !this.line.hasDash);
    return mapping;
  }

  /** The value of a key that ends its line. A list need not be indented. */
  private nested(column: number, depth: number): object | null {
    this.moveTo(this.at + 1);
    const { line } = this;
    return line && line.indent + Number(line.hasDash) > column ? this.collection(line, depth) : null;
  }

  private scalar({ rest, scalar }: Line, column: number): unknown {
    const second = this.at + 1;
    do this.moveTo(this.at + 1);
    while (this.line && this.line.indent > column);
    if (this.at === second && scalar !== undefined) return scalar;
    if (this.at === second && (rest === '{}' || rest === '[]')) return rest === '{}' ? {} : [];

    if (rest === '' || NO_SCALAR_START.test(rest)) throw UNUSUAL;
    const more = this.texts.slice(second, this.at).map((text) => text.slice(column));
    const value = this.parseScalar([`value: ${rest}`, ...more]);
    if (typeof value !== 'string') throw UNUSUAL;
    return value;
  }
}

function parseLine(text: string): Line {
  const [, spaces = '', dash, written, rest = ''] = LINE.exec(text)!;
  const key = written === undefined ? undefined : (simpleScalar(written) ?? resolvePlainScalar(written));
  const isUsable = written === undefined || (typeof key === 'string' && key !== '__proto__' && key !== '<<');
  return {
    indent: spaces.length === text.length ? Infinity : spaces.length,
    hasDash: dash !== undefined,
    key: isUsable ? (key as string | undefined) : undefined,
    rest: isUsable ? rest : '',
    scalar: isUsable ? detached(simpleScalar(rest)) : undefined,
  };
}

function simpleScalar(text: string): unknown {
  if (SIMPLE_PLAIN.test(text)) return resolvePlainScalar(text);
  return SIMPLE_QUOTED.test(text) ? text.slice(1, -1) : undefined;
}

/** A slice of a string would keep the whole of it alive. */
function detached(value: unknown): unknown {
  return typeof value === 'string' ? ` ${value}`.slice(1) : value;
}
