gang-that-does-not-fit@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: null }
      default/g-1: { node: null }
      default/g-2:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
    victims: []

gang-that-does-not-fit@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0:
        node: null
        message: pod group is unschedulable, waiting for minCount pods from a gang to be scheduled, one or more plugins asked to wait and no plugin rejected pod
      default/g-1:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
      default/g-2:
        node: null
        message: pod group is unschedulable, waiting for minCount pods from a gang to be scheduled, one or more plugins asked to wait and no plugin rejected pod
    victims: []

gang-that-fits@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-0: { node: b }, default/g-1: { node: a } }
    victims: []

gang-that-fits@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-0: { node: a }, default/g-1: { node: b } }
    victims: []

gang-that-is-partly-bound@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-1: { node: a } }
    victims: []

gang-that-is-partly-bound@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-1: { node: a } }
    victims: []

gang-that-preempts-in-vain@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: null, message: "0/2 nodes are available: 2 Insufficient cpu.", nominated: a }
      default/g-1:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 1 Insufficient cpu, 1 No preemption victims found for incoming pod."
    victims: [ default/a-1 ]

gang-that-preempts-in-vain@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 1 Insufficient cpu, 1 No preemption victims found for incoming pod."
      default/g-1:
        node: null
        message: pod group is unschedulable, waiting for minCount pods from a gang to be scheduled, one or more plugins asked to wait and no plugin rejected pod
    victims: [ default/a-1 ]

gang-that-preempts@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: null, message: "0/2 nodes are available: 2 Insufficient cpu.", nominated: a }
      default/g-1: { node: null, message: "0/2 nodes are available: 2 Insufficient cpu.", nominated: b }
    victims: [ default/a-1, default/b-1 ]

gang-that-preempts@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: null, message: "0/2 nodes are available: 2 Insufficient cpu.", nominated: b }
      default/g-1: { node: null, message: "0/2 nodes are available: 2 Insufficient cpu.", nominated: a }
    victims: [ default/a-1, default/b-1 ]

gang-with-pods-to-spare@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: b }
      default/g-1: { node: a }
      default/g-2:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
    victims: []

gang-with-pods-to-spare@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: b }
      default/g-1: { node: a }
      default/g-2:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
    victims: []

gang-with-too-few-pods@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-0: { node: null }, default/g-1: { node: null } }
    victims: []

gang-with-too-few-pods@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-0: { node: null }, default/g-1: { node: null } }
    victims: []

group-that-is-missing@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-0: { node: null } }
    victims: []

group-that-is-missing@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods: { default/g-0: { node: null } }
    victims: []

group-without-a-gang@1.35:
  files:
    {}
  expected:
    release: "1.35"
    recordedOn: 1.35.3
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: b }
      default/g-1: { node: a }
      default/g-2:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
    victims: []

group-without-a-gang@1.36:
  files:
    {}
  expected:
    release: "1.36"
    recordedOn: 1.36.1
    featureGates: GenericWorkload=true,GangScheduling=true
    pods:
      default/g-0: { node: b }
      default/g-1: { node: a }
      default/g-2:
        node: null
        message: "0/2 nodes are available: 2 Insufficient cpu. no new claims to deallocate, preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
    victims: []
