balanced-cpu-and-memory:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 85, NodeResourcesFit: 44, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 61, NodeResourcesFit: 51, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 97, NodeResourcesFit: 52, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 83, NodeResourcesFit: 58, TaintToleration: 300 }
    totals: { a1: 429, a2: 412, b1: 449, b2: 441 }
    node: b1
    message: null
    nominated: null

balanced-overcommitted-unrequested-resource:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 25, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 25, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 83, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 97, NodeResourcesFit: 58, TaintToleration: 300 }
    totals: { a1: 400, a2: 400, b1: 470, b2: 455 }
    node: b1
    message: null
    nominated: null

balanced-three-resources:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesBalancedAllocation
              args:
                resources:
                  - name: cpu
                    weight: 1
                  - name: memory
                    weight: 1
                  - name: example.com/gpu
                    weight: 1
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 68, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 68, NodeResourcesFit: 56, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 81, NodeResourcesFit: 60, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 44, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 430, a2: 424, b2: 441, c1: 431, c2: 469 }
    node: c2
    message: null
    nominated: null

cordoned-nodes:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
    totals: { a1: 449, a2: 437, b1: 475, c1: 434 }
    node: b1
    message: null
    nominated: null

cordoned-nodes-tolerated:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 449, a2: 437, b1: 475, b2: 439, c1: 434, c2: 472 }
    node: b1
    message: null
    nominated: null

fit-ephemeral-storage:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: LeastAllocated
                  resources:
                    - name: cpu
                      weight: 1
                    - name: memory
                      weight: 1
                    - name: ephemeral-storage
                      weight: 2
  expected:
    pod: default/incoming
    feasible: [ a2, b2, c1, c2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 74, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 69, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 63, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 46, TaintToleration: 300 }
    totals: { a2: 452, b2: 447, c1: 451, c2: 444 }
    node: a2
    message: null
    nominated: null

fit-fractional-bytes-summed-before-rounding:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 57, NodeResourcesFit: 42, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 57, NodeResourcesFit: 42, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 92, NodeResourcesFit: 77, TaintToleration: 300 }
    totals: { a2: 399, b1: 399, b2: 469 }
    node: b2
    message: null
    nominated: null

fit-gpu-default-scoring:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b2, c1, c2 ]
    scores:
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 60, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 90, NodeResourcesFit: 44, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { b2: 438, c1: 434, c2: 472 }
    node: c2
    message: null
    nominated: null

fit-gpu-weighted-but-not-requested:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
                  resources:
                    - name: cpu
                      weight: 1
                    - name: memory
                      weight: 1
                    - name: example.com/gpu
                      weight: 5
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 37, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 42, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 21, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 38, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 90, NodeResourcesFit: 55, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 26, TaintToleration: 300 }
    totals: { a1: 424, a2: 420, b1: 419, b2: 416, c1: 445, c2: 425 }
    node: c1
    message: null
    nominated: null

fit-ignored-resources-and-groups:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                ignoredResources:
                  - example.com/licence
                ignoredResourceGroups:
                  - fabric.example.org
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 56, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 60, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 90, NodeResourcesFit: 44, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 449, a2: 434, b2: 438, c1: 434, c2: 472 }
    node: c2
    message: null
    nominated: null

fit-in-place-resize-under-way:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 25, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 50, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 37, TaintToleration: 300 }
    totals: { a2: 400, b1: 425, b2: 412 }
    node: b1
    message: null
    nominated: null

fit-least-allocated-default:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 449, a2: 437, b1: 475, b2: 439, c1: 434, c2: 472 }
    node: b1
    message: null
    nominated: null

fit-least-allocated-resource-weights:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: LeastAllocated
                  resources:
                    - name: cpu
                      weight: 1
                    - name: memory
                      weight: 7
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 71, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 42, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 76, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 76, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 37, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 458, a2: 420, b1: 474, b2: 454, c1: 425, c2: 472 }
    node: b1
    message: null
    nominated: null

fit-most-allocated:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 37, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 40, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 21, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 38, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 52, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 26, TaintToleration: 300 }
    totals: { a1: 424, a2: 418, b1: 419, b2: 416, c1: 440, c2: 425 }
    node: c1
    message: null
    nominated: null

fit-multi-tib-memory:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 91, NodeResourcesFit: 83, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 97, NodeResourcesFit: 83, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 84, NodeResourcesFit: 70, TaintToleration: 300 }
    totals: { a1: 474, a2: 480, b1: 454 }
    node: a2
    message: null
    nominated: null

fit-multi-tib-memory-integer-division:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: LeastAllocated
                  resources:
                    - name: memory
                      weight: 1
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 84, NodeResourcesFit: 66, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 77, NodeResourcesFit: 52, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 93, NodeResourcesFit: 85, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 75, TaintToleration: 300 }
    totals: { a1: 450, a2: 429, b1: 478, b2: 463 }
    node: b1
    message: null
    nominated: null

fit-no-requests-at-all:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesFit: 0, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesFit: 64, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesFit: 78, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesFit: 63, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesFit: 51, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesFit: 76, TaintToleration: 300 }
    totals: { a1: 300, a2: 364, b1: 378, b2: 363, c1: 351, c2: 376 }
    node: b1
    message: null
    nominated: null

fit-odd-quantities:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b2, c1, c2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 100, NodeResourcesFit: 0, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 66, NodeResourcesFit: 45, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 76, NodeResourcesFit: 69, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 3, TaintToleration: 300 }
    totals: { a2: 400, b2: 411, c1: 445, c2: 399 }
    node: c1
    message: null
    nominated: null

fit-one-byte-beyond-double-precision:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 93, NodeResourcesFit: 86, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 89, TaintToleration: 300 }
    totals: { a2: 479, b2: 484 }
    node: b2
    message: null
    nominated: null

fit-pod-count:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 88, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 86, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 95, TaintToleration: 300 }
    totals: { a2: 486, b1: 485, b2: 493 }
    node: b2
    message: null
    nominated: null

fit-pod-level-resources:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2, c1, c2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 84, NodeResourcesFit: 58, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 90, NodeResourcesFit: 75, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 73, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 93, NodeResourcesFit: 45, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 94, NodeResourcesFit: 39, TaintToleration: 300 }
    totals: { a2: 442, b1: 465, b2: 434, c1: 438, c2: 433 }
    node: b1
    message: null
    nominated: null

fit-pod-overhead:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 63, NodeResourcesFit: 36, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 89, NodeResourcesFit: 70, TaintToleration: 300 }
    totals: { b1: 399, b2: 459 }
    node: b2
    message: null
    nominated: null

