import { StringDecoder } from 'node:string_decoder';
import { checkHeap } from '../../base/memory.ts';
import { isMapping } from '../../documents/document.ts';
import { MAX_OBJECT_BYTES } from '../../documents/limits.ts';
import { DOCUMENT_MARK, ITEM_DASH, ITEMS_KEY, NO_CONTENT, TOP_LEVEL_KEY } from '../../documents/split.ts';
import { cutShort, refuseKubectlMessage, tooLarge, type DumpSink, type Splitter } from './splitter.ts';
import { parseYaml, type ParsedYaml } from './yaml-syntax.ts';

const SIZE_HINT = 'A larger List must be JSON, or YAML as kubectl writes it: an item under each dash, and no anchors.';

/** Splits a stream of YAML documents, and the `items` of each, by their lines. */
export class YamlSplitter implements Splitter {
  private readonly sink: DumpSink;
  private readonly decoder = new StringDecoder('utf8');
  private partialLine = '';
  private line = 0;
  private document: YamlDocument | undefined;

  constructor(sink: DumpSink) {
    this.sink = sink;
  }

  push(chunk: Buffer): void {
    const lines = this.decoder.write(chunk).split('\n');
    lines[0] = this.partialLine + lines[0]!;
    this.partialLine = lines.pop()!;
    lines.forEach((text) => this.readLines(text));
    if (this.partialLine.length > MAX_OBJECT_BYTES) throw tooLarge(this.line + 1, SIZE_HINT);
  }

  end(): void {
    const last = this.partialLine + this.decoder.end();
    if (last) this.readLines(last);
    if (this.document?.lacksItsEnd()) throw cutShort(this.line, 'its items are not followed by "kind: List"');
    this.document?.end();
  }

  /** A carriage return ends a line too, with or without a newline. */
  private readLines(text: string): void {
    if (!text.includes('\r')) return this.readLine(text);
    for (const each of text.replace(/\r$/, '').split('\r')) this.readLine(each);
  }

  private readLine(text: string): void {
    this.line++;
    if (this.document && text[0] === ' ') return this.document.add(text, this.line);
    // Files that were joined end to end may each bring a byte order mark.
    if (text.startsWith('\uFEFF')) text = text.slice(1);
    if (!text.startsWith(' ')) refuseKubectlMessage(text, this.line);
    if (DOCUMENT_MARK.test(text)) {
      this.document?.end();
      this.document = undefined;
      text = text.slice(3).trimStart();
    }
    if (!this.document && (NO_CONTENT.test(text) || /^%(YAML|TAG) /.test(text))) return;
    (this.document ??= new YamlDocument(this.sink, this.line)).add(text, this.line);
  }
}

/** One document. Its items are cut out and parsed singly, until an anchor ties them together. */
class YamlDocument {
  private readonly sink: DumpSink;
  private readonly firstLine: number;
  private place: 'before items' | 'at items' | 'in items' | 'after items' = 'before items';
  /** The lines that have not been cut out. Those of the item being read are at the end, from `itemAt`. */
  private readonly lines: string[] = [];
  private size = 0;
  private itemAt = 0;
  private sizeBeforeItems = 0;
  private cutLines = 0;
  private indent = 0;
  private headHasKind = false;
  private hasAnchors = false;
  /** Where each item that has not been cut out starts. */
  private readonly itemLines: number[] = [];

  constructor(sink: DumpSink, firstLine: number) {
    this.sink = sink;
    this.firstLine = firstLine;
  }

  add(text: string, line: number): void {
    const isInsideItem = this.place === 'in items' && this.indent === 0 && text[0] === ' ';
    if (!isInsideItem && !NO_CONTENT.test(text)) this.follow(text, line);
    if (this.lines.push(text) % 1024 === 0) checkHeap(1024 * 1024);
    this.size += text.length + 1;
    if (this.size > MAX_OBJECT_BYTES) throw tooLarge(this.itemLines[0] ?? this.firstLine, SIZE_HINT);
  }

  lacksItsEnd(): boolean {
    return this.place === 'in items' && !this.headHasKind;
  }

  end(): void {
    if (this.place === 'in items') this.cutItem();
    const { value } = this.parseFrom(0);
    if (this.itemLines.length === 0 || !isMapping(value) || !Array.isArray(value.items)) {
      return this.sink.document(value, this.firstLine);
    }
    value.items.forEach((item, index) => this.sink.item(item, this.itemLines[index] ?? this.firstLine));
    this.sink.document({ ...value, items: [] }, this.firstLine);
  }

  private follow(text: string, line: number): void {
    if (this.place === 'before items' && ITEMS_KEY.test(text)) this.place = 'at items';
    else if (this.place === 'at items' && ITEM_DASH.test(text)) this.beginItems(text, line);
    else if (this.place === 'at items') this.place = 'after items';
    else if (this.place === 'in items') {
      const indent = text.search(/\S/);
      if (indent > this.indent) return;
      const startsItem = ITEM_DASH.test(text);
      // Any other line stays with its item: it closes a bracket, or the item's parse reports it.
      if (startsItem ? indent !== this.indent : !TOP_LEVEL_KEY.test(text)) return;
      this.cutItem();
      if (startsItem) this.itemLines.push(line);
      else this.place = 'after items';
    }
  }

  private beginItems(text: string, line: number): void {
    const { value, hasAnchors } = this.parseFrom(0);
    this.place = 'in items';
    this.indent = text.indexOf('-');
    this.itemAt = this.lines.length;
    this.sizeBeforeItems = this.size;
    this.hasAnchors = hasAnchors;
    this.headHasKind = isMapping(value) && value.kind !== undefined;
    this.itemLines.push(line);
    this.sink.beginItems(value, this.firstLine);
  }

  private cutItem(): void {
    if (this.hasAnchors) return;
    const { value, hasAnchors } = this.parseFrom(this.itemAt);
    this.hasAnchors = hasAnchors;
    if (hasAnchors) return;
    this.cutLines += this.lines.length - this.itemAt;
    this.lines.length = this.itemAt;
    this.size = this.sizeBeforeItems;
    this.sink.item((value as unknown[])[0], this.itemLines.pop()!);
  }

  private parseFrom(start: number): ParsedYaml {
    const lineOf = (index: number): number => this.firstLine + index + (index >= this.itemAt ? this.cutLines : 0);
    return parseYaml(this.lines.slice(start), (index) => lineOf(start + index));
  }
}
