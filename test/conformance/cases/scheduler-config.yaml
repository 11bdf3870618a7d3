affinity-bad-args-but-plugin-disabled:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - plugins:
          multiPoint:
            disabled:
            - name: InterPodAffinity
        pluginConfig:
        - name: InterPodAffinity
          args:
            hardPodAffinityWeight: -1
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.hardPodAffinityWeight: Invalid value: -1: not in valid range [0, 100]"

algorithm-source-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      algorithmSource:
        provider: DefaultProvider
  expected:
    "1.20":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration algorithmSource: provider: DefaultProvider : v1beta1.KubeSchedulerConfiguration.ReadObject: found unknown field: algorithmSource, error found in #10 byte of ...|thmSource":{"provide|..., bigger context ...|{"algorithmSource":{"provider":"DefaultProvider"},"apiVersion":"kube|...'
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration algorithmSource: provider: DefaultProvider : v1beta1.KubeSchedulerConfiguration.ReadObject: found unknown field: algorithmSource, error found in #10 byte of ...|thmSource":{"provide|..., bigger context ...|{"algorithmSource":{"provider":"DefaultProvider"},"apiVersion":"kube|...'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

api-version-missing:
  files:
    input.yaml: |
      kind: KubeSchedulerConfiguration
      parallelism: 8
  expected:
    "1.20":
      valid: false
      error: "Object 'apiVersion' is missing in 'kind: KubeSchedulerConfiguration parallelism: 8 '"
    "1.34":
      valid: false
      error: "Object 'apiVersion' is missing in 'kind: KubeSchedulerConfiguration parallelism: 8 '"

api-version-v1alpha1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1alpha1
      kind: KubeSchedulerConfiguration
  expected:
    "1.20":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1alpha1"
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1alpha1"

api-version-without-group:
  files:
    input.yaml: |
      apiVersion: v1
      kind: KubeSchedulerConfiguration
  expected:
    "1.34": { valid: false, error: no kind "KubeSchedulerConfiguration" is registered for version "v1" }

backoff-initial-above-default-max:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      podInitialBackoffSeconds: 11
  expected:
    "1.34":
      valid: false
      error: "podMaxBackoffSeconds: Invalid value: 10: must be greater than or equal to PodInitialBackoffSeconds"

backoff-initial-zero:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      podInitialBackoffSeconds: 0
  expected:
    "1.34": { valid: false, error: "podInitialBackoffSeconds: Invalid value: 0: must be greater than 0" }

