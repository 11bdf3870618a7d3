import { findExtender, hostPathOption, mergeExtender, type Preset } from './preset.ts';

export interface TopolvmOptions {
  url?: string;
  /** The host's folder for the scheduler's config. */
  path?: string;
  /** TopoLVM runs under its old name, topolvm.cybozu.com. */
  legacy?: boolean;
}

const RESOURCE = 'topolvm.io/capacity';
const LEGACY_RESOURCE = 'topolvm.cybozu.com/capacity';
const RESOURCES = [RESOURCE, LEGACY_RESOURCE];

/** The paths and the volume are those of the Puppet class kubeinstall::install::kube_scheduler. */
export const TOPOLVM: Preset<TopolvmOptions> = {
  resources: RESOURCES,

  place({ path }) {
    const folder = hostPathOption(path ?? '/var/lib/kubelet/plugins/topolvm.io/scheduler', "TopoLVM's path");
    return {
      path: '/var/lib/scheduler/scheduler-config.yaml',
      hostPath: `${folder}/scheduler-config.yaml`,
      mount: { name: 'topolvm-config', hostPath: folder, mountPath: '/var/lib/scheduler', type: 'Directory' },
      isChosen: path !== undefined,
    };
  },

  add({ config }, { url, legacy }) {
    const entry = {
      urlPrefix: 'http://127.0.0.1:9251',
      filterVerb: 'predicate',
      prioritizeVerb: 'prioritize',
      nodeCacheCapable: false,
      weight: 1,
      managedResources: [{ name: RESOURCE, ignoredByScheduler: true }],
    };
    const at = mergeExtender(config, RESOURCES, entry, url);
    const { resources = [] } = findExtender(config.get(), RESOURCES) ?? {};
    if (legacy && !resources.includes(LEGACY_RESOURCE))
      config.set([...at, 'managedResources', resources.indexOf(RESOURCE), 'name'], LEGACY_RESOURCE);
  },
};
