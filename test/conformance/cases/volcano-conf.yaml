bad-action-case:
  files:
    input.conf: |
      actions: "Enqueue, allocate"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
  expected:
    valid: false
    error: failed to find Action Enqueue, ignore it
    real: falls-back-to-default
    ignored: []
    differs: { '1.12': { valid: true, real: silently-ignores } }

bad-actions-as-list:
  files:
    input.conf: |
      actions:
      - enqueue
      - allocate
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
  expected:
    valid: false
    error: |-
      yaml: unmarshal errors:
        line 2: cannot unmarshal !!seq into string
    real: falls-back-to-default
    ignored: []

bad-actions-trailing-comma:
  files:
    input.conf: |
      actions: "enqueue, allocate,"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
  expected:
    valid: false
    error: failed to find Action , ignore it
    real: falls-back-to-default
    ignored: []
    differs: { '1.12': { valid: true, real: silently-ignores } }

bad-actions-without-commas:
  files:
    input.conf: |
      actions: "enqueue allocate backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
  expected:
    valid: false
    error: failed to find Action enqueue allocate backfill, ignore it
    real: falls-back-to-default
    ignored: []
    differs: { '1.12': { valid: true, real: silently-ignores } }

bad-arguments-as-list:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: binpack
          arguments:
          - binpack.weight: 10
  expected:
    valid: false
    error: |-
      yaml: unmarshal errors:
        line 10: cannot unmarshal !!seq into map[string]interface {}
    real: falls-back-to-default
    ignored: []

bad-empty-file:
  files:
    input.conf: ""
  expected:
    valid: false
    error: failed to find Action , ignore it
    real: falls-back-to-default
    ignored: []
    differs: { '1.12': { valid: true, real: silently-ignores } }

bad-hierarchy-with-proportion:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: drf
          enableHierarchy: true
        - name: proportion
  expected:
    valid: false
    error: proportion and drf with hierarchy enabled conflicts
    real: falls-back-to-default
    ignored: []

bad-no-actions:
  files:
    input.conf: |
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
  expected:
    valid: false
    error: failed to find Action , ignore it
    real: falls-back-to-default
    ignored: []
    differs: { '1.12': { valid: true, real: silently-ignores } }

bad-plugins-as-strings:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - gang
        - predicates
  expected:
    valid: false
    error: |-
      yaml: unmarshal errors:
        line 4: cannot unmarshal !!str `gang` into conf.PluginOption
        line 5: cannot unmarshal !!str `predicates` into conf.PluginOption
    real: falls-back-to-default
    ignored: []

bad-switch-quoted:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: drf
          enablePreemptable: "false"
  expected:
    valid: false
    error: |-
      yaml: unmarshal errors:
        line 9: cannot unmarshal !!str `false` into bool
    real: falls-back-to-default
    ignored: []

bad-tiers-as-map:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
        plugins:
        - name: gang
  expected:
    valid: false
    error: |-
      yaml: unmarshal errors:
        line 3: cannot unmarshal !!map into []conf.Tier
    real: falls-back-to-default
    ignored: []

bad-unknown-action:
  files:
    input.conf: |
      actions: "enqueue, alocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
  expected:
    valid: false
    error: failed to find Action  alocate, ignore it
    real: falls-back-to-default
    ignored: []
    differs: { '1.12': { valid: true, real: silently-ignores } }

bad-whole-configmap:
  files:
    input.conf: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: scheduler
      data:
        scheduler.conf: |
          actions: "enqueue, allocate, backfill"
          tiers:
          - plugins:
            - name: priority
            - name: gang
          - plugins:
            - name: predicates
  expected:
    valid: false
    error: failed to find Action , ignore it
    real: falls-back-to-default
    ignored: []
    differs: { '1.12': { valid: true, real: silently-ignores } }

crash-tdm-period-as-number:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: tdm
          arguments:
            tdm.evict.period: 60
  expected:
    valid: false
    error: "interface conversion: interface {} is int, not string"
    real: panics
    ignored: []

ok-actions-only:
  files:
    input.conf: |
      actions: allocate
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-admission-arguments:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: overcommit
          arguments:
            overcommit-factor: 1.5
        - name: sla
          arguments:
            sla-waiting-time: 1h30m
        - name: resourcequota
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-basic:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: proportion
        - name: nodeorder
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-hierarchy-without-proportion:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: drf
          enableHierarchy: true
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-json-syntax:
  files:
    input.conf: |
      {"actions": "enqueue, allocate", "tiers": [{"plugins": [{"name": "gang"}, {"name": "predicates"}]}]}
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-plugin-listed-twice:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: gang
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-scoring-arguments:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: binpack
          arguments:
            binpack.weight: 10
            binpack.cpu: 5
            binpack.memory: 1
            binpack.resources: nvidia.com/gpu, example.com/fpga
            binpack.resources.nvidia.com/gpu: 8
        - name: nodeorder
          arguments:
            leastrequested.weight: 0
            mostrequested.weight: 2
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-switches:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: drf
          enablePreemptable: false
          enableJobOrder: true
        - name: tdm
          enabledVictim: false
  expected: { valid: true, error: null, real: starts, ignored: [] }

ok-yaml-1-1-booleans:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: drf
          enablePreemptable: no
          enableJobOrder: On
  expected: { valid: true, error: null, real: starts, ignored: [] }

typo-argument-float-for-int:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: nodeorder
          arguments:
            leastrequested.weight: 1.5
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ leastrequested.weight ] }

typo-argument-of-other-plugin:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: nodeorder
          arguments:
            binpack.weight: 10
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ binpack.weight ] }

typo-argument-quoted-number:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: binpack
          arguments:
            binpack.weight: "10"
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ binpack.weight ] }

typo-missing-plugins-level:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - name: gang
      - name: predicates
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ name ] }

typo-overcommit-below-one:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: overcommit
          arguments:
            overcommit-factor: 0.8
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ overcommit-factor ] }

typo-plugin-case:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: DRF
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ DRF ] }

typo-sla-days:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: sla
          arguments:
            sla-waiting-time: 2d
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ sla-waiting-time ] }

typo-switch-victim:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tiers:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
        - name: tdm
          enableVictim: false
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ enableVictim ] }

typo-tiers-key:
  files:
    input.conf: |
      actions: "enqueue, allocate, backfill"
      tier:
      - plugins:
        - name: priority
        - name: gang
      - plugins:
        - name: predicates
  expected: { valid: true, error: null, real: silently-ignores, ignored: [ tier ] }
