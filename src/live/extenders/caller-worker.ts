// The worker thread of `withExtenderCaller`. It sends each call, and wakes the main thread when the result is ready.
import type { Agent } from 'node:http';
import { workerData, type MessagePort } from 'node:worker_threads';
import { getOrCreate } from '../../base/collections.ts';
import { createAgent } from '../../base/http/agent.ts';
import { connectionFailureReason, httpRequest } from '../../base/http/request.ts';
import type { TlsConfig } from '../../base/http/tls.ts';
import type { ExtenderCaller } from '../../engine/extenders/remote.ts';
import { MAX_BODY_BYTES } from './limits.ts';

export interface CallerWorkerData {
  port: MessagePort;
  /** Shared memory. The worker sets its one element to 1 once the result is on the port. */
  done: Int32Array;
}

export interface Call {
  /** Calls with the same id share their connections. */
  extenderId: number;
  url: string;
  body: string;
  tls: TlsConfig;
  timeoutMs: number;
}

export type CallResult = ReturnType<ExtenderCaller>;

const { port, done } = workerData as CallerWorkerData;
const agents = new Map<number, Promise<Agent>>();

async function post({ extenderId, url: address, body, tls, timeoutMs }: Call): Promise<CallResult> {
  try {
    const url = new URL(address);
    const agent = await getOrCreate(agents, extenderId, () => createAgent(url, { tls }));
    const headers = { 'Content-Type': 'application/json' };
    const response = await httpRequest(url, { agent, headers, body, timeoutMs, maxBodyBytes: MAX_BODY_BYTES });
    return { status: response.status, body: response.body };
  } catch (error) {
    return { error: connectionFailureReason(error) };
  }
}

async function handle(call: Call): Promise<void> {
  port.postMessage(await post(call));
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}

port.on('message', (call: Call) => void handle(call));
