daemonset-update-full-nodes:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: agent
        namespace: shop
      spec:
        selector:
          matchLabels:
            app: agent
        template:
          metadata:
            labels:
              app: agent
          spec:
            containers:
              - name: agent
                image: registry.example/agent:2
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
  expected:
    note: By default a DaemonSet removes the old pod first, so it rolls over full nodes.
    pending: 0
    bound: 3
    workloads: { DaemonSet shop/agent: { status: complete, desired: 3, updated: 3, available: 3 } }

job-parallelism:
  files:
    add.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: import
        namespace: shop
      spec:
        parallelism: 5
        completions: 20
        template:
          metadata:
            labels:
              app: import
          spec:
            containers:
              - name: import
                image: registry.example/import:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
            restartPolicy: Never
      ---
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: resize
        namespace: shop
      spec:
        parallelism: 10
        completions: 3
        template:
          metadata:
            labels:
              app: resize
          spec:
            containers:
              - name: resize
                image: registry.example/resize:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
            restartPolicy: Never
      ---
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: later
        namespace: shop
      spec:
        parallelism: 4
        suspend: true
        template:
          metadata:
            labels:
              app: later
          spec:
            containers:
              - name: later
                image: registry.example/later:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
            restartPolicy: Never
  expected:
    note: "A Job starts the lesser of parallelism and completions, and a suspended one starts nothing: 5 + 3 + 0 pods for 6 places."
    pending: 2
    bound: 6
    workloads: {}

outage-blocks-recreate:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        strategy:
          type: Recreate
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
  expected:
    note: Recreate waits for the old pod on the dead node to disappear, so a release during an outage leaves no pod running.
    fail: [ n1 ]
    pending: 0
    workloads: { Deployment shop/web: { status: stuck, desired: 3, updated: 0, available: 0 } }

outage-daemonsets:
  files:
    {}
  expected:
    note: Both DaemonSet pods stay on the dead node, but only the DaemonSet that tolerates every taint still wants that node.
    fail: [ n3 ]
    pending: 0
    bound: 0
    workloads:
      DaemonSet shop/agent: { status: complete, desired: 2, updated: 2, available: 2 }
      DaemonSet shop/network: { status: stuck, desired: 3, updated: 3, available: 2 }

outage-most-of-a-zone:
  files:
    {}
  expected:
    note: With 3 of a small zone's 5 nodes already dead, eviction has stopped there, so the pods of a fourth turn unready and are never replaced.
    fail: [ n4 ]
    pending: 0
    bound: 0
    workloads: { Deployment shop/web: { status: stuck, desired: 5, updated: 5, available: 3 } }

outage-statefulset-not-replaced:
  files:
    {}
  expected:
    note: The StatefulSet pod on the dead node stays Terminating and keeps its name, so it is not replaced despite ample room.
    fail: [ n2 ]
    pending: 0
    bound: 1
    workloads:
      Deployment shop/web: { status: complete, desired: 3, updated: 3, available: 3 }
      StatefulSet shop/db: { status: stuck, desired: 3, updated: 2, available: 2 }

outage-terminating-pod-repels:
  files:
    {}
  expected:
    note: The Terminating pod on the dead node still counts for zone anti-affinity and keeps its replacement off the live node of that zone.
    fail: [ n1 ]
    pending: 1
    bound: 0
    workloads: { Deployment shop/web: { status: stuck, desired: 3, updated: 3, available: 2 } }

outage-tolerated-for-ever:
  files:
    {}
  expected:
    note: A pod that tolerates an unreachable node without a time limit stays there unready, while tolerating only not-ready does not hold one.
    fail: [ n1 ]
    pending: 0
    bound: 1
    workloads:
      Deployment shop/cart: { status: complete, desired: 3, updated: 3, available: 3 }
      Deployment shop/web: { status: stuck, desired: 3, updated: 3, available: 2 }

outage-whole-zone-no-room:
  files:
    {}
  expected:
    note: When all 3 nodes of a zone die, eviction goes on, and the other zone has room for only two of the three replacements.
    fail: [ n1, n2, n3 ]
    pending: 1
    bound: 2
    workloads: { Deployment shop/web: { status: stuck, desired: 5, updated: 5, available: 4 } }

