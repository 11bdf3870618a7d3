// Matches pkg/controllers/cronjob and pkg/controllers/jobflow in Volcano: the kinds that make Volcano Jobs.
import type { VolcanoJob } from '../../kube/objects/volcano.ts';
import { defaulted, list, record, required, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { flag, text, texts } from '../../snapshot/decoders/values.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import { asWritten, type JobMaker } from './operator.ts';

export const FLOW_GROUP = 'flow.volcano.sh';

const jobOf = (metadata: object, spec: unknown): VolcanoJob => normalizeAs('VolcanoJob', { metadata, spec });

/** It runs once, as Kubernetes' own does. */
export const volcanoCronJob: JobMaker<{ suspend?: boolean; jobTemplate: Mapping }> = {
  group: 'batch.volcano.sh',
  kind: 'CronJob',
  spec: record({ suspend: flag, jobTemplate: required(asWritten) }),
  jobsOf({ name, namespace }, { suspend, jobTemplate }) {
    const metadata = { ...asWritten(jobTemplate['metadata']), name: `${name}-0`, namespace };
    return suspend ? [] : [jobOf(metadata, jobTemplate['spec'])];
  },
};

interface Flow {
  name: string;
  dependsOn?: { targets?: readonly string[] };
}

/** No Job completes in a simulation, so only the flows that depend on no other start. Volcano does not read `patch`. */
export const jobFlow: JobMaker<{ flows: readonly Flow[] }> = {
  group: FLOW_GROUP,
  kind: 'JobFlow',
  spec: record({
    flows: defaulted(list(record<Flow>({ name: required(text), dependsOn: record({ targets: texts }) })), []),
  }),
  jobsOf({ name, namespace }, { flows }, lookup) {
    const jobs: VolcanoJob[] = [];
    for (const flow of flows.filter(({ dependsOn }) => !dependsOn?.targets)) {
      const template = lookup('JobTemplate', flow.name);
      if (!template) return `its JobTemplate ${flow.name} is not among the added files`;
      jobs.push(jobOf({ name: `${name}-${flow.name}`, namespace }, template['spec']));
    }
    return jobs;
  },
};