fit-ratio-peaked-shape-with-zero-scores:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 2
                    - name: memory
                      weight: 5
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 22
                        score: 0
                      - utilization: 45
                        score: 10
                      - utilization: 58
                        score: 3
                      - utilization: 64
                        score: 0
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 30, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 10, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 4, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 25, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 82, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 15, TaintToleration: 300 }
    totals: { a1: 417, a2: 388, b1: 402, b2: 403, c1: 470, c2: 414 }
    node: c1
    message: null
    nominated: null

fit-ratio-rising-shape:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 3
                    - name: memory
                      weight: 2
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 0
                      - utilization: 100
                        score: 10
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 40, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 36, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 21, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 42, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 50, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 26, TaintToleration: 300 }
    totals: { a1: 427, a2: 414, b1: 419, b2: 420, c1: 438, c2: 425 }
    node: c1
    message: null
    nominated: null

fit-restartable-sidecars:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, c1 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 65, NodeResourcesFit: 34, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 70, NodeResourcesFit: 39, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 34, TaintToleration: 300 }
    totals: { a2: 399, b1: 409, c1: 412 }
    node: c1
    message: null
    nominated: null

image-locality-name-matching:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1:
        ImageLocality: 16
        NodeResourcesBalancedAllocation: 83
        NodeResourcesFit: 59
        TaintToleration: 300
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 80, NodeResourcesFit: 58, TaintToleration: 300 }
      b1:
        ImageLocality: 13
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 76
        TaintToleration: 300
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 77, NodeResourcesFit: 61, TaintToleration: 300 }
      c1:
        ImageLocality: 100
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 44
        TaintToleration: 300
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 97, NodeResourcesFit: 72, TaintToleration: 300 }
    totals: { a1: 458, a2: 438, b1: 485, b2: 438, c1: 534, c2: 469 }
    node: c1
    message: null
    nominated: null

image-locality-size-and-spread:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, c1, c2 ]
    scores:
      a1:
        ImageLocality: 36
        NodeResourcesBalancedAllocation: 85
        NodeResourcesFit: 64
        TaintToleration: 300
      a2: { ImageLocality: 6, NodeResourcesBalancedAllocation: 79, NodeResourcesFit: 60, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 97, NodeResourcesFit: 81, TaintToleration: 300 }
      c1:
        ImageLocality: 37
        NodeResourcesBalancedAllocation: 89
        NodeResourcesFit: 47
        TaintToleration: 300
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 97, NodeResourcesFit: 74, TaintToleration: 300 }
    totals: { a1: 485, a2: 445, b1: 478, c1: 473, c2: 471 }
    node: a1
    message: null
    nominated: null

mixed-seed-1-case-01:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
                  resources:
                    - name: cpu
                      weight: 1
                    - name: memory
                      weight: 5
  expected:
    pod: default/incoming
    feasible: [ node-01, node-10 ]
    scores:
      node-01:
        ImageLocality: 100
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 21
        TaintToleration: 300
      node-10:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 2
        TaintToleration: 300
    totals: { node-01: 720, node-10: 401 }
    node: node-01
    message: null
    nominated: null

mixed-seed-1-case-02:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 88
  expected:
    pod: shop/incoming
    feasible: [ node-02, node-03, node-04, node-09, node-12, node-14 ]
    scores:
      node-02:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 69
        PodTopologySpread: 200
        TaintToleration: 0
      node-03:
        ImageLocality: 12
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 79
        PodTopologySpread: 28
        TaintToleration: 0
      node-04:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 73
        PodTopologySpread: 28
        TaintToleration: 300
      node-09:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 74
        NodeResourcesFit: 49
        PodTopologySpread: 28
        TaintToleration: 300
      node-12:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 91
        PodTopologySpread: 28
        TaintToleration: 300
      node-14:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 93
        PodTopologySpread: 200
        TaintToleration: 300
    totals: { node-02: 365, node-03: 409, node-04: 688, node-09: 651, node-12: 712, node-14: 688 }
    node: node-12
    message: null
    nominated: null

mixed-seed-1-case-05:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesBalancedAllocation
              args:
                resources:
                  - name: cpu
                    weight: 1
                  - name: memory
                    weight: 1
                  - name: ephemeral-storage
                    weight: 1
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 62
  expected:
    pod: shop/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/6 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s), 3 Insufficient cpu."
    victims: [ shop/api-11, shop/db-17 ]
    nominated: node-06

mixed-seed-1-case-10:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/8 nodes are available: 2 node(s) had untolerated taint(s), 6 Insufficient cpu. no new claims to deallocate, preemption: 0/8 nodes are available: 2 Preemption is not helpful for scheduling, 6 No preemption victims found for incoming pod."
    nominated: null

mixed-seed-1-case-12:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 2
                    - name: memory
                      weight: 2
                    - name: ephemeral-storage
                      weight: 3
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 2
                      - utilization: 45
                        score: 0
                      - utilization: 100
                        score: 6
            - name: NodeResourcesBalancedAllocation
              args:
                resources:
                  - name: cpu
                    weight: 1
                  - name: memory
                    weight: 1
                  - name: ephemeral-storage
                    weight: 1
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 45
  expected:
    pod: shop/incoming
    feasible: [ node-01, node-02, node-04, node-07, node-10 ]
    scores:
      node-01:
        ImageLocality: 5
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 91
        NodeResourcesFit: 17
        PodTopologySpread: 0
        TaintToleration: 300
      node-02:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 94
        NodeResourcesFit: 16
        PodTopologySpread: 0
        TaintToleration: 300
      node-04:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 19
        PodTopologySpread: 0
        TaintToleration: 300
      node-07:
        ImageLocality: 5
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 19
        PodTopologySpread: 200
        TaintToleration: 300
      node-10:
        ImageLocality: 5
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 94
        NodeResourcesFit: 18
        PodTopologySpread: 100
        TaintToleration: 0
    totals: { node-01: 413, node-02: 610, node-04: 415, node-07: 619, node-10: 217 }
    node: node-07
    message: null
    nominated: null

mixed-seed-1-case-16:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
                  resources:
                    - name: cpu
                      weight: 2
                    - name: memory
                      weight: 4
  expected:
    pod: default/incoming
    feasible:
      - node-02
      - node-03
      - node-04
      - node-05
      - node-06
      - node-07
      - node-08
      - node-09
      - node-11
      - node-12
    scores:
      node-02:
        ImageLocality: 7
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 23
        PodTopologySpread: 66
        TaintToleration: 300
      node-03:
        ImageLocality: 7
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 28
        PodTopologySpread: 32
        TaintToleration: 300
      node-04:
        ImageLocality: 48
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 20
        PodTopologySpread: 200
        TaintToleration: 300
      node-05:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 86
        NodeResourcesFit: 22
        PodTopologySpread: 32
        TaintToleration: 300
      node-06:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 3
        PodTopologySpread: 200
        TaintToleration: 0
      node-07:
        ImageLocality: 57
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 22
        PodTopologySpread: 66
        TaintToleration: 300
      node-08:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 21
        PodTopologySpread: 32
        TaintToleration: 300
      node-09:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 78
        NodeResourcesFit: 29
        PodTopologySpread: 32
        TaintToleration: 300
      node-11:
        ImageLocality: 57
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 17
        PodTopologySpread: 32
        TaintToleration: 300
      node-12:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 92
        NodeResourcesFit: 43
        PodTopologySpread: 66
        TaintToleration: 0
    totals:
      node-02: 489
      node-03: 466
      node-04: 667
      node-05: 440
      node-06: 299
      node-07: 538
      node-08: 449
      node-09: 439
      node-11: 501
      node-12: 201
    node: node-04
    message: null
    nominated: null

