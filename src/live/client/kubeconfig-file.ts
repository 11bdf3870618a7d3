import path from 'node:path';
import { parseAllDocuments } from 'yaml';
import { InputError, messageOf } from '../../base/errors.ts';
import { isMapping } from '../../documents/document.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { positionAt, readSourceWithin, type Source } from '../../documents/source.ts';
import { MAX_ALIASED_VALUES } from '../../documents/tree.ts';

export type Fields = Record<string, unknown>;

export const isFields: (value: unknown) => value is Fields = isMapping;

type Section = 'cluster' | 'user' | 'context';

/** A kubeconfig's entries by name. Their paths are absolute. */
export type KubeconfigFile = Record<Section, Map<string, Fields>> & { currentContext: string };

const PATH_FIELDS = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile'];
const HINT = '"kubectl config view" shows whether kubectl can read it.';
/** One that holds the certificates of a thousand clusters has 6 MiB. */
const LIMIT = {
  bytes: 16 * 2 ** 20,
  what: 'a kubeconfig',
  hint: '"kubectl config view --minify --raw" gives one context.',
};

/** Undefined when the file does not exist. */
export async function readKubeconfig(file: string): Promise<KubeconfigFile | undefined> {
  let source: Source;
  try {
    source = await readSourceWithin(file === '-' ? './-' : file, LIMIT);
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    if (cause?.code === 'ENOENT') return undefined;
    throw cause ? new InputError(`cannot read the kubeconfig ${file}: ${cause.message}`, { hint: HINT }) : error;
  }
  checkLimits(source);
  const config = parse(source.text, file);
  const current = config['current-context'];
  return {
    cluster: entries(config, 'cluster', file),
    user: entries(config, 'user', file),
    context: entries(config, 'context', file),
    currentContext: typeof current === 'string' ? current : '',
  };
}

/** Only the limits: kubectl takes some text that a config's reader refuses. */
function checkLimits(source: Source): void {
  const fault = parseDocuments(source).at(-1)?.fault;
  if (fault?.kind !== 'limit') return;
  const { line } = positionAt(source, fault.offset);
  throw new InputError(`in the kubeconfig ${source.file} at line ${line}, ${fault.message}`, { hint: fault.hint });
}

function parse(text: string, file: string): Fields {
  const [document] = parseAllDocuments(text.replace(/\r\n?/g, '\n'), {
    merge: true,
    uniqueKeys: false,
    logLevel: 'silent',
  });
  // The parser's own message quotes the line, which may hold a credential.
  const [error] = document?.errors ?? [];
  if (error) {
    const cause = error.code.toLowerCase().replaceAll('_', ' ');
    throw new InputError(`the kubeconfig ${file} is not valid YAML at line ${error.linePos?.[0].line}: ${cause}`, {
      hint: HINT,
    });
  }
  let config: unknown;
  try {
    config = document?.toJS({ maxAliasCount: MAX_ALIASED_VALUES }) ?? {};
  } catch (cause) {
    throw new InputError(`the kubeconfig ${file} is not valid YAML: ${messageOf(cause)}`, { hint: HINT });
  }
  if (isFields(config) && (config.kind ?? 'Config') === 'Config') return config;
  const found = isFields(config) ? `its kind is ${JSON.stringify(config.kind)}` : 'it is not a mapping';
  throw new InputError(`${file} is not a kubeconfig: ${found}`, {
    hint: 'A kubeconfig has "kind: Config", clusters, users and contexts.',
  });
}

function entries(config: Fields, section: Section, file: string): Map<string, Fields> {
  const list = config[`${section}s`] ?? [];
  if (!Array.isArray(list) || !list.every(isFields)) {
    throw new InputError(`in the kubeconfig ${file}, ${section}s is not a list of named entries`, { hint: HINT });
  }
  const folder = path.dirname(file);
  return new Map(
    list.map(({ name, [section]: fields }) => [String(name), isFields(fields) ? anchored(fields, folder) : {}]),
  );
}

/** A relative path starts from the kubeconfig's own folder. A bare command name is left to PATH. */
function anchored(fields: Fields, folder: string): Fields {
  const result = { ...fields };
  for (const name of PATH_FIELDS) {
    const value = fields[name];
    if (typeof value === 'string' && value) result[name] = path.resolve(folder, value);
  }
  const { exec } = fields;
  if (isFields(exec) && typeof exec.command === 'string' && exec.command.includes(path.sep)) {
    result.exec = { ...exec, command: path.resolve(folder, exec.command) };
  }
  return result;
}
