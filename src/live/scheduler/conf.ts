import { InputError, StowageError } from '../../base/errors.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { readSource, type Source } from '../../documents/source.ts';
import { apiPath, type ApiClient } from '../client/client.ts';
import { Informer } from '../informer.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';

const CONFIG_MAPS = { group: '', version: 'v1', plural: 'configmaps', namespaced: true };
/** A file is polled, since a mounted ConfigMap changes by a swap of links. */
const POLL_MS = 500;

interface ConfigMapKey {
  namespace: string;
  name: string;
  key: string;
}

interface ConfigMap {
  data?: Record<string, string>;
}

export type ConfLocation = { file: string } | ConfigMapKey;

/** Throws a `StowageError` for a conf that must not run. */
export type ConfParser = (source: Source) => Promise<ResolvedVolcano>;

export interface ReloadingConf {
  /** The last good conf. A new object means a new conf. */
  readonly current: ResolvedVolcano;
  /** Follows changes, until `signal` aborts. */
  follow(signal: AbortSignal): Promise<void>;
}

/** Rejects if there is no good conf to start with. */
export async function openConf(
  location: ConfLocation,
  parse: ConfParser,
  { connected, logger }: { connected: () => Promise<ApiClient>; logger: Logger },
): Promise<ReloadingConf> {
  const reader =
    'file' in location ? fileReader(location.file) : await configMapReader(location, await connected(), logger);
  let source = await reader.read();
  let current = await parse(source);

  async function reload(signal: AbortSignal): Promise<void> {
    for (let lastProblem = ''; !signal.aborted; await pause(POLL_MS, signal)) {
      try {
        const read = await reader.read();
        if (read.text === source.text) continue;
        // A half-written file can still be a valid conf, so the text must stay the same for two reads.
        await pause(POLL_MS, signal);
        if ((await reader.read()).text !== read.text) continue;
        [source, lastProblem] = [read, ''];
        current = await parse(source);
        logger.info({ conf: source.file }, 'Reloaded the conf');
      } catch (error) {
        if (!(error instanceof StowageError)) throw error;
        if (error.message !== lastProblem) logger.error({ err: error }, 'Keeping the last good conf');
        lastProblem = error.message;
      }
    }
  }
  return {
    get current() {
      return current;
    },
    async follow(signal) {
      await Promise.all([reader.watch?.(signal), reload(signal)]);
    },
  };
}

interface Reader {
  read(): Promise<Source>;
  watch?(signal: AbortSignal): Promise<void>;
}

function fileReader(file: string): Reader {
  return { read: () => readSource(file) };
}

async function configMapReader(location: ConfigMapKey, client: ApiClient, logger: Logger): Promise<Reader> {
  const { namespace, name, key } = location;
  let map: ConfigMap | undefined = await client.get<ConfigMap>(apiPath(CONFIG_MAPS, location));
  const informer = new Informer(client, {
    resource: CONFIG_MAPS,
    namespace,
    fieldSelector: `metadata.name=${name}`,
    reduce: (raw) => raw as ConfigMap,
    onChange: (_, after) => (map = after),
    logger,
  });
  return {
    watch: (signal) => informer.run(signal),
    async read() {
      const data = map?.data ?? {};
      if (Object.hasOwn(data, key)) return { file: `${namespace}/${name}:${key}`, text: data[key]! };
      throw new InputError(`ConfigMap ${namespace}/${name} ${map ? `has no key ${key}` : 'has been deleted'}`, {
        hint: 'Name the key that holds the conf, as in --scheduler-conf-map=namespace/name:key.',
      });
    },
  };
}
