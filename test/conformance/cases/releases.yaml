balanced-allocation-of-a-best-effort-pod@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:33:46Z","name":"incoming","namespace":"default","uid":"fe484ece-c1f3-488b-bde2-6c649f993891"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"BestEffort"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{}}}]}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 76
        NodeResourcesFit: 70
        TaintToleration: 300
        VolumeBinding: 0
      b1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 62
        TaintToleration: 300
        VolumeBinding: 0
      c1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 75
        NodeResourcesFit: 47
        TaintToleration: 300
        VolumeBinding: 0
    totals: { a1: 446, b1: 461, c1: 422 }
    node: b1
    message: null
    nominated: null

balanced-allocation-of-a-best-effort-pod@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:34:33Z","name":"incoming","namespace":"default","uid":"41ed16d0-03e9-409a-9690-a0b53793feeb"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"BestEffort"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{}}}]}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 76, NodeResourcesFit: 70, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 62, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 47, TaintToleration: 300 }
    totals: { a1: 446, b1: 461, c1: 422 }
    node: b1
    message: null
    nominated: null

balanced-allocation-of-a-best-effort-pod@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:35:40Z","generation":1,"name":"incoming","namespace":"default","uid":"e5f2342b-ee18-458b-8c06-98fefabc6cb2"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"BestEffort"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{}}}]}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesFit: 70, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesFit: 62, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesFit: 47, TaintToleration: 300 }
    totals: { a1: 370, b1: 362, c1: 347 }
    node: a1
    message: null
    nominated: null

balanced-allocation-of-a-best-effort-pod@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:36:18Z","generation":1,"name":"incoming","namespace":"default","uid":"f3255832-c541-4e98-94ee-d3ba6e786569"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"BestEffort"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{}}}]}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesFit: 70, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesFit: 62, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesFit: 47, TaintToleration: 300 }
    totals: { a1: 370, b1: 362, c1: 347 }
    node: a1
    message: null
    nominated: null

leftover-volume-attachment@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:33:52Z","name":"incoming","namespace":"default","uid":"364af90c-50b4-4997-970b-11e8e4d8cfc7"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
        VolumeBinding: 0
      b1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
        VolumeBinding: 0
      c1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 96
        TaintToleration: 300
        VolumeBinding: 0
    totals: { a1: 487, b1: 493, c1: 496 }
    node: c1
    message: null
    nominated: null

leftover-volume-attachment@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:34:40Z","name":"incoming","namespace":"default","uid":"19a0d823-b56a-44ef-80c9-3ac43fd2cad2"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
      c1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 96
        TaintToleration: 300
    totals: { a1: 487, b1: 493, c1: 496 }
    node: c1
    message: null
    nominated: null

leftover-volume-attachment@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:35:47Z","generation":1,"name":"incoming","namespace":"default","uid":"e292c2c8-6f09-4162-beff-079edf0e5ba5"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a1: 487, b1: 493 }
    node: b1
    message: null
    nominated: null

leftover-volume-attachment@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:36:24Z","generation":1,"name":"incoming","namespace":"default","uid":"201ece9e-c98a-45ec-a71d-9da924f9234e"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}],"volumes":[{"name":"v0","persistentVolumeClaim":{"claimName":"data"}}]}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a1: 487, b1: 493 }
    node: b1
    message: null
    nominated: null

message-for-match-fields@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:33:53Z","name":"incoming","namespace":"default","uid":"5c57b397-b00a-48e7-abbd-06bd70f21c15"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}}}]}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 Insufficient cpu. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod."
    nominated: null

message-for-match-fields@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:34:43Z","name":"incoming","namespace":"default","uid":"c482cd38-bf95-483f-ad0c-a2266d0f80a8"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}}}]}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 Insufficient cpu. preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling."
    nominated: null

message-for-match-fields@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:35:49Z","generation":1,"name":"incoming","namespace":"default","uid":"5ab89022-2a8d-4806-aced-3a39319f8dde"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}}}]}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't satisfy plugin(s) [NodeAffinity]. preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling."
    nominated: null

message-for-match-fields@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:36:26Z","generation":1,"name":"incoming","namespace":"default","uid":"29f39f51-3886-4a97-a352-e56c38f5b7e3"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a1"]}]}]}}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"5","memory":"1Gi"}}}]}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
    nominated: null

message-for-taints@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:33:53Z","name":"incoming","namespace":"default","uid":"7a2bce2d-b5ec-42e0-bd62-49295643d084"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 node(s) had untolerated taint {spot: }, 2 node(s) had untolerated taint {team: red}. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
    nominated: null

message-for-taints@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:34:42Z","name":"incoming","namespace":"default","uid":"e9c5e58f-d34c-48f5-a58a-a19e15869280"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 node(s) had untolerated taint {spot: }, 2 node(s) had untolerated taint {team: red}. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
    nominated: null

message-for-taints@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:35:48Z","generation":1,"name":"incoming","namespace":"default","uid":"218834b6-120d-44cf-9fce-27cba49e3c03"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 node(s) had untolerated taint {spot: }, 2 node(s) had untolerated taint {team: red}. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
    nominated: null

message-for-taints@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:36:25Z","generation":1,"name":"incoming","namespace":"default","uid":"a3c488f4-a00e-447f-a838-7df867d2356a"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 3 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
    nominated: null

pod-anti-affinity-match-label-keys@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:33:48Z","labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default","uid":"07d1b123-aeaa-4a9f-a93c-c8c19ad99dbb"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"web"}},"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"web"}},"matchLabelKeys":["rev"],"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: [ a1 ]
    scores: {}
    totals: {}
    node: a1
    message: null
    nominated: null