outage-zone-hard-spread:
  files:
    {}
  expected:
    note: A dead zone still counts as an empty domain and blocks the replacements under hard spread, unless nodeTaintsPolicy is Honor.
    fail: [ n5, n6 ]
    pending: 2
    bound: 1
    workloads:
      Deployment shop/cart: { status: complete, desired: 3, updated: 3, available: 3 }
      Deployment shop/web: { status: stuck, desired: 6, updated: 6, available: 4 }

paused-still-scales:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 5
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "5"
                    memory: "128Mi"
        paused: true
  expected:
    note: A paused Deployment ignores its new template but follows the new replica count with pods of the old one.
    pending: 0
    bound: 2
    workloads: { Deployment shop/web: { status: paused, desired: 5, updated: 0, available: 5 } }

replicas-dropped-from-manifest:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:1
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
  expected:
    note: Dropping replicas from a manifest whose last applied form had it resets the Deployment to 1.
    pending: 0
    bound: 0
    workloads: { Deployment shop/web: { status: complete, desired: 1, updated: 1, available: 1 } }

replicas-never-in-manifest:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
  expected:
    note: A manifest that never had replicas keeps the live count of 5 through a rollout.
    pending: 0
    bound: 5
    workloads: { Deployment shop/web: { status: complete, desired: 5, updated: 5, available: 5 } }

rolling-anti-affinity-three-replicas:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - topologyKey: kubernetes.io/hostname
                    labelSelector:
                      matchLabels:
                        app: web
  expected:
    note: For 3 replicas the default 25% unavailable rounds down to 0, so with one pod per host and no spare host the surge pod waits for ever.
    pending: 1
    bound: 0
    workloads: { Deployment shop/web: { status: stuck, desired: 3, updated: 1, available: 3 } }

rolling-both-limits-round-to-zero:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        strategy:
          type: RollingUpdate
          rollingUpdate:
            maxSurge: 0
            maxUnavailable: "10%"
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
                ports:
                  - containerPort: 8080
                    hostPort: 8080
  expected:
    note: With no surge and 10% of 3 rounding down to 0, one pod may be unavailable after all, and the host ports are handed over.
    pending: 0
    workloads: { Deployment shop/web: { status: complete, desired: 3, updated: 3, available: 3 } }

rolling-full-cluster-percentages:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 6
        strategy:
          type: RollingUpdate
          rollingUpdate:
            maxSurge: "34%"
            maxUnavailable: "16%"
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
  expected:
    note: Of 6 replicas, 34% surge rounds up to 3 and 16% unavailable rounds down to 0, so a full cluster leaves 3 pods pending.
    pending: 3
    workloads: { Deployment shop/web: { status: stuck, desired: 6, updated: 3, available: 6 } }

rolling-last-new-pod-does-not-fit:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 4
        strategy:
          type: RollingUpdate
          rollingUpdate:
            maxSurge: 1
            maxUnavailable: 1
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "2500m"
                    memory: "128Mi"
  expected:
    note: Three of four larger pods fit, which is enough for every old pod to go, so the rollout ends one pod short.
    pending: 1
    workloads: { Deployment shop/web: { status: stuck, desired: 4, updated: 4, available: 3 } }

rolling-new-pods-never-fit:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 10
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "5"
                    memory: "128Mi"
  expected:
    note: When no new pod fits, the default strategy on 10 replicas gives up 2 old pods and creates surge plus unavailable, 5, new ones.
    pending: 5
    workloads: { Deployment shop/web: { status: stuck, desired: 10, updated: 5, available: 8 } }

rolling-preempts:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "2"
                    memory: "128Mi"
            priorityClassName: important
  expected:
    note: Each larger surge pod preempts a pod of lower priority, whose replacement finds no room.
    pending: 3
    workloads:
      Deployment shop/reports: { status: stuck, desired: 3, updated: 3, available: 0 }
      Deployment shop/web: { status: complete, desired: 3, updated: 3, available: 3 }

rolling-quota-blocks-surge:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
  expected:
    note: A used-up quota refuses the surge pod, so the rollout is stuck with nothing pending.
    pending: 0
    bound: 0
    workloads: { Deployment shop/web: { status: stuck, desired: 3, updated: 0, available: 3 } }

rolling-quota-freed-by-unavailable:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        strategy:
          type: RollingUpdate
          rollingUpdate:
            maxSurge: 1
            maxUnavailable: 1
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
  expected:
    note: A used-up quota refuses the surge, but each old pod that may go frees quota for a new one, so the rollout completes.
    pending: 0
    bound: 3
    workloads: { Deployment shop/web: { status: complete, desired: 3, updated: 3, available: 3 } }

