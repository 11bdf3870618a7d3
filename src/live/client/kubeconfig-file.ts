import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { parseAllDocuments } from 'yaml';
import { InputError, messageOf } from '../../base/errors.ts';

export type Fields = Record<string, unknown>;

type Section = 'cluster' | 'user' | 'context';

/** A kubeconfig's entries by name. Their paths are absolute. */
export type KubeconfigFile = Record<Section, Map<string, Fields>> & { currentContext: string };

const PATH_FIELDS = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile'];
const HINT = '"kubectl config view" shows whether kubectl can read it.';

/** Undefined when the file does not exist. */
export async function readKubeconfig(file: string): Promise<KubeconfigFile | undefined> {
  let text: string;
  try {
    text = await readFile(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new InputError(`cannot read the kubeconfig ${file}: ${messageOf(error)}`, { hint: HINT });
  }
  const config = parse(text, file);
  const current = config['current-context'];
  return {
    cluster: entries(config, 'cluster', file),
    user: entries(config, 'user', file),
    context: entries(config, 'context', file),
    currentContext: typeof current === 'string' ? current : '',
  };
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
    config = document?.toJS() ?? {};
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

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
