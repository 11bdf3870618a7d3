import { createHash } from 'node:crypto';
import { InputError, OperationError } from '../base/errors.ts';
import { connect } from '../live/client/client.ts';
import { createLogger } from '../live/logger.ts';
import { readVersion } from '../live/read-cluster.ts';
import { Recorder } from '../live/record/recorder.ts';
import { watchCluster } from '../live/record/watch-cluster.ts';
import { RECORDING_VERSION, type RecordedEvent, type RecordingHeader } from '../snapshot/trace/recording-format.ts';
import { TRACE_LIMITS } from '../snapshot/trace/trace.ts';
import { RecordingFile } from './files/recording-file.ts';
import { withoutSecrets } from './files/snapshot-file.ts';

/** An object in etcd is smaller than this, so the last line leaves the file within the limit. */
const LINE_BYTES = 4 * 2 ** 20;
/** No timer of Node's runs for more than 24 days, so the end is looked for this often. */
const TICK_MS = 100;

export interface RecordOptions {
  /** How long to record, in seconds. The default is until `signal` aborts. */
  for?: number;
  signal?: AbortSignal;
  kubeconfig?: string;
  context?: string;
  /** Takes warnings, as JSON lines. Without it there are none. */
  log?: { write(line: string): void };
  /** Called when the recording has begun, and whenever it grows. */
  onProgress?: (summary: RecordSummary) => void;
}

/** What one run has added to the file. */
export interface RecordSummary {
  isContinued: boolean;
  submitted: number;
  ended: number;
  nodeChanges: number;
}

/** Writes the pods that come and go in a cluster, and the changes to its nodes. It adds to an earlier recording. */
export async function record(path: string, options: RecordOptions = {}): Promise<RecordSummary> {
  const { kubeconfig, context, signal, onProgress, log = { write() {} } } = options;
  const file = await RecordingFile.open(path);
  const { earlier } = file;
  const client = await connect({ kubeconfig, context, qps: 0, concurrency: 3 });
  const summary = { isContinued: earlier !== undefined, submitted: 0, ended: 0, nodeChanges: 0 };
  const stop = new AbortController();
  let failure: { error: unknown } | undefined;
  // A cluster that cannot be watched must not hold the command for ever, nor a slow start use up its time.
  let endsAt = performance.now() + Math.max(60, options.for ?? Infinity) * 1000;
  const timer = setInterval(() => (signal?.aborted || performance.now() >= endsAt) && stop.abort(), TICK_MS);

  const write = (event: RecordedEvent): void => {
    if (failure) return;
    try {
      if (file.bytes > TRACE_LIMITS.bytes - LINE_BYTES || summary.submitted >= TRACE_LIMITS.jobs)
        throw new OperationError(`${path} has reached the limit for a trace`, { hint: 'Go on in another file.' });
      file.append(withoutSecrets(event));
    } catch (error) {
      failure = { error };
      return stop.abort();
    }
    if (event.type === 'pod-submitted') summary.submitted++;
    else if (event.type === 'pod-ended') summary.ended++;
    else if (event.type === 'node-changed' || event.type === 'node-deleted') summary.nodeChanges++;
    else return;
    onProgress?.(summary);
  };

  try {
    const cluster = createHash('sha256').update(String(client.transport.server)).digest('hex').slice(0, 16);
    if (earlier && earlier.header.cluster !== cluster)
      throw new InputError(`${path} is a recording of another cluster`, { hint: 'Choose another name.' });
    await readVersion(client);
    const start = (): Recorder => {
      const startedAt = new Date().toISOString();
      const header: RecordingHeader = earlier?.header ?? { stowageRecording: RECORDING_VERSION, startedAt, cluster };
      if (!earlier) file.append(header);
      endsAt = performance.now() + (options.for ?? Infinity) * 1000;
      onProgress?.(summary);
      return new Recorder(Date.parse(header.startedAt), Date.now, earlier?.events ?? [], write);
    };
    await watchCluster(client, { logger: createLogger({ stream: log }), signal: stop.signal, start });
  } finally {
    stop.abort();
    clearInterval(timer);
    client.close();
    file.close();
  }
  if (failure) throw failure.error;
  return summary;
}
