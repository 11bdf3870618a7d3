anti-affinity-same-node:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingInterPodAntiAffinity
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingInterPodAntiAffinity
  expected:
    now: 2026-12-25T12:07:39Z
    count: 4
    always: [ shop/avoids-cache, shop/db-movable, shop/web-1, shop/web-2 ]
    sometimes: []
    plugins:
      shop/avoids-cache: RemovePodsViolatingInterPodAntiAffinity
      shop/db-movable: RemovePodsViolatingInterPodAntiAffinity
      shop/web-1: RemovePodsViolatingInterPodAntiAffinity
      shop/web-2: RemovePodsViolatingInterPodAntiAffinity

anti-affinity-selector-hides-other-pod:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingInterPodAntiAffinity
              args:
                labelSelector:
                  matchLabels:
                    tier: web
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingInterPodAntiAffinity
  expected:
    now: 2026-12-25T12:07:45Z
    count: 1
    always: [ shop/avoids-front ]
    sometimes: []
    plugins: { shop/avoids-front: RemovePodsViolatingInterPodAntiAffinity }

anti-affinity-zone-either-pod:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingInterPodAntiAffinity
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingInterPodAntiAffinity
  expected:
    now: 2026-12-25T12:07:41Z
    count: 1
    always: []
    sometimes: [ shop/web-1, shop/web-2 ]
    plugins:
      shop/web-1: RemovePodsViolatingInterPodAntiAffinity
      shop/web-2: RemovePodsViolatingInterPodAntiAffinity

duplicates-already-even:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected: { now: 2026-12-25T12:07:50Z, count: 0, always: [], sometimes: [], plugins: {} }

duplicates-feasible-nodes:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    now: 2026-12-25T12:07:54Z
    count: 3
    always: []
    sometimes: [ shop/tolerant-1, shop/tolerant-2, shop/tolerant-3, shop/web-1, shop/web-2, shop/web-3 ]
    plugins:
      shop/tolerant-1: RemoveDuplicates
      shop/tolerant-2: RemoveDuplicates
      shop/tolerant-3: RemoveDuplicates
      shop/web-1: RemoveDuplicates
      shop/web-2: RemoveDuplicates
      shop/web-3: RemoveDuplicates
    note: Target nodes are judged by taints and node selection only; a cordoned or full node still counts.

evictor-annotated-pod-already-terminating:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:10:18Z
    count: 2
    always: [ kube-system/mirror-annotated, shop/terminating-annotated ]
    sometimes: []
    plugins: { kube-system/mirror-annotated: PodLifeTime, shop/terminating-annotated: PodLifeTime }
    note: The evict annotation also overrides the mirror-pod and terminating checks.

evictor-critical-allowed-drops-threshold:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  value: 100
                podProtections:
                  defaultDisabled:
                    - SystemCriticalPods
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:48Z
    count: 6
    always: [ kube-system/critical, shop/above, shop/equal, shop/just-below, shop/negative, shop/zero ]
    sometimes: []
    plugins:
      kube-system/critical: PodLifeTime
      shop/above: PodLifeTime
      shop/equal: PodLifeTime
      shop/just-below: PodLifeTime
      shop/negative: PodLifeTime
      shop/zero: PodLifeTime
    note: Switching off the SystemCriticalPods protection also switches off priorityThreshold.

evictor-daemon-sets-and-failed-bare-allowed:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  defaultDisabled:
                    - DaemonSetPods
                    - FailedBarePods
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:35Z
    count: 7
    always:
      - kube-system/ordinary
      - shop/bare-failed
      - shop/daemon
      - shop/owned-by-config-map
      - shop/plain
      - shop/with-claim
      - shop/with-pvc
    sometimes: []
    plugins:
      kube-system/ordinary: PodLifeTime
      shop/bare-failed: PodLifeTime
      shop/daemon: PodLifeTime
      shop/owned-by-config-map: PodLifeTime
      shop/plain: PodLifeTime
      shop/with-claim: PodLifeTime
      shop/with-pvc: PodLifeTime

evictor-default-protections:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:31Z
    count: 5
    always: [ kube-system/ordinary, shop/owned-by-config-map, shop/plain, shop/with-claim, shop/with-pvc ]
    sometimes: []
    plugins:
      kube-system/ordinary: PodLifeTime
      shop/owned-by-config-map: PodLifeTime
      shop/plain: PodLifeTime
      shop/with-claim: PodLifeTime
      shop/with-pvc: PodLifeTime

evictor-deprecated-flags:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                evictLocalStoragePods: true
                evictDaemonSetPods: true
                evictSystemCriticalPods: true
                evictFailedBarePods: true
                ignorePvcPods: true
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:39Z
    count: 9
    always:
      - kube-system/critical
      - kube-system/ordinary
      - shop/bare-failed
      - shop/daemon
      - shop/empty-dir
      - shop/host-path
      - shop/owned-by-config-map
      - shop/plain
      - shop/with-claim
    sometimes: []
    plugins:
      kube-system/critical: PodLifeTime
      kube-system/ordinary: PodLifeTime
      shop/bare-failed: PodLifeTime
      shop/daemon: PodLifeTime
      shop/empty-dir: PodLifeTime
      shop/host-path: PodLifeTime
      shop/owned-by-config-map: PodLifeTime
      shop/plain: PodLifeTime
      shop/with-claim: PodLifeTime

