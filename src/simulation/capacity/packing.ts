import type { Cluster } from '../../cluster/cluster.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import type { ResolvedPlugin } from '../../config/volcano/resolved.ts';
import { isExtendedResource } from '../../kube/validation.ts';
import type { Setup } from '../setup.ts';

const WEIGHT = 10;
const DEVICE_WEIGHT = 5;

/** The setup with schedulers that fill nodes up: MostAllocated for kube-scheduler, and binpack for Volcano. */
export function packing(setup: Setup, cluster: Cluster): Setup {
  const devices = Array.from(cluster.resources, ({ name }) => name).filter(isExtendedResource);
  const resources = [
    ...['cpu', 'memory'].map((name) => ({ name, weight: 1 })),
    ...devices.map((name) => ({ name, weight: DEVICE_WEIGHT })),
  ];
  const binpack: ResolvedPlugin = {
    name: 'binpack',
    arguments: {
      'binpack.weight': WEIGHT,
      'binpack.resources': devices.join(),
      ...Object.fromEntries(
        resources.map(({ name, weight }) => [`binpack.${devices.includes(name) ? 'resources.' : ''}${name}`, weight]),
      ),
    },
    enabled: new Set(['nodeOrder']),
    path: [],
  };
  return setup.map((config): LoadedConfig => {
    if (config.kind === 'volcano') {
      const tiers = [
        ...config.resolved.tiers.map((tier) => tier.filter(({ name }) => name !== binpack.name)),
        [binpack],
      ];
      return { ...config, resolved: { ...config.resolved, tiers } };
    }
    if (config.kind !== 'kube-scheduler') return config;
    const profiles = config.resolved.profiles.map(({ plugins, args, ...profile }) => ({
      ...profile,
      plugins: {
        ...plugins,
        score: [
          ...plugins.score.filter(({ name }) => name !== 'NodeResourcesFit'),
          { name: 'NodeResourcesFit', weight: WEIGHT },
        ],
      },
      args: {
        ...args,
        NodeResourcesFit: {
          ...args.NodeResourcesFit,
          scoringStrategy: { type: 'MostAllocated' as const, resources, shape: [] },
        },
      },
    }));
    return { ...config, resolved: { ...config.resolved, profiles } };
  });
}
