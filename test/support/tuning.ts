// Files to tune, as people keep them, and random edits of them.
import { Random } from '../../src/base/random.ts';
import { loadSource } from '../../src/operations/configs/load-configs.ts';
import { TunedFile } from '../../src/operations/tuning/tuned-file.ts';
import { Proposals } from '../../src/simulation/tuning/proposals.ts';

const HEAD = 'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n';

export const SCHEDULERS = {
  bare: HEAD,
  profiles: `# Ours.
${HEAD}profiles:
  - schedulerName: default-scheduler # most pods
    percentageOfNodesToScore: 30
    plugins:
      multiPoint:
        enabled:
          - { name: NodeResourcesFit, weight: 4 } # counts most
        disabled:
          - name: ImageLocality
      score:
        enabled:
          # Keeps cpu and memory level.
          - name: NodeResourcesBalancedAllocation
            weight: 2 # was 1
    pluginConfig:
      - name: NodeResourcesFit
        args:
          ignoredResources: [example.com/licence]
          scoringStrategy:
            type: RequestedToCapacityRatio
            resources:
              - name: cpu # cheap
                weight: 7
            requestedToCapacityRatio:
              shape:
                - { utilization: 0, score: 1 } # empty
                - { utilization: 100, score: 9 }

  - schedulerName: batch
`,
};

export const VOLCANO_CONF = `# Ours.
actions: "enqueue,allocate,preempt"
tiers:
- plugins:
  - name: priority
  - name: gang # all or nothing
    enablePreemptable: false
  - name: conformance
- plugins:
  - name: overcommit
  - name: drf
    enablePreemptable: false
  - name: predicates
  - name: proportion # by weight
  - name: nodeorder
  - name: deviceshare
    arguments:
      deviceshare.VGPUEnable: true
`;

export const POLICY = `# Ours.
apiVersion: descheduler/v1alpha2
kind: DeschedulerPolicy
maxNoOfPodsToEvictPerNode: 3 # gently
profiles:
  - name: level
    pluginConfig:
      - name: DefaultEvictor
        args: { nodeFit: true, minReplicas: 2 }
      - name: LowNodeUtilization
        args:
          thresholds: { cpu: 22, memory: 20 } # idle
          targetThresholds:
            cpu: 50 # busy
            memory: 50
    plugins:
      balance:
        enabled: [LowNodeUtilization]
`;

export const indented = (text: string, by: number) => text.replace(/^(?=.)/gm, ' '.repeat(by));

export const inConfigMap = (text: string) =>
  `# Wrapped.\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ours\ndata:\n  config.yaml: |\n${indented(text, 4)}  other: kept # too\n`;

export async function openForTuning(text: string, options = { kubeVersion: 34, volcanoVersion: 15 }) {
  const { configs } = await loadSource({ file: 'ours.yaml', text }, options);
  const context = { nodes: 500, extendedResources: ['nvidia.com/gpu'] };
  return { configs, file: await TunedFile.open(configs, configs, { context, optionsOf: () => options }) };
}

/** Changes that the search could try: its starts, and then ever further variations. */
export function someChanges(file: TunedFile, count: number) {
  const proposals = new Proposals(file.space, new Random(1));
  const found = [new Map()];
  while (found.length <= count) {
    const changes = proposals.next(found.toReversed());
    if (changes.size > 0 && file.build(changes)) found.push(changes);
  }
  return found.slice(1);
}
