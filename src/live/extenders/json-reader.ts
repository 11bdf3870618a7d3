import { HttpError } from '../server/routes.ts';
import { MAX_DEPTH } from './limits.ts';

const [TAB, NEWLINE, RETURN, SPACE, QUOTE, COMMA, COLON] = [0x09, 0x0a, 0x0d, 0x20, 0x22, 0x2c, 0x3a];
const [OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5c, 0x5d, 0x7b, 0x7d];
const LETTER_N = 0x6e;
const ESCAPE = /^(["\\/bfnrt]|u[\da-fA-F]{4})/;
const LITERAL = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;
/** Longer than any number that Go writes, and than any key that is asked for, even if all of it is escaped. */
const MAX_WORD_BYTES = 128;
const ENDS_LITERAL = new Set([TAB, NEWLINE, RETURN, SPACE, COMMA, CLOSE_LIST, CLOSE_OBJECT]);

/**
 * Walks through a request's JSON and checks its syntax, but builds no values: `JSON.parse` can need thirty times the
 * size of its text. Each method reads one value, and throws a 400 if that is not valid.
 */
export class JsonReader {
  readonly #bytes: Buffer;
  #at = 0;
  #depth = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  /** What comes next. `other` includes all that is not JSON. */
  get kind(): 'object' | 'list' | 'string' | 'null' | 'other' {
    const byte = this.#peek();
    if (byte === OPEN_OBJECT) return 'object';
    if (byte === OPEN_LIST) return 'list';
    if (byte === QUOTE) return 'string';
    return byte === LETTER_N ? 'null' : 'other';
  }

  /** `read` gets each key in lower case, as Go matches them, and must read its value. */
  object(read: (key: string) => void): void {
    for (let more = this.#open(OPEN_OBJECT, CLOSE_OBJECT); more; more = this.#next(CLOSE_OBJECT)) {
      const key = this.string(MAX_WORD_BYTES) ?? '';
      this.#expect(COLON);
      read(key.toLowerCase());
    }
  }

  /** `read` must read one item. */
  list(read: () => void): void {
    for (let more = this.#open(OPEN_LIST, CLOSE_LIST); more; more = this.#next(CLOSE_LIST)) read();
  }

  /** Undefined if it is written in more than `maxBytes`. */
  string(maxBytes: number): string | undefined {
    this.#peek();
    const start = this.#at;
    this.#skipString();
    if (this.#at - start - 2 > maxBytes) return undefined;
    const text = this.#bytes.toString('utf8', start + 1, this.#at - 1);
    return text.includes('\\') ? (JSON.parse(`"${text}"`) as string) : text;
  }

  /** The bytes that `read` goes over. They are not copied. */
  bytesOf(read: () => void): Buffer {
    this.#peek();
    const start = this.#at;
    read();
    return this.#bytes.subarray(start, this.#at);
  }

  /** Skips an object, and tells whether all its values are strings. */
  skipTextMap(): boolean {
    let isText = true;
    for (let more = this.#open(OPEN_OBJECT, CLOSE_OBJECT); more; more = this.#next(CLOSE_OBJECT)) {
      this.#skipString();
      this.#expect(COLON);
      isText &&= this.#peek() === QUOTE;
      this.skip();
    }
    return isText;
  }

  skip(): void {
    const byte = this.#peek();
    if (byte === QUOTE) this.#skipString();
    else if (byte === OPEN_OBJECT) this.skipTextMap();
    else if (byte === OPEN_LIST) this.list(() => this.skip());
    else this.#skipLiteral();
  }

  end(): void {
    if (this.#peek() !== undefined) throw this.#invalid();
  }

  #peek(): number | undefined {
    let byte = this.#bytes[this.#at];
    while (byte === SPACE || byte === NEWLINE || byte === TAB || byte === RETURN) byte = this.#bytes[++this.#at];
    return byte;
  }

  #expect(byte: number): void {
    if (this.#peek() !== byte) throw this.#invalid();
    this.#at++;
  }

  /** Whether there is a first member. */
  #open(open: number, close: number): boolean {
    this.#expect(open);
    if (++this.#depth > MAX_DEPTH) throw new HttpError(400, `the body is nested more than ${MAX_DEPTH} deep`);
    return this.#peek() !== close || this.#next(close);
  }

  /** Whether there is a further member. */
  #next(close: number): boolean {
    const hasMore = this.#peek() === COMMA;
    this.#expect(hasMore ? COMMA : close);
    if (!hasMore) this.#depth--;
    return hasMore;
  }

  #skipString(): void {
    this.#expect(QUOTE);
    const bytes = this.#bytes;
    let at = this.#at;
    for (let byte; (byte = bytes[at++] ?? 0) !== QUOTE;) {
      if (byte < SPACE) throw this.#invalid(at - 1);
      if (byte !== BACKSLASH) continue;
      // Managed fields and annotations are full of escaped quotes.
      if (bytes[at] !== QUOTE && !ESCAPE.test(this.#ascii(at, at + 5))) throw this.#invalid(at);
      at++;
    }
    this.#at = at;
  }

  #skipLiteral(): void {
    const start = this.#at;
    while (!ENDS_LITERAL.has(this.#bytes[this.#at] ?? SPACE)) {
      if (++this.#at - start > MAX_WORD_BYTES) throw this.#invalid(start);
    }
    if (!LITERAL.test(this.#ascii(start, this.#at))) throw this.#invalid(start);
  }

  /** For a few bytes, several times quicker than `toString`. */
  #ascii(start: number, end: number): string {
    let text = '';
    for (let at = start; at < end; at++) text += String.fromCharCode(this.#bytes[at] ?? 0);
    return text;
  }

  #invalid(at = this.#at): HttpError {
    return new HttpError(400, `the body is not valid JSON, at byte ${at}`);
  }
}
