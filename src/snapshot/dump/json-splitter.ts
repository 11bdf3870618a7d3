import { MAX_DEPTH, MAX_OBJECT_BYTES } from '../../documents/limits.ts';
import { ReplicaReader } from './json-replicas.ts';
import { invalidJson, lineBreaks, parseJson, syntaxFault } from './json-syntax.ts';
import { cutShort, refuseKubectlMessage, tooDeep, tooLarge, type DumpSink, type Splitter } from './splitter.ts';

const [TAB, NEWLINE, RETURN, SPACE, QUOTE, COMMA, DASH] = [0x09, 0x0a, 0x0d, 0x20, 0x22, 0x2c, 0x2d];
const [OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5c, 0x5d, 0x7b, 0x7d];

type Place = 'between documents' | 'in document' | 'before first item' | 'after comma' | 'in item' | 'after item';

/**
 * Splits a stream of JSON documents, and the `items` of each. It only follows strings and brackets to find where a
 * value ends; `JSON.parse` does the rest. A document that is a bare array counts as a List of its elements.
 */
export class JsonSplitter implements Splitter {
  private readonly sink: DumpSink;
  private store = Buffer.alloc(0);
  /** The bytes of `store` from `start` to `length` are still needed, and those before `at` have been scanned. */
  private start = 0;
  private at = 0;
  private length = 0;
  private line = 1;
  private startLine = 1;
  private documentLine = 1;
  private place: Place = 'between documents';
  private depth = 0;
  private inString = false;
  /** The document's text up to its items, once they have begun. */
  private head = '';
  private readonly replicas = new ReplicaReader();
  /** Of the last item. */
  private itemLineBreaks = 0;

  constructor(sink: DumpSink) {
    this.sink = sink;
  }

  push(chunk: Buffer): void {
    this.append(chunk);
    while (this.at < this.length) {
      if (this.inValue()) this.readValue();
      else this.readPunctuation(this.store[this.at]!);
    }
  }

  end(): void {
    if (this.place === 'between documents') return;
    throw (this.inValue() && syntaxFault(...this.pending())) || cutShort(this.line, 'it ends before its JSON does');
  }

  private inValue(): boolean {
    return this.place === 'in item' || this.place === 'in document';
  }

  private append(chunk: Buffer): void {
    if (this.length + chunk.length > this.store.length) {
      const needed = this.length - this.start + chunk.length;
      const store = 2 * needed > this.store.length ? Buffer.allocUnsafe(3 * needed) : this.store;
      this.length = this.store.copy(store, 0, this.start, this.length);
      this.at -= this.start;
      this.start = 0;
      this.store = store;
    }
    this.length += chunk.copy(this.store, this.length);
  }

  private readPunctuation(byte: number): void {
    const { place } = this;
    this.start = this.at++;
    this.startLine = this.line;
    if (byte === NEWLINE) this.line++;
    else if (byte === SPACE || byte === RETURN || byte === TAB) return;
    else if (place === 'between documents') this.beginDocument(byte);
    else if (byte === OPEN_OBJECT && place !== 'after item') this.beginItem();
    else if (byte === COMMA && place === 'after item') this.place = 'after comma';
    else if (byte === CLOSE_LIST && place !== 'after comma') this.endItems();
    else
      throw invalidJson(
        this.line,
        place === 'after item' ? 'expected "," or "]" after an item' : 'expected an object as the next item',
      );
  }

  private beginItem(): void {
    const { replicas, line } = this;
    if (!replicas.read(this.store, this.start, this.length)) return this.enter('in item');
    this.start = this.at = this.start + replicas.length;
    this.line += this.itemLineBreaks;
    this.place = 'after item';
    this.sink.item(replicas.value, line);
  }

  private enter(place: Place): void {
    this.place = place;
    this.depth = 1;
  }

  private beginDocument(byte: number): void {
    this.head = '';
    this.documentLine = this.line;
    if (byte === OPEN_OBJECT) this.enter('in document');
    else if (byte === OPEN_LIST) this.beginItems({});
    // As in YAML, a line of dashes may stand between documents.
    else if (byte !== DASH) {
      refuseKubectlMessage(this.store.toString('utf8', this.start, Math.min(this.length, this.start + 64)), this.line);
      throw invalidJson(this.line, 'other text follows the end of the document');
    }
  }

  private beginItems(head: unknown): void {
    this.place = 'before first item';
    this.sink.beginItems(head, this.documentLine);
  }

  private endItems(): void {
    if (this.head) return this.enter('in document');
    this.place = 'between documents';
    this.sink.document({ kind: 'List', items: [] }, this.documentLine);
  }

  private readValue(): void {
    const stopped = this.scan();
    if (this.at - this.start > MAX_OBJECT_BYTES) {
      throw (
        syntaxFault(...this.pending()) ?? tooLarge(this.startLine, 'Only the "items" of a List may add up to more.')
      );
    }
    if (!stopped) return;
    if (this.depth > MAX_DEPTH) throw syntaxFault(...this.pending()) ?? tooDeep(this.line);
    if (this.depth > 0 && !this.followsItemsKey()) return;
    const [text, line] = this.pending();
    const { start } = this;
    this.start = this.at;
    if (this.depth > 0) {
      this.head = text;
      this.beginItems(parseJson(`${text}]}`, line));
    } else if (this.place === 'in item') {
      this.place = 'after item';
      const item = parseJson(text, line);
      this.replicas.remember(item, this.store, start, this.at);
      this.itemLineBreaks = this.line - line;
      this.sink.item(item, line);
    } else {
      this.place = 'between documents';
      this.sink.document(parseJson(text, line), this.documentLine);
    }
  }

  /** The text of the value being read, and the line from which to count places in it. */
  private pending(): [text: string, line: number] {
    const text = this.store.toString('utf8', this.start, Math.min(this.at, this.length));
    return this.place === 'in item'
      ? [text, this.startLine]
      : [this.head + text, this.startLine - lineBreaks(this.head)];
  }

  private followsItemsKey(): boolean {
    return (
      !this.head &&
      /[\s{,]"items"\s*:\s*\[$/.test(this.store.toString('latin1', Math.max(this.start, this.at - 256), this.at))
    );
  }

  /** Goes on until the value ends, a document's own field opens a list, or nesting is too deep. False if the bytes run out first. */
  private scan(): boolean {
    const { store, length } = this;
    const listDepth = this.place === 'in document' ? 2 : 0;
    let { at, depth, line, inString } = this;
    let stopped = false;
    while (at < length && !stopped) {
      let byte = store[at++]!;
      if (inString) {
        while (byte !== QUOTE && byte !== BACKSLASH && at < length) byte = store[at++]!;
        // Skipping an escaped byte may leave `at` one past the end, which is where the next chunk needs it.
        if (byte === BACKSLASH) at++;
        else if (byte === QUOTE) inString = false;
      } else if (byte === SPACE) continue;
      else if (byte === QUOTE) inString = true;
      else if (byte === NEWLINE) line++;
      else if (byte === OPEN_OBJECT) stopped = ++depth > MAX_DEPTH;
      else if (byte === OPEN_LIST) stopped = ++depth > MAX_DEPTH || depth === listDepth;
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) stopped = --depth === 0;
    }
    this.at = at;
    this.depth = depth;
    this.line = line;
    this.inString = inString;
    return stopped;
  }
}
