import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError, messageOf, systemReason } from '../../base/errors.ts';
import { parseRecording, type Recording } from '../../snapshot/trace/recording-format.ts';
import { isRecording } from '../../snapshot/trace/trace.ts';
import { readTraceSource } from '../inputs/load-trace.ts';
import { checkOutputs } from './outputs.ts';
import { unwritable } from './replace-file.ts';

/** A recording that grows a line at a time, so that a kill loses at most the line that was being written. */
export class RecordingFile {
  /** What the file held already. */
  readonly earlier: Recording | undefined;
  bytes: number;
  private readonly file: string;
  private descriptor: number | undefined = undefined;

  private constructor(file: string, earlier: Recording | undefined, bytes: number) {
    this.file = file;
    this.earlier = earlier;
    this.bytes = bytes;
  }

  /** Refuses any other kind of file, and changes nothing until `append`. */
  static async open(file: string): Promise<RecordingFile> {
    if (file === '-') throw new InputError('a recording is written to a file', { hint: 'Name one.' });
    await checkOutputs([{ file, kind: 'a recording', isEarlier: (head) => isRecording(head.toString()) }]);
    const stats = await stat(file).catch(() => undefined);
    if (!stats?.isFile() || stats.size === 0) return new RecordingFile(file, undefined, 0);
    const { text } = await readTraceSource(file);
    const whole = text.slice(0, text.lastIndexOf('\n') + 1);
    return new RecordingFile(file, whole ? parseRecording({ file, text: whole }) : undefined, Buffer.byteLength(whole));
  }

  append(value: object): void {
    const line = `${JSON.stringify(value)}\n`;
    try {
      if (this.descriptor === undefined) {
        this.descriptor = openSync(this.file, 'a');
        if (fstatSync(this.descriptor).size > this.bytes) ftruncateSync(this.descriptor, this.bytes);
      }
      appendFileSync(this.descriptor, line);
    } catch (error) {
      throw unwritable(this.file, systemReason(error) ?? messageOf(error));
    }
    this.bytes += Buffer.byteLength(line);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }
}
