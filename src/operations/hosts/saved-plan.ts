import path from 'node:path';
import * as z from 'zod/mini';
import { OperationError } from '../../base/errors.ts';
import { holdsSecret } from '../../base/secrets.ts';
import type { Source } from '../../documents/source.ts';
import { digestOf, sha256 } from '../../host/files.ts';
import { modeOf } from '../../host/given-config.ts';
import type { PresetRequest } from '../../host/scheduler/presets/table.ts';
import { SCHEDULER_MANIFEST } from '../../host/scheduler/scheduler.ts';
import { parseStored } from '../../host/stored.ts';
import { filesOf, type Change } from '../../host/transaction/change.ts';
import type { HostAddress } from './addresses.ts';
import type { Host, HostOptions } from './host.ts';
import type { GivenModel, ModelHost } from './plan-components.ts';

const KIND = 'StowagePlan';
/** A plan for one root has version 1, so that any Stowage can apply it. Version 2 is a list of such plans. */
const FORMAT_VERSION = 2;
const PLAN_AGAIN = 'Save the plan again with `stowage plan --out`.';

const text = z.optional(z.string());
const presets = z.optional(z.array(z.enum(['tas', 'topolvm'])));
const digests = z.record(z.string(), z.nullable(z.string()));
const REQUEST = z.object({
  root: z.string(),
  manifest: z.string(),
  kubeVersion: z.int(),
  image: text,
  plugins: z.optional(z.array(z.string())),
  with: presets,
  without: presets,
  tas: z.optional(z.object({ url: text, certDir: text, caCert: text, caKey: text, serverCa: text, serverName: text })),
  topolvm: z.optional(z.object({ url: text, path: text, legacy: z.optional(z.boolean()) })),
});
const flag = z.optional(z.boolean());
const MODEL_OPTIONS = z.object({ upgrade: flag, kubeVersion: z.optional(z.int()), kubePatch: text, force: flag });

/** It holds what was asked and digests of what came of it. Keys and certificates are made when it is applied. */
const SAVED_PLAN = z.object({
  /** Where ssh reaches the host. Absent for a root on this machine. */
  ssh: text,
  request: REQUEST,
  /** A config that holds a secret has no `text`, and is read from its file again, unless it came through a pipe. */
  config: z.optional(z.object({ file: z.string(), sha256: z.string(), text })),
  /** An apimodel has secrets, and is always read from its file again. */
  model: z.optional(z.object({ file: z.string(), sha256: z.string(), options: MODEL_OPTIONS })),
  reads: digests,
  /** Null for a removal, and `generated` for a key or a certificate. */
  writes: digests,
});

const SAVED_FILE = z.discriminatedUnion('formatVersion', [
  z.extend(SAVED_PLAN, { kind: z.literal(KIND), formatVersion: z.literal(1) }),
  z.object({
    kind: z.literal(KIND),
    formatVersion: z.literal(FORMAT_VERSION),
    hosts: z.array(SAVED_PLAN).check(z.minLength(1)),
  }),
]);

/** One host's plan. */
export type SavedPlan = z.infer<typeof SAVED_PLAN>;

/** The text to install, and the file that it was in, perhaps among other things. */
interface FoundConfig {
  source: Source;
  config: { document: { source: Source } };
}

/** The part of a saved plan that only the host knows. */
export type SavedChange = Pick<SavedPlan, 'request' | 'reads' | 'writes'>;

export function savedChangeOf(
  { files, scheduler, release }: Host | ModelHost,
  options: HostOptions & PresetRequest,
  change: Change,
): SavedChange {
  const manifest = scheduler?.manifest ?? SCHEDULER_MANIFEST;
  const request = REQUEST.parse({ ...options, root: files.root, manifest, kubeVersion: release });
  return { request, reads: change.reads, writes: writesOf(change) };
}

export function savedPlanText(
  changes: readonly (SavedChange & { address: HostAddress })[],
  config: FoundConfig | undefined,
  model: GivenModel | undefined,
): string {
  const hosts = changes.map(({ address, request, reads, writes }): SavedPlan => ({
    ssh: 'ssh' in address ? address.ssh : undefined,
    request,
    config: config && savedConfigOf(config),
    model: model && {
      file: path.resolve(model.source.file),
      sha256: sha256(model.source.text),
      options: model.options,
    },
    reads,
    writes,
  }));
  const isOneRoot = hosts.length === 1 && hosts[0]!.ssh === undefined;
  const content = isOneRoot ? { formatVersion: 1, ...hosts[0] } : { formatVersion: FORMAT_VERSION, hosts };
  return `${JSON.stringify({ kind: KIND, ...content }, null, 2)}\n`;
}

export function addressOf({ ssh, request }: SavedPlan): HostAddress {
  return ssh === undefined ? { root: request.root } : { ssh };
}

function savedConfigOf({ source, config }: FoundConfig): SavedPlan['config'] {
  const { file } = config.document.source;
  const isLeftOut = modeOf(file) !== undefined && !file.startsWith('/dev/') && holdsSecret(source.text);
  return { file: path.resolve(file), sha256: sha256(source.text), text: isLeftOut ? undefined : source.text };
}

export function isSavedPlan(text: string): boolean {
  return new RegExp(`^\\s*\\{[^{]*"kind"\\s*:\\s*"${KIND}"`).test(text);
}

/** The plan of each host. Undefined when the text is not a saved plan. */
export function parseSavedPlans(source: Source): SavedPlan[] | undefined {
  if (!isSavedPlan(source.text)) return undefined;
  const stored = parseStored(source, SAVED_FILE, FORMAT_VERSION, PLAN_AGAIN);
  return stored.formatVersion === 1 ? [stored] : stored.hosts;
}

/** Refuses a change that is not the one which was planned, as when a certificate has come due since. */
export function refuseIfOther(plan: SavedPlan, change: Change): void {
  const writes = writesOf(change);
  const other = Object.keys({ ...writes, ...plan.writes }).filter((file) => writes[file] !== plan.writes[file]);
  if (other.length === 0) return;
  throw new OperationError(`the plan is out of date: it would now treat ${other.join(', ')} differently`, {
    hint: PLAN_AGAIN,
  });
}

function writesOf(change: Change): SavedPlan['writes'] {
  return Object.fromEntries(
    filesOf(change).map((file) => [file.path, file.summary ? 'generated' : digestOf(file.after)]),
  );
}
