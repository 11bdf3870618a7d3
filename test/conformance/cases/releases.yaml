balance-before-and-after@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"100m","memory":"1Gi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 83, NodeResourcesFit: 64, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 95, NodeResourcesFit: 67, TaintToleration: 300 }
    totals: { a: 447, b: 462 }
    node: b
    message: null
    nominated: null

balance-before-and-after@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"100m","memory":"1Gi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 83
        NodeResourcesFit: 64
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 95
        NodeResourcesFit: 67
        TaintToleration: 300
    totals: { a: 447, b: 462 }
    node: b
    message: null
    nominated: null

balance-before-and-after@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"100m","memory":"1Gi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 77
        NodeResourcesFit: 64
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 72
        NodeResourcesFit: 67
        TaintToleration: 300
    totals: { a: 441, b: 439 }
    node: a
    message: null
    nominated: null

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

balanced-allocation-of-a-best-effort-pod@1.32:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.32"
    recordedOn: 1.32.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 81, NodeResourcesFit: 77, TaintToleration: 300 }
      b:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 72
        TaintToleration: 300
    totals: { a: 458, b: 472 }
    node: b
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

csi-driver-that-does-not-say@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: VolumeLimitScaling=true
    pod: default/incoming
    feasible: [ b ]
    scores: {}
    totals: {}
    node: b
    message: null
    nominated: null

csi-driver-that-does-not-say@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: VolumeLimitScaling=true
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 90
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 81
        TaintToleration: 300
    totals: { a: 463, b: 454 }
    node: a
    message: null
    nominated: null

csi-driver-that-must-be-there@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 90
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 81
        TaintToleration: 300
    totals: { a: 463, b: 454 }
    node: a
    message: null
    nominated: null

image-locality-of-init-containers@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"initContainers":[{"name":"setup","image":"setup:1"}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
        VolumeBinding: 0
      b:
        ImageLocality: 0
        NodeAffinity: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 91
        TaintToleration: 300
        VolumeBinding: 0
    totals: { a: 486, b: 489 }
    node: b
    message: null
    nominated: null

image-locality-of-init-containers@1.30:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"initContainers":[{"name":"setup","image":"setup:1"}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.30"
    recordedOn: 1.30.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        ImageLocality: 44
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 91, TaintToleration: 300 }
    totals: { a: 530, b: 489 }
    node: a
    message: null
    nominated: null

image-volume@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"model","image":{"reference":"model:1"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 98
        NodeResourcesFit: 91
        TaintToleration: 300
    totals: { a: 486, b: 489 }
    node: b
    message: null
    nominated: null

image-volume@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"model","image":{"reference":"model:1"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 74
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 90
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 74
        NodeResourcesFit: 91
        TaintToleration: 300
    totals: { a: 537, b: 465 }
    node: a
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

message-for-match-fields@1.30:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"6"}}}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a"]}]}]}}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.30"
    recordedOn: 1.30.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 Insufficient cpu. preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling."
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

message-for-match-fields@1.32:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"6"}}}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a"]}]}]}}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.32"
    recordedOn: 1.32.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't satisfy plugin(s) [NodeAffinity]. preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling."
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

message-for-node-features@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}},"restartPolicy":"Never","restartPolicyRules":[{"action":"RestartAllContainers","exitCodes":{"operator":"In","values":[42]}}]}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: NodeDeclaredFeatures=true
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 node declared features check failed - unsatisfied requirements: RestartAllContainersOnContainerExits. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
    nominated: null

message-for-node-features@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}},"restartPolicy":"Never","restartPolicyRules":[{"action":"RestartAllContainers","exitCodes":{"operator":"In","values":[42]}}]}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: NodeDeclaredFeatures=true
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 node(s) didn't match Pod's required features. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
    nominated: null

message-for-preemption@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 Insufficient cpu."
    nominated: a
    victims: [ default/low-1, default/low-2 ]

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

namespace-selector-with-not-in@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"db"}},"namespaceSelector":{"matchExpressions":[{"key":"team","operator":"NotIn","values":["x"]}]}}]}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 88, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 71, NodeResourcesFit: 64, TaintToleration: 300 }
    totals: { a: 484, b: 435 }
    node: a
    message: null
    nominated: null

namespace-selector-with-not-in@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"db"}},"namespaceSelector":{"matchExpressions":[{"key":"team","operator":"NotIn","values":["x"]}]}}]}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ b ]
    scores: {}
    totals: {}
    node: b
    message: null
    nominated: null