evictor-evict-annotation:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                labelSelector:
                  matchLabels:
                    tier: web
                minReplicas: 3
                noEvictionPolicy: Mandatory
                nodeFit: true
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:50Z
    count: 5
    always: [ kube-system/critical, shop/bare, shop/both-annotations, shop/daemon, shop/value-false ]
    sometimes: []
    plugins:
      kube-system/critical: PodLifeTime
      shop/bare: PodLifeTime
      shop/both-annotations: PodLifeTime
      shop/daemon: PodLifeTime
      shop/value-false: PodLifeTime

evictor-label-and-namespace-selectors:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                labelSelector:
                  matchExpressions:
                    - key: tier
                      operator: NotIn
                      values:
                        - db
                namespaceLabelSelector:
                  matchExpressions:
                    - key: env
                      operator: In
                      values:
                        - dev
                        - staging
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:57Z
    count: 2
    always: [ batch/web, search/unlabelled ]
    sometimes: []
    plugins: { batch/web: PodLifeTime, search/unlabelled: PodLifeTime }

evictor-min-pod-age:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                minPodAge: 2h
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:56Z
    count: 1
    always: [ shop/started-long-ago ]
    sometimes: []
    plugins: { shop/started-long-ago: PodLifeTime }

evictor-node-fit:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
                namespaces:
                  include:
                    - shop
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:59Z
    count: 3
    always: [ shop/also-fits-exactly, shop/big-but-tolerates, shop/fits-exactly ]
    sometimes: []
    plugins:
      shop/also-fits-exactly: PodLifeTime
      shop/big-but-tolerates: PodLifeTime
      shop/fits-exactly: PodLifeTime

evictor-node-fit-anti-affinity:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
            - name: RemovePodsViolatingNodeTaints
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:05:01Z
    count: 2
    always: [ shop/avoids-db-zone, shop/disliked ]
    sometimes: []
    plugins:
      shop/avoids-db-zone: RemovePodsViolatingNodeTaints
      shop/disliked: RemovePodsViolatingNodeTaints
    note: nodeFit looks only at the anti-affinity of the moving pod, and only against pods on the candidate node itself.

evictor-prefer-no-eviction-default:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:51Z
    count: 3
    always: [ shop/plain, shop/prefers-no-eviction, shop/value-false ]
    sometimes: []
    plugins:
      shop/plain: PodLifeTime
      shop/prefers-no-eviction: PodLifeTime
      shop/value-false: PodLifeTime

evictor-priority-threshold-name:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  name: business-critical
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:46Z
    count: 3
    always: [ shop/just-below, shop/negative, shop/zero ]
    sometimes: []
    plugins: { shop/just-below: PodLifeTime, shop/negative: PodLifeTime, shop/zero: PodLifeTime }

evictor-priority-threshold-value:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  value: 9999
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:45Z
    count: 2
    always: [ shop/negative, shop/zero ]
    sometimes: []
    plugins: { shop/negative: PodLifeTime, shop/zero: PodLifeTime }

evictor-protected-storage-classes:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  extraEnabled:
                    - PodsWithPVC
                  config:
                    PodsWithPVC:
                      protectedStorageClasses:
                        - name: local-nvme
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:41Z
    count: 2
    always: [ shop/no-volume, shop/on-network ]
    sometimes: []
    plugins: { shop/no-volume: PodLifeTime, shop/on-network: PodLifeTime }

evictor-pvc-and-claims-protected:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  extraEnabled:
                    - PodsWithPVC
                    - PodsWithResourceClaims
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:04:38Z
    count: 3
    always: [ kube-system/ordinary, shop/owned-by-config-map, shop/plain ]
    sometimes: []
    plugins:
      kube-system/ordinary: PodLifeTime
      shop/owned-by-config-map: PodLifeTime
      shop/plain: PodLifeTime

failed-any-age-and-bare:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                evictFailedBarePods: true
            - name: RemoveFailedPods
              args:
                minPodLifetimeSeconds: 0
          plugins:
            deschedule:
              enabled:
                - RemoveFailedPods
  expected:
    now: 2026-12-25T12:07:19Z
    count: 7
    always:
      - shop/bare
      - shop/error-1
      - shop/error-young
      - shop/init-oom-137
      - shop/job-oom-137
      - shop/oom-137
      - shop/pod-reason-evicted
    sometimes: []
    plugins:
      shop/bare: RemoveFailedPods
      shop/error-1: RemoveFailedPods
      shop/error-young: RemoveFailedPods
      shop/init-oom-137: RemoveFailedPods
      shop/job-oom-137: RemoveFailedPods
      shop/oom-137: RemoveFailedPods
      shop/pod-reason-evicted: RemoveFailedPods