mixed-seed-1-case-17:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesBalancedAllocation
              args:
                resources:
                  - name: cpu
                    weight: 1
                  - name: memory
                    weight: 1
                  - name: ephemeral-storage
                    weight: 1
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 49
  expected:
    pod: default/incoming
    feasible: [ node-01, node-02, node-06, node-07, node-08 ]
    scores:
      node-01:
        ImageLocality: 32
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 85
        NodeResourcesFit: 74
        TaintToleration: 300
      node-02:
        ImageLocality: 0
        NodeAffinity: 88
        NodeResourcesBalancedAllocation: 84
        NodeResourcesFit: 62
        TaintToleration: 300
      node-06:
        ImageLocality: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 79
        NodeResourcesFit: 60
        TaintToleration: 300
      node-07:
        ImageLocality: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 69
        NodeResourcesFit: 36
        TaintToleration: 300
      node-08:
        ImageLocality: 0
        NodeAffinity: 88
        NodeResourcesBalancedAllocation: 77
        NodeResourcesFit: 57
        TaintToleration: 300
    totals: { node-01: 691, node-02: 534, node-06: 639, node-07: 605, node-08: 522 }
    node: node-01
    message: null
    nominated: null

mixed-seed-1-case-18:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            score:
              enabled:
                - name: NodeResourcesBalancedAllocation
                  weight: 6
                - name: InterPodAffinity
                  weight: 8
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 5
                    - name: memory
                      weight: 1
                    - name: example.com/gpu
                      weight: 4
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 3
                      - utilization: 47
                        score: 3
                      - utilization: 100
                        score: 10
  expected:
    pod: shop/incoming
    feasible: [ node-01, node-02, node-03, node-04, node-06, node-07, node-08, node-09 ]
    scores:
      node-01:
        ImageLocality: 64
        InterPodAffinity: 192
        NodeResourcesBalancedAllocation: 570
        NodeResourcesFit: 41
        TaintToleration: 300
      node-02:
        ImageLocality: 28
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 474
        NodeResourcesFit: 48
        TaintToleration: 300
      node-03:
        ImageLocality: 34
        InterPodAffinity: 688
        NodeResourcesBalancedAllocation: 588
        NodeResourcesFit: 30
        TaintToleration: 300
      node-04:
        ImageLocality: 64
        InterPodAffinity: 136
        NodeResourcesBalancedAllocation: 570
        NodeResourcesFit: 30
        TaintToleration: 0
      node-06:
        ImageLocality: 0
        InterPodAffinity: 120
        NodeResourcesBalancedAllocation: 522
        NodeResourcesFit: 58
        TaintToleration: 300
      node-07:
        ImageLocality: 0
        InterPodAffinity: 144
        NodeResourcesBalancedAllocation: 564
        NodeResourcesFit: 30
        TaintToleration: 300
      node-08:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 528
        NodeResourcesFit: 30
        TaintToleration: 300
      node-09:
        ImageLocality: 0
        InterPodAffinity: 800
        NodeResourcesBalancedAllocation: 564
        NodeResourcesFit: 53
        TaintToleration: 0
    totals:
      node-01: 1167
      node-02: 850
      node-03: 1640
      node-04: 800
      node-06: 1000
      node-07: 1038
      node-08: 858
      node-09: 1417
    node: node-03
    message: null
    nominated: null

mixed-seed-1-case-21:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible:
      - node-01
      - node-02
      - node-03
      - node-04
      - node-05
      - node-06
      - node-07
      - node-08
      - node-09
      - node-10
      - node-11
      - node-12
      - node-13
    scores:
      node-01:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeAffinity: 144
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 39
        PodTopologySpread: 66
        TaintToleration: 300
      node-02:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 86
        NodeResourcesFit: 79
        PodTopologySpread: 66
        TaintToleration: 300
      node-03:
        ImageLocality: 0
        InterPodAffinity: 82
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 89
        PodTopologySpread: 66
        TaintToleration: 0
      node-04:
        ImageLocality: 0
        InterPodAffinity: 196
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 80
        PodTopologySpread: 66
        TaintToleration: 300
      node-05:
        ImageLocality: 100
        InterPodAffinity: 196
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 77
        PodTopologySpread: 0
        TaintToleration: 300
      node-06:
        ImageLocality: 100
        InterPodAffinity: 82
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 89
        PodTopologySpread: 66
        TaintToleration: 300
      node-07:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 91
        NodeResourcesFit: 80
        PodTopologySpread: 0
        TaintToleration: 300
      node-08:
        ImageLocality: 100
        InterPodAffinity: 82
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 90
        PodTopologySpread: 200
        TaintToleration: 300
      node-09:
        ImageLocality: 100
        InterPodAffinity: 200
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 96
        PodTopologySpread: 66
        TaintToleration: 300
      node-10:
        ImageLocality: 100
        InterPodAffinity: 82
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 83
        NodeResourcesFit: 61
        PodTopologySpread: 200
        TaintToleration: 0
      node-11:
        ImageLocality: 0
        InterPodAffinity: 82
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 94
        NodeResourcesFit: 67
        PodTopologySpread: 200
        TaintToleration: 300
      node-12:
        ImageLocality: 0
        InterPodAffinity: 112
        NodeAffinity: 54
        NodeResourcesBalancedAllocation: 91
        NodeResourcesFit: 52
        PodTopologySpread: 0
        TaintToleration: 300
      node-13:
        ImageLocality: 0
        InterPodAffinity: 82
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 92
        NodeResourcesFit: 62
        PodTopologySpread: 200
        TaintToleration: 300
    totals:
      node-01: 839
      node-02: 931
      node-03: 532
      node-04: 939
      node-05: 968
      node-06: 932
      node-07: 671
      node-08: 1067
      node-09: 1060
      node-10: 726
      node-11: 943
      node-12: 609
      node-13: 936
    node: node-08
    message: null
    nominated: null

