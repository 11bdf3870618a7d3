import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createReadStream } from 'node:fs';
import manifest from '../../../../package.json' with { type: 'json' };
import { InputError, OperationError, StowageError } from '../../../base/errors.ts';
import { unreadable } from '../../../documents/source.ts';
import type { AgentCall } from '../agent.ts';
import type { ConnectOptions, Connection } from '../connection.ts';
import { Channel, type Message } from './channel.ts';
import { BIN_FOLDER, remoteCommand, SUDO_PROMPT } from './remote-command.ts';
import { programToUpload, type Program } from './uploads.ts';

/** Signals to the process group, as from Ctrl-C, reach ssh too. It must outlive them, so that the hosts can go back. */
const RUN_SSH = 'trap "" INT HUP TERM; exec ssh "$@"';
const SSH_FAILED = 255;
const KEPT_ERROR_OUTPUT = 2000;
/** How long ssh has to end by itself, after its input has. */
const CLOSE_MS = 2000;
const BUILD_FOR_HOST =
  'Run `npm run build:executable` of this version on a machine like the host, and give the result with --executable.';

export interface SshOptions extends ConnectOptions {
  /** Starts the name of each of the host's files. */
  prefix: string;
}

/** Starts an agent as root on `destination`, through the system's ssh with the user's own settings. */
export async function connectBySsh(destination: string, options: SshOptions): Promise<Connection> {
  const session = new SshSession(destination, await programToUpload(options.executable), options);
  try {
    await session.started;
    await session.request('open', options.prefix);
  } catch (error) {
    await session.close();
    throw error;
  }
  const call = session.request.bind(session) as AgentCall;
  return { name: destination, address: { ssh: destination }, call, close: () => session.close() };
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The request whose answer is the agent's start. */
const START = 0;

class SshSession {
  readonly started: Promise<unknown>;
  private readonly destination: string;
  private readonly program: Program;
  private readonly options: SshOptions;
  private readonly ssh: ChildProcessWithoutNullStreams;
  private readonly channel: Channel;
  private readonly exited: Promise<unknown>;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = START;
  private errorOutput = '';
  private failure: Error | undefined;

  constructor(destination: string, program: Program, options: SshOptions) {
    this.destination = destination;
    this.program = program;
    this.options = options;
    this.started = new Promise((resolve, reject) => this.waiting.set(START, { resolve, reject }));
    const command = remoteCommand(program.platform, program.uploads);
    this.ssh = spawn('/bin/sh', ['-c', RUN_SSH, 'stowage', '-T', '--', destination, command]);
    this.channel = new Channel(this.ssh.stdout, this.ssh.stdin, (message) => this.receive(message));
    this.ssh.stderr.setEncoding('utf8').on('data', (text: string) => this.readErrorOutput(text));
    this.ssh.on('close', (status) => this.fail(this.ended(status)));
    // That never comes while a control master or a proxy of ssh's keeps its pipes open.
    this.ssh.on('exit', (status) => setTimeout(() => this.fail(this.ended(status)), CLOSE_MS).unref());
    this.exited = new Promise((resolve) => this.ssh.on('exit', resolve).on('error', resolve));
    this.ssh.on('error', (error) => this.fail(new InputError(`cannot run ssh: ${error.message}`)));
  }

  request(method: string, ...args: unknown[]): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure);
    const id = ++this.lastId;
    this.channel.send({ id, method, args });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.ssh.kill('SIGKILL'), this.failure ? 0 : CLOSE_MS);
    this.channel.stop();
    this.ssh.stdin.end();
    await this.exited;
    clearTimeout(timer);
    for (const stream of [this.ssh.stdout, this.ssh.stderr]) stream.destroy();
  }

  private receive(message: Message): void {
    if ('lacks' in message) this.upload(message.lacks);
    else if ('refused' in message) this.fail(this.refusal(message.refused, message.detail));
    else if ('progress' in message) this.options.onProgress?.(message.progress);
    else if ('version' in message) this.begin(message.version);
    else if ('id' in message) {
      const waiting = this.waiting.get(message.id);
      this.waiting.delete(message.id);
      if ('error' in message) waiting?.reject(errorOf(message.error));
      else waiting?.resolve('result' in message ? message.result : undefined);
    }
  }

  private begin(version: string): void {
    if (version !== manifest.version) {
      const message = `the executable is Stowage ${version}, and this is ${manifest.version}`;
      return this.fail(new InputError(message, { hint: BUILD_FOR_HOST }));
    }
    this.errorOutput = '';
    this.channel.watch(() => this.fail(lost('the host has stopped answering')));
    this.receive({ id: START, result: undefined });
  }

  private upload(digest: string): void {
    const upload = this.program.uploads.find(({ sha256 }) => sha256 === digest);
    if (upload === undefined) return;
    this.options.onProgress?.(`Copying ${upload.file} to ${BIN_FOLDER}`);
    createReadStream(upload.file)
      .on('error', (error) => this.fail(unreadable(upload.file, error)))
      .pipe(this.ssh.stdin, { end: false });
  }

  private readErrorOutput(text: string): void {
    this.errorOutput = (this.errorOutput + text).slice(-KEPT_ERROR_OUTPUT);
    // Once the agent runs, a password would go to it and not to sudo.
    if (!this.waiting.has(START) || !this.errorOutput.includes(SUDO_PROMPT)) return;
    this.errorOutput = '';
    const { sudoPassword } = this.options;
    if (sudoPassword) {
      sudoPassword(this.destination).then(
        (password) => this.ssh.stdin.write(`${password}\n`),
        (error: Error) => this.fail(error),
      );
    } else {
      const hint = 'Run this on a terminal, log in as root, or let the user run sudo without a password.';
      this.fail(new InputError(`sudo on ${this.destination} wants a password`, { hint }));
    }
  }

  private refusal(reason: 'platform' | 'folder' | 'digest', detail: string): InputError {
    const { destination, program } = this;
    const [message, hint] = {
      platform: [`${destination} is ${detail}, and this Stowage is for ${program.platform}`, BUILD_FOR_HOST],
      folder: [
        `users other than root can write to ${detail} on ${destination}, so Stowage runs nothing from there`,
        'Make root its owner, and take away the write permission of the group and others.',
      ],
      digest: [
        `the copy of Stowage arrived damaged on ${destination}`,
        'See that its disk has space, and run this again.',
      ],
    }[reason];
    return new InputError(message!, { hint });
  }

  private ended(status: number | null): StowageError {
    const said = this.errorOutput.trim().replaceAll('\r', '') || `ssh ended with status ${status}`;
    if (!this.waiting.has(START)) return lost(said);
    const { destination } = this;
    if (status === SSH_FAILED) {
      return new InputError(`cannot reach ${destination}: ${said}`, { hint: `See that \`ssh ${destination}\` works.` });
    }
    const hint = `It takes ssh here, and there root or sudo, and the right to run programs in ${BIN_FOLDER}. If a library is missing there: ${BUILD_FOR_HOST}`;
    return new InputError(`cannot start Stowage on ${destination}: ${said}`, { hint });
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.channel.stop();
    // The agent may still hear, though it cannot be heard.
    this.ssh.stdin.end();
    for (const waiting of this.waiting.values()) waiting.reject(this.failure);
    this.waiting.clear();
  }
}

function lost(reason: string): OperationError {
  return new OperationError(`the connection was lost: ${reason}`, {
    hint: 'A host sees through the change that it has begun, so it ends wholly old or wholly new. `stowage history` tells which.',
  });
}

function errorOf({ name, message, hint }: { name: string; message: string; hint?: string }): Error {
  if (name === 'Error') return new Error(message);
  return new (name === 'InputError' ? InputError : OperationError)(message, { hint });
}