failed-defaults:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveFailedPods
          plugins:
            deschedule:
              enabled:
                - RemoveFailedPods
  expected:
    now: 2026-12-25T12:07:13Z
    count: 5
    always: [ shop/error-1, shop/init-oom-137, shop/job-oom-137, shop/oom-137, shop/pod-reason-evicted ]
    sometimes: []
    plugins:
      shop/error-1: RemoveFailedPods
      shop/init-oom-137: RemoveFailedPods
      shop/job-oom-137: RemoveFailedPods
      shop/oom-137: RemoveFailedPods
      shop/pod-reason-evicted: RemoveFailedPods

failed-exit-codes-and-init:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveFailedPods
              args:
                reasons:
                  - OOMKilled
                  - Error
                exitCodes:
                  - 137
                includingInitContainers: true
          plugins:
            deschedule:
              enabled:
                - RemoveFailedPods
  expected:
    now: 2026-12-25T12:07:17Z
    count: 3
    always: [ shop/init-oom-137, shop/job-oom-137, shop/oom-137 ]
    sometimes: []
    plugins:
      shop/init-oom-137: RemoveFailedPods
      shop/job-oom-137: RemoveFailedPods
      shop/oom-137: RemoveFailedPods

failed-reasons-and-owner-kinds:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveFailedPods
              args:
                reasons:
                  - OOMKilled
                  - Evicted
                excludeOwnerKinds:
                  - Job
          plugins:
            deschedule:
              enabled:
                - RemoveFailedPods
  expected:
    now: 2026-12-25T12:07:15Z
    count: 2
    always: [ shop/oom-137, shop/pod-reason-evicted ]
    sometimes: []
    plugins: { shop/oom-137: RemoveFailedPods, shop/pod-reason-evicted: RemoveFailedPods }

high-empties-underused-nodes:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 25
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected:
    now: 2026-12-25T12:08:39Z
    count: 5
    always: [ batch/small, shop/memory-only, shop/no-requests, shop/small-1, shop/small-2 ]
    sometimes: []
    plugins:
      batch/small: HighNodeUtilization
      shop/memory-only: HighNodeUtilization
      shop/no-requests: HighNodeUtilization
      shop/small-1: HighNodeUtilization
      shop/small-2: HighNodeUtilization

high-number-of-nodes-not-exceeded:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 25
                numberOfNodes: 2
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected: { now: 2026-12-25T12:08:42Z, count: 0, always: [], sometimes: [], plugins: {} }

high-only-thresholding-and-excluded-namespace:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 25
                evictionModes:
                  - OnlyThresholdingResources
                evictableNamespaces:
                  exclude:
                    - batch
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected:
    now: 2026-12-25T12:08:41Z
    count: 2
    always: [ shop/small-1, shop/small-2 ]
    sometimes: []
    plugins: { shop/small-1: HighNodeUtilization, shop/small-2: HighNodeUtilization }

lifetime-age:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 86400
                namespaces:
                  exclude:
                    - search
                labelSelector:
                  matchExpressions:
                    - key: keep
                      operator: DoesNotExist
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:07:03Z
    count: 3
    always: [ shop/old, shop/old-started-recently, shop/old-succeeded ]
    sometimes: []
    plugins:
      shop/old: PodLifeTime
      shop/old-started-recently: PodLifeTime
      shop/old-succeeded: PodLifeTime

lifetime-conditions:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                conditions:
                  - type: Ready
                    status: 'False'
                    minTimeSinceLastTransitionSeconds: 7200
                  - reason: PodCompleted
                ownerKinds:
                  exclude:
                    - StatefulSet
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:07:10Z
    count: 2
    always: [ shop/completed, shop/unready-long ]
    sometimes: []
    plugins: { shop/completed: PodLifeTime, shop/unready-long: PodLifeTime }

lifetime-exit-codes-and-owner-kinds:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                exitCodes:
                  - 2
                  - 137
                states:
                  - Failed
                ownerKinds:
                  include:
                    - Job
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:07:11Z
    count: 1
    always: [ shop/job-137 ]
    sometimes: []
    plugins: { shop/job-137: PodLifeTime }

lifetime-states:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
                states:
                  - CrashLoopBackOff
                  - OOMKilled
                  - NodeLost
                  - ErrImagePull
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:07:06Z
    count: 3
    always: [ shop/crash-loop, shop/node-lost, shop/oom ]
    sometimes: []
    plugins: { shop/crash-loop: PodLifeTime, shop/node-lost: PodLifeTime, shop/oom: PodLifeTime }

lifetime-states-init-and-ephemeral:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
                states:
                  - CrashLoopBackOff
                  - OOMKilled
                  - NodeLost
                  - ErrImagePull
                includingInitContainers: true
                includingEphemeralContainers: true
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:07:08Z
    count: 5
    always: [ shop/crash-loop, shop/debug-pull-error, shop/init-crash-loop, shop/node-lost, shop/oom ]
    sometimes: []
    plugins:
      shop/crash-loop: PodLifeTime
      shop/debug-pull-error: PodLifeTime
      shop/init-crash-loop: PodLifeTime
      shop/node-lost: PodLifeTime
      shop/oom: PodLifeTime

