admin-access-reaches-busy-devices:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: ops/incoming
    feasible: [ a2 ]
    scores: {}
    totals: {}
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { ops/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1 ] } }

admin-access-takes-nothing:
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
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      b2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 97, TaintToleration: 300 }
    totals: { a1: 475, b2: 496 }
    node: b2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: b2, devices: [ gpu.example.com/b2/gpu-0, gpu.example.com/b2/gpu-1 ] } }

allocated-claim-pins-the-pod:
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
    feasible: [ a2 ]
    scores: {}
    totals: {}
    node: a2
    message: null
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: a2
        devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1, gpu.example.com/a2/gpu-2 ]

allocated-devices-are-taken:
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
    feasible: [ a1, a2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 98, NodeResourcesFit: 82, TaintToleration: 300 }
    totals: { a1: 475, a2: 480 }
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-1, gpu.example.com/a2/gpu-3 ] } }

allocated-unused-claim-is-moved:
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
    message: "0/4 nodes are available: 2 node(s) didn't match Pod's node affinity/selector, 2 resourceclaim not available on the node. deallocation of ResourceClaim completed, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-0 ] } }

cel-attributes-in-class-and-request:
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
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a2: 487, b1: 493 }
    node: b1
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: b1, devices: [ gpu.example.com/b1/gpu-1 ] } }

cel-capacity-quantities:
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
    feasible: [ a1, a2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
    totals: { a1: 475, a2: 487 }
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-1 ] } }

cel-error-in-class:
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
    message: 'running "DynamicResources" filter plugin: class big: selector #0: CEL runtime error: no such key: cores'
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: null
        message: 'running "DynamicResources" filter plugin: class big: selector #0: CEL runtime error: no such key: cores'

cel-error-never-reached:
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
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 99, NodeResourcesFit: 91, TaintToleration: 300 }
    totals: { a2: 487, b1: 490 }
    node: b1
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: b1, devices: [ gpu.example.com/b1/gpu-1 ] } }

cel-guards-for-missing-attributes:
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
    feasible: [ a1, a2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
    totals: { a1: 475, a2: 487 }
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1 ] } }

cel-qualified-attribute-names:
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
    feasible: [ a1, a2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
    totals: { a1: 475, a2: 487 }
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-1 ] } }

cel-semver:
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
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a1: 475, b1: 493 }
    node: b1
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: b1, devices: [ gpu.example.com/b1/gpu-2 ] } }

count-above-claim-limit:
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
    message: 'running "DynamicResources" filter plugin: claim default/wanted: number of requested devices 33 exceeds the claim limit of 32'
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: null
        message: 'running "DynamicResources" filter plugin: claim default/wanted: number of requested devices 33 exceeds the claim limit of 32'

count-all-needs-some-and-all-free:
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
    feasible: [ a1, a2 ]
    scores:
      a1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 96, NodeResourcesFit: 65, TaintToleration: 300 }
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
    totals: { a1: 461, a2: 487 }
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1 ] } }

exhaustion:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/job-1
    feasible: [ a2, b2 ]
    scores:
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 98
        TaintToleration: 300
    totals: { a2: 487, b2: 498 }
    node: b2
    message: null
    nominated: null
    victims: []
    settled:
      default/job-1: { node: b2, devices: [ gpu.example.com/b2/gpu-0, gpu.example.com/b2/gpu-1 ] }
      default/job-2: { node: a2, devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1 ] }
      default/job-3: { node: b2, devices: [ gpu.example.com/b2/gpu-2 ] }
      default/job-4: { node: a1, devices: [ gpu.example.com/a1/gpu-0 ] }
      default/job-5:
        node: null
        message: "0/4 nodes are available: 4 cannot allocate all claims. still not schedulable, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."