rolling-scale-and-template-together:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 5
        strategy:
          type: RollingUpdate
          rollingUpdate:
            maxSurge: 1
            maxUnavailable: 0
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "5"
                    memory: "128Mi"
  expected:
    note: When replicas and template change together the old template is scaled up first, so 5 old pods run beside a surge pod that never fits.
    pending: 1
    bound: 2
    workloads: { Deployment shop/web: { status: stuck, desired: 5, updated: 1, available: 5 } }

rolling-spread-by-revision-completes:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
            topologySpreadConstraints:
              - maxSkew: 1
                topologyKey: topology.kubernetes.io/zone
                whenUnsatisfiable: DoNotSchedule
                labelSelector:
                  matchLabels:
                    app: web
                matchLabelKeys:
                  - pod-template-hash
  expected:
    note: With matchLabelKeys the spread counts only the new pods, so two replicas roll although the third zone has no room.
    pending: 0
    workloads: { Deployment shop/web: { status: complete, desired: 2, updated: 2, available: 2 } }

rolling-spread-counts-old-pods:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
            topologySpreadConstraints:
              - maxSkew: 1
                topologyKey: topology.kubernetes.io/zone
                whenUnsatisfiable: DoNotSchedule
                labelSelector:
                  matchLabels:
                    app: web
  expected:
    note: Hard zone spread counts the old pods too, so the surge pod may only go to the empty zone, which has no room.
    pending: 1
    workloads: { Deployment shop/web: { status: stuck, desired: 2, updated: 1, available: 2 } }

rolling-stuck-freed-by-strategy:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        strategy:
          type: RollingUpdate
          rollingUpdate:
            maxSurge: 1
            maxUnavailable: 1
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - topologyKey: kubernetes.io/hostname
                    labelSelector:
                      matchLabels:
                        app: web
  expected:
    note: A rollout that is already stuck completes when only its strategy changes to let one pod be unavailable.
    pending: 0
    bound: 3
    workloads: { Deployment shop/web: { status: complete, desired: 3, updated: 3, available: 3 } }

rolling-with-room:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 4
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:2
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
  expected:
    note: With spare room the default strategy replaces every pod, and the Deployment beside it is left alone.
    pending: 0
    bound: 4
    workloads: { Deployment shop/web: { status: complete, desired: 4, updated: 4, available: 4 } }

scale-down-crowded-node-first:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: search
        namespace: shop
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: search
        template:
          metadata:
            labels:
              app: search
          spec:
            containers:
              - name: search
                image: registry.example/search:1
                resources:
                  requests:
                    cpu: "4"
                    memory: "128Mi"
            nodeSelector:
              kubernetes.io/hostname: n1
  expected:
    note: Pods are ranked once by how many siblings share their node, so all three leave n1 and a new pod that needs all of n1 fits.
    pending: 0
    bound: 1
    workloads:
      Deployment shop/search: { status: complete, desired: 1, updated: 1, available: 1 }
      Deployment shop/web: { status: complete, desired: 3, updated: 3, available: 3 }

scale-down-deletion-cost:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 4
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: search
        namespace: shop
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: search
        template:
          metadata:
            labels:
              app: search
          spec:
            containers:
              - name: search
                image: registry.example/search:1
                resources:
                  requests:
                    cpu: "4"
                    memory: "128Mi"
            nodeSelector:
              kubernetes.io/hostname: n3
  expected:
    note: A low deletion cost outranks a crowded node, so the lone pod on n3 goes and a new pod that needs all of n3 fits.
    pending: 0
    bound: 1
    workloads:
      Deployment shop/search: { status: complete, desired: 1, updated: 1, available: 1 }
      Deployment shop/web: { status: complete, desired: 4, updated: 4, available: 4 }

scale-down-pending-first:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 7
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
  expected:
    note: Scaling down removes unscheduled pods before running ones.
    pending: 1
    bound: 0
    workloads: { Deployment shop/web: { status: stuck, desired: 7, updated: 7, available: 6 } }

scale-up-past-capacity:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 8
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
  expected:
    note: Scaling up leaves the running pods where they are and adds the rest, two of which do not fit.
    pending: 2
    bound: 3
    workloads: { Deployment shop/web: { status: stuck, desired: 8, updated: 8, available: 6 } }

