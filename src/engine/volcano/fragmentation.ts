// Stowage's own score, which vc-scheduler lacks. It puts a pod where it strands the least GPU for the pods to come.
//
// Pods to come are taken to be like those that the cluster has. For each common shape, a node's free GPU is stranded
// where the shape could not use it: all of it if one such pod does not fit, the cards that have too little left, and in
// part what the node lacks the cpu or memory to fill. To weigh unusable GPU by the workload's mix is the idea of FGD
// (Weng et al., USENIX ATC 2023). That looks one pod ahead; the last term looks to the end, and so keeps cpu for GPUs.
import { getOrCreate, groupBy, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { FRAGMENTATION } from '../../config/volcano/registry.ts';
import { findPlugin } from '../../config/volcano/resolved.ts';
import { textAt } from '../../documents/values.ts';
import { MAX_SCORE } from '../framework/node-scorer.ts';
import type { TaskInfo } from './model.ts';
import { NodeMemo } from './node-memo.ts';
import { scorerOf } from './node-scorer.ts';
import type { VolcanoPlugin } from './plugins/plugin.ts';
import { CPU, MEMORY } from './resource-vector.ts';
import { vgpuConfigOf } from './vgpu-config.ts';
import {
  ALL_CORES,
  rememberingCards,
  choiceKeyOf,
  chooseCards,
  vgpuRequestsOf,
  type Card,
  type VgpuRequest,
} from './vgpu.ts';

const MOST_SHAPES = 32;
/** GPU that one shape lacks the cpu or memory for counts this much, since a leaner shape may still use it. */
const UNFED_WEIGHT = 0.5;
/** Shares of a card are rounded, and two that just fill it must still fit. */
const SLACK = 1e-9;

/** What a kind of pod asks for, and its part of all the pods that ask for GPUs. */
interface Shape {
  cpu: number;
  memory: number;
  gpus: VgpuRequest;
  weight: number;
}

/** What is free on a node. `cards` is the free share of each vGPU card, from 0 to 1, or a number of whole GPUs. */
interface Room {
  cpu: number;
  memory: number;
  cards: readonly number[] | number;
  cardMemory: number;
}

export const fragmentation: VolcanoPlugin = (session, { arguments: args }) => {
  const { cluster, dimensions, nodeResources, behaviour } = session;
  const { idle } = nodeResources;
  const whole = dimensions.names.indexOf(textAt(args, ['resource']));
  const deviceshare = findPlugin(session.conf, 'deviceshare')?.arguments;
  const config = deviceshare?.['deviceshare.VGPUEnable'] === true && vgpuConfigOf(cluster.objects, deviceshare);
  const policy = deviceshare?.['deviceshare.SchedulePolicy'];
  const requestsBySpec = new Map<Pod['spec'], VgpuRequest[]>();
  const vgpusOf = ({ pod }: TaskInfo): VgpuRequest[] =>
    config ? getOrCreate(requestsBySpec, pod.spec, () => vgpuRequestsOf(pod, config)) : [];
  const wholeGpusOf = ({ request }: TaskInfo): number =>
    whole < 0 ? 0 : request.amounts[whole]! / dimensions.scale(whole);
  const memo = new NodeMemo(session);
  const cardsOn = config ? rememberingCards(config) : (): Card[] => [];

  let mixes: Record<'shared' | 'whole', Shape[]> | undefined;
  function mixOf(kind: 'shared' | 'whole'): Shape[] {
    const tasks = (): TaskInfo[] => session.jobs.flatMap((job) => job.tasks);
    return (mixes ??= {
      shared: commonShapes(tasks(), (task) => vgpusOf(task)[0]),
      whole: commonShapes(tasks(), (task) => ({ cards: wholeGpusOf(task), memory: { percent: 100 }, cores: 0 })),
    })[kind];
  }

  /** With the node's vGPU cards as given, and once it has the task, if there is one. */
  function strandedOn({ index }: Node, cards: readonly Card[], task?: TaskInfo): number {
    const [cpu, memory] = [CPU, MEMORY].map((d) => idle[d]![index]! - (task?.request.amounts[d] ?? 0)) as [
      number,
      number,
    ];
    if (cards.length > 0)
      return strandedIn({ cpu, memory, cards: cards.map(freeShareOf), cardMemory: cards[0]!.memory }, mixOf('shared'));
    const free = whole < 0 ? 0 : idle[whole]![index]! / dimensions.scale(whole) - (task ? wholeGpusOf(task) : 0);
    return free > 0 ? strandedIn({ cpu, memory, cards: free, cardMemory: 1 }, mixOf('whole')) : 0;
  }

  const strandedNow = memo.remembering('', (node) => strandedOn(node, cardsOn(node)));

  /** Half of the most for a placement that strands nothing more. One GPU more, or less, is worth a quarter. */
  function scoreOn(node: Node, task: TaskInfo): number {
    const cards = cardsOn(node);
    const rules = config && { config, policy, selectsByUuid: behaviour.selectsCardsByUuid, excluded: [] };
    const chosen = rules && cards.length > 0 ? chooseCards(task.pod, vgpusOf(task), cards, rules) : [];
    if (!Array.isArray(chosen)) return 0;
    const taken = chosen.flat().map(({ card }) => card);
    const after = cards.map((card) => taken.findLast(({ id }) => id === card.id) ?? card);
    const rise = strandedOn(node, after, task) - strandedNow(node);
    return (MAX_SCORE / 2) * (1 - rise / (1 + Math.abs(rise)));
  }

  const weight = Number(args['weight']);
  return {
    nodeOrder(task) {
      if (weight === 0) return [];
      const key = `${task.request.key} ${choiceKeyOf(task.pod, vgpusOf(task))}`;
      const score = memo.remembering(key, (node) => scoreOn(node, task));
      return [scorerOf(FRAGMENTATION, (node) => score(cluster.nodeAt(node)), weight)];
    },
  };
};

/** Of the tasks that ask for GPUs. Those with one request are taken to ask for them alike. */
function commonShapes(tasks: readonly TaskInfo[], gpusOf: (task: TaskInfo) => VgpuRequest | undefined): Shape[] {
  const shapes = [...groupBy(tasks, ({ request }) => request)].flatMap(([{ amounts }, alike]): Shape | [] => {
    const gpus = gpusOf(alike[0]!);
    return gpus?.cards ? { cpu: amounts[CPU]!, memory: amounts[MEMORY]!, gpus, weight: alike.length } : [];
  });
  const common = shapes.sort((a, b) => b.weight - a.weight).slice(0, MOST_SHAPES);
  const pods = sumOf(common, ({ weight }) => weight);
  return common.map((shape) => ({ ...shape, weight: shape.weight / pods }));
}

function freeShareOf({ sharers, maxSharers, memory, usedMemory, usedCores }: Card): number {
  if (sharers >= maxSharers || memory <= 0) return 0;
  return Math.max(0, 1 - Math.max(usedMemory / memory, usedCores / ALL_CORES));
}

/** In GPUs, as a mean over the shapes. */
function strandedIn(room: Room, shapes: readonly Shape[]): number {
  const free = usableIn(room, 0, 0);
  let stranded = 0;
  for (const { cpu, memory, gpus, weight } of shapes) {
    const ofMemory = 'amount' in gpus.memory ? gpus.memory.amount / room.cardMemory : gpus.memory.percent / 100;
    const share = Math.max(SLACK, ofMemory, gpus.cores / ALL_CORES);
    const copies = Math.min(cpu > 0 ? room.cpu / cpu : Infinity, memory > 0 ? room.memory / memory : Infinity);
    const usable = copies < 1 ? 0 : usableIn(room, share, gpus.cards);
    const unfed = copies < 1 ? 0 : Math.max(0, usable - copies * gpus.cards * share);
    stranded += weight * (free - usable + UNFED_WEIGHT * unfed);
  }
  return stranded;
}

/** What is free on the cards that have room for that share; nothing unless there are `least` of them. */
function usableIn({ cards }: Room, share: number, least: number): number {
  if (typeof cards === 'number') return cards >= least ? cards : 0;
  let [count, usable] = [0, 0];
  for (const left of cards) {
    if (left + SLACK < share) continue;
    count++;
    usable += left;
  }
  return count >= least ? usable : 0;
}