first-available-falls-back-for-a-constraint:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/job-1
    feasible: [ a2, b1 ]
    scores:
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a2: 487, b1: 493 }
    node: b1
    message: null
    nominated: null
    victims: []
    settled:
      default/job-1: { node: b1, devices: [ gpu.example.com/b1/gpu-0, nic.example.com/b1/nic-0 ] }
      default/job-2: { node: a2, devices: [ gpu.example.com/a2/gpu-1, nic.example.com/a2/nic-0 ] }

match-attribute-across-drivers-for-some-requests:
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
    feasible: [ a2 ]
    scores: {}
    totals: {}
    node: a2
    message: null
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: a2
        devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-2, nic.example.com/a2/nic-1 ]

match-attribute-broken-by-all:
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
    message: 'running "DynamicResources" filter plugin: claim default/wanted, request gpu: cannot add device gpu.example.com/b2/gpu-1 because a claim constraint would not be satisfied'
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: null
        message: 'running "DynamicResources" filter plugin: claim default/wanted, request gpu: cannot add device gpu.example.com/b2/gpu-1 because a claim constraint would not be satisfied'

missing-claim:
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
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: null, message: null, waitsFor: wanted } }

missing-class:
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
    message: "0/4 nodes are available: request gpu: device class tpu does not exist. no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: null
        message: "0/4 nodes are available: request gpu: device class tpu does not exist. no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."

plugin-disabled:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
          plugins:
            multiPoint:
              disabled:
                - name: DynamicResources
  expected:
    pod: default/incoming
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 98
        TaintToleration: 300
    totals: { a1: 475, a2: 487, b1: 493, b2: 498 }
    node: b2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: b2, devices: [] } }

preemption-never-for-devices:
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
    message: "0/4 nodes are available: 1 Insufficient cpu, 3 cannot allocate all claims. still not schedulable, preemption: 0/4 nodes are available: 1 cannot allocate all claims, 3 Preemption is not helpful for scheduling."
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: null
        message: "0/4 nodes are available: 1 Insufficient cpu, 3 cannot allocate all claims. still not schedulable, preemption: 0/4 nodes are available: 1 cannot allocate all claims, 3 Preemption is not helpful for scheduling."

requests-backtrack:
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
    feasible: [ a2 ]
    scores: {}
    totals: {}
    node: a2
    message: null
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: a2
        devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1, gpu.example.com/a2/gpu-2 ]

requests-in-two-claims-backtrack:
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
    feasible: [ a2 ]
    scores: {}
    totals: {}
    node: a2
    message: null
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: a2
        devices: [ gpu.example.com/a2/gpu-5, gpu.example.com/a2/gpu-9, nic.example.com/a2/nic-0 ]

slice-all-nodes-is-one-stock:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/job-1
    feasible: [ a1, a2, b1, b2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 98
        TaintToleration: 300
    totals: { a1: 475, a2: 487, b1: 493, b2: 498 }
    node: b2
    message: null
    nominated: null
    victims: []
    settled:
      default/job-1: { node: b2, devices: [ nic.example.com/fabric/link-0, nic.example.com/fabric/link-1 ] }
      default/job-2: { node: b2, devices: [ nic.example.com/fabric/link-2 ] }
      default/job-3: { node: a1, devices: [ nic.example.com/fabric/link-0, nic.example.com/fabric/link-1 ] }
      default/job-4:
        node: null
        message: "0/4 nodes are available: 4 cannot allocate all claims. still not schedulable, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."

slice-choice-among-pools:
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
    feasible: [ a1, b1 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      b1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 93
        TaintToleration: 300
    totals: { a1: 475, b1: 493 }
    node: b1
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: b1 } }

slice-incomplete-pool-all:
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
    message: 'running "DynamicResources" filter plugin: claim default/wanted, request gpu: asks for all devices, but resource pool gpu.example.com/b2 is currently being updated'
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: null
        message: 'running "DynamicResources" filter plugin: claim default/wanted, request gpu: asks for all devices, but resource pool gpu.example.com/b2 is currently being updated'