statefulset-on-delete:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
        namespace: shop
      spec:
        replicas: 4
        serviceName: db
        updateStrategy:
          type: OnDelete
        selector:
          matchLabels:
            app: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
              - name: db
                image: registry.example/db:2
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
  expected:
    note: OnDelete replaces no pod, though an added ordinal gets the new template.
    pending: 0
    bound: 1
    workloads: { StatefulSet shop/db: { status: paused, desired: 4, updated: 1, available: 4 } }

statefulset-ordered-stops:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
        namespace: shop
      spec:
        replicas: 6
        serviceName: db
        selector:
          matchLabels:
            app: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
              - name: db
                image: registry.example/db:1
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - topologyKey: kubernetes.io/hostname
                    labelSelector:
                      matchLabels:
                        app: db
  expected:
    note: OrderedReady creates no ordinal after the first pending one.
    pending: 1
    bound: 3
    workloads: { StatefulSet shop/db: { status: stuck, desired: 6, updated: 4, available: 3 } }

statefulset-parallel:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
        namespace: shop
      spec:
        replicas: 6
        serviceName: db
        selector:
          matchLabels:
            app: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
              - name: db
                image: registry.example/db:1
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - topologyKey: kubernetes.io/hostname
                    labelSelector:
                      matchLabels:
                        app: db
        podManagementPolicy: Parallel
  expected:
    note: Parallel creates every ordinal at once, so all that do not fit are pending.
    pending: 3
    bound: 3
    workloads: { StatefulSet shop/db: { status: stuck, desired: 6, updated: 6, available: 3 } }

statefulset-scale-up-kept-claim:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
        namespace: shop
      spec:
        replicas: 5
        serviceName: db
        volumeClaimTemplates:
          - metadata:
              name: data
            spec:
              accessModes:
                - ReadWriteOnce
              storageClassName: zonal
              resources:
                requests:
                  storage: "10Gi"
        selector:
          matchLabels:
            app: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
              - name: db
                image: registry.example/db:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
                volumeMounts:
                  - name: data
                    mountPath: /data
  expected:
    note: On scaling up db-2 takes the free volume, and db-3 finds its old claim in a zone without room, which also holds back db-4.
    pending: 1
    bound: 1
    workloads: { StatefulSet shop/db: { status: stuck, desired: 5, updated: 4, available: 3 } }

statefulset-stuck-despite-fix:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
        namespace: shop
      spec:
        replicas: 3
        serviceName: db
        selector:
          matchLabels:
            app: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
              - name: db
                image: registry.example/db:3
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
  expected:
    note: Under OrderedReady a corrected template does not replace the pending pod of the broken one, so the update stays stuck.
    pending: 1
    bound: 0
    workloads: { StatefulSet shop/db: { status: stuck, desired: 3, updated: 0, available: 2 } }

statefulset-update-highest-first:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
        namespace: shop
      spec:
        replicas: 4
        serviceName: db
        volumeClaimTemplates:
          - metadata:
              name: data
            spec:
              accessModes:
                - ReadWriteOnce
              storageClassName: zonal
              resources:
                requests:
                  storage: "10Gi"
        selector:
          matchLabels:
            app: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
              - name: db
                image: registry.example/db:2
                resources:
                  requests:
                    cpu: "3"
                    memory: "128Mi"
                volumeMounts:
                  - name: data
                    mountPath: /data
  expected:
    note: The update runs down from the highest ordinal and stops at db-1, whose volume ties it to a zone too small for the new size.
    pending: 1
    bound: 2
    workloads: { StatefulSet shop/db: { status: stuck, desired: 4, updated: 3, available: 3 } }

unchanged-beside-new-workload:
  files:
    add.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
              - name: web
                image: registry.example/web:1
                resources:
                  requests:
                    cpu: "1"
                    memory: "128Mi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: search
        namespace: shop
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: search
        template:
          metadata:
            labels:
              app: search
          spec:
            containers:
              - name: search
                image: registry.example/search:1
                resources:
                  requests:
                    cpu: "4"
                    memory: "128Mi"
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cart
        namespace: shop
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
        template:
          metadata:
            labels:
              app: cart
          spec:
            containers:
              - name: cart
                image: registry.example/cart:1
                resources:
                  requests:
                    cpu: "500m"
                    memory: "128Mi"
  expected:
    note: An unchanged manifest moves no pod, so the new workload that needs a whole node stays pending.
    pending: 1
    bound: 2
    workloads:
      Deployment shop/cart: { status: complete, desired: 2, updated: 2, available: 2 }
      Deployment shop/search: { status: stuck, desired: 1, updated: 1, available: 0 }
