limit-range-default-below-the-request:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 0
        pending: 0
        refused: 2
        message: 'spec.containers[0].resources.requests: Invalid value: "1": must be less than or equal to cpu limit of 500m'
        names: [ sizes, cpu ]
    evicted: []

limit-range-defaults-decide-the-fit:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 8
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
  expected: { namespaces: { shop: { kind: Deployment, bound: 6, pending: 2, refused: 0 } }, evicted: [] }

limit-range-defaults-meet-a-quota:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 6
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
              - name: log
                image: "app:1"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: data
      spec:
        replicas: 6
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  limits:
                    cpu: "1300m"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: web
      spec:
        replicas: 4
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 4
        pending: 0
        refused: 2
        message: "exceeded quota: compute, requested: requests.cpu=1, used: requests.cpu=4, limited: requests.cpu=4"
        names: [ compute, requests.cpu ]
      data:
        kind: Deployment
        bound: 3
        pending: 0
        refused: 3
        message: "exceeded quota: compute, requested: requests.cpu=1300m, used: requests.cpu=3900m, limited: requests.cpu=4"
        names: [ compute, requests.cpu ]
      web:
        kind: Deployment
        bound: 2
        pending: 0
        refused: 2
        message: "exceeded quota: compute, requested: requests.cpu=2, used: requests.cpu=4, limited: requests.cpu=4"
        names: [ compute, requests.cpu ]
    evicted: []

limit-range-ratio:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
                  limits:
                    cpu: "8"
                    memory: "2049Mi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: data
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
                  limits:
                    cpu: "8"
                    memory: "2Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 0
        pending: 0
        refused: 2
        message: memory max limit to request ratio per Container is 2, but provided ratio is 2.000977
        names: [ burst, memory ]
      data: { kind: Deployment, bound: 2, pending: 0, refused: 0 }
      web:
        kind: Deployment
        bound: 0
        pending: 0
        refused: 2
        message: memory max limit to request ratio per Container is 2, but no limit is specified or limit is 0
        names: [ burst, memory ]
    evicted: []

missing-classes:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
            priorityClassName: gold
      ---
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: work
        namespace: data
      spec:
        parallelism: 2
        completions: 2
        template:
          metadata:
            labels:
              app: work
          spec:
            restartPolicy: Never
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
            runtimeClassName: microvm
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: work
        namespace: solo
      spec:
        containers:
          - name: main
            image: "app:1"
            resources:
              requests:
                cpu: "1"
                memory: "1Gi"
        priorityClassName: gold
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
            priorityClassName: high
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 0
        pending: 0
        refused: 3
        message: no PriorityClass with name gold was found
        names: [ gold ]
      data:
        kind: Job
        bound: 0
        pending: 0
        refused: 2
        message: 'pod rejected: RuntimeClass "microvm" not found'
        names: [ microvm ]
      solo:
        kind: Pod
        bound: 0
        pending: 0
        refused: 1
        message: no PriorityClass with name gold was found
        names: [ gold ]
      web: { kind: Deployment, bound: 2, pending: 0, refused: 0 }
    evicted: []

priority-class-default:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 5
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "6"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 2
        pending: 1
        refused: 2
        message: "exceeded quota: ordinary, requested: pods=1, used: pods=3, limited: pods=3"
        names: [ ordinary, pods ]
    evicted: [ old/filler-a1, old/filler-a2 ]

quota-counts-pending-pods:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 8
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "5"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 3
        pending: 2
        refused: 3
        message: "exceeded quota: compute, requested: requests.cpu=5, used: requests.cpu=25, limited: requests.cpu=26"
        names: [ compute, requests.cpu ]
    evicted: []

quota-extended-resources:
  files:
    add.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: work
        namespace: train
      spec:
        parallelism: 4
        completions: 4
        template:
          metadata:
            labels:
              app: work
          spec:
            restartPolicy: Never
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "100m"
                    memory: "1Gi"
                  limits:
                    example.com/gpu: "2"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "100m"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: packets
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "100m"
                    memory: "1Gi"
                  limits:
                    hugepages-2Mi: "400Mi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: build
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "100m"
                    memory: "1Gi"
                    ephemeral-storage: "10Gi"
  expected:
    namespaces:
      train:
        kind: Job
        bound: 2
        pending: 0
        refused: 2
        message: "exceeded quota: gpus, requested: requests.example.com/gpu=2, used: requests.example.com/gpu=4, limited: requests.example.com/gpu=5"
        names: [ gpus, requests.example.com/gpu ]
      web: { kind: Deployment, bound: 2, pending: 0, refused: 0 }
      packets:
        kind: Deployment
        bound: 2
        pending: 0
        refused: 1
        message: "exceeded quota: pages, requested: hugepages-2Mi=400Mi, used: hugepages-2Mi=800Mi, limited: hugepages-2Mi=1Gi"
        names: [ pages, hugepages-2Mi ]
      build:
        kind: Deployment
        bound: 2
        pending: 0
        refused: 1
        message: "exceeded quota: scratch, requested: requests.ephemeral-storage=10Gi, used: requests.ephemeral-storage=20Gi, limited: requests.ephemeral-storage=25Gi"
        names: [ scratch, requests.ephemeral-storage ]
    evicted: []

