import { readFileSync } from 'node:fs';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { getOrCreate } from '../../base/collections.ts';
import { InputError, systemReason } from '../../base/errors.ts';
import type { TlsConfig } from '../../base/http/tls.ts';
import type { CallTarget, ExtenderCaller } from '../../engine/extenders/remote.ts';
import type { Call, CallerWorkerData, CallResult } from './caller-worker.ts';

/** After this many calls in a row get no response, the rest fail at once, since each could cost a whole timeout. */
const MAX_CONSECUTIVE_FAILURES = 3;
/** Added to a call's timeout, for the worker to start on a busy machine. */
const WORKER_START_MS = 30_000;

interface ExtenderState {
  id: number;
  tls: TlsConfig;
  /** The failures since the last response. */
  failures: CallResult[];
}

/**
 * Gives `use` a synchronous way to call extenders, because the engine cannot wait for a promise.
 * A worker thread sends each request while this thread blocks.
 */
export async function withExtenderCaller<T>(use: (call: ExtenderCaller) => T | Promise<T>): Promise<T> {
  const { port1: port, port2 } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  // The build puts the worker's entry beside this module's chunk.
  const worker = new Worker(new URL('./caller-worker.js', import.meta.url), {
    workerData: { port: port2, done } satisfies CallerWorkerData,
    transferList: [port2],
  });
  const states = new WeakMap<CallTarget, ExtenderState>();
  const ids = new Map<string, number>();

  /** A new object for the same extender shares its connections, but not its failures. */
  function stateOf(config: CallTarget): ExtenderState {
    const tls = tlsConfigOf(config);
    return { id: getOrCreate(ids, JSON.stringify([config.urlPrefix, tls]), () => ids.size), tls, failures: [] };
  }

  const call: ExtenderCaller = (config, url, body) => {
    const state = getOrCreate(states, config, () => stateOf(config));
    if (state.failures.length >= MAX_CONSECUTIVE_FAILURES) return state.failures.at(-1)!;
    const timeoutMs = Math.min(Math.ceil(Math.max(1, config.httpTimeoutMs)), 2 ** 31 - 1);
    Atomics.store(done, 0, 0);
    port.postMessage({ extenderId: state.id, url, body, tls: state.tls, timeoutMs } satisfies Call);
    if (Atomics.wait(done, 0, 0, timeoutMs + WORKER_START_MS) === 'timed-out')
      throw new Error('the thread that calls extenders has stopped');
    const result = receiveMessageOnPort(port)!.message as CallResult;
    state.failures = 'error' in result ? [...state.failures, result] : [];
    return result;
  };
  try {
    return await use(call);
  } finally {
    await worker.terminate();
  }
}

/** As in kube-scheduler, `enableHTTPS` without a CA verifies nothing. */
function tlsConfigOf({ urlPrefix, enableHTTPS, tlsConfig = {} }: CallTarget): TlsConfig {
  const pem = (data: string | undefined, file: string | undefined): string | undefined => {
    try {
      return data ? Buffer.from(data, 'base64').toString() : file ? readFileSync(file, 'utf8') : undefined;
    } catch (error) {
      throw new InputError(`cannot read ${file}, which the extender ${urlPrefix} needs: ${systemReason(error)}`, {
        hint: "The path is the one that kube-scheduler sees. Give a copy of the config whose tlsConfig has this machine's paths.",
      });
    }
  };
  const ca = pem(tlsConfig.caData, tlsConfig.caFile);
  return {
    ca,
    cert: pem(tlsConfig.certData, tlsConfig.certFile),
    key: pem(tlsConfig.keyData, tlsConfig.keyFile),
    serverName: tlsConfig.serverName,
    insecure: tlsConfig.insecure || (enableHTTPS && ca === undefined),
  };
}
