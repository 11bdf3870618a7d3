import { InputError } from '../base/errors.ts';
import type { Finding } from '../documents/finding.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { Copies, hasPods } from '../simulation/capacity/copies.ts';
import { fit, type Fit } from '../simulation/capacity/fit.ts';
import { grow, type Growth } from '../simulation/capacity/grow.ts';
import { shrink, type Shrink } from '../simulation/capacity/shrink.ts';
import { survive, type Survival } from '../simulation/capacity/survive.ts';
import { upgrade, type Upgrade } from '../simulation/capacity/upgrade.ts';
import type { NotModelled } from '../simulation/outcome.ts';
import { readCopy } from './capacity/copy-file.ts';
import { loadTemplates, readTemplateFiles } from './capacity/templates.ts';
import { doubtsOf, loadForTrials, withTrials, type CommonOptions, type TrialInputs } from './capacity/trials.ts';
import { checkSnapshotFile, saveObjects } from './files/snapshot-file.ts';
import { validateManifests } from './inputs/manifests.ts';
import { checkPaths } from './inputs/load-scenario.ts';
import { resolveOptions } from './inputs/options.ts';

interface Questions {
  fit: {
    options: {
      /** A file or a folder: what one copy is. */
      file: string;
      /** Stop counting here. */
      max?: number;
      /** Writes the copies to this file, for `simulate`'s `add`. */
      out?: string;
    };
    answer: Fit;
  };
  /** `each` is `node`, which is the default, or a label's key. */
  survive: { options: { each?: string }; answer: Survival };
  grow: {
    options: {
      /** Names of nodes, or files of Node objects. */
      like: readonly string[];
      /** The zones that may get nodes. The default is all. */
      zone?: readonly string[];
      /** Also leave room for the loss of any one `node`, or value of this label. */
      survive?: string;
      /** Writes the new nodes to this file, for `simulate`'s `add`. */
      out?: string;
    };
    answer: Growth;
  };
  shrink: { options: { survive?: string }; answer: Shrink };
  /** Each is a number of nodes, or a share of them such as `10%`. The defaults are 1 and 0. */
  upgrade: { options: { maxUnavailable?: number | string; surge?: number | string }; answer: Upgrade };
}

export type Question = keyof Questions;

export type CapacityOptions<Q extends Question = Question> = CommonOptions & Questions[Q]['options'];

export type CapacityResult<Q extends Question = Question> = {
  [Each in Q]: Questions[Each]['answer'] & {
    question: Each;
    /** The answer is yes, and nothing that is not modelled casts doubt on it. */
    passed: boolean;
    /** The names of those of `notModelled` that do. */
    doubts: string[];
    seeds: readonly number[];
    findings: Finding[];
  };
}[Q];

export interface CapacityDetails<Q extends Question = Question> {
  result: CapacityResult<Q>;
  /** The text of the files that its findings point into. */
  sources: ReadonlyMap<string, string>;
}

interface Answered<Q extends Question> {
  inputs: TrialInputs;
  answer: Questions[Q]['answer'];
  isYes: boolean;
}

/** Answers one question about the cluster under these configs. Throws `ConfigError` if one has an error. */
export async function capacity<Q extends Question>(
  question: Q,
  configs: readonly string[],
  options: CapacityOptions<Q>,
): Promise<CapacityResult<Q>> {
  return (await capacityInDetail(question, configs, options)).result;
}

/** `capacity`, with what only its reports need. */
export async function capacityInDetail<Q extends Question>(
  question: Q,
  configs: readonly string[],
  options: CapacityOptions<Q>,
): Promise<CapacityDetails<Q>> {
  if (!Object.hasOwn(ASK, question))
    throw new InputError(`capacity has no question "${question}"`, {
      hint: `Give one of ${Object.keys(ASK).join(', ')}.`,
    });
  const { inputs, answer, isYes } = await ASK[question](configs, options);
  const { findings, sources, seeds } = inputs;
  const doubts = options.allowUnmodelled ? [] : doubtsOf(answer.notModelled, inputs);
  const result = { question, passed: isYes && doubts.length === 0, ...answer, doubts, seeds, findings };
  return { result: result as unknown as CapacityResult<Q>, sources };
}

type Ask<Q extends Question> = (configs: readonly string[], options: CapacityOptions<Q>) => Promise<Answered<Q>>;