slice-node-selector-pins-later-pods:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/job-1
    feasible: [ a1, a2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
    totals: { a1: 475, a2: 487 }
    node: a2
    message: null
    nominated: null
    victims: []
    settled:
      default/job-1: { node: a2, devices: [ fpga.example.com/rack-a/fpga-0 ] }
      default/job-2: { node: a1, devices: [ fpga.example.com/rack-a/fpga-0 ] }
      default/job-3:
        node: null
        message: "0/4 nodes are available: 1 resourceclaim not available on the node, 3 node(s) didn't match Pod's node affinity/selector. still not schedulable, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."

slice-outdated-generation:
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
    feasible: [ a2 ]
    scores: {}
    totals: {}
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/new-0, gpu.example.com/a2/new-1 ] } }

slice-outdated-generation-on-another-node:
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
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 98
        TaintToleration: 300
    totals: { a1: 475, b2: 498 }
    node: b2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: b2, devices: [ gpu.example.com/sled/gpu-0 ] } }

template-beside-a-shared-claim:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/job-1
    feasible: [ a1, a2 ]
    scores:
      a1:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 75
        TaintToleration: 300
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
    totals: { a1: 475, a2: 487 }
    node: a2
    message: null
    nominated: null
    victims: []
    settled:
      default/job-1: { node: a2, devices: [ gpu.example.com/a2/gpu-0, nic.example.com/fabric/link-0 ] }
      default/job-2: { node: a1, devices: [ gpu.example.com/a1/gpu-1, nic.example.com/fabric/link-0 ] }
      default/job-3:
        node: null
        message: "0/4 nodes are available: 4 cannot allocate all claims. still not schedulable, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."

template-claims-already-made:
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
    feasible: [ a2 ]
    scores: {}
    totals: {}
    node: a2
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: a2, devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1 ] } }

template-gives-each-pod-its-own-claim:
  files:
    config.yaml: |
      apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      leaderElection:
        leaderElect: false
      profiles:
        - schedulerName: default-scheduler
  expected:
    pod: default/job-1
    feasible: [ a2, b2 ]
    scores:
      a2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 87
        TaintToleration: 300
      b2:
        ImageLocality: 0
        NodeResourcesBalancedAllocation: 100
        NodeResourcesFit: 98
        TaintToleration: 300
    totals: { a2: 487, b2: 498 }
    node: b2
    message: null
    nominated: null
    victims: []
    settled:
      default/job-1: { node: b2, devices: [ gpu.example.com/b2/gpu-0, gpu.example.com/b2/gpu-1 ] }
      default/job-2: { node: b2, devices: [ gpu.example.com/b2/gpu-2, gpu.example.com/b2/gpu-3 ] }
      default/job-3: { node: a2, devices: [ gpu.example.com/a2/gpu-0, gpu.example.com/a2/gpu-1 ] }
      default/job-4:
        node: null
        message: "0/4 nodes are available: 4 cannot allocate all claims. still not schedulable, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."

with-cpu-and-affinity:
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
      a2: { ImageLocality: 0, NodeResourcesBalancedAllocation: 68, NodeResourcesFit: 56, TaintToleration: 300 }
      c1: { ImageLocality: 0, NodeResourcesBalancedAllocation: 79, NodeResourcesFit: 70, TaintToleration: 300 }
    totals: { a2: 424, c1: 449 }
    node: c1
    message: null
    nominated: null
    victims: []
    settled: { default/incoming: { node: c1, devices: [ gpu.example.com/c1/gpu-0 ] } }

with-other-reasons-in-the-message:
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
    message: "0/5 nodes are available: 1 Insufficient cpu, 1 node(s) didn't match pod anti-affinity rules, 1 node(s) had untolerated taint(s), 2 cannot allocate all claims. still not schedulable, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling."
    nominated: null
    victims: []
    settled:
      default/incoming:
        node: null
        message: "0/5 nodes are available: 1 Insufficient cpu, 1 node(s) didn't match pod anti-affinity rules, 1 node(s) had untolerated taint(s), 2 cannot allocate all claims. still not schedulable, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling."