mixed-seed-1-case-23:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
                  resources:
                    - name: cpu
                      weight: 2
                    - name: memory
                      weight: 1
                    - name: example.com/gpu
                      weight: 1
  expected:
    pod: default/incoming
    feasible:
      - node-01
      - node-02
      - node-03
      - node-05
      - node-06
      - node-07
      - node-08
      - node-09
      - node-10
      - node-11
      - node-12
    scores:
      node-01:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 32
        PodTopologySpread: 80
        TaintToleration: 0
      node-02:
        ImageLocality: 0
        InterPodAffinity: 2
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 86
        NodeResourcesFit: 27
        PodTopologySpread: 40
        TaintToleration: 300
      node-03:
        ImageLocality: 5
        InterPodAffinity: 0
        NodeAffinity: 170
        NodeResourcesBalancedAllocation: 92
        NodeResourcesFit: 28
        PodTopologySpread: 80
        TaintToleration: 300
      node-05:
        ImageLocality: 0
        InterPodAffinity: 98
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 21
        PodTopologySpread: 80
        TaintToleration: 300
      node-06:
        ImageLocality: 5
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 14
        PodTopologySpread: 200
        TaintToleration: 300
      node-07:
        ImageLocality: 5
        InterPodAffinity: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 94
        NodeResourcesFit: 30
        PodTopologySpread: 40
        TaintToleration: 300
      node-08:
        ImageLocality: 0
        InterPodAffinity: 2
        NodeAffinity: 170
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 13
        PodTopologySpread: 80
        TaintToleration: 300
      node-09:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 17
        PodTopologySpread: 80
        TaintToleration: 300
      node-10:
        ImageLocality: 0
        InterPodAffinity: 100
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 38
        PodTopologySpread: 80
        TaintToleration: 300
      node-11:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 18
        PodTopologySpread: 140
        TaintToleration: 300
      node-12:
        ImageLocality: 0
        InterPodAffinity: 100
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 23
        PodTopologySpread: 80
        TaintToleration: 300
    totals:
      node-01: 610
      node-02: 655
      node-03: 675
      node-05: 595
      node-06: 812
      node-07: 469
      node-08: 660
      node-09: 490
      node-10: 815
      node-11: 745
      node-12: 799
    node: node-10
    message: null
    nominated: null

mixed-seed-1-case-26:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
                  resources:
                    - name: cpu
                      weight: 3
                    - name: memory
                      weight: 2
                    - name: example.com/gpu
                      weight: 3
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 73
  expected:
    pod: shop/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/9 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod topology spread constraints (missing required label), 2 node(s) had untolerated taint(s), 4 node(s) didn't match pod topology spread constraints. no new claims to deallocate, preemption: 0/9 nodes are available: 4 No preemption victims found for incoming pod, 5 Preemption is not helpful for scheduling."
    nominated: null

mixed-seed-1-case-27:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 12
  expected:
    pod: default/incoming
    feasible: [ node-03, node-07, node-08, node-09, node-10, node-14 ]
    scores:
      node-03:
        ImageLocality: 0
        InterPodAffinity: 66
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 89
        NodeResourcesFit: 88
        PodTopologySpread: 110
        TaintToleration: 0
      node-07:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeAffinity: 72
        NodeResourcesBalancedAllocation: 91
        NodeResourcesFit: 89
        PodTopologySpread: 200
        TaintToleration: 300
      node-08:
        ImageLocality: 0
        InterPodAffinity: 100
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 83
        PodTopologySpread: 88
        TaintToleration: 0
      node-09:
        ImageLocality: 5
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 87
        PodTopologySpread: 66
        TaintToleration: 300
      node-10:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 160
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 81
        PodTopologySpread: 110
        TaintToleration: 0
      node-14:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 72
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 60
        PodTopologySpread: 110
        TaintToleration: 0
    totals: { node-03: 553, node-07: 952, node-08: 561, node-09: 754, node-10: 447, node-14: 338 }
    node: node-07
    message: null
    nominated: null

mixed-seed-1-case-31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 4
                    - name: memory
                      weight: 5
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 7
                      - utilization: 31
                        score: 9
                      - utilization: 100
                        score: 4
  expected:
    pod: shop/incoming
    feasible: [ node-04 ]
    scores: {}
    totals: {}
    node: node-04
    message: null
    nominated: null

mixed-seed-1-case-32:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 3
                    - name: memory
                      weight: 1
                    - name: ephemeral-storage
                      weight: 1
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 4
                      - utilization: 80
                        score: 2
                      - utilization: 100
                        score: 4
  expected:
    pod: default/incoming
    feasible: [ node-01 ]
    scores: {}
    totals: {}
    node: node-01
    message: null
    nominated: null

mixed-seed-1-case-33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: shop/incoming
    feasible: [ node-01, node-03, node-06, node-07 ]
    scores:
      node-01:
        ImageLocality: 3
        InterPodAffinity: 200
        NodeAffinity: 54
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 83
        PodTopologySpread: 200
        TaintToleration: 300
      node-03:
        ImageLocality: 3
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 63
        PodTopologySpread: 200
        TaintToleration: 300
      node-06:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeAffinity: 54
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 95
        PodTopologySpread: 200
        TaintToleration: 300
      node-07:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeAffinity: 54
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 92
        PodTopologySpread: 142
        TaintToleration: 300
    totals: { node-01: 927, node-03: 863, node-06: 947, node-07: 885 }
    node: node-06
    message: null
    nominated: null

mixed-seed-1-case-34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 57
  expected:
    pod: shop/incoming
    feasible: [ node-01, node-02, node-06, node-08, node-09, node-10 ]
    scores:
      node-01:
        ImageLocality: 28
        InterPodAffinity: 200
        NodeAffinity: 124
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 40
        PodTopologySpread: 40
        TaintToleration: 300
      node-02:
        ImageLocality: 3
        InterPodAffinity: 78
        NodeAffinity: 74
        NodeResourcesBalancedAllocation: 84
        NodeResourcesFit: 50
        PodTopologySpread: 80
        TaintToleration: 300
      node-06:
        ImageLocality: 0
        InterPodAffinity: 78
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 95
        PodTopologySpread: 200
        TaintToleration: 300
      node-08:
        ImageLocality: 28
        InterPodAffinity: 78
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 87
        PodTopologySpread: 80
        TaintToleration: 300
      node-09:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 68
        PodTopologySpread: 40
        TaintToleration: 300
      node-10:
        ImageLocality: 0
        InterPodAffinity: 116
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 68
        PodTopologySpread: 80
        TaintToleration: 300
    totals: { node-01: 825, node-02: 669, node-06: 970, node-08: 869, node-09: 703, node-10: 860 }
    node: node-06
    message: null
    nominated: null

mixed-seed-1-case-35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            score:
              enabled:
                - name: NodeResourcesFit
                  weight: 4
                - name: PodTopologySpread
                  weight: 2
  expected:
    pod: shop/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/7 nodes are available: 1 node(s) were unschedulable, 6 Insufficient cpu."
    victims: [ shop/api-0, shop/api-7 ]
    nominated: node-01

