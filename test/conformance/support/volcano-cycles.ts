// The answer of one cycle, from vc-scheduler or from Stowage, and the files that hold the recorded ones.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Random } from '../../../src/base/random.ts';
import { load } from '../../../src/config/volcano/load.ts';
import { findPlugin } from '../../../src/config/volcano/resolved.ts';
import { parseDocuments } from '../../../src/documents/parse.ts';
import type { ExtenderCaller } from '../../../src/engine/extenders/remote.ts';
import { DEFAULT_OPTIONS, type NodeUsage } from '../../../src/engine/volcano/options.ts';
import { VolcanoScheduler } from '../../../src/engine/volcano/scheduler.ts';
import { Tiers } from '../../../src/engine/volcano/tiers.ts';
import { clusterOf } from '../../support/engine.ts';
import { answerAsExtender } from '../../support/volcano-extender.ts';
import { NOW } from '../../support/volcano.ts';

/** Those that have a file of recordings. */
export const RELEASES = [12, 15, 16];

/** How many ways of breaking ties Stowage may try. */
const SEEDS = 2000;

interface Generated {
  objects: any[];
  conf: Record<string, any>;
  usage?: Record<string, NodeUsage>;
  featureGates?: Record<string, boolean>;
}

/**
 * A cycle's changes, as sorted words: `POD>NODE` is a binding, followed by any vGPU cards, `POD!` an eviction, `POD~` a lifted gate, `POD?NODE` a nomination and
 * `GROUP:PHASE` a new phase.
 */
export type Answer = string;

export interface Recording {
  digest: string;
  /** Each different answer that vc-scheduler gave. */
  answers: Answer[];
}

export const digestOf = (generated: Generated) =>
  createHash('sha256').update(JSON.stringify(generated)).digest('hex').slice(0, 6);

const answerOf = (words: unknown[]) => words.filter(Boolean).map(String).sort().join(' ');
/** Which whole cards a pod gets is random, so an index counts only for a pod that shares its card. */
function cardsIn(annotations: any, { containers }: any) {
  const index = containers[0].resources?.limits?.['volcano.sh/gpu-memory'] && annotations?.['volcano.sh/gpu-index'];
  return (annotations?.['volcano.sh/vgpu-ids-new'] ?? index)?.replace(/^/, '/').replaceAll(/GPU-|NVIDIA,/g, '') ?? '';
}
const named = (objects: any[], name: string) => objects.find(({ metadata }) => metadata.name === name);

export function realAnswer({ objects }: Generated, { pods, groups }: { pods: any[]; groups: any[] }): Answer {
  return answerOf([
    ...pods.flatMap(
      ({
        metadata: { name, deletionTimestamp, annotations },
        spec: { nodeName, schedulingGates },
        status: { nominatedNodeName },
      }) => {
        const before = named(objects, name);
        return [
          nodeName !== before.spec.nodeName && `${name}>${nodeName}${cardsIn(annotations, before.spec)}`,
          before.spec.schedulingGates && !schedulingGates && `${name}~`,
          deletionTimestamp && !before.metadata.deletionTimestamp && `${name}!`,
          !nodeName && nominatedNodeName !== before.status?.nominatedNodeName && `${name}?${nominatedNodeName}`,
        ];
      },
    ),
    ...groups.map(
      ({ metadata: { name }, status: { phase } }) => phase !== named(objects, name).status.phase && `${name}:${phase}`,
    ),
  ]);
}

/** Stowage's answer for each way of breaking ties. The first is the one that it gives by default. */
export function* stowageAnswers({ objects, conf, featureGates, usage }: Generated, release: number): Generator<Answer> {
  // As for the real one, the address is given as the case runs. Here `usage` stands in for it.
  const metrics = { ...conf.metrics, address: 'unused' };
  const [document] = parseDocuments({ file: 'generated', text: JSON.stringify({ ...conf, metrics }) });
  const { resolved } = load(document, { volcanoVersion: release, featureGates }).config!;
  // Evictions happen on the first node that will do, and vc-scheduler's nodes are in no fixed order.
  const clusters = [clusterOf(objects), clusterOf(objects)];
  clusters[1]!.nodeOrder.indexes.reverse();
  (clusters[1]!.nodes as unknown[]).reverse();
  const call: ExtenderCaller = (_, url, body) => answerAsExtender(url, body);
  const extender = findPlugin(resolved, 'extender') && { call, sendsEvents: true };
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = new Random(seed);
    const scheduler = new VolcanoScheduler(
      clusters[seed % 2]!,
      resolved,
      { ...DEFAULT_OPTIONS, usageOf: ({ name }) => usage?.[name], extender },
      random,
    );
    const cycle = () => scheduler.cycle({ now: NOW });
    const result = seed === 0 ? cycle() : withShuffledCandidates(random, cycle);
    yield answerOf([
      ...result.gangs.flatMap(({ binds }) =>
        binds.map(
          ({ pod, node, reservations }) => `${pod.name}>${node.name}${cardsIn(reservations[0]?.annotations, pod.spec)}`,
        ),
      ),
      ...result.ungated.map(({ name }) => `${name}~`),
      ...result.evictions.map(({ pod }) => `${pod.name}!`),
      ...result.waiting.map(
        ({ pod, nominatedNode: node }) => node && node !== pod.nominatedNode && `${pod.name}?${node.name}`,
      ),
      ...result.groups.map(
        ({ object, phase }) => phase !== object!.status!.phase && `${object!.metadata.name}:${phase}`,
      ),
    ]);
    if (seed > 1 && random.draws === 0) return;
  }
}

/**
 * vc-scheduler shows a node's pods to its plugins in the order of a Go map, so which ones a gang or a queue can spare is
 * random. Stowage always shows them in eviction order. This makes it take another of the possible orders.
 */
function withShuffledCandidates<T>(random: Random, work: () => T): T {
  // oxlint-disable-next-line unbound-method
  const { victims } = Tiers.prototype;
  Tiers.prototype.victims = function (hookName, preemptor, candidates) {
    const rest = [...candidates];
    const shuffled = candidates.map(() => rest.splice(random.below(rest.length), 1)[0]!);
    const allowed = victims.call(this, hookName, preemptor, shuffled);
    return candidates.filter((task) => allowed.includes(task));
  };
  try {
    return work();
  } finally {
    Tiers.prototype.victims = victims;
  }
}

/** Whether Stowage, with some way of breaking ties, gives an answer that vc-scheduler gave. */
export function agrees(generated: Generated, release: number, answers: readonly Answer[]) {
  for (const answer of stowageAnswers(generated, release)) if (answers.includes(answer)) return true;
  return false;
}

const fileOf = (release: number) => path.join(import.meta.dirname, `../cases/volcano-cycles-1.${release}.txt`);

/** By `FAMILY/SEED`. A line of the file is that name, the digest, and the answers with `|` before each. */
export function readRecordings(release: number) {
  const lines = existsSync(fileOf(release)) ? readFileSync(fileOf(release), 'utf8').split('\n').filter(Boolean) : [];
  return new Map<string, Recording>(
    lines.map((line) => {
      const [head, ...answers] = line.split('|').map((part) => part.trim());
      const [name, digest] = head!.split(' ');
      return [name!, { digest: digest!, answers }];
    }),
  );
}

export function writeRecordings(release: number, recordings: ReadonlyMap<string, Recording>) {
  const lines = [...recordings]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([name, { digest, answers }]) => `${[`${name} ${digest}`, ...answers].join(' | ').trim()}\n`);
  writeFileSync(fileOf(release), lines.join(''));
}
