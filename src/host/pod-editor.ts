import { InputError } from '../base/errors.ts';
import { spanAt, type Path } from '../documents/document.ts';
import { Editor } from '../documents/edit/editor.ts';
import { parseDocuments } from '../documents/parse.ts';
import type { Source } from '../documents/source.ts';
import { listAt, mappingAt, sameValue, withValue } from '../documents/values.ts';
import type { FlagSyntax } from '../kube/flag-tokens.ts';
import { commandLineOf, flagNamed, type CommandLine, type Flag, type Word } from './command-line.ts';
import { resolveMount, staticPodOf, type StaticPod } from './static-pod.ts';

const ANNOTATIONS = ['metadata', 'annotations'];
const VOLUMES = ['spec', 'volumes'];

export interface HostMount {
  name: string;
  hostPath: string;
  mountPath: string;
  type: 'Directory' | 'File';
}

/** Edits one component's static pod in its own terms: flags, mounts, annotations. Every other byte is kept. */
export class PodEditor {
  /** For any other field. */
  editor: Editor;
  private readonly component: string;
  private readonly syntax: FlagSyntax | undefined;

  constructor(source: Source, component: string, syntax?: FlagSyntax) {
    this.editor = new Editor(source, { keepComments: true });
    this.component = component;
    this.syntax = syntax;
  }

  /** The pod as it is now. */
  get staticPod(): StaticPod {
    return staticPodOf(this.editor.document, this.component);
  }

  get commandLine(): CommandLine {
    return commandLineOf(this.staticPod, this.component, this.syntax);
  }

  /** Leaves exactly one such flag: the last that is there, or a new one after the others. */
  setFlag(name: string, value: string): void {
    const count = this.commandLine.flags.filter((flag) => flag.name === name).length;
    for (let extra = 1; extra < count; extra++) this.removeFirst(name);
    const flag = flagNamed(this.commandLine, name);
    if (flag === undefined) return this.addWord(`--${name}=${value}`);
    if (flag.value === value) return;
    const [own, apart] = flag.words;
    const word = apart ?? own;
    const text = apart ? value : `--${name}=${value}`;
    if (word.script) this.spliceScript(word, shellQuote(text));
    else this.editor.set(word.path, text);
  }

  removeFlag(name: string): void {
    while (flagNamed(this.commandLine, name)) this.removeFirst(name);
  }

  /** Mounts a host path read-only, unless it is already there. Gives the volume's name if it had to be added. */
  mount({ name, hostPath, mountPath, type }: HostMount): string | undefined {
    const { pod, container, at, document } = this.staticPod;
    const mounts = container.volumeMounts ?? [];
    const volumes = pod.spec.volumes ?? [];
    const found = resolveMount(this.staticPod, mountPath);
    const isInPlace = found?.mount.mountPath.replace(/\/$/, '') === mountPath;
    if (found && isInPlace && found.mount.name === name) {
      const index = volumes.findIndex((volume) => volume.name === name);
      if (found.hostPath !== hostPath)
        this.editor.set([...VOLUMES, index], { hostPath: { path: hostPath, type }, name });
      this.editor.set([...at, 'volumeMounts', mounts.findIndex((mount) => mount.name === name), 'readOnly'], true);
      return undefined;
    }
    if (found?.hostPath === hostPath) return undefined;
    if (isInPlace) {
      throw new InputError(`${document.source.file} already mounts the volume ${found?.mount.name} at ${mountPath}`, {
        hint: `Remove that mount, or make its hostPath ${hostPath}.`,
      });
    }
    let unique = name;
    for (let n = 2; volumes.some((volume) => volume.name === unique); n++) unique = `${name}-${n}`;
    this.editor.append([...at, 'volumeMounts'], { mountPath, name: unique, readOnly: true });
    this.editor.append(VOLUMES, { hostPath: { path: hostPath, type }, name: unique });
    return unique;
  }

  /** Removes the container's mounts of a volume, and the volume unless another container has it too. */
  unmount(name: string): void {
    this.removeNamed([...this.staticPod.at, 'volumeMounts'], name);
    const { spec } = this.staticPod.pod;
    const containers = [...spec.containers, ...(spec.initContainers ?? [])];
    const isUsed = containers.some(({ volumeMounts }) => volumeMounts?.some((mount) => mount.name === name));
    if (!isUsed) this.removeNamed(VOLUMES, name);
  }

  annotation(key: string): string | undefined {
    return this.staticPod.pod.metadata.annotations?.[key] ?? undefined;
  }

  /** Undefined removes it. */
  annotate(key: string, value: string | undefined): void {
    if (value !== undefined) this.editor.set([...ANNOTATIONS, key], value);
    else if (this.annotation(key) === undefined) return;
    else if (Object.keys(mappingAt(this.editor.get(), ANNOTATIONS)).length === 1) this.editor.remove(ANNOTATIONS);
    else this.editor.remove([...ANNOTATIONS, key]);
  }

  private removeNamed(list: Path, name: string): void {
    const items = listAt(this.editor.get(), list);
    const index = items.findIndex((item) => mappingAt(item, [])['name'] === name);
    if (index < 0) return;
    this.editor.remove(items.length === 1 ? list : [...list, index]);
    this.removeNamed(list, name);
  }

  private removeFirst(name: string): void {
    const { words } = this.commandLine.flags.find((flag) => flag.name === name) as Flag;
    const [first, last = first] = words;
    if (first.script && last.script) {
      const gap = /(?<!\s)(\s|\\\r?\n)*$/.exec(first.script.text.slice(0, first.script.start))?.[0] ?? '';
      const script = { ...first.script, start: first.script.start - gap.length, end: last.script.end };
      return this.spliceScript({ ...first, script }, '');
    }
    for (const { path } of words.toReversed()) {
      const list = path.slice(0, -1);
      this.editor.remove(listAt(this.editor.get(), list).length === 1 ? list : path);
    }
  }

  private addWord(text: string): void {
    const { program, words } = this.commandLine;
    const { at, container, document } = this.staticPod;
    if (program?.script) {
      const own = program.script.text.slice(program.script.start, program.script.end);
      return this.spliceScript(program, `${own} ${shellQuote(text)}`);
    }
    if (program && /\s/.test(program.text)) {
      throw new InputError(`cannot find where ${document.source.file} starts ${this.component}`, {
        hint: `Run ${this.component} from the container's command, or add ${text} to it yourself.`,
      });
    }
    const terminator = words.find((word) => word.text === '--');
    if (terminator) this.editor.insert(terminator.path.slice(0, -1), Number(terminator.path.at(-1)), text);
    else this.editor.append([...at, container.args?.length || !program ? 'args' : 'command'], text);
  }

  /** Changes the word where it is written, so that the script keeps its layout; failing that, writes the script anew. */
  private spliceScript({ path, script }: Word, replacement: string): void {
    if (script === undefined) return;
    const wanted = script.text.slice(0, script.start) + replacement + script.text.slice(script.end);
    const old = script.text.slice(script.start, script.end);
    const { source, value } = this.editor.document;
    const span = spanAt(this.editor.document, path) ?? { start: 0, end: 0 };
    for (let at = span.start - 1; (at = source.text.indexOf(old, at + 1)) >= 0 && at < span.end;) {
      const text = source.text.slice(0, at) + replacement + source.text.slice(at + old.length);
      const [document] = parseDocuments({ ...source, text });
      if (!sameValue(document.value, withValue(value, path, wanted))) continue;
      this.editor = new Editor(document.source, { keepComments: true });
      return;
    }
    this.editor.set(path, wanted);
  }
}

function shellQuote(text: string): string {
  return /^[\w=/.,:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