mixed-seed-1-case-36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 67
  expected:
    pod: default/incoming
    feasible: [ node-01, node-02, node-03, node-05, node-08 ]
    scores:
      node-01:
        ImageLocality: 4
        InterPodAffinity: 200
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 47
        PodTopologySpread: 84
        TaintToleration: 300
      node-02:
        ImageLocality: 4
        InterPodAffinity: 96
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 75
        NodeResourcesFit: 22
        PodTopologySpread: 142
        TaintToleration: 300
      node-03:
        ImageLocality: 0
        InterPodAffinity: 96
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 76
        NodeResourcesFit: 29
        PodTopologySpread: 200
        TaintToleration: 300
      node-05:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 86
        NodeResourcesBalancedAllocation: 92
        NodeResourcesFit: 42
        PodTopologySpread: 142
        TaintToleration: 300
      node-08:
        ImageLocality: 0
        InterPodAffinity: 96
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 51
        PodTopologySpread: 200
        TaintToleration: 0
    totals: { node-01: 932, node-02: 839, node-03: 901, node-05: 662, node-08: 637 }
    node: node-01
    message: null
    nominated: null

mixed-seed-1-case-37:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: LeastAllocated
                  resources:
                    - name: cpu
                      weight: 4
                    - name: memory
                      weight: 5
  expected:
    pod: default/incoming
    feasible: [ node-01, node-04 ]
    scores:
      node-01:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 80
        TaintToleration: 300
      node-04:
        ImageLocality: 10
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 91
        NodeResourcesFit: 80
        TaintToleration: 300
    totals: { node-01: 679, node-04: 481 }
    node: node-01
    message: null
    nominated: null

mixed-seed-1-case-40:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            score:
              enabled:
                - name: NodeResourcesFit
                  weight: 2
                - name: PodTopologySpread
                  weight: 1
          pluginConfig:
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 8
  expected:
    pod: shop/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/7 nodes are available: 1 Too many pods, 1 node(s) were unschedulable, 6 Insufficient cpu. no new claims to deallocate, preemption: 0/7 nodes are available: 3 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling."
    nominated: null

mixed-seed-1-case-42:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            score:
              enabled:
                - name: NodeResourcesBalancedAllocation
                  weight: 5
                - name: InterPodAffinity
                  weight: 4
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 2
                    - name: memory
                      weight: 4
                    - name: ephemeral-storage
                      weight: 1
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 4
                      - utilization: 22
                        score: 2
                      - utilization: 100
                        score: 10
  expected:
    pod: default/incoming
    feasible: [ node-03 ]
    scores: {}
    totals: {}
    node: node-03
    message: null
    nominated: null

mixed-seed-1-case-43:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 26
  expected:
    pod: default/incoming
    feasible: [ node-03, node-04, node-05, node-08 ]
    scores:
      node-03:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 72
        NodeResourcesFit: 31
        PodTopologySpread: 184
        TaintToleration: 300
      node-04:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 89
        NodeResourcesFit: 75
        PodTopologySpread: 152
        TaintToleration: 0
      node-05:
        ImageLocality: 49
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 48
        PodTopologySpread: 184
        TaintToleration: 300
      node-08:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 78
        PodTopologySpread: 200
        TaintToleration: 300
    totals: { node-03: 587, node-04: 316, node-05: 678, node-08: 671 }
    node: node-05
    message: null
    nominated: null

mixed-seed-1-case-44:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 5
                    - name: memory
                      weight: 3
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 10
                      - utilization: 43
                        score: 0
                      - utilization: 100
                        score: 5
  expected:
    pod: shop/incoming
    feasible: [ node-01, node-02, node-05 ]
    scores:
      node-01:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 28
        PodTopologySpread: 200
        TaintToleration: 300
      node-02:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 30
        PodTopologySpread: 180
        TaintToleration: 300
      node-05:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeAffinity: 122
        NodeResourcesBalancedAllocation: 85
        NodeResourcesFit: 17
        PodTopologySpread: 200
        TaintToleration: 300
    totals: { node-01: 824, node-02: 609, node-05: 724 }
    node: node-01
    message: null
    nominated: null

mixed-seed-1-case-45:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            score:
              enabled:
                - name: NodeResourcesBalancedAllocation
                  weight: 9
                - name: NodeAffinity
                  weight: 6
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
                  resources:
                    - name: cpu
                      weight: 2
                    - name: memory
                      weight: 4
                    - name: example.com/gpu
                      weight: 5
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 98
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/8 nodes are available: 2 node(s) had untolerated taint(s), 6 Insufficient cpu."
    victims: [ data/db-27, default/db-11 ]
    nominated: node-04

mixed-seed-1-case-47:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 1
                    - name: memory
                      weight: 2
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 4
                      - utilization: 24
                        score: 1
                      - utilization: 100
                        score: 5
  expected:
    pod: default/incoming
    feasible: [ node-01, node-02, node-03, node-04, node-05, node-06, node-07, node-08 ]
    scores:
      node-01:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 23
        PodTopologySpread: 114
        TaintToleration: 300
      node-02:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 89
        NodeResourcesFit: 16
        PodTopologySpread: 156
        TaintToleration: 300
      node-03:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 21
        PodTopologySpread: 156
        TaintToleration: 300
      node-04:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 83
        NodeResourcesFit: 21
        PodTopologySpread: 114
        TaintToleration: 300
      node-05:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 76
        NodeResourcesFit: 20
        PodTopologySpread: 156
        TaintToleration: 300
      node-06:
        ImageLocality: 8
        NodeResourcesBalancedAllocation: 92
        NodeResourcesFit: 38
        PodTopologySpread: 84
        TaintToleration: 0
      node-07:
        ImageLocality: 8
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 22
        PodTopologySpread: 156
        TaintToleration: 300
      node-08:
        ImageLocality: 8
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 39
        PodTopologySpread: 200
        TaintToleration: 300
    totals:
      node-01: 527
      node-02: 561
      node-03: 573
      node-04: 518
      node-05: 552
      node-06: 222
      node-07: 584
      node-08: 646
    node: node-08
    message: null
    nominated: null

mixed-seed-1-case-49:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            score:
              enabled:
                - name: ImageLocality
                  weight: 2
                - name: InterPodAffinity
                  weight: 8
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: RequestedToCapacityRatio
                  resources:
                    - name: cpu
                      weight: 1
                    - name: memory
                      weight: 4
                    - name: example.com/gpu
                      weight: 1
                    - name: ephemeral-storage
                      weight: 1
                  requestedToCapacityRatio:
                    shape:
                      - utilization: 0
                        score: 2
                      - utilization: 73
                        score: 8
                      - utilization: 100
                        score: 9
  expected:
    pod: shop/incoming
    feasible: [ node-05 ]
    scores: {}
    totals: {}
    node: node-05
    message: null
    nominated: null

