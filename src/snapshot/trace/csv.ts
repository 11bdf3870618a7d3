// Reads a trace that has a row for each job.
import { getOrCreate } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { formatCount } from '../../base/text.ts';
import { countMatches } from '../../documents/limits.ts';
import type { Source } from '../../documents/source.ts';
import type { PriorityClass } from '../../kube/objects/policy.ts';
import { isDnsLabel, isDnsSubdomain, isExtendedResource } from '../../kube/validation.ts';
import { normalizeAs } from '../normalize.ts';
import { CellError, Cells } from './csv-cells.ts';
import { findHeader, readRows, type Field, type Header } from './csv-table.ts';
import { checkTraceSize, type JobShape, type Trace, type TraceJob } from './trace.ts';

/** Seconds from here on are taken to count from 1970. It was September 2001. */
const UNIX_TIME = 1e9;
/** In days since 1900: the years 2015 to 2035. */
const SERIALS = { from: 42_000, to: 49_700 };
const MOST_PRIORITY = 1e9;
/** As for a quantity. The patterns for numbers take time with the square of a cell's length. */
const LONGEST_CELL = 1000;
const JOB_BYTES = 512;

export function readCsvTrace(source: Source): Trace {
  const { file, text } = source;
  if (!/\S/.test(text))
    throw new InputError(`${file} is empty`, { hint: 'Check that the command that wrote it succeeded.' });
  const header = findHeader(source);
  checkTraceSize(file, 'jobs', countMatches(text, /\w[^\r\n]*/g) - header.line);
  const rows = new RowReader(file, header);
  readRows(source, header, (cells, line) => rows.read(cells, line));
  const { jobs, hasDates, priorityClasses } = rows;
  if (jobs.length === 0) throw new InputError(`${file} has no jobs`, { hint: 'Add a row for each below the header.' });

  if (rows.hasOnlySerials && jobs.length > 1 && jobs.some(({ submit }) => submit % 1 !== 0)) {
    throw new InputError(`${file}: the column submit could hold seconds, or a spreadsheet's numbers for dates`, {
      hint: 'Format it as a date before you save it, or write the seconds as in 46000.5s.',
    });
  }

  const first = jobs.reduce((least, { submit }) => Math.min(least, submit), Infinity);
  for (const job of hasDates ? jobs : []) job.submit = Math.round((job.submit - first) * 1000) / 1000;
  return {
    jobs,
    changes: [],
    origin: hasDates ? first * 1000 : first >= UNIX_TIME ? 0 : undefined,
    priorityClasses: [...priorityClasses.values()],
    ignoredColumns: header.ignored,
  };
}

class RowReader {
  readonly jobs: TraceJob[] = [];
  readonly priorityClasses = new Map<number, PriorityClass>();
  /** Whether every time so far is a bare number that a spreadsheet would take for a date of these years. */
  hasOnlySerials = true;
  hasDates: boolean | undefined = undefined;
  private readonly file: string;
  private readonly header: Header;
  private readonly values: Cells;
  private readonly shapeColumns: number[];
  private readonly shapes = new Map<string, JobShape>();
  /** By `namespace/name`. */
  private readonly lines = new Map<string, number>();
  private pods = 0;
  private row = { cells: [] as string[], line: 0 };

  constructor(file: string, header: Header) {
    this.file = file;
    this.header = header;
    this.values = new Cells(header.delimiter);
    const shared = [...header.fields].filter(([field]) => !['name', 'submit', 'duration'].includes(field));
    this.shapeColumns = [...shared.map(([, index]) => index), ...header.resources.values()];
  }

  read(cells: string[], line: number): void {
    const { header, values } = this;
    // Files that were joined repeat their header.
    if (header.titles.every((title, index) => title === cells[index])) return;
    checkHeap(JOB_BYTES, this.file);
    this.row = { cells, line };
    this.checkLength();
    const submit = this.required('submit', (text) => this.submitOf(text));
    const duration = this.required('duration', (text) => values.duration(text));
    const key = this.shapeColumns.map((index) => cells[index]).join('\n');
    const shape = getOrCreate(this.shapes, key, () => this.readShape());
    const name = this.required('name', (text) => this.newName(text, shape.namespace));
    checkTraceSize(this.file, 'pods', (this.pods += shape.replicas));
    this.jobs.push({ name, submit, duration, shape });
  }

  /** A row that is cut short, or has a stray delimiter, would be read as another job. */
  private checkLength(): void {
    const { titles, delimiter } = this.header;
    const { cells, line } = this.row;
    const wanted = titles.findLastIndex(Boolean) + 1;
    if (cells.length >= wanted && !cells.slice(titles.length).some(Boolean)) return;
    const isShort = cells.length < wanted;
    const column = isShort
      ? `${cells.length + 1} (${titles[cells.length]}) is missing`
      : `${titles.length + 1} has no title`;
    throw new InputError(`${this.file}:${line}: column ${column}`, {
      hint: `Give each row ${wanted} cells, which may be empty. A cell with "${delimiter}" in it needs quotes.`,
    });
  }

