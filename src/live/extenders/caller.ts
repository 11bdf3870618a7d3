import { readFileSync } from 'node:fs';
import type { RequestOptions } from 'node:https';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import { getOrCreate } from '../../base/collections.ts';
import { InputError, systemReason } from '../../base/errors.ts';
import type { ResolvedExtender } from '../../config/kube-scheduler/resolved.ts';
import type { ExtenderCaller } from '../../engine/extenders/remote.ts';
import { MAX_BODY_BYTES } from './limits.ts';

type Answer = ReturnType<ExtenderCaller>;

interface Call {
  url: string;
  body: string;
  tls: RequestOptions;
  timeoutMs: number;
  maxBytes: number;
}

/** After so many calls in a row without an answer, the rest fail at once: each could cost a whole timeout. */
const MOST_SILENCES = 3;
/** For the thread to start on a busy machine. */
const SLACK_MS = 30_000;

/** Gives `use` a caller that blocks, as the engine cannot wait for a promise. A thread of its own does the HTTP. */
export async function withExtenderCaller<T>(use: (call: ExtenderCaller) => T | Promise<T>): Promise<T> {
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(`(${relayCalls.toString()})()`, {
    eval: true,
    workerData: { port: port2, answered },
    transferList: [port2],
  });
  const peers = new Map<ResolvedExtender, { tls: RequestOptions; silences: Answer[] }>();

  const call: ExtenderCaller = (config, url, body) => {
    const peer = getOrCreate(peers, config, () => ({ tls: tlsOptionsOf(config), silences: [] }));
    if (peer.silences.length >= MOST_SILENCES) return peer.silences.at(-1)!;
    const timeoutMs = Math.min(Math.ceil(Math.max(1, config.httpTimeoutMs)), 2 ** 31 - 1);
    Atomics.store(answered, 0, 0);
    port.postMessage({ url, body, tls: peer.tls, timeoutMs, maxBytes: MAX_BODY_BYTES } satisfies Call);
    if (Atomics.wait(answered, 0, 0, timeoutMs + SLACK_MS) === 'timed-out')
      throw new Error('the thread that calls extenders has stopped');
    const answer = receiveMessageOnPort(port)!.message as Answer;
    peer.silences = 'error' in answer ? [...peer.silences, answer] : [];
    return answer;
  };
  try {
    return await use(call);
  } finally {
    await worker.terminate();
  }
}

/** As kube-scheduler has them: `enableHTTPS` without a CA verifies nothing. */
function tlsOptionsOf({ urlPrefix, enableHTTPS, tlsConfig = {} }: ResolvedExtender): RequestOptions {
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
    servername: tlsConfig.serverName || undefined,
    rejectUnauthorized: !tlsConfig.insecure && !(enableHTTPS && ca === undefined),
  };
}

/** The thread's whole program. It is passed as text, so it may use nothing else of this module. */
function relayCalls(): void {
  const { port, answered } = process.getBuiltinModule('node:worker_threads').workerData as {
    port: MessagePort;
    answered: Int32Array;
  };
  const post = async ({ url, body, tls, timeoutMs, maxBytes }: Call): Promise<Answer> => {
    const { request } = /^https:/i.test(url)
      ? process.getBuiltinModule('node:https')
      : process.getBuiltinModule('node:http');
    const headers = { 'Content-Type': 'application/json' };
    const outgoing = request(url, { ...tls, method: 'POST', headers, signal: AbortSignal.timeout(timeoutMs) });
    const incoming = await new Promise<import('node:http').IncomingMessage>((resolve, reject) =>
      outgoing.on('response', resolve).on('error', reject).end(body),
    );
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of incoming as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxBytes) return { error: `the reply is over the limit of ${maxBytes} bytes` };
      chunks.push(chunk);
    }
    return { status: incoming.statusCode ?? 0, body: Buffer.concat(chunks).toString() };
  };
  port.on('message', (call: Call) => {
    void post(call)
      .catch(({ name, message, code }: NodeJS.ErrnoException) => ({
        error: name === 'AbortError' ? `no answer within ${call.timeoutMs} ms` : message || String(code),
      }))
      .then((answer) => {
        port.postMessage(answer);
        Atomics.store(answered, 0, 1);
        return Atomics.notify(answered, 0);
      });
  });
}