mixed-seed-1-case-50:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: LeastAllocated
                  resources:
                    - name: cpu
                      weight: 2
                    - name: memory
                      weight: 1
            - name: NodeResourcesBalancedAllocation
              args:
                resources:
                  - name: cpu
                    weight: 1
                  - name: memory
                    weight: 1
                  - name: example.com/gpu
                    weight: 1
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/7 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 2 node(s) didn't match Pod's node affinity/selector, 4 Insufficient cpu. no new claims to deallocate, preemption: 0/7 nodes are available: 2 Preemption is not helpful for scheduling, 5 No preemption victims found for incoming pod."
    nominated: null

node-affinity-added-by-profile:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeAffinity
              args:
                addedAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    nodeSelectorTerms:
                      - matchExpressions:
                          - key: disk
                            operator: In
                            values:
                              - ssd
                              - nvme
                  preferredDuringSchedulingIgnoredDuringExecution:
                    - weight: 40
                      preference:
                        matchExpressions:
                          - key: topology.kubernetes.io/zone
                            operator: In
                            values:
                              - zone-c
  expected:
    pod: default/incoming
    feasible: [ a1, b1, c1, c2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeAffinity: 76
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 62
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeAffinity: 76
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 77
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 88
        NodeResourcesFit: 46
        TaintToleration: 300
      c2:
        ImageLocality: 0
        NodeAffinity: 122
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 73
        TaintToleration: 300
    totals: { a1: 525, b1: 551, c1: 634, c2: 594 }
    node: c1
    message: null
    nominated: null

node-affinity-added-by-profile-unschedulable:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: NodeAffinity
              args:
                addedAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    nodeSelectorTerms:
                      - matchExpressions:
                          - key: disk
                            operator: In
                            values:
                              - ssd
                              - nvme
                  preferredDuringSchedulingIgnoredDuringExecution:
                    - weight: 40
                      preference:
                        matchExpressions:
                          - key: topology.kubernetes.io/zone
                            operator: In
                            values:
                              - zone-c
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/6 nodes are available: 2 node(s) didn't match scheduler-enforced node affinity, 4 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
    nominated: null

node-affinity-alternative-and-empty-terms:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
    totals: { a2: 437, b1: 475 }
    node: b1
    message: null
    nominated: null

node-affinity-exists-and-does-not-exist:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, b1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 449, b1: 475, c2: 472 }
    node: b1
    message: null
    nominated: null

node-affinity-gt-and-lt:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
    totals: { a2: 437, b2: 439 }
    node: b2
    message: null
    nominated: null

node-affinity-match-fields:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, c1 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
    totals: { a2: 437, c1: 434 }
    node: a2
    message: null
    nominated: null

node-affinity-match-fields-node-full:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/6 nodes are available: 1 Insufficient cpu, 5 node(s) didn't satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/6 nodes are available: 6 Preemption is not helpful for scheduling."
    nominated: null

node-affinity-preferred:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 62
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeAffinity: 26
        NodeResourcesBalancedAllocation: 78
        NodeResourcesFit: 59
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeAffinity: 82
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 77
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeAffinity: 82
        NodeResourcesBalancedAllocation: 78
        NodeResourcesFit: 61
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeAffinity: 144
        NodeResourcesBalancedAllocation: 88
        NodeResourcesFit: 46
        TaintToleration: 300
      c2:
        ImageLocality: 0
        NodeAffinity: 200
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 73
        TaintToleration: 300
    totals: { a1: 649, a2: 463, b1: 557, b2: 521, c1: 578, c2: 672 }
    node: c2
    message: null
    nominated: null

node-affinity-selector-with-in-and-not-in:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ c1, c2 ]
    scores:
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { c1: 434, c2: 472 }
    node: c2
    message: null
    nominated: null

nominated-node-tried-first:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1 ]
    scores: {}
    totals: {}
    node: a1
    message: null
    nominated: null

pod-affinity-first-pod-of-self-affine-group:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
    totals: { a1: 449, a2: 437, b1: 475, b2: 439, c1: 434 }
    node: b1
    message: null
    nominated: null

pod-affinity-hard-weight-raised:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: InterPodAffinity
              args:
                hardPodAffinityWeight: 40
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2, c1, c2 ]
    scores:
      a2:
        ImageLocality: 0
        InterPodAffinity: 18
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
      b1:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 81
        TaintToleration: 300
      b2:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 97
        TaintToleration: 300
      c1:
        ImageLocality: 0
        InterPodAffinity: 40
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 92
        TaintToleration: 300
      c2:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a2: 511, b1: 680, b2: 696, c1: 527, c2: 492 }
    node: b2
    message: null
    nominated: null

pod-affinity-ignore-preferred-terms-of-existing-pods:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: InterPodAffinity
              args:
                ignorePreferredTermsOfExistingPods: true
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2, c1, c2 ]
    scores:
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 92, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 93, TaintToleration: 300 }
    totals: { a2: 493, b1: 480, b2: 496, c1: 487, c2: 492 }
    node: b2
    message: null
    nominated: null

pod-affinity-namespace-list-and-selector:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, c1 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 91, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 92, TaintToleration: 300 }
    totals: { a2: 490, b1: 480, c1: 487 }
    node: a2
    message: null
    nominated: null

pod-affinity-one-pod-must-match-every-term:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
    totals: { b1: 480, b2: 496 }
    node: b2
    message: null
    nominated: null

pod-affinity-preferred:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 82
        NodeResourcesFit: 54
        TaintToleration: 300
      a2:
        ImageLocality: 0
        InterPodAffinity: 122
        NodeResourcesBalancedAllocation: 78
        NodeResourcesFit: 56
        TaintToleration: 300
      b1:
        ImageLocality: 0
        InterPodAffinity: 154
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 73
        TaintToleration: 300
      b2:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 77
        NodeResourcesFit: 59
        TaintToleration: 300
      c1:
        ImageLocality: 0
        InterPodAffinity: 32
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 44
        TaintToleration: 300
      c2:
        ImageLocality: 0
        InterPodAffinity: 108
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 71
        TaintToleration: 300
    totals: { a1: 636, a2: 556, b1: 626, b2: 436, c1: 466, c2: 577 }
    node: a1
    message: null
    nominated: null

pod-affinity-symmetric-from-existing-pods:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2, c1, c2 ]
    scores:
      a2:
        ImageLocality: 0
        InterPodAffinity: 88
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
      b1:
        ImageLocality: 0
        InterPodAffinity: 110
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 81
        TaintToleration: 300
      b2:
        ImageLocality: 0
        InterPodAffinity: 110
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 97
        TaintToleration: 300
      c1:
        ImageLocality: 0
        InterPodAffinity: 200
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 92
        TaintToleration: 300
      c2:
        ImageLocality: 0
        InterPodAffinity: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a2: 581, b1: 590, b2: 606, c1: 687, c2: 492 }
    node: c1
    message: null
    nominated: null

