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
import type { Host, HostOptions } from './host.ts';
import type { ModelHost } from './plan-components.ts';

const KIND = 'StowagePlan';
const FORMAT_VERSION = 1;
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
  kind: z.literal(KIND),
  formatVersion: z.literal(FORMAT_VERSION),
  request: REQUEST,
  /** A config that holds a secret has no `text`, and is read from its file again, unless it came through a pipe. */
  config: z.optional(z.object({ file: z.string(), sha256: z.string(), text })),
  /** An apimodel has secrets, and is always read from its file again. */
  model: z.optional(z.object({ file: z.string(), sha256: z.string(), options: MODEL_OPTIONS })),
  reads: digests,
  /** Null for a removal, and `generated` for a key or a certificate. */
  writes: digests,
});

export type SavedPlan = z.infer<typeof SAVED_PLAN>;

/** The text to install, and the file that it was in, perhaps among other things. */
interface FoundConfig {
  source: Source;
  config: { document: { source: Source } };
}

export function savedPlanText(
  host: Host | ModelHost,
  options: HostOptions & PresetRequest,
  config: FoundConfig | undefined,
  change: Change,
): string {
  const { files, scheduler, release } = host;
  const model = 'model' in host ? host.model : undefined;
  const plan: SavedPlan = {
    kind: KIND,
    formatVersion: FORMAT_VERSION,
    request: REQUEST.parse({
      ...options,
      root: files.root,
      manifest: scheduler?.manifest ?? SCHEDULER_MANIFEST,
      kubeVersion: release,
    }),
    config: config && savedConfigOf(config),
    model: model && {
      file: path.resolve(model.source.file),
      sha256: sha256(model.source.text),
      options: model.options,
    },
    reads: change.reads,
    writes: writesOf(change),
  };
  return `${JSON.stringify(plan, null, 2)}\n`;
}

function savedConfigOf({ source, config }: FoundConfig): SavedPlan['config'] {
  const { file } = config.document.source;
  const isLeftOut = modeOf(file) !== undefined && !file.startsWith('/dev/') && holdsSecret(source.text);
  return { file: path.resolve(file), sha256: sha256(source.text), text: isLeftOut ? undefined : source.text };
}

export function isSavedPlan(text: string): boolean {
  return new RegExp(`^\\s*\\{[^{]*"kind"\\s*:\\s*"${KIND}"`).test(text);
}

/** Undefined when the text is not a saved plan. */
export function parseSavedPlan(source: Source): SavedPlan | undefined {
  return isSavedPlan(source.text) ? parseStored(source, SAVED_PLAN, FORMAT_VERSION, PLAN_AGAIN) : undefined;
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