namespace-selector-with-not-in@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"db"}},"namespaceSelector":{"matchExpressions":[{"key":"team","operator":"NotIn","values":["x"]}]}}]}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    pod: default/incoming
    feasible: [ b ]
    scores: {}
    totals: {}
    node: b
    message: null
    nominated: null

namespace-selector-with-not-in@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"db"}},"namespaceSelector":{"matchExpressions":[{"key":"team","operator":"NotIn","values":["x"]}]}}]}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ b ]
    scores: {}
    totals: {}
    node: b
    message: null
    nominated: null

node-declared-features@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}},"restartPolicy":"Never","restartPolicyRules":[{"action":"RestartAllContainers","exitCodes":{"operator":"In","values":[42]}}]}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 93
        NodeResourcesFit: 92
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 86
        TaintToleration: 300
    totals: { a: 485, b: 473 }
    node: a
    message: null
    nominated: null

node-declared-features@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}},"restartPolicy":"Never","restartPolicyRules":[{"action":"RestartAllContainers","exitCodes":{"operator":"In","values":[42]}}]}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ b ]
    scores: {}
    totals: {}
    node: b
    message: null
    nominated: null

numeric-tolerations@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"tolerations":[{"key":"example.com/sla","operator":"Gt","value":"950","effect":"NoSchedule"},{"key":"example.com/sla","operator":"Lt","value":"0","effect":"PreferNoSchedule"}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: TaintTolerationComparisonOperators=true
    pod: default/incoming
    feasible: [ a, d, e ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 86
        TaintToleration: 300
      d:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 87
        NodeResourcesFit: 86
        TaintToleration: 0
      e:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 91
        NodeResourcesFit: 90
        TaintToleration: 300
    totals: { a: 473, d: 173, e: 481 }
    node: e
    message: null
    nominated: null

numeric-tolerations@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"tolerations":[{"key":"example.com/sla","operator":"Gt","value":"950","effect":"NoSchedule"},{"key":"example.com/sla","operator":"Lt","value":"0","effect":"PreferNoSchedule"}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: TaintTolerationComparisonOperators=true
    pod: default/incoming
    feasible: [ a, d, e ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 68
        NodeResourcesFit: 86
        TaintToleration: 300
      d:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 68
        NodeResourcesFit: 86
        TaintToleration: 0
      e:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 70
        NodeResourcesFit: 90
        TaintToleration: 300
    totals: { a: 454, d: 154, e: 460 }
    node: e
    message: null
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

preemption-on-a-small-node@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes are available: 1 Insufficient cpu, 1 No preemption victims found for incoming pod."
    nominated: null

preemption-on-a-small-node@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling."
    nominated: null

preemption-on-nodes-ruled-out@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}}}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a"]}]}]}}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 1 Insufficient cpu. preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 node(s) didn't match Pod's node affinity/selector."
    nominated: null

preemption-on-nodes-ruled-out@1.30:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}}}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["a"]}]}]}}}},"status":{"phase":"Pending"}}
  expected:
    release: "1.30"
    recordedOn: 1.30.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 1 Insufficient cpu. preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling."
    nominated: null

resize-allocated-but-not-in-force@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 71, NodeResourcesFit: 64, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 68, TaintToleration: 300 }
    totals: { a: 435, b: 443 }
    node: b
    message: null
    nominated: null

resize-of-pod-level-requests@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 84
        NodeResourcesFit: 77
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 75
        NodeResourcesFit: 68
        TaintToleration: 300
    totals: { a: 461, b: 443 }
    node: a
    message: null
    nominated: null

resize-of-pod-level-requests@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 64
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 68
        TaintToleration: 300
    totals: { a: 437, b: 441 }
    node: b
    message: null
    nominated: null

resize-one-up-and-one-down@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 62
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 68
        TaintToleration: 300
    totals: { a: 435, b: 441 }
    node: b
    message: null
    nominated: null

resize-under-way@1.32:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.32"
    recordedOn: 1.32.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 84, NodeResourcesFit: 76, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 68, TaintToleration: 300 }
    totals: { a: 460, b: 443 }
    node: a
    message: null
    nominated: null

resize-under-way@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 71, NodeResourcesFit: 64, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 68, TaintToleration: 300 }
    totals: { a: 435, b: 443 }
    node: b
    message: null
    nominated: null