pod-anti-affinity-required:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, c1, c2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 71, TaintToleration: 300 }
    totals: { b1: 475, c1: 434, c2: 469 }
    node: b1
    message: null
    nominated: null

ports-specific-address:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b2, c1, c2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 91, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 96, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 92, TaintToleration: 300 }
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 95
        TaintToleration: 300
    totals: { a2: 490, b2: 494, c1: 487, c2: 495 }
    node: c2
    message: null
    nominated: null

ports-wildcard-address-through-host-network:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, c1, c2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 91, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 92, TaintToleration: 300 }
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 95
        TaintToleration: 300
    totals: { a2: 490, c1: 487, c2: 495 }
    node: c2
    message: null
    nominated: null

preemption-avoids-disruption-budget:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu."
    victims: [ default/b2-medium-0 ]
    nominated: b2

preemption-cannot-free-enough:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/5 nodes are available: 1 node(s) had untolerated taint(s), 4 Insufficient cpu. no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 2 Insufficient cpu, 2 Preemption is not helpful for scheduling."
    victims: []
    nominated: null

preemption-for-anti-affinity-and-port:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 1 node(s) had untolerated taint(s), 2 node(s) didn't match pod anti-affinity rules."
    victims: [ default/a2-low-0, default/listener ]
    nominated: a2

preemption-latest-start-time-decides:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu."
    victims: [ default/b1-low-0 ]
    nominated: b1

preemption-lowest-top-priority-beats-fewest-victims:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu."
    victims: [ default/b2-low-1, default/b2-low-2, default/b2-low-3 ]
    nominated: b2

preemption-minimal-victims:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu."
    victims: [ default/a2-low-2, default/a2-scavenger-1 ]
    nominated: a2

preemption-plugin-disabled:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            postFilter:
              disabled:
                - name: DefaultPreemption
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu. no new claims to deallocate"
    victims: []
    nominated: null

preemption-policy-never:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu. no new claims to deallocate, preemption: not eligible due to preemptionPolicy=Never."
    victims: []
    nominated: null

preemption-priority-sum-favours-fewer-victims:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu."
    victims: [ default/b1-low-0, default/b1-low-1 ]
    nominated: b1

preemption-violates-budget-when-it-must:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 4 Insufficient cpu."
    victims: [ default/a1-medium-0, default/a1-medium-1 ]
    nominated: a1

profiles-all-scores-disabled-but-one:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            score:
              disabled:
                - name: "*"
              enabled:
                - name: NodeResourcesFit
                  weight: 2
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { NodeResourcesFit: 124 }
      a2: { NodeResourcesFit: 118 }
      b1: { NodeResourcesFit: 154 }
      b2: { NodeResourcesFit: 122 }
      c1: { NodeResourcesFit: 92 }
      c2: { NodeResourcesFit: 146 }
    totals: { a1: 124, a2: 118, b1: 154, b2: 122, c1: 92, c2: 146 }
    node: b1
    message: null
    nominated: null

profiles-second-profile-chosen:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
        - schedulerName: packer
          plugins:
            score:
              enabled:
                - name: NodeResourcesFit
                  weight: 5
                - name: NodeAffinity
                  weight: 1
              disabled:
                - name: NodeResourcesBalancedAllocation
          pluginConfig:
            - name: NodeResourcesFit
              args:
                scoringStrategy:
                  type: MostAllocated
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeAffinity: 100, NodeResourcesFit: 185, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeAffinity: 76, NodeResourcesFit: 200, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeAffinity: 0, NodeResourcesFit: 105, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeAffinity: 0, NodeResourcesFit: 190, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeAffinity: 23, NodeResourcesFit: 260, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeAffinity: 23, NodeResourcesFit: 130, TaintToleration: 300 }
    totals: { a1: 585, a2: 576, b1: 405, b2: 490, c1: 583, c2: 453 }
    node: a1
    message: null
    nominated: null

profiles-taint-filter-disabled:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            filter:
              disabled:
                - name: TaintToleration
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 0 }
    totals: { a1: 449, a2: 437, b1: 475, b2: 439, c1: 434, c2: 172 }
    node: b1
    message: null
    nominated: null

scheduling-gates:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: Scheduling is blocked due to non-empty scheduling gates
    nominated: null

spread-hard-missing-key:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 90, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 94, TaintToleration: 300 }
    totals: { a1: 486, c1: 490 }
    node: c1
    message: null
    nominated: null

spread-hard-pod-outside-own-selector:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2, c1, c2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 94, TaintToleration: 300 }
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 95
        TaintToleration: 300
    totals: { b1: 480, b2: 496, c1: 490, c2: 495 }
    node: b2
    message: null
    nominated: null

spread-hard-zone:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2, c1, c2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 95, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 92, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 93, TaintToleration: 300 }
    totals: { b1: 480, b2: 493, c1: 487, c2: 492 }
    node: b2
    message: null
    nominated: null

spread-hard-zone-and-host:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b2, c1, c2 ]
    scores:
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 92, TaintToleration: 300 }
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 95
        TaintToleration: 300
    totals: { b2: 496, c1: 487, c2: 495 }
    node: b2
    message: null
    nominated: null

spread-list-defaulting-through-stateful-set:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          pluginConfig:
            - name: PodTopologySpread
              args:
                defaultingType: List
                defaultConstraints:
                  - topologyKey: topology.kubernetes.io/zone
                    maxSkew: 2
                    whenUnsatisfiable: DoNotSchedule
                  - topologyKey: kubernetes.io/hostname
                    maxSkew: 1
                    whenUnsatisfiable: ScheduleAnyway
  expected:
    pod: default/incoming
    feasible: [ b1, b2, c1, c2 ]
    scores:
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 81
        PodTopologySpread: 0
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 97
        PodTopologySpread: 200
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 94
        PodTopologySpread: 200
        TaintToleration: 300
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 95
        PodTopologySpread: 0
        TaintToleration: 300
    totals: { b1: 480, b2: 696, c1: 690, c2: 495 }
    node: b2
    message: null
    nominated: null

spread-match-label-keys:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 92, NodeResourcesFit: 82, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 91, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
    totals: { a1: 474, a2: 490, b1: 480, b2: 496 }
    node: b2
    message: null
    nominated: null

spread-min-domains:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2, c1, c2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 92, TaintToleration: 300 }
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 95
        TaintToleration: 300
    totals: { b1: 480, b2: 496, c1: 487, c2: 495 }
    node: b2
    message: null
    nominated: null