limit-per-namespace:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNamespace: 1
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:06:48Z
    count: 3
    always: [ batch/d, search/h, shop/a ]
    sometimes: []
    plugins: { batch/d: PodLifeTime, search/h: PodLifeTime, shop/a: PodLifeTime }

limit-per-node:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNode: 1
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:06:46Z
    count: 3
    always: [ shop/a, shop/c, shop/f ]
    sometimes: []
    plugins: { shop/a: PodLifeTime, shop/c: PodLifeTime, shop/f: PodLifeTime }

limit-total:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictTotal: 4
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:06:45Z
    count: 4
    always: [ batch/d, shop/a, shop/b, shop/c ]
    sometimes: []
    plugins: { batch/d: PodLifeTime, shop/a: PodLifeTime, shop/b: PodLifeTime, shop/c: PodLifeTime }

limit-zero-means-none:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNode: 0
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected: { now: 2026-12-25T12:06:53Z, count: 0, always: [], sometimes: [], plugins: {} }

low-destination-taints:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 50
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:08:18Z
    count: 1
    always: [ shop/tolerant ]
    sometimes: []
    plugins: { shop/tolerant: LowNodeUtilization }
    note: Even a PreferNoSchedule taint on every underused node keeps a pod in place.

low-deviation:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 10
                targetThresholds:
                  cpu: 15
                useDeviationThresholds: true
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:08:20Z
    count: 4
    always: [ shop/web-1, shop/web-2, shop/web-3, shop/web-4 ]
    sometimes: []
    plugins:
      shop/web-1: LowNodeUtilization
      shop/web-2: LowNodeUtilization
      shop/web-3: LowNodeUtilization
      shop/web-4: LowNodeUtilization

low-down-to-target:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 50
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:08:08Z
    count: 3
    always: [ shop/web-1, shop/web-2, shop/web-3 ]
    sometimes: []
    plugins:
      shop/web-1: LowNodeUtilization
      shop/web-2: LowNodeUtilization
      shop/web-3: LowNodeUtilization

low-extended-resource:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  example.com/gpu: 25
                targetThresholds:
                  example.com/gpu: 50
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:08:24Z
    count: 4
    always: [ shop/no-gpu, shop/train-1, shop/train-2, shop/train-3 ]
    sometimes: []
    plugins:
      shop/no-gpu: LowNodeUtilization
      shop/train-1: LowNodeUtilization
      shop/train-2: LowNodeUtilization
      shop/train-3: LowNodeUtilization
    note: A pod that uses none of the overused resource is evicted too when its priority is lowest.

low-kubernetes-metrics:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: KubernetesMetrics
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 50
                metricsUtilization:
                  source: KubernetesMetrics
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:10:20Z
    count: 2
    always: [ shop/busy-2, shop/busy-3 ]
    sometimes: []
    plugins: { shop/busy-2: LowNodeUtilization, shop/busy-3: LowNodeUtilization }
    note: Usage comes from the NodeMetrics and PodMetrics items; a pod without metrics is skipped.

low-limits-and-excluded-namespace:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 40
                evictionLimits:
                  node: 2
                evictableNamespaces:
                  exclude:
                    - batch
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:08:17Z
    count: 3
    always: [ shop/api-1, shop/web-1, shop/web-2 ]
    sometimes: []
    plugins:
      shop/api-1: LowNodeUtilization
      shop/web-1: LowNodeUtilization
      shop/web-2: LowNodeUtilization

low-no-underused-node:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 50
                  memory: 50
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected: { now: 2026-12-25T12:08:11Z, count: 0, always: [], sometimes: [], plugins: {} }

low-number-of-nodes-not-exceeded:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 50
                numberOfNodes: 2
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected: { now: 2026-12-25T12:08:12Z, count: 0, always: [], sometimes: [], plugins: {} }

low-room-runs-out-busiest-first:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 50
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:08:13Z
    count: 2
    always: [ shop/cpu-heavy-1, shop/memory-heavy-1 ]
    sometimes: []
    plugins: { shop/cpu-heavy-1: LowNodeUtilization, shop/memory-heavy-1: LowNodeUtilization }
    note: Source nodes are ordered by the raw sum of millicores, bytes and pod count, so memory decides.

mixed-01:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  defaultDisabled:
                    - PodsWithLocalStorage
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
            - name: RemovePodsViolatingInterPodAntiAffinity
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                  pods: 20
                targetThresholds:
                  cpu: 40
                  memory: 40
                  pods: 40
            - name: RemoveFailedPods
            - name: RemovePodsViolatingTopologySpreadConstraint
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
                - RemovePodsViolatingInterPodAntiAffinity
                - RemoveFailedPods
            balance:
              enabled:
                - LowNodeUtilization
                - RemovePodsViolatingTopologySpreadConstraint
  expected:
    now: 2026-12-25T12:10:32Z
    count: 12
    always:
      - search/feed-1
      - search/feed-3
      - search/feed-4
      - search/feed-5
      - search/web-2
      - search/web-3
      - search/web-4
      - shop/api-3
      - shop/api-4
      - shop/api-5
      - shop/auth-1
      - shop/auth-3
    sometimes: []
    plugins:
      search/feed-1: RemovePodsHavingTooManyRestarts
      search/feed-3: RemovePodsViolatingInterPodAntiAffinity
      search/feed-4: RemovePodsViolatingInterPodAntiAffinity
      search/feed-5: RemovePodsViolatingInterPodAntiAffinity
      search/web-2: LowNodeUtilization
      search/web-3: RemoveFailedPods
      search/web-4: RemovePodsHavingTooManyRestarts
      shop/api-3: RemovePodsHavingTooManyRestarts
      shop/api-4: LowNodeUtilization
      shop/api-5: RemovePodsHavingTooManyRestarts
      shop/auth-1: LowNodeUtilization
      shop/auth-3: RemovePodsHavingTooManyRestarts