sidecar-host-port@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}},"ports":[{"containerPort":80,"hostPort":80,"protocol":"TCP"}]}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 87, NodeResourcesFit: 82, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 75, NodeResourcesFit: 73, TaintToleration: 300 }
    totals: { a: 469, b: 448 }
    node: a
    message: null
    nominated: null

sidecar-host-port@1.34:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}},"ports":[{"containerPort":80,"hostPort":80,"protocol":"TCP"}]}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.34"
    recordedOn: 1.34.3
    pod: default/incoming
    feasible: [ b ]
    scores: {}
    totals: {}
    node: b
    message: null
    nominated: null

sidecars-and-a-later-init-container@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 84, NodeResourcesFit: 71, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 86, NodeResourcesFit: 68, TaintToleration: 300 }
    totals: { a: 455, b: 454 }
    node: a
    message: null
    nominated: null

sidecars-and-a-later-init-container@1.32:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.32"
    recordedOn: 1.32.3
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a: { ImageLocality: 0, NodeResourcesBalancedAllocation: 84, NodeResourcesFit: 64, TaintToleration: 300 }
      b: { ImageLocality: 0, NodeResourcesBalancedAllocation: 86, NodeResourcesFit: 68, TaintToleration: 300 }
    totals: { a: 448, b: 454 }
    node: b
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

storage-score-of-pools@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"x","persistentVolumeClaim":{"claimName":"x"}},{"name":"y","persistentVolumeClaim":{"claimName":"y"}},{"name":"z","persistentVolumeClaim":{"claimName":"z"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 74
        NodeResourcesFit: 91
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 73
        NodeResourcesFit: 90
        TaintToleration: 300
    totals: { a: 465, b: 463 }
    node: a
    message: null
    nominated: null

storage-score-with-its-first-gate@1.32:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.32"
    recordedOn: 1.32.3
    featureGates: VolumeCapacityPriority=true
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
        VolumeBinding: 80
      b:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
        VolumeBinding: 20
    totals: { a: 566, b: 506 }
    node: a
    message: null
    nominated: null

storage-score-with-its-gate@1.33:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data"}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.33"
    recordedOn: 1.33.4
    featureGates: StorageCapacityScoring=true
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
        VolumeBinding: 20
      b:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
        VolumeBinding: 80
    totals: { a: 506, b: 566 }
    node: b
    message: null
    nominated: null

user-namespace-on-the-host-network@1.35:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"hostNetwork":true,"hostUsers":false},"status":{"phase":"Pending"}}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: NodeDeclaredFeatures=true
    pod: default/incoming
    feasible: [ a, b ]
    scores:
      a:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
      b:
        DynamicResources: 0
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 96
        NodeResourcesFit: 90
        TaintToleration: 300
    totals: { a: 493, b: 486 }
    node: a
    message: null
    nominated: null

user-namespace-on-the-host-network@1.36:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"500m","memory":"512Mi"}}}],"hostNetwork":true,"hostUsers":false},"status":{"phase":"Pending"}}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: NodeDeclaredFeatures=true
    pod: default/incoming
    feasible: [ b ]
    scores: {}
    totals: {}
    node: b
    message: null
    nominated: null

victims-beside-a-budget@1.29:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"4"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.29"
    recordedOn: 1.29.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 Insufficient cpu."
    nominated: a
    victims: [ default/free-a, default/guarded-a ]

victims-beside-a-budget@1.30:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"4"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.30"
    recordedOn: 1.30.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 Insufficient cpu."
    nominated: a
    victims: [ default/free-a, default/guarded-a ]

victims-beside-a-budget@1.31:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"4"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.31"
    recordedOn: 1.31.4
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 Insufficient cpu."
    nominated: b
    victims: [ default/free-b, default/guarded-b ]

victims-beside-a-budget@1.32:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
    stored.json: |
      {"apiVersion":"v1","kind":"Pod","metadata":{"name":"incoming","namespace":"default","uid":"uid-incoming","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"4"}}}]},"status":{"phase":"Pending"}}
  expected:
    release: "1.32"
    recordedOn: 1.32.3
    pod: default/incoming
    feasible: []
    scores: {}
    totals: {}
    node: null
    message: "0/2 nodes are available: 2 Insufficient cpu."
    nominated: b
    victims: [ default/free-b, default/guarded-b ]
