// Finds the header of a CSV trace, and what each of its columns holds.
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { closest } from '../../base/suggest.ts';
import { countMatches } from '../../documents/limits.ts';
import type { Source } from '../../documents/source.ts';
import { isScalarResource } from '../../kube/validation.ts';

const REQUIRED = ['name', 'submit', 'duration'] as const;
const FIELDS = [...REQUIRED, 'queue', 'namespace', 'replicas', 'minAvailable', 'priority'] as const;
const NATIVE_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];
const DELIMITERS = [',', ';', '\t', '|'];
/** A title may stand above the header. */
const LINES_TO_SEARCH = 20;
const LONGEST_HEADER = 2 ** 16;
const LONGEST_ROW = 2 ** 20;

export type Field = (typeof FIELDS)[number];

export interface Header {
  /** Counted from 1. */
  line: number;
  delimiter: string;
  /** As written. */
  titles: string[];
  /** The index of each column that is read. */
  fields: Map<Field, number>;
  resources: Map<string, number>;
  ignored: string[];
}

const lettersOf = (title: string): string => title.toLowerCase().replace(/[-_\s]/g, '');
const fieldOf = (title: string): Field | undefined => FIELDS.find((field) => lettersOf(field) === lettersOf(title));

export function findHeader({ file, text }: Source): Header {
  const lines = text.slice(0, LONGEST_HEADER).split(/\r\n?|\n/, LINES_TO_SEARCH);
  const candidates = lines.flatMap((line, index) =>
    DELIMITERS.map((delimiter) => {
      const titles = line.split(delimiter).map((title) => title.trim().replace(/^"|"$/g, ''));
      const missing = REQUIRED.filter((field) => !titles.some((title) => fieldOf(title) === field));
      return { line: index + 1, delimiter, missing };
    }),
  );
  const { line, delimiter, missing } = candidates.reduce((a, b) => (b.missing.length < a.missing.length ? b : a));
  if (missing.length > 0) {
    throw new InputError(
      `${file}:${line}: the header lacks the ${missing.length > 1 ? 'columns' : 'column'} ${missing.join(', ')}`,
      {
        hint: 'A trace is a CSV file with the columns name, submit and duration, or what "stowage record" wrote.',
      },
    );
  }
  let titles: string[] = [];
  readRows({ file, text: lines[line - 1]! }, { line: 0, delimiter }, (cells) => (titles = cells));
  return { line, delimiter, titles, ...columnsOf(titles, `${file}:${line}`) };
}

/** A column that is skipped in error would change the result, so one that looks like a known column is refused. */
function columnsOf(titles: readonly string[], place: string): Pick<Header, 'fields' | 'resources' | 'ignored'> {
  const [fields, resources] = [new Map<Field, number>(), new Map<string, number>()];
  const ignored: string[] = [];
  const doubtful: InputError[] = [];
  titles.forEach((title, index) => {
    const field = fieldOf(title);
    const name = title.toLowerCase();
    const resource = name.startsWith('hugepages-')
      ? title
      : NATIVE_RESOURCES.includes(name) || isScalarResource(name)
        ? name
        : undefined;
    if (field ? fields.has(field) : resource && resources.has(resource))
      throw new InputError(`${place}: column ${index + 1} is a second "${title}"`, { hint: 'Remove one of them.' });
    if (field) fields.set(field, index);
    else if (resource) resources.set(resource, index);
    else if (title !== '') ignored.push(title);
  });
  for (const title of ignored) {
    const meant = meantBy(title);
    if (meant === undefined || fields.has(meant as Field) || resources.has(meant)) continue;
    if (meant.includes('/') && [...resources.keys()].some((name) => name.includes('/'))) continue;
    const hint = `Name it ${meant} if that is what it holds, else remove it.`;
    doubtful.push(new InputError(`${place}: column ${titles.indexOf(title) + 1}, "${title}", is not known`, { hint }));
  }
  if (doubtful[0]) throw doubtful[0];
  return { fields, resources, ignored };
}

function meantBy(title: string): string | undefined {
  const letters = lettersOf(title);
  if (/^(num|n)?gpus?(count|num|perpod)?$/.test(letters)) return 'nvidia.com/gpu';
  if (/^(num|n)?(v?cpus?|cores)(count|num|perpod)?$/.test(letters)) return 'cpu';
  if (/^(mem|memory|ram)([mg]i?b?)?$/.test(letters)) return 'memory';
  if (letters === 'minmember') return 'minAvailable';
  if (letters.startsWith('priorityclass')) return 'priority';
  return closest(title, [...FIELDS, 'memory']);
}

/** Calls `onRow` for each row below the header that has any value, with the line on which it ends. */
export function readRows(
  { file, text }: Source,
  { line: skipped, delimiter }: Pick<Header, 'line' | 'delimiter'>,
  onRow: (cells: string[], line: number) => void,
): void {
  // What stands above the header need not be CSV.
  const above = new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n?|\\n|$)){${skipped}}`);
  // New line ends take a copy, of two bytes a character at most, and a part of it for each line.
  if (text.includes('\r')) checkHeap(2 * text.length + 64 * countMatches(text, /\r/g), file);
  try {
    parse(text.replace(above, '').replace(/\r\n?/g, '\n'), {
      delimiter,
      bom: true,
      record_delimiter: '\n',
      comment: '#',
      comment_no_infix: true,
      trim: true,
      relax_column_count: true,
      max_record_size: LONGEST_ROW,
      // That size leaves out delimiters, unless they are taken as the text of a last cell.
      ignore_last_delimiters: LONGEST_HEADER,
      skip_records_with_empty_values: true,
      on_record: (cells: string[], { lines }) => {
        const trimmed = cells.map((cell) => cell.trim());
        onRow(trimmed, skipped + lines);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = `${file}:${skipped + Number(error['lines'])}`;
    if (error.code === 'CSV_MAX_RECORD_SIZE')
      throw new InputError(`${row}: the row is over the limit of 1 MiB`, { hint: 'See that its quotes are closed.' });
    const place = `${row}: column ${Number(error['index']) + 1}`;
    throw new InputError(`${place} has a quote that does not enclose the whole cell`, {
      hint: 'Put quotes around the cell, and double any quote inside it.',
    });
  }
}