mixed-02:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: first
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
                minReplicas: 2
                noEvictionPolicy: Mandatory
            - name: RemovePodsViolatingInterPodAntiAffinity
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingInterPodAntiAffinity
                - RemovePodsViolatingNodeAffinity
        - name: second
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
  expected:
    now: 2026-12-25T12:10:40Z
    count: 5
    always: [ batch/web-2, search/auth-1, shop/index-1, shop/mail-2, shop/queue-2 ]
    sometimes: []
    plugins:
      batch/web-2: HighNodeUtilization
      search/auth-1: RemovePodsHavingTooManyRestarts
      shop/index-1: RemovePodsHavingTooManyRestarts
      shop/mail-2: RemovePodsHavingTooManyRestarts
      shop/queue-2: HighNodeUtilization

mixed-03:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
                noEvictionPolicy: Mandatory
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 40
            - name: RemoveDuplicates
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
                  - preferredDuringSchedulingIgnoredDuringExecution
            - name: RemovePodsViolatingTopologySpreadConstraint
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
                - RemovePodsViolatingNodeAffinity
            balance:
              enabled:
                - RemoveDuplicates
                - RemovePodsViolatingTopologySpreadConstraint
  expected:
    now: 2026-12-25T12:10:47Z
    count: 4
    always: [ search/mail-1, search/mail-3, search/mail-4, shop/report-1 ]
    sometimes: []
    plugins:
      search/mail-1: RemovePodsViolatingTopologySpreadConstraint
      search/mail-3: RemovePodsViolatingTopologySpreadConstraint
      search/mail-4: RemovePodsViolatingTopologySpreadConstraint
      shop/report-1: RemovePodsHavingTooManyRestarts

mixed-04:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNamespace: 4
      profiles:
        - name: first
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  value: 500
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
            - name: RemoveDuplicates
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
            balance:
              enabled:
                - RemoveDuplicates
        - name: second
          pluginConfig:
            - name: DefaultEvictor
              args:
                noEvictionPolicy: Mandatory
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
                  - preferredDuringSchedulingIgnoredDuringExecution
            - name: RemovePodsViolatingNodeTaints
            - name: RemoveFailedPods
              args:
                reasons:
                  - OOMKilled
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
                - RemovePodsViolatingNodeTaints
                - RemoveFailedPods
  expected:
    now: 2026-12-25T12:10:53Z
    count: 3
    always: [ shop/cache-3 ]
    sometimes: [ search/web-1, search/web-2, search/web-3 ]
    plugins:
      search/web-1: RemoveDuplicates
      search/web-2: RemoveDuplicates
      search/web-3: RemoveDuplicates
      shop/cache-3: RemovePodsHavingTooManyRestarts

mixed-05:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                minReplicas: 2
                priorityThreshold:
                  value: 500
            - name: RemovePodsViolatingTopologySpreadConstraint
            - name: RemoveFailedPods
              args:
                reasons:
                  - OOMKilled
            - name: RemovePodsViolatingInterPodAntiAffinity
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 691200
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
                  - preferredDuringSchedulingIgnoredDuringExecution
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
            deschedule:
              enabled:
                - RemoveFailedPods
                - RemovePodsViolatingInterPodAntiAffinity
                - PodLifeTime
                - RemovePodsViolatingNodeAffinity
  expected:
    now: 2026-12-25T12:10:56Z
    count: 9
    always:
      - search/queue-2
      - search/sync-1
      - search/sync-2
      - search/sync-3
      - search/web-1
      - shop/cache-3
      - shop/cache-4
      - shop/feed-2
      - shop/mail-2
    sometimes: []
    plugins:
      search/queue-2: PodLifeTime
      search/sync-1: RemovePodsViolatingNodeAffinity
      search/sync-2: PodLifeTime
      search/sync-3: RemovePodsViolatingNodeAffinity
      search/web-1: RemoveFailedPods
      shop/cache-3: RemovePodsViolatingInterPodAntiAffinity
      shop/cache-4: RemovePodsViolatingInterPodAntiAffinity
      shop/feed-2: PodLifeTime
      shop/mail-2: RemovePodsViolatingTopologySpreadConstraint