pod-anti-affinity-match-label-keys@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:34:36Z","labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default","uid":"b2deac4c-e0b6-4948-8777-8bf878b6803b"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchExpressions":[{"key":"rev","operator":"In","values":["2"]}],"matchLabels":{"app":"web"}},"matchLabelKeys":["rev"],"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"web"}},"matchLabelKeys":["rev"],"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: [ a1, c1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 95, TaintToleration: 300 }
    totals: { a1: 487, c1: 494 }
    node: c1
    message: null
    nominated: null

pod-anti-affinity-match-label-keys@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:35:43Z","generation":1,"labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default","uid":"3e089aa6-4484-4eca-98f2-9f8ec4f3ea91"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchExpressions":[{"key":"rev","operator":"In","values":["2"]}],"matchLabels":{"app":"web"}},"matchLabelKeys":["rev"],"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"web"}},"matchLabelKeys":["rev"],"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a1, c1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 95, TaintToleration: 300 }
    totals: { a1: 487, c1: 494 }
    node: c1
    message: null
    nominated: null

pod-anti-affinity-match-label-keys@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:36:21Z","generation":1,"labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default","uid":"7a430686-46c9-4be9-96ba-c11d939847a1"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchExpressions":[{"key":"rev","operator":"In","values":["2"]}],"matchLabels":{"app":"web"}},"matchLabelKeys":["rev"],"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"app":"web","rev":"2"},"name":"incoming","namespace":"default"},"spec":{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"web"}},"matchLabelKeys":["rev"],"topologyKey":"kubernetes.io/hostname"}]}},"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ a1, c1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 95, TaintToleration: 300 }
    totals: { a1: 487, c1: 494 }
    node: c1
    message: null
    nominated: null

pod-level-resources@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:33:49Z","name":"incoming","namespace":"default","uid":"7fb58615-8417-4819-8588-f2b59c00816d"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}}}],"resources":{"requests":{"cpu":"9","memory":"4Gi"}}}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 94
        TaintToleration: 300
        VolumeBinding: 0
      b1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 99
        NodeResourcesFit: 97
        TaintToleration: 300
        VolumeBinding: 0
      c1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 82
        NodeResourcesFit: 78
        TaintToleration: 300
        VolumeBinding: 0
    totals: { a1: 492, b1: 496, c1: 460 }
    node: b1
    message: null
    nominated: null

pod-level-resources@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:34:37Z","name":"incoming","namespace":"default","uid":"ead2cbec-587f-4f69-a25f-b20e017f92aa"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}}}],"resources":{"requests":{"cpu":"9","memory":"4Gi"}}}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 94, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 82, NodeResourcesFit: 78, TaintToleration: 300 }
    totals: { a1: 492, b1: 496, c1: 460 }
    node: b1
    message: null
    nominated: null

pod-level-resources@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:35:44Z","generation":1,"name":"incoming","namespace":"default","uid":"405d093f-0bda-409e-ae05-134e5e416d1a"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}}}],"resources":{"requests":{"cpu":"9","memory":"4Gi"}}}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a1, b1, c1 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 94, TaintToleration: 300 }
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 82, NodeResourcesFit: 78, TaintToleration: 300 }
    totals: { a1: 492, b1: 496, c1: 460 }
    node: b1
    message: null
    nominated: null

pod-level-resources@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:36:21Z","generation":1,"name":"incoming","namespace":"default","uid":"9105c0cf-03c5-46fb-89ff-4c25e1f79b9d"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"resources":{"requests":{"cpu":"9","memory":"4Gi"}},"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"250m","memory":"256Mi"}}}],"resources":{"requests":{"cpu":"9","memory":"4Gi"}}}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ c1 ]
    scores: {}
    totals: {}
    node: c1
    message: null
    nominated: null

sidecars-of-running-pods-in-the-score@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:33:47Z","name":"incoming","namespace":"default","uid":"968aff84-6fa6-4536-b880-fb3cf9b431e2"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 68
        TaintToleration: 300
        VolumeBinding: 0
      b1:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 56
        TaintToleration: 300
        VolumeBinding: 0
    totals: { a1: 468, b1: 456 }
    node: a1
    message: null
    nominated: null

sidecars-of-running-pods-in-the-score@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:34:35Z","name":"incoming","namespace":"default","uid":"c4b36830-79ec-4d52-ba0a-aeb7a41a78cc"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 68
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 56
        TaintToleration: 300
    totals: { a1: 468, b1: 456 }
    node: a1
    message: null
    nominated: null

sidecars-of-running-pods-in-the-score@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:35:42Z","generation":1,"name":"incoming","namespace":"default","uid":"366997ee-bbdb-491f-8292-75e71fe38287"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 43
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 56
        TaintToleration: 300
    totals: { a1: 443, b1: 456 }
    node: b1
    message: null
    nominated: null

sidecars-of-running-pods-in-the-score@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
    stored.json: |
      {"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"creationTimestamp":"2026-12-29T19:36:20Z","generation":1,"name":"incoming","namespace":"default","uid":"1cc43b3d-716b-4ddf-8b0f-c052b3ffbd73"},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]},"status":{"phase":"Pending","qosClass":"Burstable"}}],"kind":"List","metadata":{}}
    submitted.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{},"name":"incoming","namespace":"default"},"spec":{"containers":[{"image":"app:1","name":"main","resources":{"requests":{"cpu":"500m","memory":"1Gi"}}}]}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 43
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 56
        TaintToleration: 300
    totals: { a1: 443, b1: 456 }
    node: b1
    message: null
    nominated: null
