import { uidOf } from '../../apiserver/create.ts';
import { generatedName } from '../../kube/names.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import type { Job } from '../../kube/objects/workloads.ts';
import { mapReplicas, podMaker } from './owned.ts';

/** The pods that run side by side when the Job starts. */
export function expandJob(job: Job): PodObject[] {
  const { name } = job.metadata;
  const { completionMode, manualSelector } = job.spec;
  const makePod = podMaker(job);
  const labels = manualSelector ? {} : selectorLabels(job);
  return mapReplicas(job, jobReplicas(job), (index) => {
    if (completionMode !== 'Indexed') return makePod(generatedName(`${name}-`, index), labels);
    const indexed = { ...labels, 'batch.kubernetes.io/job-completion-index': String(index) };
    return makePod(generatedName(`${name}-${index}-`, index), indexed);
  });
}

export function jobReplicas({ spec: { parallelism = 1, completions = parallelism, suspend } }: Job): number {
  return suspend ? 0 : Math.min(parallelism, completions);
}

function selectorLabels(job: Job): Labels {
  const [name, uid] = [job.metadata.name, uidOf(job)];
  return {
    'batch.kubernetes.io/controller-uid': uid,
    'batch.kubernetes.io/job-name': name,
    'controller-uid': uid,
    'job-name': name,
  };
}