mixed-08:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
            - name: RemoveFailedPods
              args:
                reasons:
                  - OOMKilled
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 691200
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
            deschedule:
              enabled:
                - RemoveFailedPods
                - PodLifeTime
  expected:
    now: 2026-12-25T12:11:04Z
    count: 11
    always:
      - batch/index-3
      - batch/mail-2
      - batch/media-2
      - search/gateway-2
      - shop/feed-2
      - shop/queue-4
      - shop/sync-1
      - shop/web-1
      - shop/web-3
    sometimes: [ search/gateway-1, search/gateway-3, shop/web-2, shop/web-4 ]
    plugins:
      batch/index-3: PodLifeTime
      batch/mail-2: PodLifeTime
      batch/media-2: PodLifeTime
      search/gateway-1: RemoveDuplicates
      search/gateway-2: PodLifeTime
      search/gateway-3: RemoveDuplicates
      shop/feed-2: PodLifeTime
      shop/queue-4: PodLifeTime
      shop/sync-1: PodLifeTime
      shop/web-1: RemoveFailedPods
      shop/web-2: RemoveDuplicates
      shop/web-3: PodLifeTime
      shop/web-4: RemoveDuplicates

mixed-10:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
                podProtections:
                  defaultDisabled:
                    - PodsWithLocalStorage
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 15
                  memory: 15
                  pods: 15
                targetThresholds:
                  cpu: 35
                  memory: 35
                  pods: 35
            - name: RemoveFailedPods
              args:
                reasons:
                  - OOMKilled
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
            deschedule:
              enabled:
                - RemoveFailedPods
                - RemovePodsHavingTooManyRestarts
  expected:
    now: 2026-12-25T12:11:09Z
    count: 8
    always:
      - search/cache-2
      - shop/cart-1
      - shop/index-1
      - shop/mail-2
      - shop/queue-1
      - shop/queue-3
      - shop/queue-4
      - shop/web-1
    sometimes: []
    plugins:
      search/cache-2: RemovePodsHavingTooManyRestarts
      shop/cart-1: LowNodeUtilization
      shop/index-1: RemovePodsHavingTooManyRestarts
      shop/mail-2: RemovePodsHavingTooManyRestarts
      shop/queue-1: LowNodeUtilization
      shop/queue-3: LowNodeUtilization
      shop/queue-4: LowNodeUtilization
      shop/web-1: RemovePodsHavingTooManyRestarts
    note: This is the result with an up-to-date cache. The real program occasionally evicts one pod twice from a lagging cache and then evicts one pod fewer.

mixed-11:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                minReplicas: 2
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 15
                  memory: 15
                  pods: 15
                targetThresholds:
                  cpu: 35
                  memory: 35
                  pods: 35
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 40
            - name: RemovePodsViolatingTopologySpreadConstraint
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
                - RemovePodsViolatingTopologySpreadConstraint
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
                - RemovePodsViolatingNodeAffinity
  expected:
    now: 2026-12-25T12:11:11Z
    count: 6
    always: [ batch/feed-1, search/media-4, shop/cart-2, shop/cart-3, shop/cart-4, shop/mail-2 ]
    sometimes: []
    plugins:
      batch/feed-1: RemovePodsViolatingNodeAffinity
      search/media-4: LowNodeUtilization
      shop/cart-2: LowNodeUtilization
      shop/cart-3: LowNodeUtilization
      shop/cart-4: LowNodeUtilization
      shop/mail-2: LowNodeUtilization

mixed-12:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                minPodAge: 24h
            - name: RemovePodsViolatingTopologySpreadConstraint
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
            - name: RemovePodsViolatingNodeTaints
              args:
                includePreferNoSchedule: true
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:11:14Z
    count: 3
    always: [ search/db-1, shop/api-1, shop/api-2 ]
    sometimes: []
    plugins:
      search/db-1: RemovePodsHavingTooManyRestarts
      shop/api-1: RemovePodsViolatingTopologySpreadConstraint
      shop/api-2: RemovePodsHavingTooManyRestarts
    note: This is the result with an up-to-date cache. The real program occasionally evicts one pod twice from a lagging cache and then evicts one pod fewer.

mixed-13:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
                priorityThreshold:
                  value: 500
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
            - name: LowNodeUtilization
              args:
                useDeviationThresholds: true
                thresholds:
                  cpu: 10
                targetThresholds:
                  cpu: 10
            - name: RemoveDuplicates
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
                - RemovePodsHavingTooManyRestarts
            balance:
              enabled:
                - LowNodeUtilization
                - RemoveDuplicates
  expected:
    now: 2026-12-25T12:11:23Z
    count: 11
    always:
      - batch/feed-1
      - batch/feed-4
      - batch/gateway-1
      - batch/gateway-2
      - batch/gateway-3
      - batch/queue-1
      - batch/queue-4
      - shop/index-1
      - shop/index-2
      - shop/index-4
    sometimes: [ batch/feed-2, batch/feed-5 ]
    plugins:
      batch/feed-1: RemovePodsHavingTooManyRestarts
      batch/feed-2: RemoveDuplicates
      batch/feed-4: LowNodeUtilization
      batch/feed-5: RemoveDuplicates
      batch/gateway-1: LowNodeUtilization
      batch/gateway-2: LowNodeUtilization
      batch/gateway-3: RemovePodsHavingTooManyRestarts
      batch/queue-1: LowNodeUtilization
      batch/queue-4: LowNodeUtilization
      shop/index-1: LowNodeUtilization
      shop/index-2: RemovePodsHavingTooManyRestarts
      shop/index-4: RemovePodsHavingTooManyRestarts