quota-limits:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 5
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "100m"
                    memory: "64Mi"
                  limits:
                    cpu: "2"
                    memory: "1Gi"
      ---
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: work
        namespace: data
      spec:
        parallelism: 4
        completions: 4
        template:
          metadata:
            labels:
              app: work
          spec:
            restartPolicy: Never
            containers:
              - name: main
                image: "app:1"
                resources:
                  limits:
                    cpu: "1"
                    memory: "2Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 3
        pending: 0
        refused: 2
        message: "exceeded quota: ceiling, requested: limits.cpu=2, used: limits.cpu=6, limited: limits.cpu=7"
        names: [ ceiling, limits.cpu ]
      data:
        kind: Job
        bound: 2
        pending: 0
        refused: 2
        message: "exceeded quota: floor, requested: requests.memory=2Gi, used: requests.memory=4Gi, limited: requests.memory=5Gi"
        names: [ floor, requests.memory ]
    evicted: []

quota-pod-counts:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 5
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: data
      spec:
        replicas: 5
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: work
        namespace: ops
      spec:
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 3
        pending: 0
        refused: 2
        message: "exceeded quota: live, requested: pods=1, used: pods=4, limited: pods=4"
        names: [ live, pods ]
      data:
        kind: Deployment
        bound: 2
        pending: 0
        refused: 3
        message: "exceeded quota: stored, requested: count/pods=1, used: count/pods=4, limited: count/pods=4"
        names: [ stored, count/pods ]
      ops:
        kind: DaemonSet
        bound: 2
        pending: 0
        refused: 1
        message: "exceeded quota: agents, requested: pods=1, used: pods=2, limited: pods=2"
        names: [ agents, pods ]
    evicted: []

quota-priority-class-selector:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 4
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
            priorityClassName: high
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: data
      spec:
        replicas: 4
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
            priorityClassName: low
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: web
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: batch
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 2
        pending: 0
        refused: 2
        message: "exceeded quota: precious, requested: requests.cpu=1, used: requests.cpu=3, limited: requests.cpu=3"
        names: [ precious, requests.cpu ]
      data: { kind: Deployment, bound: 4, pending: 0, refused: 0 }
      web:
        kind: Deployment
        bound: 1
        pending: 0
        refused: 2
        message: "exceeded quota: the-rest, requested: pods=1, used: pods=1, limited: pods=1"
        names: [ the-rest, pods ]
      batch: { kind: Deployment, bound: 3, pending: 0, refused: 0 }
    evicted: []

quota-requests:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 5
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: work
        namespace: data
      spec:
        replicas: 6
        serviceName: work
        podManagementPolicy: Parallel
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: free
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 3
        pending: 0
        refused: 2
        message: "exceeded quota: compute, requested: requests.cpu=1, used: requests.cpu=4500m, limited: requests.cpu=4500m"
        names: [ compute, requests.cpu ]
      data:
        kind: StatefulSet
        bound: 4
        pending: 0
        refused: 2
        message: "exceeded quota: short-names, requested: memory=1Gi, used: memory=4Gi, limited: memory=5G"
        names: [ short-names, memory ]
      free: { kind: Deployment, bound: 3, pending: 0, refused: 0 }
    evicted: []

quota-several-and-already-exceeded:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 4
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: data
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "0"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 2
        pending: 0
        refused: 2
        message: "exceeded quota: tight, requested: requests.memory=1Gi, used: requests.memory=2Gi, limited: requests.memory=2Gi"
        names: [ tight, requests.memory ]
      data:
        kind: Deployment
        bound: 0
        pending: 0
        refused: 2
        message: "exceeded quota: lowered, requested: requests.cpu=1, used: requests.cpu=3, limited: requests.cpu=2"
        names: [ lowered, requests.cpu ]
      web: { kind: Deployment, bound: 2, pending: 0, refused: 0 }
    evicted: []

runtime-class-overhead:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 12
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            runtimeClassName: microvm
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "2"
                    memory: "1Gi"
  expected:
    namespaces:
      shop:
        kind: Deployment
        bound: 6
        pending: 2
        refused: 4
        message: "exceeded quota: compute, requested: requests.cpu=2750m, used: requests.cpu=22, limited: requests.cpu=22"
        names: [ compute, requests.cpu ]
    evicted: []

runtime-class-scheduling:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: shop
      spec:
        replicas: 4
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            runtimeClassName: sandbox
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "3"
                    memory: "1Gi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: work
        namespace: data
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: work
        template:
          metadata:
            labels:
              app: work
          spec:
            containers:
              - name: main
                image: "app:1"
                resources:
                  requests:
                    cpu: "1"
                    memory: "1Gi"
            runtimeClassName: sandbox
            nodeSelector:
              sandbox: "no"
  expected:
    namespaces:
      shop: { kind: Deployment, bound: 2, pending: 2, refused: 0 }
      data:
        kind: Deployment
        bound: 0
        pending: 0
        refused: 2
        message: "conflict: runtimeClass.scheduling.nodeSelector[sandbox] = yes; pod.spec.nodeSelector[sandbox] = no"
        names: [ sandbox ]
    evicted: []
