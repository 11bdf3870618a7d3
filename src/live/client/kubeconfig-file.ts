import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError, messageOf, systemReason } from '../../base/errors.ts';
import { formatPath, isMapping, type Mapping, type Path } from '../../documents/document.ts';
import { parseForEditing } from '../../documents/parse.ts';
import { positionAt, readSourceWithin, type Source } from '../../documents/source.ts';
import { listAt, mappingAt, textAt } from '../../documents/values.ts';
import { ENTRY_SCHEMAS, type EntryOf, type Section } from './kubeconfig-schema.ts';

const SECTIONS = Object.keys(ENTRY_SCHEMAS) as Section[];
const PATH_FIELDS = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile'];
const HINT = '"kubectl config view" shows whether kubectl can read it.';
/** A kubeconfig with the certificates of a thousand clusters has 6 MiB. */
const LIMIT = {
  bytes: 16 * 2 ** 20,
  what: 'a kubeconfig',
  hint: '"kubectl config view --minify --raw" gives one context.',
};
/** The start of a PEM block, plain or in base64, or of a JWT. */
const CREDENTIAL = /-----BEGIN|LS0tLS1CRUdJTi|eyJ[\w-]+\.eyJ/;

/** One kubeconfig file. Its errors name places and never quote values, which may be credentials. */
export class Kubeconfig {
  readonly source: Source;
  readonly #config: Mapping;

  constructor(source: Source) {
    this.source = source;
    this.#config = parse(source);
    for (const section of SECTIONS) this.#checkList(section);
  }

  get currentContext(): string {
    return textAt(this.#config, ['current-context']);
  }

  names(section: Section): string[] {
    return listAt(this.#config, [`${section}s`]).map((entry) => textAt(entry, ['name']));
  }

  /** Where the fields of an entry are in the document. The file must have that entry. */
  pathOf(section: Section, name: string): Path {
    return [`${section}s`, this.names(section).indexOf(name), section];
  }

  /** The fields of an entry that the file has, with absolute paths. */
  entry<S extends Section>(section: S, name: string): EntryOf<S> {
    const at = this.pathOf(section, name);
    const fields = withAbsolutePaths(mappingAt(this.#config, at), path.dirname(this.source.file));
    const result = ENTRY_SCHEMAS[section].safeParse(fields);
    if (result.success) return result.data as EntryOf<S>;
    const issue = result.error.issues[0]!;
    const problem = issue.code === 'invalid_type' ? `must be of type ${issue.expected}` : 'has an invalid value';
    throw this.#error(`${formatPath([...at, ...(issue.path as Path)])} ${problem}`);
  }

  #checkList(section: Section): void {
    const list = this.#config[`${section}s`] ?? [];
    if (!Array.isArray(list) || !list.every(isMapping)) throw this.#error(`${section}s is not a list of named entries`);
    const seen = new Set<string>();
    for (const [index, { name = '' }] of list.entries()) {
      if (typeof name !== 'string' && name !== null) throw this.#error(`${section}s[${index}].name needs quotes`);
      if (seen.has(name ?? '')) throw this.#error(`two ${section}s are named "${name ?? ''}"`);
      seen.add(name ?? '');
    }
  }

  #error(problem: string): InputError {
    return new InputError(`in the kubeconfig ${this.source.file}, ${problem}`, { hint: HINT });
  }
}

/** Undefined when the file does not exist. */
export async function readKubeconfig(file: string): Promise<Kubeconfig | undefined> {
  try {
    return new Kubeconfig(await readSourceWithin(file === '-' ? './-' : file, LIMIT));
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    if (cause?.code === 'ENOENT') return undefined;
    if (!cause || cause.code === 'EISDIR') throw error;
    throw new InputError(`cannot read the kubeconfig ${file}: ${cause.message}`, { hint: HINT });
  }
}

/** The text of the file that a kubeconfig's `field` names. */
export async function readNamedFile(field: string, file: string): Promise<string> {
  try {
    return await readFile(file, 'utf8');
  } catch (error) {
    if (CREDENTIAL.test(file)) {
      throw new InputError(`cannot load the credentials: ${field} holds the data itself, where a path belongs`, {
        hint: `Move the value to ${field === 'tokenFile' ? 'token' : `${field}-data, in base64`}.`,
      });
    }
    throw new InputError(`cannot load the credentials from ${file}: ${systemReason(error) ?? messageOf(error)}`, {
      hint: `Check the kubeconfig's ${field}.`,
    });
  }
}

/** A certificate or key, from the base64 in `FIELD-data`, or else from the file that `FIELD` names. */
export async function readPem<Field extends string>(
  fields: { [Key in NoInfer<Field | `${Field}-data`>]?: string | null | undefined },
  field: Field,
): Promise<string | undefined> {
  const [data, file] = [fields[`${field}-data`], fields[field]];
  if (data) return Buffer.from(data, 'base64').toString();
  return file ? readNamedFile(field, file) : undefined;
}

function parse(source: Source): Mapping {
  const [{ value, fault }] = parseForEditing(source);
  if (fault) {
    const place = `the kubeconfig ${source.file} at line ${positionAt(source, fault.offset).line}`;
    // The message of a syntax error may quote the text.
    const problem = fault.kind === 'limit' ? fault.message : 'the text is not valid YAML or JSON';
    throw new InputError(`in ${place}, ${problem}`, { hint: fault.hint });
  }
  const config = value ?? {};
  if (isMapping(config) && (config.kind || 'Config') === 'Config') return config;
  const found = isMapping(config) ? `its kind is ${JSON.stringify(config.kind)}` : 'it is not a mapping';
  throw new InputError(`${source.file} is not a kubeconfig: ${found}`, {
    hint: 'A kubeconfig has "kind: Config", clusters, users and contexts.',
  });
}

/** A relative path starts from the kubeconfig's own folder. A bare command name is left to PATH. */
function withAbsolutePaths(fields: Mapping, folder: string): Mapping {
  const result = { ...fields };
  for (const name of PATH_FIELDS) {
    const file = textAt(fields, [name]);
    if (file) result[name] = path.resolve(folder, file);
  }
  const command = textAt(fields, ['exec', 'command']);
  if (command.includes(path.sep))
    result.exec = { ...mappingAt(fields, ['exec']), command: path.resolve(folder, command) };
  return result;
}