mixed-14:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: first
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  value: 500
                podProtections:
                  defaultDisabled:
                    - PodsWithLocalStorage
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
            - name: RemovePodsViolatingNodeTaints
              args:
                includePreferNoSchedule: true
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
                - RemovePodsViolatingNodeTaints
        - name: second
          pluginConfig:
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 30
                  memory: 30
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected:
    now: 2026-12-25T12:11:28Z
    count: 8
    always:
      - search/cache-2
      - search/report-2
      - search/report-4
      - search/report-5
      - shop/db-2
      - shop/db-4
      - shop/db-5
      - shop/mail-1
    sometimes: []
    plugins:
      search/cache-2: RemovePodsHavingTooManyRestarts
      search/report-2: RemovePodsHavingTooManyRestarts
      search/report-4: HighNodeUtilization
      search/report-5: HighNodeUtilization
      shop/db-2: RemovePodsHavingTooManyRestarts
      shop/db-4: HighNodeUtilization
      shop/db-5: HighNodeUtilization
      shop/mail-1: RemovePodsHavingTooManyRestarts

node-affinity-preferred:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - preferredDuringSchedulingIgnoredDuringExecution
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
  expected:
    now: 2026-12-25T12:07:36Z
    count: 2
    always: [ shop/prefers-b, shop/prefers-tainted-zone ]
    sometimes: []
    plugins:
      shop/prefers-b: RemovePodsViolatingNodeAffinity
      shop/prefers-tainted-zone: RemovePodsViolatingNodeAffinity
    note: The better-scoring node need not be one the pod fits on.

node-affinity-required:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
  expected:
    now: 2026-12-25T12:07:34Z
    count: 3
    always: [ shop/selector-broken-affinity-fine, shop/wants-b, shop/wants-more-cores ]
    sometimes: []
    plugins:
      shop/selector-broken-affinity-fine: RemovePodsViolatingNodeAffinity
      shop/wants-b: RemovePodsViolatingNodeAffinity
      shop/wants-more-cores: RemovePodsViolatingNodeAffinity

node-affinity-unknown-type:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - required
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
  expected: { now: 2026-12-25T12:07:38Z, count: 0, always: [], sometimes: [], plugins: {} }

nodes-selector-and-readiness:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      nodeSelector: pool in (general,spot)
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:06:54Z
    count: 3
    always: [ shop/on-cordoned, shop/on-general, shop/on-node-without-conditions ]
    sometimes: []
    plugins:
      shop/on-cordoned: PodLifeTime
      shop/on-general: PodLifeTime
      shop/on-node-without-conditions: PodLifeTime

pdb-budget-runs-out:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:05:05Z
    count: 3
    always: [ batch/web-1, shop/web-1, shop/web-2 ]
    sometimes: []
    plugins: { batch/web-1: PodLifeTime, shop/web-1: PodLifeTime, shop/web-2: PodLifeTime }

pdb-overlapping:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:10:16Z
    count: 1
    always: [ shop/api ]
    sometimes: []
    plugins: { shop/api: RemovePodsViolatingNodeTaints }
    note: The API server refuses to evict a pod that two budgets select.

pdb-refusal-does-not-use-up-limit:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictTotal: 2
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:06:43Z
    count: 2
    always: [ shop/web-1, shop/web-2 ]
    sometimes: []
    plugins: { shop/web-1: PodLifeTime, shop/web-2: PodLifeTime }

pdb-status-out-of-date:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:11:32Z
    count: 1
    always: [ shop/other ]
    sometimes: []
    plugins: { shop/other: RemovePodsViolatingNodeTaints }
    note: A budget whose observedGeneration is behind makes the API server refuse and ask for a retry; the real client keeps retrying for about 100 seconds.

pdb-unhealthy-and-finished-pods:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:06:42Z
    count: 4
    always: [ shop/lenient-unready, shop/met-unready, shop/short-failed, shop/short-pending ]
    sometimes: []
    plugins:
      shop/lenient-unready: PodLifeTime
      shop/met-unready: PodLifeTime
      shop/short-failed: PodLifeTime
      shop/short-pending: PodLifeTime

profiles-deschedule-before-balance:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictTotal: 2
      profiles:
        - name: spread
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
        - name: taints
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:06:57Z
    count: 2
    always: [ shop/intruder-1, shop/intruder-2 ]
    sometimes: []
    plugins:
      shop/intruder-1: RemovePodsViolatingNodeTaints
      shop/intruder-2: RemovePodsViolatingNodeTaints

profiles-evicted-pods-still-count-as-usage:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 5
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 50
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    now: 2026-12-25T12:10:19Z
    count: 4
    always: [ shop/crasher, shop/web-1, shop/web-2, shop/web-3 ]
    sometimes: []
    plugins:
      shop/crasher: RemovePodsHavingTooManyRestarts
      shop/web-1: LowNodeUtilization
      shop/web-2: LowNodeUtilization
      shop/web-3: LowNodeUtilization
    note: An evicted pod stays as Terminating and keeps its requests, so the later plugin still sees an overused node.