const ASK: { [Q in Question]: Ask<Q> } = {
  async fit(paths, options) {
    const { max, out, namespace, add = [] } = options;
    if (out !== undefined) await checkSnapshotFile(out);
    await checkPaths([options.file, ...paths], resolveOptions(options));
    const { file, configs, objects, leftOut, manifests } = await readCopy(options.file, paths, namespace);
    if (leftOut[0] && !hasPods(objects)) {
      throw new InputError(`${file}: the pods of ${leftOut[0].kind} ${leftOut[0].key} are not modelled`, {
        hint: 'Give the pods themselves, as "kubectl get pods -o yaml" prints them.',
      });
    }
    const read = await loadForTrials(configs, { ...options, namespace: add.length > 0 ? namespace : undefined });
    validateManifests(manifests, read.releases);
    const { scenario } = read;
    const copies = new Copies(read.loaded.cluster, objects, file === '-' ? 'standard input' : file, scenario);
    const omissions = {
      ...scenario.omissions,
      leftOut: [...scenario.omissions.leftOut, ...leftOut],
      unknownFields: [...scenario.omissions.unknownFields, ...manifests.unknownFields],
    };
    const inputs = { ...read, scenario: { ...scenario, omissions, add: [...scenario.add, ...copies.shared] } };
    const answer = await withTrials(inputs, options, (trials) => fit(trials, copies, max));
    await writeObjects(out, () => [...copies.shared, ...copies.objectsOf(answer.copies)]);
    return { inputs, answer, isYes: answer.copies > 0 };
  },

  async survive(configs, options) {
    const inputs = await loadForTrials(configs, options);
    const answer = await withTrials(inputs, options, (trials) => survive(trials, options.each ?? 'node'));
    return { inputs, answer, isYes: answer.survives };
  },

  async grow(configs, options) {
    const { like, zone: zones, survive: each, out } = options;
    if (out !== undefined) await checkSnapshotFile(out);
    await checkPaths([...like.filter((text) => text === '-'), ...configs], resolveOptions(options));
    const files = await readTemplateFiles(like);
    const inputs = await loadForTrials(configs, options, files.size > 0);
    const templates = loadTemplates(inputs.loaded.cluster, like, files);
    const { growth, objects } = await withTrials(inputs, options, (trials) =>
      grow(trials, { templates, zones: zones?.length ? zones : undefined, survive: each }),
    );
    await writeObjects(out, () => objects);
    return { inputs, answer: growth, isYes: growth.unhelped.length + growth.longWaits.length === 0 };
  },

  async shrink(configs, options) {
    const inputs = await loadWithNodes(configs, options);
    const answer = await withTrials(inputs, options, (trials) => shrink(trials, options.survive));
    if (inputs.scenario.omissions.isFormat1) answer.notModelled.unshift(lackOfAnnotations(answer.remove));
    return { inputs, answer, isYes: answer.survives !== false };
  },

  async upgrade(configs, options) {
    const inputs = await loadWithNodes(configs, options);
    const { nodeCount } = inputs.loaded.cluster;
    const surge = nodesIn(options.surge ?? 0, nodeCount, Math.ceil);
    const given = options.maxUnavailable ?? 1;
    // As for a Deployment, a share that comes to nothing still lets one go.
    const maxUnavailable = nodesIn(given, nodeCount, Math.floor) || Number(surge === 0 && parseInt(`${given}`, 10) > 0);
    if (maxUnavailable + surge === 0)
      throw new InputError('with --max-unavailable 0 and no surge, no node can be drained', { hint: 'Add --surge 1.' });
    const answer = await withTrials(inputs, options, (trials) => upgrade(trials, maxUnavailable, surge));
    return { inputs, answer, isYes: answer.blocked.length === 0 };
  },
};

/** For the questions that drain the cluster's own nodes, and none that the scenario adds. */
async function loadWithNodes(configs: readonly string[], options: CommonOptions): Promise<TrialInputs> {
  const inputs = await loadForTrials(configs, options);
  if (inputs.loaded.cluster.nodeCount > 0) return inputs;
  throw new InputError('the cluster has no node to drain, and added nodes are not drained', {
    hint: 'Write the cluster with "stowage simulate --add ... --save FILE", and give that as --snapshot.',
  });
}

function nodesIn(amount: number | string, nodes: number, round: (share: number) => number): number {
  const [, digits, percent] = /^(\d+)(%?)$/.exec(`${amount}`) ?? [];
  if (digits === undefined)
    throw new InputError(`"${amount}" is no number of nodes`, { hint: 'Give a whole number, or a share such as 10%.' });
  return percent ? round((Number(digits) * nodes) / 100) : Number(digits);
}

async function writeObjects(file: string | undefined, objects: () => readonly KubeObject[]): Promise<void> {
  if (file !== undefined) await saveObjects(file, { unlisted: [] }, objects());
}

function lackOfAnnotations(removed: readonly string[]): NotModelled {
  return {
    kind: 'objects',
    name: 'annotations',
    message:
      'a snapshot of format 1 lacks the annotations with which autoscalers protect pods and nodes; take it again',
    touches: removed.map((name) => `Node ${name}`),
  };
}
