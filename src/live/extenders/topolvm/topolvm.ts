import type { TopolvmNames } from '../../../config/topolvm/names.ts';
import type { TopolvmSettings } from '../../../config/topolvm/settings.ts';
import {
  capacitiesOf,
  findShortage,
  parseWanted,
  scoreCapacity,
  type Capacities,
} from '../../../engine/extenders/topolvm/capacity.ts';
import type { Daemon } from '../../daemon.ts';
import { healthRoute, HttpError, type Routes } from '../../server/routes.ts';
import { extenderRoute, filterNodes, jsonReply, mapNodes, nodesReply } from '../replies.ts';
import { textMapOf, type ExtenderArgs, type SentObject } from '../requests.ts';
import { serveExtender } from '../serve.ts';

/** topolvm-scheduler. It needs no cluster: all that it reads is in each request. */
export async function serveTopolvm(daemon: Daemon, settings: TopolvmSettings, names: TopolvmNames): Promise<void> {
  if (settings['profiling-bind-address'])
    daemon.logger.warn("profiling-bind-address has no effect: it is for Go's profiler");
  // Go reads an empty address as port 80.
  await serveExtender(daemon, { address: settings.listen || ':80', routes: topolvmRoutes(settings, names) });
  await daemon.stopRequested();
}

function topolvmRoutes(settings: TopolvmSettings, names: TopolvmNames): Routes {
  const capacitiesIn = ({ annotations }: SentObject): Capacities => capacitiesOf(textMapOf(annotations), names);
  return {
    '/predicate': extenderRoute(async (args) => {
      const wanted = parseWanted(capacitiesIn(args.pod));
      const { passed, failed } = await filterNodes(
        wholeNodesOf(args),
        (node) => findShortage(wanted, capacitiesIn(node))?.reason,
      );
      return nodesReply('nodes', passed, { failedNodes: failed });
    }),

    '/prioritize': extenderRoute(async (args) => {
      const [wanted, nodes] = [capacitiesIn(args.pod), wholeNodesOf(args)];
      if (wanted.size === 0) return jsonReply(null);
      return jsonReply(
        await mapNodes(nodes, (node) => ({
          host: node.name,
          score: scoreCapacity(wanted, capacitiesIn(node), settings),
        })),
      );
    }),

    '/status': healthRoute(),
  };
}

function wholeNodesOf({ nodes, hasNamesOnly }: ExtenderArgs): SentObject[] {
  if (hasNamesOnly) throw new HttpError(400, "TopoLVM reads the nodes' annotations: set nodeCacheCapable to false");
  return nodes;
}
