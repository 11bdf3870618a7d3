pack-gpus:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
              resources:
              - {name: cpu, weight: 1}
              - {name: memory, weight: 1}
              - {name: nvidia.com/gpu, weight: 5}
  expected:
    before: { pending: [ 1035, 1045, 1022 ], nodesUsed: [ 1489, 1487, 1481 ], gpus: [ 6181, 6185, 6180 ] }
    after: { pending: [ 1325, 1284, 1323 ], nodesUsed: [ 1250, 1250, 1250 ], gpus: [ 6057, 6085, 6059 ] }