  private submitOf(text: string): number {
    const { seconds, isDate } = this.values.submit(text);
    this.hasOnlySerials &&= seconds >= SERIALS.from && seconds <= SERIALS.to && /\d$/.test(text);
    if ((this.hasDates ??= isDate) === isDate) return seconds;
    throw new CellError(
      `is ${isDate ? 'a date' : 'no date'}, unlike those above it`,
      'Use seconds or dates throughout.',
    );
  }

  private newName(name: string, namespace: string): string {
    const first = getOrCreate(this.lines, `${namespace}/${name}`, () => this.row.line);
    if (first === this.row.line) return name;
    throw new CellError(`is also the name of the job in line ${first}`, 'Give each job of a namespace its own name.');
  }

  private readShape(): JobShape {
    const { header, values } = this;
    const optional = <T>(field: Field, read: (text: string) => T): T | undefined =>
      this.cell(header.fields.get(field), read);
    const replicas = optional('replicas', (text) => values.count(text)) ?? 1;
    const minAvailable = optional('minAvailable', (text) => {
      if (values.count(text) <= replicas) return values.count(text);
      throw new CellError(
        `is more than the job's replicas, ${replicas}`,
        'Lower it, or leave it empty for all of them.',
      );
    });
    const requests = Object.fromEntries(
      [...header.resources].flatMap(([resource, index]) => {
        const quantity = this.cell(index, (text) => values.quantity(resource, text));
        return quantity === undefined ? [] : [[resource, quantity]];
      }),
    );
    const limits = Object.fromEntries(Object.entries(requests).filter(([name]) => name !== 'cpu' && name !== 'memory'));
    // GPU nodes are mostly tainted with the resource's name, and ExtendedResourceToleration lets such pods on.
    const tolerations = Object.keys(requests)
      .filter(isExtendedResource)
      .map((key) => ({ key, operator: 'Exists', effect: 'NoSchedule' }));
    const priorityClassName = optional('priority', (text) => this.priorityClassOf(text));
    const { spec } = normalizeAs('Pod', {
      metadata: { name: 'job' },
      spec: { priorityClassName, tolerations, containers: [{ name: 'main', resources: { requests, limits } }] },
    });
    return {
      namespace: optional('namespace', (text) => objectName(text, isDnsLabel)) ?? 'default',
      queue: optional('queue', (text) => text.toLowerCase()) ?? 'default',
      tasks: [{ replicas, template: { spec } }],
      replicas,
      minAvailable: minAvailable ?? replicas,
      priorityClassName,
    };
  }

  /** Volcano orders jobs by their class, so a number needs one too. */
  private priorityClassOf(text: string): string {
    const value = this.values.number(text);
    if (value === undefined) return objectName(text, isDnsSubdomain);
    if (!Number.isInteger(value) || Math.abs(value) > MOST_PRIORITY)
      throw new CellError('is no priority', 'Give a whole number up to 1000000000, or the name of a PriorityClass.');
    const create = (): PriorityClass => normalizeAs('PriorityClass', { metadata: { name: `trace-${value}` }, value });
    return getOrCreate(this.priorityClasses, value, create).metadata.name;
  }

  private required<T>(field: Field, read: (text: string) => T): T {
    const index = this.header.fields.get(field)!;
    const value = this.cell(index, read);
    if (value !== undefined) return value;
    throw new InputError(`${this.placeOf(index)} is empty`, { hint: 'Fill it in, or remove the row.' });
  }

  private cell<T>(index: number | undefined, read: (text: string) => T): T | undefined {
    const text = index === undefined ? undefined : this.row.cells[index];
    try {
      if (text && text.length > LONGEST_CELL)
        throw new CellError(`has over ${formatCount(LONGEST_CELL)} characters`, 'See that its quotes are closed.');
      // Full-width digits and letters stand for the plain ones, but a name stays as it is.
      return text ? read(index === this.header.fields.get('name') ? text : text.normalize('NFKC')) : undefined;
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      throw new InputError(`${this.placeOf(index!)}: "${text!.slice(0, 80)}" ${error.message}`, { hint: error.hint });
    }
  }

  private placeOf(index: number): string {
    return `${this.file}:${this.row.line}: column ${index + 1} (${this.header.titles[index]})`;
  }
}

/** Kubernetes has no capitals in names, so they can only be meant as the small letters. */
function objectName(text: string, isValid: (name: string) => boolean): string {
  if (isValid(text.toLowerCase())) return text.toLowerCase();
  throw new CellError('is no name that Kubernetes allows', 'Use letters, digits and "-".');
}
