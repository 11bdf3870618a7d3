// Specs for `volcanoJob` that Volcano's webhook refuses, each with Stowage's words.
const withTask = (task, fields = {}) => ({ tasks: { w: { replicas: 2, task, ...fields } } });

export const REFUSED_JOBS: [RegExp, object][] = [
  [/minAvailable is more than its replicas/, withTask({ minAvailable: 3 })],
  [/not totalPartitions times/, withTask({ partitionPolicy: { totalPartitions: 2, partitionSize: 2 } })],
  [
    /not minPartitions times/,
    withTask({ minAvailable: 2, partitionPolicy: { totalPartitions: 2, partitionSize: 1, minPartitions: 1 } }),
  ],
  [/depends on itself/, withTask({ dependsOn: { name: ['w'] } })],
  [/whole number of CPUs/, withTask({ topologyPolicy: 'restricted' }, { requests: { cpu: '1500m' } })],
  [/unknown event PodEvict/, withTask({ policies: [{ event: 'PodEvict', action: 'RestartJob' }] })],
  [/beside \*/, withTask({ policies: [{ events: ['*', 'PodFailed'], action: 'AbortJob' }] })],
  [/over 63 characters/, withTask({ name: 'w'.repeat(60) })],
  [/either volumeClaim or/, { ...withTask({}), volumes: [{ mountPath: '/data' }] }],
  [/unknown plugin pytroch/, { ...withTask({}), plugins: { pytroch: [] } }],
  [/mpi needs a task named boss/, { ...withTask({ name: 'master' }), plugins: { mpi: ['-master', 'boss'] } }],
  [/both highestTier/, { ...withTask({}), networkTopology: { highestTierAllowed: 1, highestTierName: 'rack' } }],
];
