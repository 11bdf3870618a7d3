import { open } from 'node:fs/promises';
import { parseDocuments } from '../../documents/parse.ts';
import { textAt } from '../../documents/values.ts';
import { readText, type HostFiles } from '../files.ts';
import { otherManifests, type StaticPod } from '../static-pod.ts';

const KUBELET_CONFIG = '/var/lib/kubelet/config.yaml';
const DEFAULT_LOG_FOLDER = '/var/log/pods';
const MAX_READ_BYTES = 4 * 2 ** 20;
const TAIL_LINES = 5;
/** What a Kubernetes component logs as it exits with an error. */
const FATAL = /"command failed"|^(F\d{4} |panic: |fatal error: |Error: )/;

/** One run of a container. The kubelet keeps a folder for each pod UID, and in it a numbered log for each run. */
export interface ContainerRun {
  folder: string;
  file: string;
  lastLines: string[];
  hasFatalLine: boolean;
  /** How many bytes have been read. */
  offset: number;
}

/** Follows the logs of the containers that the kubelet starts for a manifest from now on. `poll` never reads earlier ones. */
export class PodLog {
  /** The folder of the pod that logged last before now. Undefined when the host shows no log of this pod. */
  readonly oldFolder: string | undefined;
  private readonly host: HostFiles;
  private readonly listFolders: () => string[];
  private known: { folder: string; file: string }[];
  private readonly runs: ContainerRun[] = [];

  constructor(host: HostFiles, manifest: string, staticPod: StaticPod) {
    this.host = host;
    const root = logFolderOf(host);
    const own = prefixOf(staticPod);
    // The folders of a pod named kube-scheduler-two also start with kube-scheduler's prefix.
    const longer = otherManifests(host, manifest)
      .map((other) => prefixOf(other.staticPod))
      .filter((prefix) => prefix.length > own.length);
    // A static pod's UID is a hash. One with dashes comes from the API server.
    const isOwn = (name: string): boolean =>
      name.startsWith(own) && /_[^-_]+$/.test(name) && !longer.some((prefix) => name.startsWith(prefix));
    this.listFolders = () =>
      host
        .list(root)
        .filter(isOwn)
        .map((name) => `${root}/${name}/${staticPod.container.name}`);
    this.known = this.logsIn(this.listFolders());
    this.oldFolder = this.known.at(-1)?.folder;
  }

  /** The newest run, if a container has started. */
  get current(): ContainerRun | undefined {
    return this.runs.at(-1);
  }

  /** How many times the newest pod's container is seen to have exited. */
  get exits(): number {
    const { current } = this;
    if (current === undefined) return 0;
    return this.runs.filter((run) => run.folder === current.folder && (run !== current || run.hasFatalLine)).length;
  }

  /** The end of the newest run that has logged a failure, else of the newest that has logged anything. */
  get lastLines(): string[] {
    const runs = this.runs.filter(({ folder }) => folder === this.current?.folder);
    return (runs.findLast((run) => run.hasFatalLine) ?? runs.findLast((run) => run.offset > 0))?.lastLines ?? [];
  }

  /** Looks for new runs, and gives the lines that the newest has logged since the last call. */
  async poll(): Promise<string[]> {
    const folders = this.listFolders();
    // A pod whose folder was removed numbers its logs from 0 again.
    this.known = this.known.filter(({ folder }) => folders.includes(folder));
    // A run that has just ended may have left lines to read.
    let lines = this.current ? await this.readOn(this.current) : [];
    for (const log of this.logsIn(folders).filter(({ file }) => !this.known.some((old) => old.file === file))) {
      const run = { ...log, lastLines: [], hasFatalLine: false, offset: 0 };
      this.known.push(log);
      this.runs.push(run);
      lines = await this.readOn(run);
    }
    return lines;
  }

  /** The lines of the container that logged last, a part at a time. */
  async *readLastRun(): AsyncGenerator<string[]> {
    const log = this.known.at(-1);
    const run = log && { ...log, lastLines: [], hasFatalLine: false, offset: 0 };
    for (let lines; run && (lines = await this.readOn(run)).length > 0;) yield lines;
  }

  /** The one that was written to last comes last. */
  private logsIn(folders: string[]): { folder: string; file: string }[] {
    const writtenAt = (file: string): number => this.host.stat(file)?.mtimeMs ?? 0;
    return folders
      .flatMap((folder) => this.host.list(folder).map((name) => ({ folder, file: `${folder}/${name}` })))
      .filter(({ file }) => file.endsWith('.log'))
      .sort((a, b) => writtenAt(a.file) - writtenAt(b.file));
  }

  private async readOn(run: ContainerRun): Promise<string[]> {
    // The kubelet may remove a log at any time.
    const handle = await open(this.host.locate(run.file)).catch(() => undefined);
    if (handle === undefined) return [];
    try {
      const { size } = await handle.stat();
      // A log that has shrunk was rotated.
      if (size < run.offset) run.offset = 0;
      const buffer = Buffer.alloc(Math.min(size - run.offset, MAX_READ_BYTES));
      await handle.read(buffer, { position: run.offset });
      const length = buffer.lastIndexOf('\n') + 1;
      run.offset += length;
      // The container runtime puts a time, the stream and a flag before each line.
      const text = buffer.toString('utf8', 0, length).replace(/^\S+ std(out|err) [FP] /gm, '');
      const lines = text.split('\n').filter(Boolean);
      if (!run.hasFatalLine) {
        // The stack trace that may follow a fatal line would push the cause out of the last lines.
        const fatal = lines.findIndex((line) => FATAL.test(line));
        run.hasFatalLine = fatal >= 0;
        run.lastLines = [...run.lastLines, ...(fatal < 0 ? lines : lines.slice(0, fatal + 1))].slice(-TAIL_LINES);
      }
      return lines;
    } finally {
      await handle.close();
    }
  }
}

function logFolderOf(host: HostFiles): string {
  const source = readText(host, KUBELET_CONFIG);
  return textAt(source && parseDocuments(source)[0].value, ['podLogsDir']) || DEFAULT_LOG_FOLDER;
}

/** A pod's log folder is NAMESPACE_NAME-NODE_UID. */
function prefixOf({ pod: { metadata } }: StaticPod): string {
  return `${metadata.namespace || 'default'}_${metadata.name}-`;
}