balanced-extra-resource:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesBalancedAllocation
          args:
            resources:
            - name: cpu
            - name: memory
              weight: 1
            - name: example.com/gpu
              weight: 1
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 }, { name: example.com/gpu, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 }, { name: example.com/gpu, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

balanced-weight-two:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesBalancedAllocation
          args:
            resources:
            - name: cpu
              weight: 2
  expected:
    "1.25":
      valid: false
      error: "profiles[0].pluginConfig[0].args.resources[0].weight: Invalid value: 2: must be 1"
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.resources[0].weight: Invalid value: 2: must be 1"

bind-addresses-port-zero-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      healthzBindAddress: 127.0.0.1:0
      metricsBindAddress: 127.0.0.1:0
  expected:
    "1.22":
      valid: false
      error: '[healthzBindAddress: Invalid value: "127.0.0.1:0": must be between 1 and 65535, inclusive, metricsBindAddress: Invalid value: "127.0.0.1:0": must be between 1 and 65535, inclusive]'
    "1.24":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 127.0.0.1:0
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 127.0.0.1:0
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 127.0.0.1:0
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 127.0.0.1:0
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

bind-addresses-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      healthzBindAddress: 127.0.0.1:10251
      metricsBindAddress: 127.0.0.1:10251
  expected:
    "1.25":
      valid: false
      error: 'strict decoding error: unknown field "healthzBindAddress", unknown field "metricsBindAddress"'
    "1.29":
      valid: false
      error: 'strict decoding error: unknown field "healthzBindAddress", unknown field "metricsBindAddress"'
    "1.34":
      valid: false
      error: 'strict decoding error: unknown field "healthzBindAddress", unknown field "metricsBindAddress"'

bind-addresses-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      healthzBindAddress: 127.0.0.1:10251
      metricsBindAddress: 127.0.0.1:10251
  expected:
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 127.0.0.1:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 127.0.0.1:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.24":
      valid: false
      error: '[healthzBindAddress: Invalid value: "127.0.0.1:10251": must be empty or with an explicit 0 port, metricsBindAddress: Invalid value: "127.0.0.1:10251": must be empty or with an explicit 0 port]'
    "1.25":
      valid: false
      error: '[healthzBindAddress: Invalid value: "127.0.0.1:10251": must be empty or with an explicit 0 port, metricsBindAddress: Invalid value: "127.0.0.1:10251": must be empty or with an explicit 0 port]'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

bind-disabled-with-extender-binder:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - plugins:
          bind:
            disabled:
            - name: '*'
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        bindVerb: bind
  expected:
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: at least one bind plugin is needed for profile with scheduler name "default-scheduler"'

bind-disabled:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          bind:
            disabled:
            - name: DefaultBinder
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: at least one bind plugin is needed for profile with scheduler name "default-scheduler"'
    "1.29":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: at least one bind plugin is needed for profile with scheduler name "default-scheduler"'
    "1.31":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: at least one bind plugin is needed for profile with scheduler name "default-scheduler"'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: at least one bind plugin is needed for profile with scheduler name "default-scheduler"'

client-burst-negative:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      clientConnection:
        burst: -1
  expected: { "1.34": { valid: false, error: "clientConnection.burst: Invalid value: -1: must be non-negative" } }

client-qps-negative-burst-zero:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      clientConnection:
        qps: -1
        burst: 0
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: -1
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: -1
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

delay-cache-until-active:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      delayCacheUntilActive: true
  expected:
    "1.25": { valid: false, error: 'strict decoding error: unknown field "delayCacheUntilActive"' }
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        delayCacheUntilActive: true
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        delayCacheUntilActive: true
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        delayCacheUntilActive: true
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

duplicate-key-in-plugin-args:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - pluginConfig:
        - name: InterPodAffinity
          args:
            hardPodAffinityWeight: 2
            hardPodAffinityWeight: 3
  expected:
    "1.34":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 8: key "hardPodAffinityWeight" already set in map'

duplicate-key-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 8
      parallelism: 4
  expected:
    "1.25":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 4: key "parallelism" already set in map'
    "1.29":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 4: key "parallelism" already set in map'
    "1.31":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 4: key "parallelism" already set in map'
    "1.34":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 4: key "parallelism" already set in map'

duplicate-key-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      parallelism: 8
      parallelism: 4
  expected:
    "1.20":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration parallelism: 8 parallelism: 4 : yaml: unmarshal errors: line 4: key "parallelism" already set in map'
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration parallelism: 8 parallelism: 4 : yaml: unmarshal errors: line 4: key "parallelism" already set in map'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

duplicate-key-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      parallelism: 8
      parallelism: 4
  expected:
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta2 kind: KubeSchedulerConfiguration parallelism: 8 parallelism: 4 : yaml: unmarshal errors: line 4: key "parallelism" already set in map'
    "1.24":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 4: key "parallelism" already set in map'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

duration-fraction-and-compound:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaseDuration: 1.5h
        renewDeadline: 1m30s500ms
        retryPeriod: 1500us
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 1h30m0s
          renewDeadline: 1m30.5s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 1.5ms
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

duration-null:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaseDuration:
  expected: { "1.34": { valid: false, error: 'time: invalid duration ""' } }

dynamic-resources-filter-timeout:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: DynamicResources
          args:
            filterTimeout: 90s
  expected:
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  filterTimeout: 1m30s
                  kind: DynamicResourcesArgs
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

empty-file:
  files:
    input.yaml: ""
  expected:
    "1.20": { valid: false, error: Object 'Kind' is missing in '' }
    "1.34": { valid: false, error: Object 'Kind' is missing in '' }

extender-enable-https-old-spelling-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        enableHttps: true
  expected:
    "1.20":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration extenders: - urlPrefix: http://127.0.0.1:9251 filterVerb: filter enableHttps: true : v1beta1.KubeSchedulerConfiguration.TypeMeta: Kind: Extenders: []v1beta1.Extender: v1beta1.Extender.URLPrefix: FilterVerb: ReadObject: found unknown field: enableHttps, error found in #10 byte of ...|ableHttps":true,"fil|..., bigger context ...|config.k8s.io/v1beta1","extenders":[{"enableHttps":true,"filterVerb":"filter","urlPrefix":"http://12|...'
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration extenders: - urlPrefix: http://127.0.0.1:9251 filterVerb: filter enableHttps: true : v1beta1.KubeSchedulerConfiguration.TypeMeta: Kind: Extenders: []v1beta1.Extender: v1beta1.Extender.URLPrefix: FilterVerb: ReadObject: found unknown field: enableHttps, error found in #10 byte of ...|ableHttps":true,"fil|..., bigger context ...|config.k8s.io/v1beta1","extenders":[{"enableHttps":true,"filterVerb":"filter","urlPrefix":"http://12|...'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

extender-enable-https-old-spelling:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        enableHttps: true
  expected:
    "1.25": { valid: false, error: 'strict decoding error: unknown field "extenders[0].enableHttps"' }
    "1.34": { valid: false, error: 'strict decoding error: unknown field "extenders[0].enableHttps"' }

extender-filter-only-negative-weight:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        weight: -1
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders: [ { filterVerb: filter, httpTimeout: 5s, urlPrefix: http://127.0.0.1:9251, weight: -1 } ]
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

extender-ignored-replaces-fit-ignored:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            ignoredResources:
            - example.com/dongle
            ignoredResourceGroups:
            - example.org
      - schedulerName: second
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: predicate
        prioritizeVerb: prioritize
        weight: 1
        nodeCacheCapable: false
        managedResources:
        - name: topolvm.io/capacity
          ignoredByScheduler: true
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResourceGroups: [ example.org ]
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: second
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResourceGroups: [ example.org ]
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: second
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResourceGroups: [ example.org ]
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: second
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResourceGroups: [ example.org ]
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: second

extender-ignored-with-fit-disabled:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - plugins:
          multiPoint:
            disabled:
            - name: NodeResourcesFit
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: predicate
        prioritizeVerb: prioritize
        weight: 1
        nodeCacheCapable: false
        managedResources:
        - name: topolvm.io/capacity
          ignoredByScheduler: true
  expected:
    "1.25": { valid: false, error: "couldn't build extenders: can't find NodeResourcesFitArgs in plugin config" }
    "1.29": { valid: false, error: "couldn't build extenders: can't find NodeResourcesFitArgs in plugin config" }
    "1.31": { valid: false, error: "couldn't build extenders: can't find NodeResourcesFitArgs in plugin config" }
    "1.34": { valid: false, error: "couldn't build extenders: can't find NodeResourcesFitArgs in plugin config" }

extender-prioritize-without-weight:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        prioritizeVerb: prioritize
  expected:
    "1.25":
      valid: false
      error: "extenders[0].weight: Invalid value: 0: must have a positive weight applied to it"
    "1.34":
      valid: false
      error: "extenders[0].weight: Invalid value: 0: must have a positive weight applied to it"

extender-resource-bad-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        managedResources:
        - name: example.com/my gpu
  expected:
    "1.34":
      valid: false
      error: "extenders[0].managedResources[0].name: Invalid value: \"example.com/my gpu\": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')"

extender-resource-kubernetes-io:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        managedResources:
        - name: kubernetes.io/gpu
  expected:
    "1.34":
      valid: false
      error: 'extenders[0].managedResources[0].name: Invalid value: "kubernetes.io/gpu": is an invalid extended resource name'

extender-resource-native:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        managedResources:
        - name: cpu
  expected:
    "1.34":
      valid: false
      error: 'extenders[0].managedResources[0].name: Invalid value: "cpu": is an invalid extended resource name'

extender-resource-requests-prefix:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        managedResources:
        - name: requests.example.com/gpu
  expected:
    "1.34":
      valid: false
      error: 'extenders[0].managedResources[0].name: Invalid value: "requests.example.com/gpu": is an invalid extended resource name'

extender-tas-style-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      clientConnection:
        kubeconfig: /etc/kubernetes/scheduler.conf
      extenders:
        - urlPrefix: "https://telemetry-extender.monitoring.svc.cluster.local:9001"
          filterVerb: scheduler/filter
          prioritizeVerb: scheduler/prioritize
          weight: 1
          ignorable: true
          enableHTTPS: true
          tlsConfig:
            certFile: /host/certs/client.crt
            keyFile: /host/certs/client.key
            insecure: false
          managedResources:
            - name: telemetry/scheduling
              ignoredByScheduler: true
  expected:
    "1.24":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1"
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

extender-tas-style-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      clientConnection:
        kubeconfig: /etc/kubernetes/scheduler.conf
      extenders:
        - urlPrefix: "https://telemetry-extender.monitoring.svc.cluster.local:9001"
          filterVerb: scheduler/filter
          prioritizeVerb: scheduler/prioritize
          weight: 1
          ignorable: true
          enableHTTPS: true
          tlsConfig:
            certFile: /host/certs/client.crt
            keyFile: /host/certs/client.key
            insecure: false
          managedResources:
            - name: telemetry/scheduling
              ignoredByScheduler: true
  expected:
    "1.20":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.24":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

extender-tas-style-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      clientConnection:
        kubeconfig: /etc/kubernetes/scheduler.conf
      extenders:
        - urlPrefix: "https://telemetry-extender.monitoring.svc.cluster.local:9001"
          filterVerb: scheduler/filter
          prioritizeVerb: scheduler/prioritize
          weight: 1
          ignorable: true
          enableHTTPS: true
          tlsConfig:
            certFile: /host/certs/client.crt
            keyFile: /host/certs/client.key
            insecure: false
          managedResources:
            - name: telemetry/scheduling
              ignoredByScheduler: true
  expected:
    "1.20":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.24":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: scheduler/filter
            httpTimeout: 5s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: telemetry/scheduling } ]
            prioritizeVerb: scheduler/prioritize
            tlsConfig: { certFile: /host/certs/client.crt, keyFile: /host/certs/client.key }
            urlPrefix: https://telemetry-extender.monitoring.svc.cluster.local:9001
            weight: 1
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  ignoredResources: [ telemetry/scheduling ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.29":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

extender-timeout-nanoseconds:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        httpTimeout: 30000000000
  expected:
    "1.25":
      valid: false
      error: "json: cannot unmarshal number into Go struct field Extender.extenders.httpTimeout of type string"
    "1.34":
      valid: false
      error: "json: cannot unmarshal number into Go struct field Extender.extenders.httpTimeout of type string"

extender-timeout-string-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
        httpTimeout: 30s
  expected:
    "1.20":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders: [ { filterVerb: filter, httpTimeout: 30s, urlPrefix: http://127.0.0.1:9251 } ]
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeResourcesFitArgs }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders: [ { filterVerb: filter, httpTimeout: 30s, urlPrefix: http://127.0.0.1:9251 } ]
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

extender-tls-ca-data-not-base64:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: https://127.0.0.1:9001
        filterVerb: filter
        enableHTTPS: true
        tlsConfig:
          caData: '-----BEGIN CERTIFICATE-----'
  expected: { "1.34": { valid: false, error: illegal base64 data at input byte 0 } }

extender-tls-ca-data-not-pem:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: https://127.0.0.1:9001
        filterVerb: filter
        enableHTTPS: true
        tlsConfig:
          caData: aGVsbG8=
  expected:
    "1.25":
      valid: false
      error: "couldn't build extenders: unable to load root certificates: unable to parse bytes as PEM block"
    "1.34":
      valid: false
      error: "couldn't build extenders: unable to load root certificates: unable to parse bytes as PEM block"

extender-tls-cert-without-key:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: https://127.0.0.1:9001
        filterVerb: filter
        enableHTTPS: true
        tlsConfig:
          certFile: /host/certs/client.crt
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: filter
            httpTimeout: 5s
            tlsConfig: { certFile: /host/certs/client.crt }
            urlPrefix: https://127.0.0.1:9001
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: filter
            httpTimeout: 5s
            tlsConfig: { certFile: /host/certs/client.crt }
            urlPrefix: https://127.0.0.1:9001
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

extender-tls-insecure-with-ca:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: https://127.0.0.1:9001
        filterVerb: filter
        enableHTTPS: true
        tlsConfig:
          insecure: true
          caFile: /host/certs/ca.crt
  expected:
    "1.25":
      valid: false
      error: "couldn't build extenders: specifying a root certificates file with the insecure flag is not allowed"
    "1.34":
      valid: false
      error: "couldn't build extenders: specifying a root certificates file with the insecure flag is not allowed"

extender-tls-with-ca:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: https://127.0.0.1:9001
        filterVerb: filter
        enableHTTPS: true
        tlsConfig:
          caFile: /host/certs/ca.crt
          certFile: /host/certs/client.crt
          keyFile: /host/certs/client.key
          serverName: extender.example.com
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: filter
            httpTimeout: 5s
            tlsConfig:
              caFile: /host/certs/ca.crt
              certFile: /host/certs/client.crt
              keyFile: /host/certs/client.key
              serverName: extender.example.com
            urlPrefix: https://127.0.0.1:9001
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - enableHTTPS: true
            filterVerb: filter
            httpTimeout: 5s
            tlsConfig:
              caFile: /host/certs/ca.crt
              certFile: /host/certs/client.crt
              keyFile: /host/certs/client.key
              serverName: extender.example.com
            urlPrefix: https://127.0.0.1:9001
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

extender-topolvm-style-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      clientConnection:
        kubeconfig: /etc/kubernetes/scheduler.conf
      leaderElection:
        leaderElect: true
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: predicate
        prioritizeVerb: prioritize
        weight: 1
        nodeCacheCapable: false
        managedResources:
        - name: topolvm.io/capacity
          ignoredByScheduler: true
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

extender-topolvm-style-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      clientConnection:
        kubeconfig: /etc/kubernetes/scheduler.conf
      leaderElection:
        leaderElect: true
      extenders:
      - urlPrefix: http://127.0.0.1:9251
        filterVerb: predicate
        prioritizeVerb: prioritize
        weight: 1
        nodeCacheCapable: false
        managedResources:
        - name: topolvm.io/capacity
          ignoredByScheduler: true
  expected:
    "1.20":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: predicate
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: topolvm.io/capacity } ]
            prioritizeVerb: prioritize
            urlPrefix: http://127.0.0.1:9251
            weight: 1
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  ignoredResources: [ topolvm.io/capacity ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

extender-two-binders:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9001
        bindVerb: bind
      - urlPrefix: http://127.0.0.1:9002
        bindVerb: bind
  expected:
    "1.25":
      valid: false
      error: 'extenders: Invalid value: "found 2 extenders implementing bind": only one extender can implement bind'
    "1.34":
      valid: false
      error: 'extenders: Invalid value: "found 2 extenders implementing bind": only one extender can implement bind'

extender-two-with-one-binder:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - urlPrefix: http://127.0.0.1:9001
        filterVerb: filter
        preemptVerb: preempt
        ignorable: true
        httpTimeout: 30s
        managedResources:
        - name: example.com/b
          ignoredByScheduler: true
        - name: example.com/kept
      - urlPrefix: http://127.0.0.1:9002
        bindVerb: bind
        nodeCacheCapable: true
        managedResources:
        - name: example.com/a
          ignoredByScheduler: true
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: filter
            httpTimeout: 30s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: example.com/b }, { name: example.com/kept } ]
            preemptVerb: preempt
            urlPrefix: http://127.0.0.1:9001
          - bindVerb: bind
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: example.com/a } ]
            nodeCacheCapable: true
            urlPrefix: http://127.0.0.1:9002
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ example.com/b, example.com/a ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: filter
            httpTimeout: 30s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: example.com/b }, { name: example.com/kept } ]
            preemptVerb: preempt
            urlPrefix: http://127.0.0.1:9001
          - bindVerb: bind
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: example.com/a } ]
            nodeCacheCapable: true
            urlPrefix: http://127.0.0.1:9002
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ example.com/b, example.com/a ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: filter
            httpTimeout: 30s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: example.com/b }, { name: example.com/kept } ]
            preemptVerb: preempt
            urlPrefix: http://127.0.0.1:9001
          - bindVerb: bind
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: example.com/a } ]
            nodeCacheCapable: true
            urlPrefix: http://127.0.0.1:9002
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ example.com/b, example.com/a ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - filterVerb: filter
            httpTimeout: 30s
            ignorable: true
            managedResources: [ { ignoredByScheduler: true, name: example.com/b }, { name: example.com/kept } ]
            preemptVerb: preempt
            urlPrefix: http://127.0.0.1:9001
          - bindVerb: bind
            httpTimeout: 5s
            managedResources: [ { ignoredByScheduler: true, name: example.com/a } ]
            nodeCacheCapable: true
            urlPrefix: http://127.0.0.1:9002
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResources: [ example.com/b, example.com/a ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

extender-url-missing-or-garbled:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - filterVerb: filter
      - urlPrefix: not a url
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - { filterVerb: filter, httpTimeout: 5s, urlPrefix: "" }
          - { httpTimeout: 5s, urlPrefix: not a url }
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - { filterVerb: filter, httpTimeout: 5s, urlPrefix: "" }
          - { httpTimeout: 5s, urlPrefix: not a url }
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

extenders-inside-profile:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        extenders:
        - urlPrefix: http://127.0.0.1:9251
  expected: { "1.34": { valid: false, error: 'strict decoding error: unknown field "profiles[0].extenders"' } }

extension-point-unreserve:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          unreserve:
            enabled:
            - name: VolumeBinding
  expected:
    "1.34": { valid: false, error: 'strict decoding error: unknown field "profiles[0].plugins.unreserve"' }

field-wrong-case-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      Parallelism: 8
  expected:
    "1.25": { valid: false, error: 'strict decoding error: unknown field "Parallelism"' }
    "1.29": { valid: false, error: 'strict decoding error: unknown field "Parallelism"' }
    "1.31": { valid: false, error: 'strict decoding error: unknown field "Parallelism"' }
    "1.34": { valid: false, error: 'strict decoding error: unknown field "Parallelism"' }

field-wrong-case-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      Parallelism: 8
  expected:
    "1.20":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration Parallelism: 8 : v1beta1.KubeSchedulerConfiguration.TypeMeta: Kind: TypeMeta: APIVersion: ReadObject: found unknown field: Parallelism, error found in #10 byte of ...|rallelism":8,"apiVer|..., bigger context ...|{"Parallelism":8,"apiVersion":"kubescheduler.config.k8s.io/v1bet|...'
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration Parallelism: 8 : v1beta1.KubeSchedulerConfiguration.TypeMeta: Kind: TypeMeta: APIVersion: ReadObject: found unknown field: Parallelism, error found in #10 byte of ...|rallelism":8,"apiVer|..., bigger context ...|{"Parallelism":8,"apiVersion":"kubescheduler.config.k8s.io/v1bet|...'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

field-wrong-case-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      Parallelism: 8
  expected:
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta2 kind: KubeSchedulerConfiguration Parallelism: 8 : v1beta2.KubeSchedulerConfiguration.TypeMeta: Kind: TypeMeta: APIVersion: ReadObject: found unknown field: Parallelism, error found in #10 byte of ...|rallelism":8,"apiVer|..., bigger context ...|{"Parallelism":8,"apiVersion":"kubescheduler.config.k8s.io/v1bet|...'
    "1.24": { valid: false, error: 'strict decoding error: unknown field "Parallelism"' }
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

filter-unknown-plugin:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          filter:
            enabled:
            - name: NodeResourceTopologyMatch
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: FilterPlugin "NodeResourceTopologyMatch" does not exist'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: FilterPlugin "NodeResourceTopologyMatch" does not exist'

first-document-empty:
  files:
    input.yaml: |
      ---
      ---
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 8
  expected:
    "1.25":
      valid: false
      error: "Object 'Kind' is missing in '--- --- apiVersion: kubescheduler.config.k8s.io/v1 kind: KubeSchedulerConfiguration parallelism: 8 '"
    "1.34":
      valid: false
      error: "Object 'Kind' is missing in '--- --- apiVersion: kubescheduler.config.k8s.io/v1 kind: KubeSchedulerConfiguration parallelism: 8 '"

first-document-other-kind:
  files:
    input.yaml: |
      apiVersion: v1
      kind: Namespace
      metadata:
        name: scheduling
      ---
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 8
  expected: { "1.34": { valid: false, error: no kind "Namespace" is registered for version "v1" } }

fit-ignored-resource-bad-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            ignoredResources:
            - example.com/*
  expected:
    "1.34":
      valid: false
      error: "initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin \"NodeResourcesFit\": ignoredResources[0]: Invalid value: \"example.com/*\": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')"

fit-ignored-resources:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            ignoredResources:
            - example.com/dongle
            ignoredResourceGroups:
            - example.org
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResourceGroups: [ example.org ]
                  ignoredResources: [ example.com/dongle ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  ignoredResourceGroups: [ example.org ]
                  ignoredResources: [ example.com/dongle ]
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

fit-most-allocated-gpu:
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
              - name: cpu
              - name: memory
                weight: 0
              - name: example.com/gpu
                weight: 100
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 }, { name: example.com/gpu, weight: 100 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 }, { name: example.com/gpu, weight: 100 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 }, { name: example.com/gpu, weight: 100 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 }, { name: example.com/gpu, weight: 100 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

fit-most-allocated-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated
  expected:
    "1.20":
      valid: false
      error: 'decoding .profiles[0].pluginConfig[0]: decoding args for plugin NodeResourcesFit: strict decoder error for {"scoringStrategy":{"type":"MostAllocated"}}: v1beta1.NodeResourcesFitArgs.ReadObject: found unknown field: scoringStrategy, error found in #10 byte of ...|gStrategy":{"type":"|..., bigger context ...|{"scoringStrategy":{"type":"MostAllocated"}}|...'
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: MostAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

fit-ratio-block-missing:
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
              type: RequestedToCapacityRatio
  expected:
    "1.25": { valid: false, error: "panic: runtime error: invalid memory address or nil pointer dereference" }
    "1.29": { valid: false, error: "panic: runtime error: invalid memory address or nil pointer dereference" }
    "1.31": { valid: false, error: "panic: runtime error: invalid memory address or nil pointer dereference" }
    "1.34": { valid: false, error: "panic: runtime error: invalid memory address or nil pointer dereference" }

fit-ratio-shape-unsorted:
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
              type: RequestedToCapacityRatio
              requestedToCapacityRatio:
                shape:
                - utilization: 50
                  score: 1
                - utilization: 50
                  score: 9
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.shape[1].utilization: Invalid value: 50: utilization values must be sorted in increasing order'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.shape[1].utilization: Invalid value: 50: values must be sorted in increasing order'

fit-ratio-shape-with-other-type:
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
              requestedToCapacityRatio:
                shape:
                - utilization: 0
                  score: 0
                - utilization: 100
                  score: 10
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: MostAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

fit-ratio-shape:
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
              type: RequestedToCapacityRatio
              requestedToCapacityRatio:
                shape:
                - utilization: 0
                  score: 0
                - utilization: 80
                  score: 10
                - utilization: 100
                  score: 2
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 80 }, { score: 2, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: RequestedToCapacityRatio
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 80 }, { score: 2, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: RequestedToCapacityRatio
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 80 }, { score: 2, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: RequestedToCapacityRatio
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    requestedToCapacityRatio: { shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 80 }, { score: 2, utilization: 100 } ] }
                    resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                    type: RequestedToCapacityRatio
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

fit-ratio-utilization-above-100:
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
              type: RequestedToCapacityRatio
              requestedToCapacityRatio:
                shape:
                - utilization: 0
                  score: 0
                - utilization: 120
                  score: 10
  expected:
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.shape[1].utilization: Invalid value: 120: not in valid range [0, 100]'

fit-resource-duplicate-and-misspelt:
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
              type: LeastAllocated
              resources:
              - name: cpu
                weight: 1
              - name: cpu
                weight: 2
              - name: Memory
                weight: 1
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy:
                    resources: [ { name: cpu, weight: 1 }, { name: cpu, weight: 2 }, { name: Memory, weight: 1 } ]
                    type: LeastAllocated
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

fit-resource-weight-negative:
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
              type: LeastAllocated
              resources:
              - name: cpu
                weight: -1
  expected:
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.resources[0].weight: Invalid value: -1: resource weight of cpu not in valid range (0, 100]'

fit-strategy-type-unknown:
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
              type: BinPacking
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.type: Unsupported value: "BinPacking": supported values: "LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"'
    "1.29":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.type: Unsupported value: "BinPacking": supported values: "LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"'
    "1.31":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.type: Unsupported value: "BinPacking": supported values: "LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: initializing plugin "NodeResourcesFit": scoringStrategy.type: Unsupported value: "BinPacking": supported values: "LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"'

interpod-weight-101:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: InterPodAffinity
          args:
            hardPodAffinityWeight: 101
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.hardPodAffinityWeight: Invalid value: 101: not in valid range [0, 100]"

json-form:
  files:
    input.yaml: |
      {
        "apiVersion": "kubescheduler.config.k8s.io/v1",
        "kind": "KubeSchedulerConfiguration",
        "parallelism": 8
      }
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

kind-is-plugin-args:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: NodeResourcesFitArgs
  expected:
    "1.34":
      valid: false
      error: "couldn't decode as KubeSchedulerConfiguration, got kubescheduler.config.k8s.io/v1, Kind=NodeResourcesFitArgs:"

kind-missing:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      parallelism: 8
  expected:
    "1.34":
      valid: false
      error: "Object 'Kind' is missing in 'apiVersion: kubescheduler.config.k8s.io/v1 parallelism: 8 '"

leader-elect-off-skips-checks:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
        leaseDuration: 1s
        renewDeadline: 5s
        resourceLock: endpoints
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: false
          leaseDuration: 1s
          renewDeadline: 5s
          resourceLock: endpoints
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: false
          leaseDuration: 1s
          renewDeadline: 5s
          resourceLock: endpoints
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

leader-lease-equals-renew:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaseDuration: 10s
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 10s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
      laterError: "couldn't create leader elector: leaseDuration must be greater than renewDeadline"
    "1.34":
      valid: false
      error: 'leaderElection.leaseDuration: Invalid value: "10s": must be greater than `RenewDeadline`'

leader-lock-endpoints-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      leaderElection:
        resourceLock: endpoints
  expected:
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: endpoints
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.24":
      valid: false
      error: "couldn't create resource lock: endpoints lock is removed, migrate to endpointsleases"
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

leader-lock-endpointsleases:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        resourceLock: endpointsleases
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: endpointsleases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: false
      error: 'leaderElection.resourceLock: Invalid value: "endpointsleases": resourceLock value must be "leases"'
    "1.31":
      valid: false
      error: 'leaderElection.resourceLock: Invalid value: "endpointsleases": resourceLock value must be "leases"'
    "1.34":
      valid: false
      error: 'leaderElection.resourceLock: Invalid value: "endpointsleases": resourceLock value must be "leases"'

leader-old-lock-object-fields:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        lockObjectName: packer
        lockObjectNamespace: kube-system
  expected:
    "1.34":
      valid: false
      error: 'strict decoding error: unknown field "leaderElection.lockObjectName", unknown field "leaderElection.lockObjectNamespace"'

leader-renew-above-lease:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        renewDeadline: 20s
  expected:
    "1.34":
      valid: false
      error: 'leaderElection.leaseDuration: Invalid value: "20s": must be greater than `RenewDeadline`'

leader-retry-negative:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        retryPeriod: -2s
  expected:
    "1.34":
      valid: false
      error: 'leaderElection.retryPeriod: Invalid value: "-2s": must be greater than zero'

leader-retry-too-close-to-renew:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        retryPeriod: 9s
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 9s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
      laterError: "couldn't create leader elector: renewDeadline must be greater than retryPeriod*JitterFactor"
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 9s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
      laterError: "couldn't create leader elector: renewDeadline must be greater than retryPeriod*JitterFactor"

leader-zero-and-empty-get-defaults:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaseDuration: 0s
        resourceLock: ''
        resourceName: ''
        resourceNamespace: ''
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

legacy-plugins-with-args-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          filter:
            enabled:
            - name: NodeLabel
            - name: ServiceAffinity
          preFilter:
            enabled:
            - name: ServiceAffinity
          score:
            disabled:
            - name: NodeResourcesLeastAllocated
            enabled:
            - name: RequestedToCapacityRatio
              weight: 2
        pluginConfig:
        - name: NodeLabel
          args:
            presentLabels:
            - rack
        - name: ServiceAffinity
          args:
            affinityLabels:
            - zone
        - name: RequestedToCapacityRatio
          args:
            shape:
            - utilization: 0
              score: 0
            - utilization: 100
              score: 10
            resources:
            - name: example.com/gpu
              weight: 3
  expected:
    "1.20":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeLabelArgs, presentLabels: [ rack ] }
                name: NodeLabel
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeResourcesFitArgs }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: RequestedToCapacityRatioArgs
                  resources: [ { name: example.com/gpu, weight: 3 } ]
                  shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 100 } ]
                name: RequestedToCapacityRatio
              - args:
                  affinityLabels: [ zone ]
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: ServiceAffinityArgs
                name: ServiceAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: NodeLabel, weight: 0 }
                  - { name: ServiceAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: ServiceAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
                  - { name: RequestedToCapacityRatio, weight: 2 }
            schedulerName: default-scheduler
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeLabelArgs, presentLabels: [ rack ] }
                name: NodeLabel
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: RequestedToCapacityRatioArgs
                  resources: [ { name: example.com/gpu, weight: 3 } ]
                  shape: [ { score: 0, utilization: 0 }, { score: 10, utilization: 100 } ]
                name: RequestedToCapacityRatio
              - args:
                  affinityLabels: [ zone ]
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: ServiceAffinityArgs
                name: ServiceAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: NodeLabel, weight: 0 }
                  - { name: ServiceAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: ServiceAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
                  - { name: RequestedToCapacityRatio, weight: 2 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

legacy-policy-as-config:
  files:
    input.yaml: |
      {
        "kind": "Policy",
        "apiVersion": "v1",
        "extenders": [
          {
            "urlPrefix": "http://127.0.0.1:9251",
            "filterVerb": "predicate"
          }
        ]
      }
  expected:
    "1.20": { valid: false, error: "couldn't decode as KubeSchedulerConfiguration, got /v1, Kind=Policy:" }
    "1.22": { valid: false, error: "couldn't decode as KubeSchedulerConfiguration, got /v1, Kind=Policy:" }
    "1.34": { valid: false, error: no kind "Policy" is registered for version "v1" }

metadata-block:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      metadata:
        name: scheduler-config
  expected:
    "1.25": { valid: false, error: 'strict decoding error: unknown field "metadata"' }
    "1.34": { valid: false, error: 'strict decoding error: unknown field "metadata"' }

minimal-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
  expected:
    "1.20":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1"
    "1.22":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1"
    "1.24":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1"
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

minimal-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
  expected:
    "1.20":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeResourcesFitArgs }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.24":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"
    "1.25":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"
    "1.29":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"
    "1.31":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

minimal-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
  expected:
    "1.20":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.24":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.29":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"
    "1.31":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

minimal-v1beta3:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta3
      kind: KubeSchedulerConfiguration
  expected:
    "1.20":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta3"
    "1.22":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta3"
    "1.24":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta3
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta3, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta3
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta3, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta3"
    "1.31":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta3"
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta3"

most-allocated-plugin-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            disabled:
            - name: NodeResourcesLeastAllocated
            enabled:
            - name: NodeResourcesMostAllocated
              weight: 5
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "NodeResourcesMostAllocated" does not exist'
    "1.29":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "NodeResourcesMostAllocated" does not exist'
    "1.31":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "NodeResourcesMostAllocated" does not exist'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "NodeResourcesMostAllocated" does not exist'

most-allocated-plugin-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            disabled:
            - name: NodeResourcesLeastAllocated
            enabled:
            - name: NodeResourcesMostAllocated
              weight: 5
  expected:
    "1.20":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeResourcesFitArgs }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesMostAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesMostAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
                  - { name: NodeResourcesMostAllocated, weight: 5 }
            schedulerName: default-scheduler
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesMostAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesMostAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
                  - { name: NodeResourcesMostAllocated, weight: 5 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

most-allocated-plugin-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            disabled:
            - name: NodeResourcesLeastAllocated
            enabled:
            - name: NodeResourcesMostAllocated
              weight: 5
  expected:
    "1.22":
      valid: false
      error: 'profiles[0].plugins.score.enabled[7]: Invalid value: "NodeResourcesMostAllocated": was removed in version "kubescheduler.config.k8s.io/v1beta2" (KubeSchedulerConfiguration is version "kubescheduler.config.k8s.io/v1beta2")'
    "1.24":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "NodeResourcesMostAllocated" does not exist'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

multipoint-disable-all:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            disabled:
            - name: '*'
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: only one queue sort plugin required for profile with scheduler name "default-scheduler", but got 0'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: only one queue sort plugin required for profile with scheduler name "default-scheduler", but got 0'

multipoint-disable-then-enable:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            disabled:
            - name: NodeAffinity
            - name: ImageLocality
            enabled:
            - name: NodeAffinity
              weight: 9
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: NodeAffinity, weight: 0 }, { name: ImageLocality, weight: 0 } ]
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: NodeAffinity, weight: 9 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: NodeAffinity, weight: 0 }, { name: ImageLocality, weight: 0 } ]
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
                  - { name: NodeAffinity, weight: 9 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: NodeAffinity, weight: 0 }, { name: ImageLocality, weight: 0 } ]
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: NodeAffinity, weight: 9 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: NodeAffinity, weight: 0 }, { name: ImageLocality, weight: 0 } ]
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: NodeAffinity, weight: 9 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

multipoint-enable-star:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: '*'
  expected:
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "*" does not exist'

multipoint-enabled-twice:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: NodeAffinity
              weight: 3
            - name: NodeAffinity
              weight: 5
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodeAffinity" already registered as "PreFilterPlugin"'
    "1.29":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodeAffinity" already registered as "PreFilterPlugin"'
    "1.31":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodeAffinity" already registered as "PreFilterPlugin"'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodeAffinity" already registered as "PreFilterPlugin"'

multipoint-hand-picked:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            disabled:
            - name: '*'
            enabled:
            - name: PrioritySort
            - name: NodeResourcesFit
              weight: 4
            - name: DefaultBinder
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: "*", weight: 0 } ]
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeResourcesFit, weight: 4 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: "*", weight: 0 } ]
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeResourcesFit, weight: 4 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: "*", weight: 0 } ]
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeResourcesFit, weight: 4 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                disabled: [ { name: "*", weight: 0 } ]
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeResourcesFit, weight: 4 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

multipoint-reweight-default:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: ImageLocality
              weight: 7
            - name: TaintToleration
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 7 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 7 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 7 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 7 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

multipoint-unknown-plugin:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: Coscheduling
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "Coscheduling" does not exist'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "Coscheduling" does not exist'

multipoint-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: ImageLocality
              weight: 7
  expected:
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta2 kind: KubeSchedulerConfiguration profiles: - schedulerName: default-scheduler plugins: multiPoint: enabled: - name: ImageLocality weight: 7 : v1beta2.KubeSchedulerConfiguration.Profiles: []v1beta2.KubeSchedulerProfile: v1beta2.KubeSchedulerProfile.Plugins: v1beta2.Plugins.ReadObject: found unknown field: multiPoint, error found in #10 byte of ...|ultiPoint":{"enabled|..., bigger context ...|onfiguration","profiles":[{"plugins":{"multiPoint":{"enabled":[{"name":"ImageLocality","weight":7}]}|...'
    "1.24":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

multipoint-weight-negative:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: ImageLocality
              weight: -3
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: -3 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: -3 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: -3 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: -3 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

node-affinity-bad-key:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeAffinity
          args:
            addedAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: node pool
                    operator: Exists
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].key: Invalid value: \"node pool\": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')"

node-affinity-exists-with-values:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeAffinity
          args:
            addedAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: pool
                    operator: Exists
                    values:
                    - batch
  expected:
    "1.34":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values: Invalid value: ["batch"]: values set must be empty for exists and does not exist'

node-affinity-field-with-two-values:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeAffinity
          args:
            addedAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchFields:
                  - key: metadata.name
                    operator: In
                    values:
                    - a
                    - b
  expected:
    "1.34":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].values: Invalid value: ["a","b"]: must have one element'

node-affinity-gt-not-integer:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeAffinity
          args:
            addedAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: memory
                    operator: Gt
                    values:
                    - 8Gi
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values[0]: Invalid value: \"8Gi\": for 'Gt', 'Lt' operators, the value must be an integer"

node-affinity-in-without-values:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeAffinity
          args:
            addedAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: pool
                    operator: In
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values: Invalid value: null: for 'in', 'notin' operators, values set can't be empty"

node-affinity-no-terms:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeAffinity
          args:
            addedAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: []
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args:
                  addedAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [] } }
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeAffinityArgs
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

node-affinity-operator-equals:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeAffinity
          args:
            addedAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: pool
                    operator: Equals
                    values:
                    - batch
  expected:
    "1.25":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].operator: Unsupported value: "Equals"'
    "1.34":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.addedAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].operator: Unsupported value: "Equals": supported values: "In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"'

parallelism-zero:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 0
  expected:
    "1.25":
      valid: false
      error: "parallelism: Invalid value: 0: should be an integer value greater than zero"
    "1.34":
      valid: false
      error: "parallelism: Invalid value: 0: should be an integer value greater than zero"

percentage-above-100:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      percentageOfNodesToScore: 101
  expected:
    "1.25": { valid: false, error: "percentageOfNodesToScore: Invalid value: 101: not in valid range [0-100]" }
    "1.34": { valid: false, error: "percentageOfNodesToScore: Invalid value: 101: not in valid range [0-100]" }

permit-plugin-without-permit:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          permit:
            enabled:
            - name: VolumeBinding
  expected:
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "VolumeBinding" does not extend PermitPlugin plugin'

plugin-args-stale-api-version:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            apiVersion: kubescheduler.config.k8s.io/v1beta3
            kind: NodeResourcesFitArgs
            scoringStrategy:
              type: MostAllocated
  expected:
    "1.25":
      valid: false
      error: "converting .Profiles[0].PluginConfig[0].Args into internal type: no kind is registered for the type v1beta3.NodeResourcesFitArgs"
    "1.29":
      valid: false
      error: 'decoding .profiles[0].pluginConfig[0]: decoding args for plugin NodeResourcesFit: no kind "NodeResourcesFitArgs" is registered for version "kubescheduler.config.k8s.io/v1beta3"'
    "1.34":
      valid: false
      error: 'decoding .profiles[0].pluginConfig[0]: decoding args for plugin NodeResourcesFit: no kind "NodeResourcesFitArgs" is registered for version "kubescheduler.config.k8s.io/v1beta3"'

plugin-args-unknown-field:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategies:
              type: MostAllocated
  expected:
    "1.25":
      valid: false
      error: 'strict decoding error: decoding .profiles[0].pluginConfig[0]: strict decoding error: decoding args for plugin NodeResourcesFit: strict decoding error: unknown field "scoringStrategies"'
    "1.34":
      valid: false
      error: 'strict decoding error: decoding .profiles[0].pluginConfig[0]: strict decoding error: decoding args for plugin NodeResourcesFit: strict decoding error: unknown field "scoringStrategies"'

plugin-args-with-type-meta:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            apiVersion: kubescheduler.config.k8s.io/v1
            kind: NodeResourcesFitArgs
            scoringStrategy:
              type: MostAllocated
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: MostAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: MostAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

plugin-args-wrong-kind:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesFit
          args:
            apiVersion: kubescheduler.config.k8s.io/v1
            kind: InterPodAffinityArgs
  expected:
    "1.34":
      valid: false
      error: "decoding .profiles[0].pluginConfig[0]: args for plugin NodeResourcesFit were not of type NodeResourcesFitArgs.kubescheduler.config.k8s.io, got InterPodAffinityArgs.kubescheduler.config.k8s.io"

plugin-config-duplicate:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - pluginConfig:
        - name: InterPodAffinity
          args:
            hardPodAffinityWeight: 2
        - name: InterPodAffinity
          args:
            hardPodAffinityWeight: 3
  expected:
    "1.25": { valid: false, error: 'profiles[0].pluginConfig[1]: Duplicate value: "InterPodAffinity"' }
    "1.34": { valid: false, error: 'profiles[0].pluginConfig[1]: Duplicate value: "InterPodAffinity"' }

plugin-config-inside-plugins:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - plugins:
          pluginConfig:
          - name: NodeResourcesFit
  expected:
    "1.34": { valid: false, error: 'strict decoding error: unknown field "profiles[0].plugins.pluginConfig"' }

plugin-config-misspelt-plugin:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourceFit
          args:
            scoringStrategy:
              type: MostAllocated
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

plugin-config-null-args:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - pluginConfig:
        - name: InterPodAffinity
          args: null
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

plugin-config-removed-plugin:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: NodeResourcesMostAllocated
          args:
            resources:
            - name: cpu
              weight: 1
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

plugin-config-without-args:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - pluginConfig:
        - name: NodeResourcesFit
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

plugin-entry-as-string:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            disabled:
            - ImageLocality
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal string into Go struct field PluginSet.profiles.plugins.score.disabled of type v1.Plugin"

plugin-entry-without-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - weight: 2
  expected:
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "" does not exist'

postbind-dynamic-resources:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          postBind:
            enabled:
            - name: DynamicResources
  expected:
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: { enabled: [ { name: DynamicResources, weight: 0 } ] }
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "DynamicResources" does not extend PostBindPlugin plugin'

preemption-absolute-negative:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: DefaultPreemption
          args:
            minCandidateNodesAbsolute: -5
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.minCandidateNodesAbsolute: Invalid value: -5: not in valid range [0, inf)"

preemption-both-zero:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: DefaultPreemption
          args:
            minCandidateNodesPercentage: 0
            minCandidateNodesAbsolute: 0
  expected:
    "1.25":
      valid: false
      error: "[profiles[0].pluginConfig[0].args.minCandidateNodesPercentage: Invalid value: 0: cannot be zero at the same time as minCandidateNodesAbsolute, profiles[0].pluginConfig[0].args.minCandidateNodesAbsolute: Invalid value: 0: cannot be zero at the same time as minCandidateNodesPercentage]"
    "1.34":
      valid: false
      error: "[profiles[0].pluginConfig[0].args.minCandidateNodesPercentage: Invalid value: 0: cannot be zero at the same time as minCandidateNodesAbsolute, profiles[0].pluginConfig[0].args.minCandidateNodesAbsolute: Invalid value: 0: cannot be zero at the same time as minCandidateNodesPercentage]"

preemption-percentage-101:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: DefaultPreemption
          args:
            minCandidateNodesPercentage: 101
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.minCandidateNodesPercentage: Invalid value: 101: not in valid range [0, 100]"

preemption-percentage-zero:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: DefaultPreemption
          args:
            minCandidateNodesPercentage: 0
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 0
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

prefilter-node-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          preFilter:
            enabled:
            - name: NodeName
  expected:
    "1.31":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodeName" does not extend PreFilterPlugin plugin'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodeName" does not extend PreFilterPlugin plugin'

prescore-disabled-score-kept:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          preScore:
            disabled:
            - name: '*'
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: { disabled: [ { name: "*", weight: 0 } ] }
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: { disabled: [ { name: "*", weight: 0 } ] }
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

prescore-node-resources-fit:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          preScore:
            enabled:
            - name: NodeResourcesFit
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodeResourcesFit" does not extend PreScorePlugin plugin'
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: { enabled: [ { name: NodeResourcesFit, weight: 0 } ] }
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: { enabled: [ { name: NodeResourcesFit, weight: 0 } ] }
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: { enabled: [ { name: NodeResourcesFit, weight: 0 } ] }
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

profile-percentage-above-100:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        percentageOfNodesToScore: 150
  expected:
    "1.34":
      valid: false
      error: "profiles[0].percentageOfNodesToScore: Invalid value: 150: not in valid range [0-100]"

profile-percentage:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      percentageOfNodesToScore: 30
      profiles:
      - schedulerName: default-scheduler
        percentageOfNodesToScore: 100
  expected:
    "1.25":
      valid: false
      error: 'strict decoding error: unknown field "profiles[0].percentageOfNodesToScore"'
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 30
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - percentageOfNodesToScore: 100
            pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 30
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - percentageOfNodesToScore: 100
            pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 30
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - percentageOfNodesToScore: 100
            pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

profile-second-without-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
      - plugins: {}
  expected:
    "1.25": { valid: false, error: "profiles[1].schedulerName: Required value" }
    "1.34": { valid: false, error: "profiles[1].schedulerName: Required value" }

profile-single-empty-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: ''
  expected: { "1.34": { valid: false, error: "profiles[0].schedulerName: Required value" } }

profile-single-without-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - plugins:
          score:
            disabled:
            - name: ImageLocality
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: ImageLocality, weight: 0 } ] }
            schedulerName: default-scheduler

profiles-as-map:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
        schedulerName: default-scheduler
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal object into Go struct field KubeSchedulerConfiguration.profiles of type []v1.KubeSchedulerProfile"

profiles-empty-list:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: []
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

profiling-off-only:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      enableProfiling: false
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: false
        enableProfiling: false
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: false
        enableProfiling: false
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

queue-sort-differs-between-profiles:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: a
      - schedulerName: b
        plugins:
          queueSort:
            enabled:
            - name: PrioritySort
  expected:
    "1.25":
      valid: false
      error: 'profiles[1].plugins.queueSort: Invalid value: config.PluginSet{Enabled:[]config.Plugin{config.Plugin{Name:"PrioritySort", Weight:0}}, Disabled:[]config.Plugin(nil)}: has to match for all profiles'
    "1.34":
      valid: false
      error: 'profiles[1].plugins.queueSort: Invalid value: {"Enabled":[{"Name":"PrioritySort","Weight":0}],"Disabled":null}: must be the same for all profiles'

queue-sort-disabled:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          queueSort:
            disabled:
            - name: '*'
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: only one queue sort plugin required for profile with scheduler name "default-scheduler", but got 0'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: only one queue sort plugin required for profile with scheduler name "default-scheduler", but got 0'

queue-sort-two-plugins:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          queueSort:
            enabled:
            - name: PrioritySort
            - name: Coscheduling
  expected:
    "1.25":
      valid: false
      error: "profiles[0].plugins.queueSort.Enabled: Invalid value: 2: only one queue sort plugin can be enabled"
    "1.34":
      valid: false
      error: "profiles[0].plugins.queueSort.Enabled: Invalid value: 2: only one queue sort plugin can be enabled"

removed-cinder-limits-multipoint:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: CinderLimits
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: CinderLimits, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
                  - { name: CinderLimits, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: CinderLimits, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "CinderLimits" does not exist'

removed-node-prefer-avoid-pods-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: NodePreferAvoidPods
              weight: 100
  expected:
    "1.22":
      valid: false
      error: 'profiles[0].plugins.score.enabled[7]: Invalid value: "NodePreferAvoidPods": was removed in version "kubescheduler.config.k8s.io/v1beta2" (KubeSchedulerConfiguration is version "kubescheduler.config.k8s.io/v1beta2")'
    "1.24":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "NodePreferAvoidPods" does not exist'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

removed-selector-spread-score-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: SelectorSpread
              weight: 1
  expected:
    "1.25":
      valid: false
      error: 'profiles[0].plugins.score.enabled[0]: Invalid value: "SelectorSpread": was invalid in version "v1" (KubeSchedulerConfiguration is version "kubescheduler.config.k8s.io/v1")'
    "1.29":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "SelectorSpread" does not exist'
    "1.31":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "SelectorSpread" does not exist'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: ScorePlugin "SelectorSpread" does not exist'

removed-selector-spread-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: SelectorSpread
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SelectorSpread, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "SelectorSpread" does not exist'
    "1.31":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "SelectorSpread" does not exist'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "SelectorSpread" does not exist'

scheduler-name-at-top-level:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      schedulerName: packer
  expected: { "1.34": { valid: false, error: 'strict decoding error: unknown field "schedulerName"' } }

score-enabled-twice:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: ImageLocality
              weight: 2
            - name: ImageLocality
              weight: 3
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "ImageLocality" already registered as "ScorePlugin"'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "ImageLocality" already registered as "ScorePlugin"'

score-only-one-plugin:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            disabled:
            - name: '*'
            enabled:
            - name: NodeResourcesFit
              weight: 5
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: "*", weight: 0 } ], enabled: [ { name: NodeResourcesFit, weight: 5 } ] }
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: "*", weight: 0 } ], enabled: [ { name: NodeResourcesFit, weight: 5 } ] }
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: "*", weight: 0 } ], enabled: [ { name: NodeResourcesFit, weight: 5 } ] }
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: "*", weight: 0 } ], enabled: [ { name: NodeResourcesFit, weight: 5 } ] }
            schedulerName: default-scheduler

score-plugin-without-score:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: NodePorts
              weight: 1
  expected:
    "1.25":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodePorts" does not extend ScorePlugin plugin'
    "1.34":
      valid: false
      error: 'initializing profiles: creating profile for scheduler name default-scheduler: plugin "NodePorts" does not extend ScorePlugin plugin'

score-reweight-default-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: ImageLocality
              weight: 10
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { enabled: [ { name: ImageLocality, weight: 10 } ] }
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { enabled: [ { name: ImageLocality, weight: 10 } ] }
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { enabled: [ { name: ImageLocality, weight: 10 } ] }
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { enabled: [ { name: ImageLocality, weight: 10 } ] }
            schedulerName: default-scheduler

score-reweight-default-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: ImageLocality
              weight: 10
  expected:
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 10 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.24":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 10 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta2
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: ""
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: ""
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta2, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta2
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              multiPoint: {}
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 10 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

score-weight-negative:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: ImageLocality
              weight: -3
  expected:
    "1.25":
      valid: false
      error: "initializing profiles: creating profile for scheduler name default-scheduler: total score of Score plugins could overflow"
    "1.31":
      valid: false
      error: "initializing profiles: creating profile for scheduler name default-scheduler: total score of Score plugins could overflow"
    "1.34":
      valid: false
      error: "initializing profiles: creating profile for scheduler name default-scheduler: total score of Score plugins could overflow"

score-weight-overflows-int32:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          score:
            enabled:
            - name: ImageLocality
              weight: 2147483648
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal number 2147483648 into Go struct field Plugin.profiles.plugins.score.enabled.weight of type int32"

second-document-ignored:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 8
      ---
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: -1
      bogus: true
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

selector-spread-v1beta3:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta3
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        plugins:
          multiPoint:
            enabled:
            - name: SelectorSpread
              weight: 1
  expected:
    "1.24":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta3
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta3, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SelectorSpread, weight: 1 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta3
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta3, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta3
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SelectorSpread, weight: 1 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta3"

several-errors-at-once:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: -2
      percentageOfNodesToScore: -1
      podInitialBackoffSeconds: 5
      podMaxBackoffSeconds: 4
      profiles:
      - schedulerName: a
      - schedulerName: a
  expected:
    "1.34":
      valid: false
      error: "[parallelism: Invalid value: -2: should be an integer value greater than zero, profiles[1].schedulerName: Duplicate value: {}, percentageOfNodesToScore: Invalid value: -1: not in valid range [0-100], podMaxBackoffSeconds: Invalid value: 4: must be greater than or equal to PodInitialBackoffSeconds]"

spread-constraints-without-type-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
  expected:
    "1.20":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeResourcesFitArgs }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultConstraints: [ { maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway } ]
                  defaultingType: List
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.22":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1beta1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        healthzBindAddress: 0.0.0.0:10251
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        metricsBindAddress: 0.0.0.0:10251
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1beta1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  kind: NodeResourcesLeastAllocatedArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesLeastAllocated
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  defaultConstraints: [ { maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway } ]
                  defaultingType: List
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1beta1
                  bindTimeoutSeconds: 600
                  kind: VolumeBindingArgs
                name: VolumeBinding
            plugins:
              bind: { enabled: [ { name: DefaultBinder, weight: 0 } ] }
              filter:
                enabled:
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: { enabled: [ { name: DefaultPreemption, weight: 0 } ] }
              preBind: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              preFilter:
                enabled:
                  - { name: NodeResourcesFit, weight: 0 }
                  - { name: NodePorts, weight: 0 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              preScore:
                enabled:
                  - { name: InterPodAffinity, weight: 0 }
                  - { name: PodTopologySpread, weight: 0 }
                  - { name: TaintToleration, weight: 0 }
                  - { name: NodeAffinity, weight: 0 }
              queueSort: { enabled: [ { name: PrioritySort, weight: 0 } ] }
              reserve: { enabled: [ { name: VolumeBinding, weight: 0 } ] }
              score:
                enabled:
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: InterPodAffinity, weight: 1 }
                  - { name: NodeResourcesLeastAllocated, weight: 1 }
                  - { name: NodeAffinity, weight: 1 }
                  - { name: NodePreferAvoidPods, weight: 10000 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: TaintToleration, weight: 1 }
            schedulerName: default-scheduler
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

spread-list-empty:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultingType: List
            defaultConstraints: []
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: List
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

spread-max-skew-zero:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultingType: List
            defaultConstraints:
            - maxSkew: 0
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.defaultConstraints[0].maxSkew: Invalid value: 0: not in valid range (0, inf)"

spread-missing-key-and-action:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultingType: List
            defaultConstraints:
            - maxSkew: 1
  expected:
    "1.34":
      valid: false
      error: "[profiles[0].pluginConfig[0].args.defaultConstraints[0].topologyKey: Required value: can not be empty, profiles[0].pluginConfig[0].args.defaultConstraints[0].whenUnsatisfiable: Required value: can not be empty]"

spread-repeated-constraint:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultingType: List
            defaultConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
            - maxSkew: 3
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
  expected:
    "1.34":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.defaultConstraints[1]: Duplicate value: "{topology.kubernetes.io/zone, ScheduleAnyway}"'

spread-type-lower-case:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultingType: list
  expected:
    "1.34":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.defaultingType: Unsupported value: "list": supported values: "System", "List"'

spread-unknown-action:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultingType: List
            defaultConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: Ignore
  expected:
    "1.34":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.defaultConstraints[0].whenUnsatisfiable: Unsupported value: "Ignore": supported values: "DoNotSchedule", "ScheduleAnyway"'

spread-with-label-selector:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: PodTopologySpread
          args:
            defaultingType: List
            defaultConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
              labelSelector:
                matchLabels:
                  app: web
  expected:
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.defaultConstraints[0].labelSelector: Forbidden: constraint must not define a selector, as they deduced for each pod"

top-level-every-field:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 32
      percentageOfNodesToScore: 50
      podInitialBackoffSeconds: 2
      podMaxBackoffSeconds: 20
      enableProfiling: false
      enableContentionProfiling: false
      clientConnection:
        kubeconfig: /etc/kubernetes/scheduler.conf
        acceptContentTypes: application/json
        contentType: application/json
        qps: 75.5
        burst: 150
      leaderElection:
        leaderElect: true
        leaseDuration: 90s
        renewDeadline: 1m
        retryPeriod: 2500ms
        resourceLock: leases
        resourceName: packer
        resourceNamespace: scheduling
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: application/json
          burst: 150
          contentType: application/json
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 75.5
        enableContentionProfiling: false
        enableProfiling: false
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 1m30s
          renewDeadline: 1m0s
          resourceLock: leases
          resourceName: packer
          resourceNamespace: scheduling
          retryPeriod: 2.5s
        parallelism: 32
        percentageOfNodesToScore: 50
        podInitialBackoffSeconds: 2
        podMaxBackoffSeconds: 20
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: application/json
          burst: 150
          contentType: application/json
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 75.5
        enableContentionProfiling: false
        enableProfiling: false
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 1m30s
          renewDeadline: 1m0s
          resourceLock: leases
          resourceName: packer
          resourceNamespace: scheduling
          retryPeriod: 2.5s
        parallelism: 32
        percentageOfNodesToScore: 50
        podInitialBackoffSeconds: 2
        podMaxBackoffSeconds: 20
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: application/json
          burst: 150
          contentType: application/json
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 75.5
        enableContentionProfiling: false
        enableProfiling: false
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 1m30s
          renewDeadline: 1m0s
          resourceLock: leases
          resourceName: packer
          resourceNamespace: scheduling
          retryPeriod: 2.5s
        parallelism: 32
        percentageOfNodesToScore: 50
        podInitialBackoffSeconds: 2
        podMaxBackoffSeconds: 20
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: application/json
          burst: 150
          contentType: application/json
          kubeconfig: /etc/kubernetes/scheduler.conf
          qps: 75.5
        enableContentionProfiling: false
        enableProfiling: false
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 1m30s
          renewDeadline: 1m0s
          resourceLock: leases
          resourceName: packer
          resourceNamespace: scheduling
          retryPeriod: 2.5s
        parallelism: 32
        percentageOfNodesToScore: 50
        podInitialBackoffSeconds: 2
        podMaxBackoffSeconds: 20
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

type-fraction-for-integer:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 8.5
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal number 8.5 into Go struct field KubeSchedulerConfiguration.parallelism of type int32"

type-meta-wrong-case:
  files:
    input.yaml: |
      apiversion: kubescheduler.config.k8s.io/v1
      Kind: KubeSchedulerConfiguration
  expected:
    "1.34":
      valid: false
      error: 'strict decoding error: unknown field "Kind", unknown field "apiversion"'

type-number-for-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: 2024
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal number into Go struct field KubeSchedulerProfile.profiles.schedulerName of type string"

type-percent-sign:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      percentageOfNodesToScore: 50%
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal string into Go struct field KubeSchedulerConfiguration.percentageOfNodesToScore of type int32"

type-quoted-boolean:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: "false"
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal string into Go struct field LeaderElectionConfiguration.leaderElection.leaderElect of type bool"

type-quoted-integer:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: "8"
  expected:
    "1.25":
      valid: false
      error: "json: cannot unmarshal string into Go struct field KubeSchedulerConfiguration.parallelism of type int32"
    "1.34":
      valid: false
      error: "json: cannot unmarshal string into Go struct field KubeSchedulerConfiguration.parallelism of type int32"

type-whole-float-for-integer:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 8.0
      podMaxBackoffSeconds: 1e2
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 100
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 100
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

unknown-field-v1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      percentOfNodesToScore: 50
  expected:
    "1.25": { valid: false, error: 'strict decoding error: unknown field "percentOfNodesToScore"' }
    "1.29": { valid: false, error: 'strict decoding error: unknown field "percentOfNodesToScore"' }
    "1.31": { valid: false, error: 'strict decoding error: unknown field "percentOfNodesToScore"' }
    "1.34": { valid: false, error: 'strict decoding error: unknown field "percentOfNodesToScore"' }

unknown-field-v1beta1:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      percentOfNodesToScore: 50
  expected:
    "1.20":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration percentOfNodesToScore: 50 : v1beta1.KubeSchedulerConfiguration.ReadObject: found unknown field: percentOfNodesToScore, error found in #10 byte of ...|esToScore":50}|..., bigger context ...|ubeSchedulerConfiguration","percentOfNodesToScore":50}|...'
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta1 kind: KubeSchedulerConfiguration percentOfNodesToScore: 50 : v1beta1.KubeSchedulerConfiguration.ReadObject: found unknown field: percentOfNodesToScore, error found in #10 byte of ...|esToScore":50}|..., bigger context ...|ubeSchedulerConfiguration","percentOfNodesToScore":50}|...'
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"

unknown-field-v1beta2:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1beta2
      kind: KubeSchedulerConfiguration
      percentOfNodesToScore: 50
  expected:
    "1.22":
      valid: false
      error: 'strict decoder error for apiVersion: kubescheduler.config.k8s.io/v1beta2 kind: KubeSchedulerConfiguration percentOfNodesToScore: 50 : v1beta2.KubeSchedulerConfiguration.ReadObject: found unknown field: percentOfNodesToScore, error found in #10 byte of ...|esToScore":50}|..., bigger context ...|ubeSchedulerConfiguration","percentOfNodesToScore":50}|...'
    "1.24": { valid: false, error: 'strict decoding error: unknown field "percentOfNodesToScore"' }
    "1.34":
      valid: false
      error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta2"

utf16-bom:
  files:
    input.yaml: !!binary |-
      //5hAHAAaQBWAGUAcgBz
      AGkAbwBuADoAIABrAHUA
      YgBlAHMAYwBoAGUAZAB1
      AGwAZQByAC4AYwBvAG4A
      ZgBpAGcALgBrADgAcwAu
      AGkAbwAvAHYAMQAKAGsA
      aQBuAGQAOgAgAEsAdQBi
      AGUAUwBjAGgAZQBkAHUA
      bABlAHIAQwBvAG4AZgBp
      AGcAdQByAGEAdABpAG8A
      bgAKAHAAYQByAGEAbABs
      AGUAbABpAHMAbQA6ACAA
      OAAKAA==
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

utf8-bom:
  files:
    input.yaml: !!binary |-
      77u/YXBpVmVyc2lvbjog
      a3ViZXNjaGVkdWxlci5j
      b25maWcuazhzLmlvL3Yx
      CmtpbmQ6IEt1YmVTY2hl
      ZHVsZXJDb25maWd1cmF0
      aW9uCnBhcmFsbGVsaXNt
      OiA4Cg==
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

volume-binding-shape-needs-gate:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: VolumeBinding
          args:
            shape:
            - utilization: 0
              score: 10
            - utilization: 100
              score: 0
  expected:
    "1.25":
      valid: false
      error: "profiles[0].pluginConfig[0].args.shape: Invalid value: []config.UtilizationShapePoint{config.UtilizationShapePoint{Utilization:0, Score:10}, config.UtilizationShapePoint{Utilization:100, Score:0}}: unexpected field `shape`, remove it or turn on the feature gate VolumeCapacityPriority"
    "1.29":
      valid: false
      error: "profiles[0].pluginConfig[0].args.shape: Invalid value: []config.UtilizationShapePoint{config.UtilizationShapePoint{Utilization:0, Score:10}, config.UtilizationShapePoint{Utilization:100, Score:0}}: unexpected field `shape`, remove it or turn on the feature gate VolumeCapacityPriority"
    "1.31":
      valid: false
      error: "profiles[0].pluginConfig[0].args.shape: Invalid value: []config.UtilizationShapePoint{config.UtilizationShapePoint{Utilization:0, Score:10}, config.UtilizationShapePoint{Utilization:100, Score:0}}: unexpected field `shape`, remove it or turn on the feature gate VolumeCapacityPriority"
    "1.34":
      valid: false
      error: 'profiles[0].pluginConfig[0].args.shape: Invalid value: [{"Utilization":0,"Score":10},{"Utilization":100,"Score":0}]: unexpected field `shape`, remove it or turn on the feature gate StorageCapacityScoring'

volume-binding-timeout-negative:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: VolumeBinding
          args:
            bindTimeoutSeconds: -1
  expected:
    "1.25":
      valid: false
      error: "profiles[0].pluginConfig[0].args.bindTimeoutSeconds: Invalid value: -1: invalid BindTimeoutSeconds, should not be a negative value"
    "1.34":
      valid: false
      error: "profiles[0].pluginConfig[0].args.bindTimeoutSeconds: Invalid value: -1: invalid BindTimeoutSeconds, should not be a negative value"

volume-binding-timeout-zero:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: default-scheduler
        pluginConfig:
        - name: VolumeBinding
          args:
            bindTimeoutSeconds: 0
  expected:
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 0, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

wrapped-in-configmap:
  files:
    input.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: scheduler-config
      data:
        config.yaml: |
          apiVersion: kubescheduler.config.k8s.io/v1
          kind: KubeSchedulerConfiguration
          parallelism: 8
  expected: { "1.34": { valid: false, error: no kind "ConfigMap" is registered for version "v1" } }

yaml-anchor-and-alias:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: a
        plugins: &shared
          score:
            disabled:
            - name: ImageLocality
      - schedulerName: b
        plugins: *shared
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: ImageLocality, weight: 0 } ] }
            schedulerName: a
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: ImageLocality, weight: 0 } ] }
            schedulerName: b
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: ImageLocality, weight: 0 } ] }
            schedulerName: a
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: { disabled: [ { name: ImageLocality, weight: 0 } ] }
            schedulerName: b

yaml-anchor-holder-field:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      x-shared: &shared
        leaderElect: false
      leaderElection: *shared
  expected: { "1.34": { valid: false, error: 'strict decoding error: unknown field "x-shared"' } }

yaml-bad-indent:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: a
       plugins: {}
  expected: { "1.34": { valid: false, error: "yaml: line 4: did not find expected key" } }

yaml-merge-key-adds:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      extenders:
      - &base
        urlPrefix: http://127.0.0.1:9251
        filterVerb: filter
      - <<: *base
        ignorable: true
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - { filterVerb: filter, httpTimeout: 5s, urlPrefix: http://127.0.0.1:9251 }
          - { filterVerb: filter, httpTimeout: 5s, ignorable: true, urlPrefix: http://127.0.0.1:9251 }
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        extenders:
          - { filterVerb: filter, httpTimeout: 5s, urlPrefix: http://127.0.0.1:9251 }
          - { filterVerb: filter, httpTimeout: 5s, ignorable: true, urlPrefix: http://127.0.0.1:9251 }
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

yaml-merge-key-overrides:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - &base
        schedulerName: a
        plugins:
          score:
            disabled:
            - name: ImageLocality
      - <<: *base
        schedulerName: b
  expected:
    "1.25":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 11: key "schedulerName" already set in map'
    "1.29":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 11: key "schedulerName" already set in map'
    "1.31":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 11: key "schedulerName" already set in map'
    "1.34":
      valid: false
      error: 'strict decoding error: yaml: unmarshal errors: line 11: key "schedulerName" already set in map'

yaml-nulls-get-defaults:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: ~
      leaderElection:
      profiles: null
      extenders:
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

yaml-tab-indent:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
      	leaderElect: false
  expected:
    "1.25": { valid: false, error: "yaml: line 4: found character that cannot start any token" }
    "1.34": { valid: false, error: "yaml: line 4: found character that cannot start any token" }

yaml11-boolean-as-name:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles:
      - schedulerName: no
  expected:
    "1.25":
      valid: false
      error: "json: cannot unmarshal bool into Go struct field KubeSchedulerProfile.profiles.schedulerName of type string"
    "1.34":
      valid: false
      error: "json: cannot unmarshal bool into Go struct field KubeSchedulerProfile.profiles.schedulerName of type string"

yaml11-booleans:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      enableProfiling: on
      enableContentionProfiling: N
      leaderElection:
        leaderElect: no
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: false
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: false
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.29":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: false
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: false
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
                  - { name: SchedulingGates, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.31":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: false
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: false
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 100
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 50
        enableContentionProfiling: false
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: false
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 16
        percentageOfNodesToScore: 0
        podInitialBackoffSeconds: 1
        podMaxBackoffSeconds: 10
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

yaml11-integers:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      parallelism: 010
      percentageOfNodesToScore: 0x20
      podInitialBackoffSeconds: 0b11
      podMaxBackoffSeconds: 1_000
      clientConnection:
        burst: 0o17
        qps: 09
  expected:
    "1.25":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 15
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 9
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 32
        podInitialBackoffSeconds: 3
        podMaxBackoffSeconds: 1000
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: EBSLimits, weight: 0 }
                  - { name: GCEPDLimits, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: AzureDiskLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler
    "1.34":
      valid: true
      error: ""
      effective:
        apiVersion: kubescheduler.config.k8s.io/v1
        clientConnection:
          acceptContentTypes: ""
          burst: 15
          contentType: application/vnd.kubernetes.protobuf
          kubeconfig: ""
          qps: 9
        enableContentionProfiling: true
        enableProfiling: true
        kind: KubeSchedulerConfiguration
        leaderElection:
          leaderElect: true
          leaseDuration: 15s
          renewDeadline: 10s
          resourceLock: leases
          resourceName: kube-scheduler
          resourceNamespace: kube-system
          retryPeriod: 2s
        parallelism: 8
        percentageOfNodesToScore: 32
        podInitialBackoffSeconds: 3
        podMaxBackoffSeconds: 1000
        profiles:
          - pluginConfig:
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: DefaultPreemptionArgs
                  minCandidateNodesAbsolute: 100
                  minCandidateNodesPercentage: 10
                name: DefaultPreemption
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, filterTimeout: 10s, kind: DynamicResourcesArgs }
                name: DynamicResources
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  hardPodAffinityWeight: 1
                  ignorePreferredTermsOfExistingPods: false
                  kind: InterPodAffinityArgs
                name: InterPodAffinity
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeAffinityArgs }
                name: NodeAffinity
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesBalancedAllocationArgs
                  resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ]
                name: NodeResourcesBalancedAllocation
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  kind: NodeResourcesFitArgs
                  scoringStrategy: { resources: [ { name: cpu, weight: 1 }, { name: memory, weight: 1 } ], type: LeastAllocated }
                name: NodeResourcesFit
              - args:
                  apiVersion: kubescheduler.config.k8s.io/v1
                  defaultingType: System
                  kind: PodTopologySpreadArgs
                name: PodTopologySpread
              - args: { apiVersion: kubescheduler.config.k8s.io/v1, bindTimeoutSeconds: 600, kind: VolumeBindingArgs }
                name: VolumeBinding
            plugins:
              bind: {}
              filter: {}
              multiPoint:
                enabled:
                  - { name: SchedulingGates, weight: 0 }
                  - { name: PrioritySort, weight: 0 }
                  - { name: NodeUnschedulable, weight: 0 }
                  - { name: NodeName, weight: 0 }
                  - { name: TaintToleration, weight: 3 }
                  - { name: NodeAffinity, weight: 2 }
                  - { name: NodePorts, weight: 0 }
                  - { name: NodeResourcesFit, weight: 1 }
                  - { name: VolumeRestrictions, weight: 0 }
                  - { name: NodeVolumeLimits, weight: 0 }
                  - { name: VolumeBinding, weight: 0 }
                  - { name: VolumeZone, weight: 0 }
                  - { name: PodTopologySpread, weight: 2 }
                  - { name: InterPodAffinity, weight: 2 }
                  - { name: DynamicResources, weight: 0 }
                  - { name: DefaultPreemption, weight: 0 }
                  - { name: NodeResourcesBalancedAllocation, weight: 1 }
                  - { name: ImageLocality, weight: 1 }
                  - { name: DefaultBinder, weight: 0 }
              permit: {}
              postBind: {}
              postFilter: {}
              preBind: {}
              preEnqueue: {}
              preFilter: {}
              preScore: {}
              queueSort: {}
              reserve: {}
              score: {}
            schedulerName: default-scheduler

yaml11-sexagesimal:
  files:
    input.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      podMaxBackoffSeconds: 1:30
  expected:
    "1.34":
      valid: false
      error: "json: cannot unmarshal string into Go struct field KubeSchedulerConfiguration.podMaxBackoffSeconds of type int64"