spread-min-domains-unschedulable:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/7 nodes are available: 1 node(s) didn't match pod topology spread constraints (missing required label), 6 node(s) didn't match pod topology spread constraints. no new claims to deallocate, preemption: 0/7 nodes are available: 1 Preemption is not helpful for scheduling, 6 No preemption victims found for incoming pod."
    nominated: null

spread-node-affinity-policy-honor:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 94, NodeResourcesFit: 86, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 91, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
    totals: { a1: 480, a2: 490, b1: 480, b2: 496 }
    node: b2
    message: null
    nominated: null

spread-node-affinity-policy-ignore:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
    totals: { b1: 480, b2: 496 }
    node: b2
    message: null
    nominated: null

spread-node-taints-policy-honor:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 94, NodeResourcesFit: 86, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 91, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
    totals: { a1: 480, a2: 490, b1: 480, b2: 496 }
    node: b2
    message: null
    nominated: null

spread-node-taints-policy-ignore:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
    totals: { b1: 480, b2: 496 }
    node: b2
    message: null
    nominated: null

spread-soft-missing-key:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 94
        NodeResourcesFit: 86
        PodTopologySpread: 124
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 88
        PodTopologySpread: 0
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 97
        NodeResourcesFit: 76
        PodTopologySpread: 0
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 96
        PodTopologySpread: 24
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 94
        PodTopologySpread: 200
        TaintToleration: 300
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 92
        PodTopologySpread: 0
        TaintToleration: 300
    totals: { a1: 604, a2: 486, b1: 473, b2: 518, c1: 690, c2: 490 }
    node: c1
    message: null
    nominated: null

spread-soft-zone-and-host:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 80
        NodeResourcesFit: 50
        PodTopologySpread: 42
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 78
        NodeResourcesFit: 56
        PodTopologySpread: 100
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 67
        PodTopologySpread: 128
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 78
        NodeResourcesFit: 61
        PodTopologySpread: 184
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 90
        NodeResourcesFit: 44
        PodTopologySpread: 170
        TaintToleration: 300
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 73
        PodTopologySpread: 200
        TaintToleration: 300
    totals: { a1: 472, a2: 534, b1: 593, b2: 623, c1: 604, c2: 672 }
    node: c2
    message: null
    nominated: null

spread-system-default-through-replica-set:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 92
        NodeResourcesFit: 82
        PodTopologySpread: 80
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 91
        PodTopologySpread: 106
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 86
        PodTopologySpread: 172
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 96
        PodTopologySpread: 146
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 92
        PodTopologySpread: 200
        TaintToleration: 300
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 92
        PodTopologySpread: 200
        TaintToleration: 300
    totals: { a1: 554, a2: 596, b1: 657, b2: 640, c1: 687, c2: 690 }
    node: c2
    message: null
    nominated: null

spread-system-default-through-service:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 92
        NodeResourcesFit: 82
        PodTopologySpread: 94
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 91
        PodTopologySpread: 200
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 71
        PodTopologySpread: 42
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 96
        PodTopologySpread: 84
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 94
        PodTopologySpread: 156
        TaintToleration: 300
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 93
        PodTopologySpread: 178
        TaintToleration: 300
    totals: { a1: 568, a2: 690, b1: 509, b2: 578, c1: 646, c2: 670 }
    node: a2
    message: null
    nominated: null

taints-prefer-no-schedule:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 201 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 102 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 0 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 102 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 350, a2: 239, b1: 175, b2: 439, c1: 236, c2: 472 }
    node: c2
    message: null
    nominated: null

taints-tolerate-everything:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 449, a2: 437, b1: 475, b2: 439, c1: 434, c2: 472 }
    node: b1
    message: null
    nominated: null

taints-value-and-effect-matching:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, b2, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 0 }
    totals: { a1: 449, b2: 439, c2: 172 }
    node: a1
    message: null
    nominated: null

unschedulable-counts-sorted-as-text:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/14 nodes are available: 11 Insufficient example.com/gpu, 12 Insufficient cpu, 2 Insufficient memory. no new claims to deallocate, preemption: 0/14 nodes are available: 14 Preemption is not helpful for scheduling."
    nominated: null

unschedulable-volume-reasons:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/4 nodes are available: 1 node(s) did not have enough free storage, 1 node(s) exceed max volume count, 2 node(s) didn't find available persistent volumes to bind, 2 node(s) didn't match PersistentVolume's node affinity. no new claims to deallocate, preemption: 0/4 nodes are available: 1 No preemption victims found for incoming pod, 3 Preemption is not helpful for scheduling."
    nominated: null

volume-bound-local-node-full:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/6 nodes are available: 1 Insufficient cpu, 5 node(s) didn't match PersistentVolume's node affinity. no new claims to deallocate, preemption: 0/6 nodes are available: 1 No preemption victims found for incoming pod, 5 Preemption is not helpful for scheduling."
    nominated: null

volume-bound-node-affinity:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, c1, c2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a2: 437, c1: 434, c2: 472 }
    node: c2
    message: null
    nominated: null

volume-csi-attach-limits:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a2, b1, b2, c2 ]
    scores:
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 88, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 81, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 96, TaintToleration: 300 }
      c2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 95
        TaintToleration: 300
    totals: { a2: 486, b1: 480, b2: 494, c2: 495 }
    node: c2
    message: null
    nominated: null

volume-csi-attach-limits-leftover-attachment:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 82, TaintToleration: 300 }
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
    totals: { b1: 480, b2: 487 }
    node: b2
    message: null
    nominated: null

volume-csi-storage-capacity:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
    totals: { a1: 449, a2: 437, c1: 434 }
    node: a1
    message: null
    nominated: null

volume-first-consumer-allowed-topologies:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ b1, b2, c1 ]
    scores:
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
    totals: { b1: 475, b2: 439, c1: 434 }
    node: b1
    message: null
    nominated: null

volume-first-consumer-existing-volumes:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, b2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
    totals: { a1: 449, b2: 439 }
    node: a1
    message: null
    nominated: null

volume-first-consumer-two-claims:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 90, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 94, TaintToleration: 300 }
    totals: { a1: 486, c1: 490 }
    node: c1
    message: null
    nominated: null

volume-missing-claim:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: '0/6 nodes are available: persistentvolumeclaim "data" not found. not found'
    nominated: null

volume-read-write-once-pod-holder-finished:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2, c1, c2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 62, TaintToleration: 300 }
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 59, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 77, TaintToleration: 300 }
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 78, NodeResourcesFit: 61, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 88, NodeResourcesFit: 46, TaintToleration: 300 }
      c2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a1: 449, a2: 437, b1: 475, b2: 439, c1: 434, c2: 472 }
    node: b1
    message: null
    nominated: null

volume-read-write-once-pod-in-use:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/6 nodes are available: 6 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod. no new claims to deallocate, preemption: 0/6 nodes are available: 6 No preemption victims found for incoming pod."
    nominated: null

volume-unbound-immediate-claim:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
    nominated: null