profiles-own-evictor-shared-limit:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictTotal: 3
      profiles:
        - name: batch
          pluginConfig:
            - name: DefaultEvictor
              args:
                evictLocalStoragePods: true
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
                namespaces:
                  include:
                    - batch
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
        - name: rest
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 3600
                namespaces:
                  exclude:
                    - batch
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    now: 2026-12-25T12:06:58Z
    count: 3
    always: [ batch/scratch, shop/web-1, shop/web-2 ]
    sometimes: []
    plugins: { batch/scratch: PodLifeTime, shop/web-1: PodLifeTime, shop/web-2: PodLifeTime }

profiles-plugin-order-follows-enabled-list:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictTotal: 1
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 5
            - name: RemovePodsViolatingNodeTaints
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
                - RemovePodsHavingTooManyRestarts
  expected:
    now: 2026-12-25T12:07:00Z
    count: 1
    always: [ shop/intruder ]
    sometimes: []
    plugins: { shop/intruder: RemovePodsViolatingNodeTaints }

restarts-init-and-states:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
                includingInitContainers: true
                states:
                  - CrashLoopBackOff
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
  expected:
    now: 2026-12-25T12:07:24Z
    count: 2
    always: [ shop/init-twelve, shop/thirty-crash-loop ]
    sometimes: []
    plugins:
      shop/init-twelve: RemovePodsHavingTooManyRestarts
      shop/thirty-crash-loop: RemovePodsHavingTooManyRestarts

restarts-most-first-per-node:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNode: 1
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
  expected:
    now: 2026-12-25T12:07:26Z
    count: 2
    always: [ shop/failed-twenty, shop/thirty-crash-loop ]
    sometimes: []
    plugins:
      shop/failed-twenty: RemovePodsHavingTooManyRestarts
      shop/thirty-crash-loop: RemovePodsHavingTooManyRestarts

restarts-threshold:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 10
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
  expected:
    now: 2026-12-25T12:07:22Z
    count: 5
    always: [ shop/failed-twenty, shop/fifteen, shop/six-plus-five, shop/ten, shop/thirty-crash-loop ]
    sometimes: []
    plugins:
      shop/failed-twenty: RemovePodsHavingTooManyRestarts
      shop/fifteen: RemovePodsHavingTooManyRestarts
      shop/six-plus-five: RemovePodsHavingTooManyRestarts
      shop/ten: RemovePodsHavingTooManyRestarts
      shop/thirty-crash-loop: RemovePodsHavingTooManyRestarts

taints-defaults:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:07:27Z
    count: 5
    always:
      - shop/db-only-dedicated
      - shop/db-only-retire
      - shop/ml-none
      - shop/ml-wrong-effect
      - shop/ml-wrong-value
    sometimes: []
    plugins:
      shop/db-only-dedicated: RemovePodsViolatingNodeTaints
      shop/db-only-retire: RemovePodsViolatingNodeTaints
      shop/ml-none: RemovePodsViolatingNodeTaints
      shop/ml-wrong-effect: RemovePodsViolatingNodeTaints
      shop/ml-wrong-value: RemovePodsViolatingNodeTaints

taints-included:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
              args:
                includedTaints:
                  - retire
                  - spot
                  - dedicated=web
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:07:31Z
    count: 1
    always: [ shop/db-only-dedicated ]
    sometimes: []
    plugins: { shop/db-only-dedicated: RemovePodsViolatingNodeTaints }

taints-included-empty-list:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
              args:
                includedTaints: []
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:07:33Z
    count: 0
    always: []
    sometimes: []
    plugins: {}
    note: An empty includedTaints list matches no taint; leaving the field out matches all.

taints-prefer-and-excluded:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
              args:
                includePreferNoSchedule: true
                excludedTaints:
                  - dedicated=ml
                  - retire
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    now: 2026-12-25T12:07:30Z
    count: 2
    always: [ shop/db-only-retire, shop/spot-none ]
    sometimes: []
    plugins:
      shop/db-only-retire: RemovePodsViolatingNodeTaints
      shop/spot-none: RemovePodsViolatingNodeTaints

topology-node-fit-off:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingTopologySpreadConstraint
              args:
                topologyBalanceNodeFit: false
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
  expected:
    now: 2026-12-25T12:08:03Z
    count: 2
    always: [ shop/web-3, shop/web-4 ]
    sometimes: []
    plugins:
      shop/web-3: RemovePodsViolatingTopologySpreadConstraint
      shop/web-4: RemovePodsViolatingTopologySpreadConstraint

topology-target-does-not-fit:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingTopologySpreadConstraint
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
  expected: { now: 2026-12-25T12:08:02Z, count: 0, always: [], sometimes: [], plugins: {} }

topology-within-skew:
  files:
    policy.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingTopologySpreadConstraint
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
  expected: { now: 2026-12-25T12:07:59Z, count: 0, always: [], sometimes: [], plugins: {} }
