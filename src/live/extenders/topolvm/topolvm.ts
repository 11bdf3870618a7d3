import type { TopolvmNames } from '../../../config/topolvm/names.ts';
import type { TopolvmSettings } from '../../../config/topolvm/settings.ts';
import { capacitiesOf, findShortage, parseWanted, scoreCapacity } from '../../../engine/extenders/topolvm/capacity.ts';
import type { Daemon } from '../../daemon.ts';
import { healthRoute, HttpError, jsonRoute, type Routes } from '../../server/routes.ts';
import { filterNodes, readArgs, type ExtenderArgs } from '../requests.ts';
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
  return {
    '/predicate': jsonRoute((input) => {
      const args = readWholeNodes(input);
      const wanted = parseWanted(capacitiesOf(args.pod.annotations, names));
      const { passed, failed } = filterNodes(
        args,
        ({ annotations }) => findShortage(wanted, capacitiesOf(annotations, names))?.reason,
      );
      return { nodes: { metadata: {}, items: passed.map(({ object }) => object) }, failedNodes: failed };
    }),

    '/prioritize': jsonRoute((input) => {
      const { pod, nodes } = readWholeNodes(input);
      const wanted = capacitiesOf(pod.annotations, names);
      if (wanted.size === 0) return null;
      return nodes.map(({ name, annotations }) => ({
        host: name,
        score: scoreCapacity(wanted, capacitiesOf(annotations, names), settings),
      }));
    }),

    '/status': healthRoute(),
  };
}

function readWholeNodes(input: unknown): ExtenderArgs {
  const args = readArgs(input);
  if (args.hasNamesOnly)
    throw new HttpError(400, "TopoLVM reads the nodes' annotations: set nodeCacheCapable to false");
  return args;
}
