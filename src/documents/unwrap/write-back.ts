import { nearestSpan, type Mapping, type Path } from '../document.ts';
import { Editor } from '../edit/editor.ts';
import { parseForEditing } from '../parse.ts';
import type { Range, Source } from '../source.ts';
import { mappingAt, sameValue, textAt, valueAt, without } from '../values.ts';
import { assemble } from './assemble.ts';
import type { ConfigPath, Step } from './found.ts';
import type { Claim } from './wrapper.ts';

/** The source's text with the config at `site` holding `value`, and every other byte as it was. */
export function writeBack(source: Source, { steps, claim }: ConfigPath, value: Mapping): string {
  const [step, ...inner] = steps as [Step, ...Step[]];
  const editor = new Editor(source, { document: step.document, keepComments: true });
  if (inner.length === 0)
    return (claim ? setClaimed(editor, step.path, claim, value) : editor.set(step.path, value)).text;

  const before = textAt(editor.get(), step.path);
  const after = writeBack({ file: source.file, text: before }, { steps: inner, claim }, value);
  if (after === before) return source.text;
  // A splice keeps more of the string's style than the editor does, so it is taken if it reads the same.
  const spliced = spliceLiteral(source.text, nearestSpan(editor.document, step.path), after);
  editor.set(step.path, after);
  if (spliced === undefined) return editor.text;
  const reread = parseForEditing({ file: source.file, text: spliced })[step.document];
  return sameValue(reread?.value, editor.get()) ? spliced : editor.text;
}

/** Writes only what the tool would not supply by itself. */
function setClaimed(editor: Editor, path: Path, claim: Claim, value: Mapping): Editor {
  const { body, fields = {}, forced = {} } = claim;
  const before = mappingAt(assemble(editor.document, path, claim).value, []);
  const isUnchanged = (key: string): boolean => sameValue(before[key], value[key]);
  if (sameValue(before, value)) return editor;
  if (body) {
    const written = mappingAt(editor.get(), [...path, ...body]);
    const supplied = Object.keys(value).filter(
      (key) => key in fields || (!Object.hasOwn(written, key) && (key in forced || isUnchanged(key))),
    );
    const removals = Object.entries(written).filter(([key, each]) => each === null && !Object.hasOwn(before, key));
    editor.set([...path, ...body], { ...Object.fromEntries(removals), ...without(value, ...supplied) });
  }
  for (const [key, field] of Object.entries(fields)) {
    const wanted = valueAt(value, [key]);
    if (wanted === undefined) editor.remove([...path, ...field]);
    else if (!isUnchanged(key)) editor.set([...path, ...field], wanted);
  }
  return editor;
}

/** Puts new text in a `|` string, keeping its header, its indentation and its line ends. */
function spliceLiteral(text: string, { start, end }: Range, content: string): string | undefined {
  const written = text.slice(start, end);
  const [, header, lineEnd = '\n', body = ''] = /^(\|.*(\r?\n))([^]*)$/.exec(written) ?? [];
  if (header === undefined) return undefined;
  const indent = /^( *)\S/m.exec(body)?.[1] ?? '';
  const blank = /^ *(?=\r?\n)/m.exec(body.trimEnd())?.[0] ?? '';
  const lines = content.trimEnd().split('\n');
  const indented = lines.map((line) => (line ? indent + line : blank.slice(0, indent.length))).join(lineEnd);
  return text.slice(0, start) + header + indented + text.slice(start + written.trimEnd().length);
}
