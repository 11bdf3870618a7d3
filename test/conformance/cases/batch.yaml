backfill-action-absent:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/a-task-0: node-1, batch/a-task-1: node-1 }
    phases: { batch/a: Running, batch/b: Inqueue }

backfill-best-effort-on-full-node:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 3 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/b-task-0: node-1
      batch/b-task-1: node-1
      batch/b-task-2: node-1
    phases: { batch/a: Running, batch/b: Running }

binpack-gpu-not-listed:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: predicates
        - name: binpack
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 1 }
    evicted: { batch/a: 0 }
    nodes: { batch/a-task-0: node-1 }
    phases: { batch/a: Running }

binpack-gpu-weight:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: predicates
        - name: binpack
          arguments:
            binpack.resources: nvidia.com/gpu
            binpack.resources.nvidia.com/gpu: 10
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 1 }
    evicted: { batch/a: 0 }
    nodes: { batch/a-task-0: node-2 }
    phases: { batch/a: Running }

conformance-absent:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, preempt, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: overcommit
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/b: 2, kube-system/a: 2 }
    evicted: { batch/b: 0, kube-system/a: 2 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/b: Running, kube-system/a: Running }

drf-dominant-resource:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 6 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/b-task-0: node-1
      batch/b-task-1: node-1
      batch/b-task-2: node-1
      batch/b-task-3: node-1
      batch/b-task-4: node-1
      batch/b-task-5: node-1
    phases: { batch/a: Running, batch/b: Running }

drf-running-job-waits:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4, batch/b: 4 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes:
      batch/b-task-0: node-1
      batch/b-task-1: node-1
      batch/b-task-2: node-1
      batch/b-task-3: node-1
    phases: { batch/a: Running, batch/b: Running }

enqueue-action-absent:
  files:
    scheduler.conf: |
      actions: "allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2 }
    evicted: { batch/a: 0 }
    nodes: { batch/a-task-0: node-1, batch/a-task-1: node-1 }
    phases: { batch/a: Running }

enqueue-group-without-pods-holds-room:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Inqueue, batch/b: Pending }

enqueue-queue-capability:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 3, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/a-task-0: node-1, batch/a-task-1: node-1, batch/a-task-2: node-1 }
    phases: { batch/a: Running, batch/b: Pending }

gang-fewer-pods-than-min-member:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Inqueue }

gang-fragmented-nodes:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Inqueue }

gang-min-member-below-replicas:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4 }
    evicted: { batch/a: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/a-task-2: node-1
      batch/a-task-3: node-1
    phases: { batch/a: Running }

gang-one-pod-short:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Inqueue }

gang-plugin-absent-deadlocks:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 3, batch/b: 3 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Inqueue, batch/b: Inqueue }

gang-running-members-count:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4 }
    evicted: { batch/a: 0 }
    nodes: { batch/a-task-2: node-1, batch/a-task-3: node-1 }
    phases: { batch/a: Running }

gang-too-big-does-not-block-next:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 3 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1, batch/b-task-2: node-1 }
    phases: { batch/a: Inqueue, batch/b: Running }

gpu-gang-on-gpu-nodes:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 3, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Inqueue }

gpu-queue-capability:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 3 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Running }

min-task-member-met:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Running }

min-task-member-role-does-not-fit:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Inqueue }

nodeorder-least-requested:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4 }
    evicted: { batch/a: 0 }
    nodes:
      batch/a-task-0: node-2
      batch/a-task-1: node-2
      batch/a-task-2: node-3
      batch/a-task-3: node-2
    phases: { batch/a: Running }

order-older-group-first:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/z: 3 }
    evicted: { batch/a: 0, batch/z: 0 }
    nodes: { batch/z-task-0: node-1, batch/z-task-1: node-1, batch/z-task-2: node-1 }
    phases: { batch/a: Inqueue, batch/z: Running }

overcommit-default-factor:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 6, batch/b: 0, batch/c: 0 }
    evicted: { batch/a: 0, batch/b: 0, batch/c: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/a-task-2: node-1
      batch/a-task-3: node-1
      batch/a-task-4: node-1
      batch/a-task-5: node-1
    phases: { batch/a: Running, batch/b: Inqueue, batch/c: Pending }

predicates-anti-affinity-inside-gang:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 3 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Inqueue, batch/b: Running }

predicates-host-ports:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 2 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Inqueue, batch/b: Running }

predicates-node-affinity:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 2, batch/c: 0 }
    evicted: { batch/a: 0, batch/b: 0, batch/c: 0 }
    nodes:
      batch/a-task-0: node-2
      batch/a-task-1: node-2
      batch/b-task-0: node-1
      batch/b-task-1: node-1
    phases: { batch/a: Running, batch/b: Running, batch/c: Inqueue }

