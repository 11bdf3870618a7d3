# Nothing is installed until it is enabled. docs/how-to/run-the-daemons.md explains each part.

image:
  # No image is published: build the Dockerfile, push it, and name it here.
  repository: ''
  # Default: the chart's appVersion.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# For the pods of every daemon. A daemon's own `pod` replaces a key of this one.
pod:
  annotations: {}
  labels: {}
  env: []
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ''

scheduler:
  enabled: false
  replicas: 2
  # A Volcano conf, as text (--set-file) or as a mapping. Default: Volcano's own.
  conf:
  # In place of `conf`, watch a ConfigMap that exists: namespace/name or namespace/name:key.
  confMap: ''
  # Only log what it would do, under a role that cannot write.
  dryRun: false
  # vc-scheduler's lease, so that the two never schedule at once. An empty namespace is the release's.
  lease: { namespace: volcano-system, name: volcano }
  extraArgs: []
  resources:
    requests: { cpu: 500m, memory: 512Mi }
    limits: { memory: 2Gi }
  pod: {}

descheduler:
  enabled: false
  replicas: 1
  # A DeschedulerPolicy, as text (--set-file) or as a mapping. Required. The role grants what this policy needs.
  policy:
  interval: 5m
  # Only print what it would evict, under a role that cannot write.
  dryRun: false
  # Evict a pod only if its replacement would be placed on another node.
  requireDestination: false
  # The KubeSchedulerConfiguration for requireDestination. Default: upstream's defaults.
  schedulerConfig:
  # Upstream's lease, so that the two never evict at once. An empty namespace is the release's.
  lease: { namespace: kube-system, name: descheduler }
  extraArgs: []
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 2Gi }
  pod: {}

tas:
  enabled: false
  replicas: 2
  # `stowage apply --with tas` calls this Service in the namespace telemetry-aware-scheduling.
  serviceName: tas-service
  # Holds tls.crt, tls.key and ca.crt. `stowage certificate tas` prints it. Never put a CA's key there.
  secretName: extender-secret
  syncPeriod: 2s
  extraArgs: []
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    # Holds the largest requests that it takes, however many come at once.
    limits: { memory: 1Gi }
  pod: {}

topolvm:
  enabled: false
  # True: one pod on each control-plane node, on its loopback, where `stowage apply --with topolvm` calls it.
  # False: `replicas` pods behind a Service.
  hostNetwork: true
  replicas: 2
  port: 9251
  defaultDivisor: 1
  # By device class.
  divisors: {}
  extraArgs: []
  resources:
    requests: { cpu: 50m, memory: 128Mi }
    # Holds the largest requests that it takes, however many come at once.
    limits: { memory: 1Gi }
  pod: {}

# A ClusterRole that lists what `snapshot`, `plan`, `simulate` and `explain` read.
reader:
  enabled: false
  # Whom to bind it to, as in a ClusterRoleBinding.
  subjects: []
