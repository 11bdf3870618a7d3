import { isAlias, isMap, isScalar, isSeq, type Alias, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { formatCount } from '../base/text.ts';
import {
  isMapping,
  type DocumentFault,
  type DuplicateKey,
  type Mapping,
  type Path,
  type Span,
  type Value,
} from './document.ts';
import { MAX_ALIASED_CHARACTERS, MAX_DEPTH } from './limits.ts';
import { resolvePlainScalar } from './scalars.ts';
import type { Range } from './source.ts';

const MAX_ALIASED_VALUES = 100_000;

interface Tree {
  value: Value;
  span: Span;
}

export interface Size {
  values: number;
  characters: number;
}

/** `height` counts the levels below it. */
type Anchor = Tree & Size & { height: number };

export class TreeFault extends Error {
  readonly fault: DocumentFault;

  constructor(kind: DocumentFault['kind'], node: ParsedNode, message: string, hint: string) {
    super(message);
    this.fault = { kind, message, hint, offset: node.range[0] };
  }
}

/** Turns one document's YAML nodes into values and their spans. Values reached through an alias are shared. */
export class TreeBuilder {
  readonly duplicates: DuplicateKey[] = [];
  private readonly toSource: (offset: number) => number;
  private readonly anchors = new Map<string, Anchor>();
  /** What has been built so far, with aliases written out. */
  private readonly built: Size = { values: 0, characters: 0 };
  private readonly aliased: Size;
  /** The deepest level reached inside the node that is being built. */
  private deepest = 0;

  /** `aliased` adds up what aliases stand for. The documents of a file share it. */
  constructor(toSource: (offset: number) => number, aliased: Size) {
    this.toSource = toSource;
    this.aliased = aliased;
  }

  build(node: ParsedNode | null, path: Path): Tree {
    if (node === null) return { value: null, span: this.range(0, 0) };
    if (isAlias(node)) return this.alias(node, path);

    const before = { ...this.built, deepest: this.deepest };
    this.deepest = 0;
    this.count(node, { values: 1, characters: isScalar(node) ? node.source.length : 0 }, path.length);
    const span = this.range(node.range[0], node.range[1]);
    let tree: Tree;
    if (isMap(node)) tree = this.mapping(node, path, span);
    else if (isSeq(node)) {
      const items = node.items.map((item, index) => this.build(item, [...path, index]));
      const children = new Map(items.map((item, index) => [index, item.span]));
      tree = { value: items.map((item) => item.value), span: { ...span, children } };
    } else tree = { value: scalarValue(node), span };
    if (node.anchor) {
      const [values, characters] = [this.built.values - before.values, this.built.characters - before.characters];
      this.anchors.set(node.anchor, { ...tree, values, characters, height: this.deepest - path.length });
    }
    this.deepest = Math.max(this.deepest, before.deepest);
    return tree;
  }

  private count(node: ParsedNode, { values, characters }: Size, depth: number): void {
    if (depth > MAX_DEPTH)
      throw new TreeFault('limit', node, `the document is nested over ${MAX_DEPTH} levels deep`, 'Flatten it.');
    this.deepest = Math.max(this.deepest, depth);
    this.built.values += values;
    this.built.characters += characters;
  }

  private range(start: number, end: number): Range {
    return { start: this.toSource(start), end: this.toSource(end) };
  }

  private alias(node: Alias.Parsed, path: Path): Tree {
    const target = this.anchors.get(node.source);
    if (target === undefined) {
      // It is not named, since it may be a password that starts with a star.
      const hint = 'Define its anchor earlier, or quote the text if it is not an alias.';
      throw new TreeFault('syntax', node, 'invalid YAML: this alias has no anchor before it', hint);
    }
    this.count(node, target, path.length + target.height);
    if ((this.aliased.values += target.values) > MAX_ALIASED_VALUES) {
      const message = `aliases expand to over ${formatCount(MAX_ALIASED_VALUES)} values`;
      throw new TreeFault('limit', node, message, 'Use fewer nested aliases.');
    }
    if ((this.aliased.characters += target.characters) > MAX_ALIASED_CHARACTERS) {
      const message = `aliases expand to over ${formatCount(MAX_ALIASED_CHARACTERS)} characters`;
      throw new TreeFault('limit', node, message, 'Use fewer aliases of long text.');
    }
    return { value: target.value, span: { ...target.span, ...this.range(node.range[0], node.range[1]) } };
  }

  private mapping(node: YAMLMap.Parsed, path: Path, range: Range): Tree {
    const values = new Map<string, Value>();
    const children = new Map<string, Span>();
    const mergedKeys = new Set<string>();
    const set = (name: string, value: Value, span: Span, at: Range): void => {
      if (values.has(name)) this.duplicates.push({ path: [...path, name], range: at, merged: mergedKeys.has(name) });
      values.set(name, value);
      children.set(name, span);
    };

    for (const pair of node.items) {
      const { value: keyValue, span: key } = this.build(pair.key, path);
      if (typeof keyValue === 'object') {
        const hint = 'Give the key a name. If this is a template, render it first.';
        throw new TreeFault('syntax', pair.key ?? node, 'invalid YAML: a key must be text or a number', hint);
      }
      const name = String(keyValue);
      if (name === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN') {
        for (const { mapping, span } of this.mergeSources(pair.value ?? pair.key, path)) {
          for (const [each, value] of Object.entries(mapping)) {
            mergedKeys.add(each);
            set(each, value, span.children?.get(each) ?? span, key);
          }
        }
      } else {
        const { value, span } = pair.value ? this.build(pair.value, [...path, name]) : { value: null, span: key };
        set(name, value, { ...span, key }, key);
      }
    }
    return { value: Object.fromEntries(values), span: { ...range, children } };
  }

  /** Last first, so that the first mapping of a list wins. */
  private mergeSources(node: ParsedNode, path: Path): { mapping: Mapping; span: Span }[] {
    const sources = (isSeq(node) ? node.items : [node]).map((item) => {
      const { value, span } = this.build(item, path);
      if (isMapping(value)) return { mapping: value, span };
      throw new TreeFault('syntax', item, 'invalid YAML: "<<" can only merge mappings', 'Point it at a mapping.');
    });
    return sources.reverse();
  }
}

const TAGGED_TYPES: Record<string, (value: Value) => boolean> = {
  'tag:yaml.org,2002:int': (value) => typeof value === 'bigint' || Number.isInteger(value),
  'tag:yaml.org,2002:float': (value) => typeof value === 'bigint' || typeof value === 'number',
  'tag:yaml.org,2002:bool': (value) => typeof value === 'boolean',
  'tag:yaml.org,2002:null': (value) => value === null,
};

function scalarValue(node: Scalar.Parsed): Value {
  const { source, tag, type } = node;
  if (tag === undefined) return type === 'PLAIN' ? resolvePlainScalar(source) : source;
  if (tag === 'tag:yaml.org,2002:binary') return Buffer.from(source, 'base64').toString();
  const fits = tag.startsWith('tag:') ? TAGGED_TYPES[tag] : undefined;
  if (fits === undefined) return source;
  const value = resolvePlainScalar(source);
  if (fits(value)) return value;
  throw new TreeFault(
    'syntax',
    node,
    'invalid YAML: the value is not of the type that its tag names',
    'Remove the tag.',
  );
}