predicates-plugin-absent:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: proportion
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 2 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/b-task-0: node-1
      batch/b-task-1: node-1
    phases: { batch/a: Running, batch/b: Running }

predicates-taints:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 2 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/a: Inqueue, batch/b: Running }

preempt-all-or-nothing:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, preempt, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Inqueue }

preempt-equal-priority:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, preempt, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Inqueue }

preempt-lower-priority:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, preempt, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 2 }
    evicted: { batch/a: 2, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/a: Running, batch/b: Running }

preempt-not-across-queues:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, preempt, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Inqueue }

preempt-pods-marked-not-preemptable:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, preempt, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Inqueue }

preempt-stops-at-min-member:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, preempt, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 2 }
    evicted: { batch/a: 2, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/a: Running, batch/b: Running }

priority-job-order:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 3 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1, batch/b-task-2: node-1 }
    phases: { batch/a: Inqueue, batch/b: Running }

priority-on-pods-does-not-order-jobs:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 3, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/a-task-0: node-1, batch/a-task-1: node-1, batch/a-task-2: node-1 }
    phases: { batch/a: Running, batch/b: Inqueue }

proportion-capability:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 3 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Running }

proportion-fractional-share-leaves-idle:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 2, batch/c: 2 }
    evicted: { batch/a: 0, batch/b: 0, batch/c: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/b-task-0: node-1
      batch/b-task-1: node-1
      batch/c-task-0: node-1
      batch/c-task-1: node-1
    phases: { batch/a: Running, batch/b: Running, batch/c: Running }

proportion-gangs-above-share-both-wait:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Inqueue, batch/b: Inqueue }

proportion-guarantee-of-idle-queue:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 5 }
    evicted: { batch/a: 0 }
    nodes: {}
    phases: { batch/a: Running }

proportion-unused-share-is-lent:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 6 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Running }

proportion-weights:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 6, batch/b: 2 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Running }

queue-does-not-exist:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 2 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/a: Pending, batch/b: Running }

reclaim-by-weight:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, reclaim, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 1, batch/b: 3 }
    evicted: { batch/a: 3, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1, batch/b-task-2: node-1 }
    phases: { batch/a: Running, batch/b: Running }

reclaim-gang-veto-lost-to-next-tier:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, reclaim, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 2 }
    evicted: { batch/a: 2, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/b: Running }

reclaim-queue-not-reclaimable:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, reclaim, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Running, batch/b: Inqueue }

reclaim-to-equal-share:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, reclaim, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2, batch/b: 2 }
    evicted: { batch/a: 2, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/a: Running, batch/b: Running }

sla-earlier-deadline-first:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: sla
          arguments:
            sla-waiting-time: 900000h
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 3 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1, batch/b-task-2: node-1 }
    phases: { batch/a: Inqueue, batch/b: Running }

sla-overdue-gang-holds-idle-room:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: sla
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 0 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: {}
    phases: { batch/a: Inqueue, batch/b: Inqueue }

switch-gang-job-ready-off:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
          enableJobReady: false
        - name: conformance
      - plugins:
        - name: overcommit
        - name: drf
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 4 }
    evicted: { batch/a: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/a-task-2: node-1
      batch/a-task-3: node-1
    phases: {}

switch-misspelt-has-no-effect:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: predicates
          enabledPredicate: false
        - name: proportion
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 2 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes: { batch/b-task-0: node-1, batch/b-task-1: node-1 }
    phases: { batch/a: Inqueue, batch/b: Running }

switch-node-order-off:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
        - name: conformance
      - plugins:
        - name: predicates
        - name: nodeorder
          enableNodeOrder: false
          arguments:
            leastrequested.weight: 5
        - name: binpack
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 2 }
    evicted: { batch/a: 0 }
    nodes: { batch/a-task-0: node-2, batch/a-task-1: node-2 }
    phases: { batch/a: Running }

tier-order-drf-before-priority:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: drf
        - name: gang
      - plugins:
        - name: priority
        - name: predicates
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 3, batch/b: 3 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes:
      batch/a-task-0: node-1
      batch/a-task-1: node-1
      batch/a-task-2: node-1
      batch/b-task-0: node-1
      batch/b-task-1: node-1
      batch/b-task-2: node-1
    phases: { batch/a: Running, batch/b: Running }

tier-order-priority-before-drf:
  files:
    scheduler.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: drf
        - name: predicates
  expected:
    recordedWith: v1.7.0
    bound: { batch/a: 0, batch/b: 6 }
    evicted: { batch/a: 0, batch/b: 0 }
    nodes:
      batch/b-task-0: node-1
      batch/b-task-1: node-1
      batch/b-task-2: node-1
      batch/b-task-3: node-1
      batch/b-task-4: node-1
      batch/b-task-5: node-1
    phases: { batch/a: Inqueue, batch/b: Running }
