import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Where other projects' files are, if this checkout has them beside it. They are never committed. */
export function thirdParty(name: 'helios' | 'trace' | 'volcano-crds') {
  return path.resolve(import.meta.dirname, '../../../shared/third-party', name);
}

/** 26 days of training jobs in two queues, which had 20 and 2 nodes of 8 GPUs. Undefined without the file. */
export function heliosJobs() {
  const file = path.join(thirdParty('helios'), 'helios_venus_2vc_sept.csv');
  if (!existsSync(file)) return undefined;
  const rows = readFileSync(file, 'utf8').match(/^\d.*/gm)!;
  return rows
    .map((row) => row.split(','))
    .map(([id, , tenant, , submit, gpus, , replicas, duration]) => ({
      name: `job-${id}`,
      submit: Number(submit) / 1e6,
      duration: Number(duration),
      queue: tenant!.toLowerCase(),
      replicas: Number(replicas),
      gpus: Number(gpus) / Number(replicas),
    }));
}
