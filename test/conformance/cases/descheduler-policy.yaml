anti-affinity-exists-with-values:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingInterPodAntiAffinity
              args:
                labelSelector:
                  matchExpressions:
                    - key: app
                      operator: Exists
                      values:
                        - web
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingInterPodAntiAffinity
  expected:
    valid: false
    stage: load
    error: "in profile main: failed to get label selectors from strategy's params: values: Invalid value: [\"web\"]: values set must be empty for exists and does not exist"
    effective: null
    ignored: []
    exitCode: 1

document-config-map-wrapper:
  files:
    input.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: descheduler
      data:
        policy.yaml: |
          apiVersion: descheduler/v1alpha2
          kind: DeschedulerPolicy
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": no kind \"ConfigMap\" is registered for version \"v1\" in scheme \"scheme\""
    effective: null
    ignored: []
    exitCode: 1

document-empty:
  files:
    input.yaml: |
      # nothing here yet
  expected:
    valid: true
    stage: null
    error: null
    effective: { kind: DeschedulerPolicy, apiVersion: descheduler/v1alpha2 }
    ignored: []
    exitCode: 0

document-missing-api-version-and-kind:
  files:
    input.yaml: |
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective: { kind: DeschedulerPolicy, apiVersion: descheduler/v1alpha2 }
    ignored: []
    exitCode: 0

document-profiles-as-map:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        main:
          plugins:
            balance:
              enabled: [RemoveDuplicates]
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal object into Go struct field DeschedulerPolicy.profiles of type []v1alpha2.DeschedulerProfile"
    effective: null
    ignored: []
    exitCode: 1

document-tab-indentation:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
      	- name: main
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": yaml: line 4: found character that cannot start any token"
    effective: null
    ignored: []
    exitCode: 1

document-v1alpha1-body-under-v1alpha2:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      evictLocalStoragePods: true
      strategies:
        RemoveDuplicates:
          enabled: true
  expected:
    valid: true
    stage: null
    error: null
    effective: { kind: DeschedulerPolicy, apiVersion: descheduler/v1alpha2 }
    ignored: [ evictLocalStoragePods, strategies ]
    exitCode: 0

document-v1alpha1-strategies:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha1
      kind: DeschedulerPolicy
      strategies:
        RemoveDuplicates:
          enabled: true
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": no kind \"DeschedulerPolicy\" is registered for version \"descheduler/v1alpha1\" in scheme \"scheme\""
    effective: null
    ignored: []
    exitCode: 1

document-wrong-kind:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: Policy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": no kind \"Policy\" is registered for version \"descheduler/v1alpha2\" in scheme \"scheme\""
    effective: null
    ignored: []
    exitCode: 1

duplicates-include-and-exclude:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "in profile main: only one of Include/Exclude namespaces can be set"
    effective: null
    ignored: []
    exitCode: 1

duplicates-unchecked-names:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
              args:
                excludeOwnerKinds:
                  - deployment
                namespaces:
                  exclude:
                    - kube-*
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: RemoveDuplicates
              args: { namespaces: { exclude: [ kube-* ] }, excludeOwnerKinds: [ deployment ] }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

errors-decoding-hides-validation:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: Rebalance
            - name: RemoveDuplicates
              args:
                exclude:
                  - Job
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 0
          plugins:
            deschedule:
              enabled:
                - Rebalance
                - RemovePodsHavingTooManyRestarts
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": strict decoding error: unknown field \"exclude\""
    effective: null
    ignored: []
    exitCode: 1

errors-identical-messages-are-merged:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
            - name: RemovePodsViolatingInterPodAntiAffinity
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
            - name: RemovePodsViolatingNodeTaints
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
            deschedule:
              enabled:
                - RemovePodsViolatingInterPodAntiAffinity
                - RemovePodsViolatingNodeTaints
  expected:
    valid: false
    stage: load
    error: "in profile main: only one of Include/Exclude namespaces can be set"
    effective: null
    ignored: []
    exitCode: 1

evictor-deprecated-flags:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                evictLocalStoragePods: true
                evictDaemonSetPods: true
                evictSystemCriticalPods: true
                evictFailedBarePods: true
                ignorePvcPods: true
                ignorePodsWithoutPDB: true
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold: { value: 2000000000, name: "" }
                podProtections: {}
                evictLocalStoragePods: true
                evictDaemonSetPods: true
                evictSystemCriticalPods: true
                ignorePvcPods: true
                ignorePodsWithoutPDB: true
                evictFailedBarePods: true
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

evictor-explicit-keeps-position:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
            - name: DefaultEvictor
              args:
                nodeFit: true
                nodeSelector: pool=general
                minReplicas: 2
                minPodAge: 90m
                noEvictionPolicy: Mandatory
                labelSelector:
                  matchLabels:
                    tier: web
                namespaceLabelSelector:
                  matchExpressions:
                    - key: env
                      operator: NotIn
                      values:
                        - prod
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
            filter:
              enabled:
                - DefaultEvictor
            preevictionfilter:
              enabled:
                - DefaultEvictor
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - { name: RemoveDuplicates, args: {} }
            - name: DefaultEvictor
              args:
                nodeSelector: pool=general
                labelSelector: { matchLabels: { tier: web } }
                namespaceLabelSelector: { matchExpressions: [ { key: env, operator: NotIn, values: [ prod ] } ] }
                priorityThreshold: { value: 2000000000, name: "" }
                nodeFit: true
                minReplicas: 2
                minPodAge: 1h30m0s
                noEvictionPolicy: Mandatory
                podProtections: {}
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

evictor-injected-first:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
            - name: RemovePodsViolatingNodeTaints
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
            - { name: RemovePodsViolatingNodeTaints, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemovePodsViolatingNodeTaints ], disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

evictor-label-selector-bad-operator:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                labelSelector:
                  matchExpressions:
                    - key: tier
                      operator: Equals
                      values:
                        - web
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: unable to build DefaultEvictor plugin: unable to initialize "DefaultEvictor" plugin: "Equals" is not a valid label selector operator'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                labelSelector: { matchExpressions: [ { key: tier, operator: Equals, values: [ web ] } ] }
                priorityThreshold: { value: 2000000000, name: "" }
                podProtections: {}
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 1

evictor-min-pod-age-as-number:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                minPodAge: 300
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal number into Go struct field DefaultEvictorArgs.minPodAge of type string"
    effective: null
    ignored: []
    exitCode: 1

evictor-min-pod-age-in-days:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                minPodAge: 1d
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": time: unknown unit \"d\" in duration \"1d\""
    effective: null
    ignored: []
    exitCode: 1

evictor-namespace-selector-in-without-values:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                namespaceLabelSelector:
                  matchExpressions:
                    - key: env
                      operator: In
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: profile
    error: "failed to create new descheduler: unable to create \"main\" profile: unable to build DefaultEvictor plugin: unable to initialize \"DefaultEvictor\" plugin: unable to convert namespaceLabelSelector to label selector: values: Invalid value: null: for 'in', 'notin' operators, values set can't be empty"
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                namespaceLabelSelector: { matchExpressions: [ { key: env, operator: In } ] }
                priorityThreshold: { value: 2000000000, name: "" }
                podProtections: {}
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 1

evictor-node-selector-unparsable:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeFit: true
                nodeSelector: 'pool: general'
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodeSelector: "pool: general"
                priorityThreshold: { value: 2000000000, name: "" }
                nodeFit: true
                podProtections: {}
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0
    note: The selector is first parsed when a pod is about to be evicted; that fails, is logged, and the pod is kept.

evictor-priority-above-maximum:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  value: 2000000001
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: priority threshold can't be greater than 2000000000
    effective: null
    ignored: []
    exitCode: 1

evictor-priority-by-name:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  name: business-critical
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - { name: DefaultEvictor, args: { priorityThreshold: { value: 10000, name: "" }, podProtections: {} } }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

evictor-priority-by-value:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  value: 5000
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - { name: DefaultEvictor, args: { priorityThreshold: { value: 5000, name: "" }, podProtections: {} } }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

evictor-priority-class-missing:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  name: no-such-class
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: 'unable to get priority value from the priority class: priorityclasses.scheduling.k8s.io "no-such-class" not found'
    effective: null
    ignored: []
    exitCode: 1

evictor-priority-empty:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold: {}
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

evictor-priority-system-node-critical:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  name: system-node-critical
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: priority threshold can't be greater than 2000000000
    effective: null
    ignored: []
    exitCode: 1

evictor-priority-value-and-name:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold:
                  value: 5000
                  name: business-critical
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "in profile main: priority threshold misconfigured, only one of priorityThreshold fields can be set"
    effective: null
    ignored: []
    exitCode: 1

evictor-protections-all:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  defaultDisabled:
                    - PodsWithLocalStorage
                    - DaemonSetPods
                    - SystemCriticalPods
                    - FailedBarePods
                  extraEnabled:
                    - PodsWithPVC
                    - PodsWithoutPDB
                    - PodsWithResourceClaims
                  config:
                    PodsWithPVC:
                      protectedStorageClasses:
                        - name: local-nvme
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold: { value: 2000000000, name: "" }
                podProtections:
                  extraEnabled: [ PodsWithPVC, PodsWithoutPDB, PodsWithResourceClaims ]
                  defaultDisabled: [ PodsWithLocalStorage, DaemonSetPods, SystemCriticalPods, FailedBarePods ]
                  config: { PodsWithPVC: { protectedStorageClasses: [ { name: local-nvme } ] } }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

evictor-protections-config-without-enabling:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  config:
                    PodsWithPVC:
                      protectedStorageClasses:
                        - name: ''
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                priorityThreshold: { value: 2000000000, name: "" }
                podProtections: { config: { PodsWithPVC: { protectedStorageClasses: [ { name: "" } ] } } }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    inert: [ "profiles[0].pluginConfig[0].args.podProtections.config" ]
    exitCode: 0

evictor-protections-duplicated:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  extraEnabled:
                    - PodsWithPVC
                    - PodsWithPVC
                  defaultDisabled:
                    - DaemonSetPods
                    - DaemonSetPods
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "in profile main: [PodProtections.DefaultDisabled contains duplicate entries, PodProtections.ExtraEnabled contains duplicate entries]"
    effective: null
    ignored: []
    exitCode: 1

evictor-protections-empty-storage-class:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  extraEnabled:
                    - PodsWithPVC
                  config:
                    PodsWithPVC:
                      protectedStorageClasses:
                        - name: fast
                        - name: ''
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "in profile main: PodProtections.Config.PodsWithPVC.ProtectedStorageClasses[1] name cannot be empty"
    effective: null
    ignored: []
    exitCode: 1

evictor-protections-in-wrong-list:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                podProtections:
                  extraEnabled:
                    - DaemonSetPods
                  defaultDisabled:
                    - PodsWithPVC
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: 'in profile main: [invalid pod protection policy in ExtraEnabled: "DaemonSetPods". Valid options are: [PodsWithPVC PodsWithoutPDB PodsWithResourceClaims], invalid pod protection policy in DefaultDisabled: "PodsWithPVC". Valid options are: [PodsWithLocalStorage SystemCriticalPods FailedBarePods DaemonSetPods]]'
    effective: null
    ignored: []
    exitCode: 1

evictor-protections-with-deprecated-true:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                evictLocalStoragePods: true
                podProtections:
                  extraEnabled:
                    - PodsWithPVC
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "in profile main: cannot use Deprecated fields alongside PodProtections.ExtraEnabled or PodProtections.DefaultDisabled"
    effective: null
    ignored: []
    exitCode: 1

failed-all-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveFailedPods
              args:
                minPodLifetimeSeconds: 0
                reasons:
                  - OutOfcpu
                  - AnyTextAtAll
                exitCodes:
                  - -1
                  - 300
                excludeOwnerKinds:
                  - Job
                includingInitContainers: true
          plugins:
            deschedule:
              enabled:
                - RemoveFailedPods
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: RemoveFailedPods
              args:
                excludeOwnerKinds: [ Job ]
                minPodLifetimeSeconds: 0
                reasons: [ OutOfcpu, AnyTextAtAll ]
                exitCodes: [ -1, 300 ]
                includingInitContainers: true
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemoveFailedPods ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

failed-namespaces-and-bad-label-value:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveFailedPods
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
                labelSelector:
                  matchLabels:
                    team: data science
          plugins:
            deschedule:
              enabled:
                - RemoveFailedPods
  expected:
    valid: false
    stage: load
    error: "in profile main: [only one of Include/Exclude namespaces can be set, failed to get label selectors from strategy's params: values[0][team]: Invalid value: \"data science\": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')]"
    effective: null
    ignored: []
    exitCode: 1

field-args-beside-name:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              nodeFit: true
            - name: RemoveDuplicates
              params:
                excludeOwnerKinds:
                  - Job
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: [ "profiles[0].pluginConfig[0].nodeFit", "profiles[0].pluginConfig[1].params" ]
    exitCode: 0

field-miscased-in-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifetimeSeconds: 86400
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": strict decoding error: unknown field \"maxPodLifetimeSeconds\""
    effective: null
    ignored: []
    exitCode: 1

field-plugin-configs-plural:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfigs:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: unable to build RemoveDuplicates plugin: unable to find "RemoveDuplicates" plugin config'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: [ "profiles[0].pluginConfigs" ]
    exitCode: 1

field-several-unknown-nested-in-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
                nodefit: true
                podProtections:
                  config:
                    podsWithPVC: {}
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": strict decoding error: unknown field \"nodefit\", unknown field \"podProtections.config.podsWithPVC\""
    effective: null
    ignored: []
    exitCode: 1

field-type-meta-in-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
              args:
                apiVersion: descheduler/v1alpha2
                kind: RemoveDuplicatesArgs
                excludeOwnerKinds:
                  - Job
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: RemoveDuplicates
              args: { kind: RemoveDuplicatesArgs, apiVersion: descheduler/v1alpha2, excludeOwnerKinds: [ Job ] }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

field-unknown-and-miscased-at-top:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metadata:
        name: nightly
      maxNoOfPodsToEvictPernode: 2
      MaxNoOfPodsToEvictTotal: 5
      dryRun: true
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: [ MaxNoOfPodsToEvictTotal, dryRun, maxNoOfPodsToEvictPernode, metadata ]
    exitCode: 0

global-all-limits:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      nodeSelector: pool in (general,spot),!dedicated
      maxNoOfPodsToEvictPerNode: 2
      maxNoOfPodsToEvictPerNamespace: 5
      maxNoOfPodsToEvictTotal: 20
      gracePeriodSeconds: 45
      evictionFailureEventNotification: true
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      nodeSelector: pool in (general,spot),!dedicated
      maxNoOfPodsToEvictPerNode: 2
      maxNoOfPodsToEvictPerNamespace: 5
      maxNoOfPodsToEvictTotal: 20
      evictionFailureEventNotification: true
      gracePeriodSeconds: 45
    ignored: []
    exitCode: 0

global-limit-as-percentage:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictTotal: 10%
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal string into Go struct field DeschedulerPolicy.maxNoOfPodsToEvictTotal of type uint"
    effective: null
    ignored: []
    exitCode: 1

global-negative-limit:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNode: -1
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal number -1 into Go struct field DeschedulerPolicy.maxNoOfPodsToEvictPerNode of type uint"
    effective: null
    ignored: []
    exitCode: 1

global-node-selector-as-map:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      nodeSelector:
        pool: general
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal object into Go struct field DeschedulerPolicy.nodeSelector of type string"
    effective: null
    ignored: []
    exitCode: 1

global-node-selector-unparsable:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      nodeSelector: 'pool: general'
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: profile
    error: "failed to create new descheduler: unable to parse requirement: <nil>: Invalid value: \"pool:\": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')"
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      nodeSelector: "pool: general"
    ignored: []
    exitCode: 1

global-zero-limits-and-negative-grace:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNode: 0
      maxNoOfPodsToEvictTotal: 0
      gracePeriodSeconds: -5
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      maxNoOfPodsToEvictPerNode: 0
      maxNoOfPodsToEvictTotal: 0
      gracePeriodSeconds: -5
    ignored: []
    exitCode: 0

high-all-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 25
                  memory: 25
                numberOfNodes: 1
                evictionModes:
                  - OnlyThresholdingResources
                evictableNamespaces:
                  exclude:
                    - kube-system
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: HighNodeUtilization
              args:
                thresholds: { cpu: 25, memory: 25 }
                numberOfNodes: 1
                evictionModes: [ OnlyThresholdingResources ]
                evictableNamespaces: { exclude: [ kube-system ] }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ HighNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

high-include-namespaces:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 20
                evictableNamespaces:
                  include:
                    - shop
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: only Exclude namespaces can be set, inclusion is not supported"
    effective: null
    ignored: []
    exitCode: 1

high-negative-threshold:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: HighNodeUtilization
              args:
                thresholds:
                  memory: -5
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: memory threshold not in [0, 100] range"
    effective: null
    ignored: []
    exitCode: 1

high-without-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: HighNodeUtilization
          plugins:
            balance:
              enabled:
                - HighNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: no resource threshold is configured"
    effective: null
    ignored: []
    exitCode: 1

lifetime-all-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 0
                states:
                  - Pending
                  - CrashLoopBackOff
                  - OOMKilled
                conditions:
                  - type: Ready
                    status: 'False'
                    minTimeSinceLastTransitionSeconds: 900
                exitCodes:
                  - 1
                  - 137
                ownerKinds:
                  exclude:
                    - Job
                namespaces:
                  include:
                    - shop
                  exclude: []
                includingInitContainers: true
                includingEphemeralContainers: true
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: PodLifeTime
              args:
                namespaces: { include: [ shop ] }
                ownerKinds: { exclude: [ Job ] }
                maxPodLifeTimeSeconds: 0
                states: [ Pending, CrashLoopBackOff, OOMKilled ]
                conditions: [ { type: Ready, status: "False", minTimeSinceLastTransitionSeconds: 900 } ]
                exitCodes: [ 1, 137 ]
                includingInitContainers: true
                includingEphemeralContainers: true
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ PodLifeTime ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

lifetime-condition-status-unquoted:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                conditions:
                  - type: Ready
                    status: false
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal bool into Go struct field PodConditionFilter.conditions.status of type string"
    effective: null
    ignored: []
    exitCode: 1

lifetime-several-errors:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
                ownerKinds:
                  include:
                    - Job
                  exclude:
                    - ReplicaSet
                conditions:
                  - type: Ready
                  - {}
                labelSelector:
                  matchExpressions:
                    - key: tier
                      operator: Equals
                      values:
                        - web
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    valid: false
    stage: load
    error: "in profile main: [only one of Include/Exclude namespaces can be set, only one of Include/Exclude ownerKinds can be set, failed to get label selectors from strategy's params: \"Equals\" is not a valid label selector operator, conditions[1]: at least one of type, status, reason, or minTimeSinceLastTransitionSeconds must be set]"
    effective: null
    ignored: []
    exitCode: 1

lifetime-states-only:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                states:
                  - Succeeded
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: PodLifeTime, args: { states: [ Succeeded ] } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ PodLifeTime ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

lifetime-unknown-state:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 600
                states:
                  - Terminating
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    valid: false
    stage: load
    error: "in profile main: states must be one of [Completed ContainerCannotRun ContainerCreating CrashLoopBackOff CreateContainerConfigError CreateContainerError DeadlineExceeded ErrImagePull Error Evicted Failed ImagePullBackOff InvalidImageName NodeAffinity NodeLost OOMKilled Pending PodInitializing Running Shutdown StartError Succeeded UnexpectedAdmissionError Unknown]"
    effective: null
    ignored: []
    exitCode: 1

lifetime-without-criterion:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                namespaces:
                  include:
                    - shop
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
  expected:
    valid: false
    stage: load
    error: "in profile main: at least one filtering criterion must be specified (maxPodLifeTimeSeconds, states, conditions, or exitCodes)"
    effective: null
    ignored: []
    exitCode: 1

low-all-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 12.5
                  pods: 0
                  example.com/gpu: 30
                targetThresholds:
                  cpu: 12.5
                  pods: 100
                  example.com/gpu: 80
                numberOfNodes: 2
                evictionLimits:
                  node: 3
                evictableNamespaces:
                  exclude:
                    - kube-system
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { cpu: 12.5, example.com/gpu: 30, pods: 0 }
                targetThresholds: { cpu: 12.5, example.com/gpu: 80, pods: 100 }
                numberOfNodes: 2
                evictableNamespaces: { exclude: [ kube-system ] }
                evictionLimits: { node: 3 }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

low-deviation-low-above-target:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                useDeviationThresholds: true
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 5
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args: { useDeviationThresholds: true, thresholds: { cpu: 20 }, targetThresholds: { cpu: 5 } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

low-different-resources:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  memory: 70
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: thresholds and targetThresholds configured different resources"
    effective: null
    ignored: []
    exitCode: 1

low-include-namespaces:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
                evictableNamespaces:
                  include:
                    - shop
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: only Exclude namespaces can be set, inclusion is not supported"
    effective: null
    ignored: []
    exitCode: 1

low-kubernetes-source-with-query:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
                metricsUtilization:
                  source: KubernetesMetrics
                  prometheus:
                    query: up
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: 'in profile main: prometheus configuration is not allowed to set when source is set to "KubernetesMetrics"'
    effective: null
    ignored: []
    exitCode: 1

low-kubernetes-source-without-provider:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
                metricsUtilization:
                  source: KubernetesMetrics
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: profile
    error: 'plugin "LowNodeUtilization" finished with error: error initializing usage client: metrics client not initialized'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { cpu: 20, memory: 20 }
                targetThresholds: { cpu: 70, memory: 70 }
                metricsUtilization: { source: KubernetesMetrics }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

low-metrics-server-false:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
                metricsUtilization:
                  metricsServer: false
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: profile
    error: 'plugin "LowNodeUtilization" finished with error: error initializing usage client: metrics source is empty'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { cpu: 20, memory: 20 }
                targetThresholds: { cpu: 70, memory: 70 }
                metricsUtilization: {}
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

low-misspelt-resource-and-negative-nodes:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  CPU: 20
                  mem: 20
                targetThresholds:
                  CPU: 70
                  mem: 70
                numberOfNodes: -1
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args: { thresholds: { CPU: 20, mem: 20 }, targetThresholds: { CPU: 70, mem: 70 }, numberOfNodes: -1 }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

low-percent-sign:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20%
                targetThresholds:
                  cpu: 70
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal string into Go struct field LowNodeUtilizationArgs.thresholds of type api.Percentage"
    effective: null
    ignored: []
    exitCode: 1

low-prometheus-source-without-query:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  MetricResource: 30
                targetThresholds:
                  MetricResource: 70
                metricsUtilization:
                  source: Prometheus
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: 'in profile main: prometheus query is required when metrics source is set to "Prometheus"'
    effective: null
    ignored: []
    exitCode: 1

low-source-and-metrics-server:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
                metricsUtilization:
                  source: KubernetesMetrics
                  metricsServer: true
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: 'in profile main: it is not allowed to set both "KubernetesMetrics" source and metricsServer'
    effective: null
    ignored: []
    exitCode: 1

low-target-above-100:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 120
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: targetThresholds config is not valid: cpu threshold not in [0, 100] range"
    effective: null
    ignored: []
    exitCode: 1

low-threshold-above-target:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 80
                targetThresholds:
                  cpu: 50
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: thresholds' cpu percentage is greater than targetThresholds'"
    effective: null
    ignored: []
    exitCode: 1

low-without-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: load
    error: "in profile main: thresholds config is not valid: no resource threshold is configured"
    effective: null
    ignored: []
    exitCode: 1

metrics-collector-with-prometheus-provider:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsCollector:
        enabled: true
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: https://127.0.0.1:16790
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
                metricsUtilization:
                  metricsServer: true
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { cpu: 20, memory: 20 }
                targetThresholds: { cpu: 70, memory: 70 }
                metricsUtilization: { metricsServer: true }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      metricsCollector: { enabled: true }
      metricsProviders: [ { source: Prometheus, prometheus: { url: https://127.0.0.1:16790 } } ]
    ignored: []
    exitCode: 0

metrics-kubernetes-provider:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsCollector:
        enabled: false
      metricsProviders:
        - source: KubernetesMetrics
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
                metricsUtilization:
                  source: KubernetesMetrics
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { cpu: 20, memory: 20 }
                targetThresholds: { cpu: 70, memory: 70 }
                metricsUtilization: { source: KubernetesMetrics }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      metricsCollector: {}
      metricsProviders: [ { source: KubernetesMetrics } ]
    ignored: []
    exitCode: 0

metrics-provider-unknown-source:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: prometheus
        - source: Datadog
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      metricsProviders: [ { source: prometheus }, { source: Datadog } ]
    ignored: []
    inert: [ "metricsProviders[0]", "metricsProviders[1]" ]
    exitCode: 0

node-affinity-several-errors:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeAffinity
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
                labelSelector:
                  matchExpressions:
                    - key: tier
                      operator: Equals
                      values:
                        - web
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
  expected:
    valid: false
    stage: load
    error: "in profile main: [nodeAffinityType needs to be set, only one of Include/Exclude namespaces can be set, failed to get label selectors from strategy's params: \"Equals\" is not a valid label selector operator]"
    effective: null
    ignored: []
    exitCode: 1

node-affinity-type-as-string:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType: requiredDuringSchedulingIgnoredDuringExecution
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal string into Go struct field RemovePodsViolatingNodeAffinityArgs.nodeAffinityType of type []string"
    effective: null
    ignored: []
    exitCode: 1

node-affinity-unknown-type:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - required
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeAffinity
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemovePodsViolatingNodeAffinity, args: { nodeAffinityType: [ required ] } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemovePodsViolatingNodeAffinity ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0
    note: Each cycle logs "Invalid nodeAffinityType" and the plugin evicts nothing.

plugin-all-ten-with-defaults:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                  memory: 20
                targetThresholds:
                  cpu: 70
                  memory: 70
            - name: HighNodeUtilization
              args:
                thresholds:
                  cpu: 10
            - name: RemovePodsViolatingTopologySpreadConstraint
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 86400
            - name: RemoveFailedPods
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 50
            - name: RemovePodsViolatingInterPodAntiAffinity
            - name: RemovePodsViolatingNodeAffinity
              args:
                nodeAffinityType:
                  - requiredDuringSchedulingIgnoredDuringExecution
            - name: RemovePodsViolatingNodeTaints
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
                - LowNodeUtilization
                - HighNodeUtilization
                - RemovePodsViolatingTopologySpreadConstraint
            deschedule:
              enabled:
                - PodLifeTime
                - RemoveFailedPods
                - RemovePodsHavingTooManyRestarts
                - RemovePodsViolatingInterPodAntiAffinity
                - RemovePodsViolatingNodeAffinity
                - RemovePodsViolatingNodeTaints
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
            - name: LowNodeUtilization
              args: { thresholds: { cpu: 20, memory: 20 }, targetThresholds: { cpu: 70, memory: 70 } }
            - { name: HighNodeUtilization, args: { thresholds: { cpu: 10 } } }
            - name: RemovePodsViolatingTopologySpreadConstraint
              args: { constraints: [ DoNotSchedule ], topologyBalanceNodeFit: true }
            - { name: PodLifeTime, args: { maxPodLifeTimeSeconds: 86400 } }
            - { name: RemoveFailedPods, args: { minPodLifetimeSeconds: 3600 } }
            - { name: RemovePodsHavingTooManyRestarts, args: { podRestartThreshold: 50 } }
            - { name: RemovePodsViolatingInterPodAntiAffinity, args: {} }
            - name: RemovePodsViolatingNodeAffinity
              args: { nodeAffinityType: [ requiredDuringSchedulingIgnoredDuringExecution ] }
            - { name: RemovePodsViolatingNodeTaints, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule:
              enabled:
                - PodLifeTime
                - RemoveFailedPods
                - RemovePodsHavingTooManyRestarts
                - RemovePodsViolatingInterPodAntiAffinity
                - RemovePodsViolatingNodeAffinity
                - RemovePodsViolatingNodeTaints
              disabled: null
            balance:
              enabled:
                - RemoveDuplicates
                - LowNodeUtilization
                - HighNodeUtilization
                - RemovePodsViolatingTopologySpreadConstraint
              disabled: null
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

plugin-configured-but-not-enabled:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveFailedPods
          plugins: {}
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveFailedPods, args: { minPodLifetimeSeconds: 3600 } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    inert: [ "profiles[0].pluginConfig[0]" ]
    exitCode: 0

plugin-configured-twice-and-enabled-twice:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 600
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 7200
          plugins:
            deschedule:
              enabled:
                - PodLifeTime
                - PodLifeTime
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: PodLifeTime, args: { maxPodLifeTimeSeconds: 600 } }
            - { name: PodLifeTime, args: { maxPodLifeTimeSeconds: 7200 } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ PodLifeTime, PodLifeTime ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    inert: [ "profiles[0].pluginConfig[1]" ]
    exitCode: 0

plugin-deschedule-enabled-at-balance:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: profile "main" configures balance extension point of non-existing plugins: map[RemovePodsViolatingNodeTaints:{}]'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemovePodsViolatingNodeTaints, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemovePodsViolatingNodeTaints ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 1

plugin-disabled-and-sort-lists-have-no-effect:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            presort:
              enabled:
                - NoSuchPlugin
            sort:
              enabled:
                - NoSuchPlugin
            balance:
              enabled:
                - RemoveDuplicates
              disabled:
                - RemoveDuplicates
            filter:
              disabled:
                - DefaultEvictor
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: [ NoSuchPlugin ], disabled: null }
            sort: { enabled: [ NoSuchPlugin ], disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: [ RemoveDuplicates ] }
            filter: { enabled: [ DefaultEvictor ], disabled: [ DefaultEvictor ] }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    inert:
      - profiles[0].plugins.presort
      - profiles[0].plugins.sort
      - profiles[0].plugins.balance.disabled
      - profiles[0].plugins.filter.disabled
    exitCode: 0

plugin-enabled-as-objects:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - name: RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal object into Go struct field PluginSet.profiles.plugins.balance.enabled of type string"
    effective: null
    ignored: []
    exitCode: 1

plugin-enabled-without-config:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig: []
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: unable to build RemoveDuplicates plugin: unable to find "RemoveDuplicates" plugin config'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 1

plugin-name-miscased:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifetime
              args:
                maxPodLifeTimeSeconds: 600
          plugins:
            deschedule:
              enabled:
                - PodLifetime
  expected:
    valid: false
    stage: load
    error: "in profile main: plugin PodLifetime in pluginConfig not registered"
    effective: null
    ignored: []
    exitCode: 1

plugin-not-enabled-but-args-invalid:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
          plugins: {}
  expected:
    valid: false
    stage: load
    error: "in profile main: invalid PodsHavingTooManyRestarts threshold"
    effective: null
    ignored: []
    exitCode: 1

plugin-strategy-enabled-at-filter:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            filter:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: profile "main" configures filter extension point of non-existing plugins: map[RemovePodsViolatingNodeTaints:{}]'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemovePodsViolatingNodeTaints, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor, RemovePodsViolatingNodeTaints ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 1

plugin-strategy-enabled-at-preevictionfilter:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            preevictionfilter:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: profile "main" configures preEvictionFilter extension point of non-existing plugins: map[RemovePodsViolatingNodeTaints:{}]'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemovePodsViolatingNodeTaints, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor, RemovePodsViolatingNodeTaints ], disabled: null }
    ignored: []
    exitCode: 1

plugin-unregistered-only-enabled:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig: []
          plugins:
            deschedule:
              enabled:
                - RemoveStalePods
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: profile "main" configures deschedule extension point of non-existing plugins: map[RemoveStalePods:{}]'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemoveStalePods ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 1

profiles-duplicate-and-missing-names:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
        - pluginConfig:
            - name: RemovePodsViolatingInterPodAntiAffinity
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingInterPodAntiAffinity
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemovePodsViolatingNodeTaints, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemovePodsViolatingNodeTaints ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
        - name: ""
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemovePodsViolatingInterPodAntiAffinity, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemovePodsViolatingInterPodAntiAffinity ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

prometheus-duplicated-only-first-is-checked:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: https://127.0.0.1:16790
        - source: Prometheus
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: metric provider "Prometheus" is already configured, each source can be configured only once
    effective: null
    ignored: []
    exitCode: 1

prometheus-https-with-secret:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: https://127.0.0.1:16790
            authToken:
              secretReference:
                namespace: monitoring
                name: prom-token
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: https://127.0.0.1:16790
            authToken: { secretReference: { namespace: monitoring, name: prom-token } }
    ignored: []
    exitCode: 0

prometheus-no-url-and-secret-without-name:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            authToken:
              secretReference:
                namespace: monitoring
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: "[prometheus URL is required when prometheus is enabled, prometheus authToken secret reference does not set both namespace and name]"
    effective: null
    ignored: []
    exitCode: 1

prometheus-plain-http-with-query:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: http://127.0.0.1:16790
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  MetricResource: 30
                targetThresholds:
                  MetricResource: 70
                metricsUtilization:
                  source: Prometheus
                  prometheus:
                    query: instance:node_cpu:ratio
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { MetricResource: 30 }
                targetThresholds: { MetricResource: 70 }
                metricsUtilization: { source: Prometheus, prometheus: { query: instance:node_cpu:ratio } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      metricsProviders: [ { source: Prometheus, prometheus: { url: http://127.0.0.1:16790 } } ]
    ignored: []
    exitCode: 0
    note: 'Runs when a Prometheus client exists. The real program creates one only inside a pod; elsewhere each cycle logs: plugin "LowNodeUtilization" finished with error: error initializing usage client: prometheus client not initialized'

prometheus-query-with-cpu-thresholds:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: http://127.0.0.1:16790
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  cpu: 20
                targetThresholds:
                  cpu: 70
                metricsUtilization:
                  source: Prometheus
                  prometheus:
                    query: instance:node_cpu:ratio
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: profile
    error: 'failed to create new descheduler: unable to create "main" profile: unable to build LowNodeUtilization plugin: unable to initialize "LowNodeUtilization" plugin: thresholds are expected to specify a single instance of "MetricResource" resource, got [cpu] instead'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { cpu: 20 }
                targetThresholds: { cpu: 70 }
                metricsUtilization: { source: Prometheus, prometheus: { query: instance:node_cpu:ratio } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      metricsProviders: [ { source: Prometheus, prometheus: { url: http://127.0.0.1:16790 } } ]
    ignored: []
    exitCode: 1

prometheus-query-without-provider:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: LowNodeUtilization
              args:
                thresholds:
                  MetricResource: 30
                targetThresholds:
                  MetricResource: 70
                metricsUtilization:
                  source: Prometheus
                  prometheus:
                    query: instance:node_cpu:ratio
          plugins:
            balance:
              enabled:
                - LowNodeUtilization
  expected:
    valid: false
    stage: profile
    error: 'plugin "LowNodeUtilization" finished with error: error initializing usage client: prometheus client not initialized'
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: LowNodeUtilization
              args:
                thresholds: { MetricResource: 30 }
                targetThresholds: { MetricResource: 70 }
                metricsUtilization: { source: Prometheus, prometheus: { query: instance:node_cpu:ratio } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ LowNodeUtilization ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

prometheus-secret-without-namespace:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: https://127.0.0.1:16790
            authToken:
              secretReference:
                name: prom-token
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: prometheus authToken secret reference does not set both namespace and name
    effective: null
    ignored: []
    exitCode: 1

prometheus-token-without-secret-reference:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: https://127.0.0.1:16790
            authToken: {}
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: prometheus authToken secret is expected to be set when authToken field is
    effective: null
    ignored: []
    exitCode: 1

prometheus-url-host-and-port-only:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: 127.0.0.1:16790
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: 'error parsing prometheus URL: parse "127.0.0.1:16790": first path segment in URL cannot contain colon'
    effective: null
    ignored: []
    exitCode: 1

prometheus-url-unrelated-scheme:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus:
            url: ftp://127.0.0.1:16790
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: {} }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      metricsProviders: [ { source: Prometheus, prometheus: { url: ftp://127.0.0.1:16790 } } ]
    ignored: []
    exitCode: 0

prometheus-without-configuration:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: prometheus configuration is required when prometheus source is enabled
    effective: null
    ignored: []
    exitCode: 1

prometheus-without-url:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      metricsProviders:
        - source: Prometheus
          prometheus: {}
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
          plugins:
            balance:
              enabled:
                - RemoveDuplicates
  expected:
    valid: false
    stage: load
    error: prometheus URL is required when prometheus is enabled
    effective: null
    ignored: []
    exitCode: 1

restarts-all-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 1
                includingInitContainers: true
                states:
                  - Running
                  - CrashLoopBackOff
                labelSelector: {}
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: RemovePodsHavingTooManyRestarts
              args:
                labelSelector: {}
                podRestartThreshold: 1
                includingInitContainers: true
                states: [ Running, CrashLoopBackOff ]
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemovePodsHavingTooManyRestarts ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

restarts-several-errors:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsHavingTooManyRestarts
              args:
                podRestartThreshold: 0
                states:
                  - Pending
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
                labelSelector:
                  matchExpressions:
                    - key: tier
                      operator: Equals
                      values:
                        - web
          plugins:
            deschedule:
              enabled:
                - RemovePodsHavingTooManyRestarts
  expected:
    valid: false
    stage: load
    error: "in profile main: [only one of Include/Exclude namespaces can be set, failed to get label selectors from strategy's params: \"Equals\" is not a valid label selector operator, invalid PodsHavingTooManyRestarts threshold, states must be one of [CrashLoopBackOff Running]]"
    effective: null
    ignored: []
    exitCode: 1

taints-all-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
              args:
                includePreferNoSchedule: true
                excludedTaints:
                  - dedicated=batch
                  - reserved
                includedTaints: []
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: RemovePodsViolatingNodeTaints
              args: { includePreferNoSchedule: true, excludedTaints: [ dedicated=batch, reserved ] }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemovePodsViolatingNodeTaints ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0
    note: "includedTaints: [] is left out of the JSON form but is not the same as unset: it matches no taint."

taints-several-errors:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
              args:
                includedTaints:
                  - a
                excludedTaints:
                  - b
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
                labelSelector:
                  matchExpressions:
                    - key: tier
                      operator: Equals
                      values:
                        - web
          plugins:
            deschedule:
              enabled:
                - RemovePodsViolatingNodeTaints
  expected:
    valid: false
    stage: load
    error: "in profile main: [only one of Include/Exclude namespaces can be set, failed to get label selectors from strategy's params: \"Equals\" is not a valid label selector operator, either includedTaints or excludedTaints can be set, but not both]"
    effective: null
    ignored: []
    exitCode: 1

topology-all-args:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingTopologySpreadConstraint
              args:
                constraints:
                  - ScheduleAnyway
                  - DoNotSchedule
                topologyBalanceNodeFit: false
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - name: RemovePodsViolatingTopologySpreadConstraint
              args: { constraints: [ ScheduleAnyway, DoNotSchedule ], topologyBalanceNodeFit: false }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: null, disabled: null }
            balance: { enabled: [ RemovePodsViolatingTopologySpreadConstraint ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

topology-namespaces-and-selector:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingTopologySpreadConstraint
              args:
                namespaces:
                  include:
                    - shop
                  exclude:
                    - batch
                labelSelector:
                  matchExpressions:
                    - key: tier
                      operator: Equals
                      values:
                        - web
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
  expected:
    valid: false
    stage: load
    error: "in profile main: [only one of Include/Exclude namespaces can be set, failed to get label selectors from strategy's params: \"Equals\" is not a valid label selector operator]"
    effective: null
    ignored: []
    exitCode: 1

topology-unknown-constraint:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingTopologySpreadConstraint
              args:
                constraints:
                  - Soft
          plugins:
            balance:
              enabled:
                - RemovePodsViolatingTopologySpreadConstraint
  expected:
    valid: false
    stage: load
    error: "in profile main: constraint Soft is not one of map[DoNotSchedule:{} ScheduleAnyway:{}]"
    effective: null
    ignored: []
    exitCode: 1

yaml-anchors-merge-and-nulls:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      nodeSelector: ~
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args:
            - name: RemoveDuplicates
              args: &scope
                namespaces:
                  exclude: [kube-system]
            - name: RemoveFailedPods
              args:
                <<: *scope
                minPodLifetimeSeconds: null
          plugins:
            deschedule:
              enabled: [RemoveFailedPods]
            balance:
              enabled: [RemoveDuplicates]
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: RemoveDuplicates, args: { namespaces: { exclude: [ kube-system ] } } }
            - name: RemoveFailedPods
              args: { namespaces: { exclude: [ kube-system ] }, minPodLifetimeSeconds: 3600 }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ RemoveFailedPods ], disabled: null }
            balance: { enabled: [ RemoveDuplicates ], disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
    ignored: []
    exitCode: 0

yaml-duplicate-keys-last-wins:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictTotal: 1
      maxNoOfPodsToEvictTotal: 50
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 600
                maxPodLifeTimeSeconds: 7200
          plugins:
            deschedule:
              enabled: [PodLifeTime]
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: PodLifeTime, args: { maxPodLifeTimeSeconds: 7200 } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ PodLifeTime ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      maxNoOfPodsToEvictTotal: 50
    ignored: []
    exitCode: 0

yaml-label-value-unquoted-true:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemovePodsViolatingNodeTaints
              args:
                labelSelector:
                  matchLabels:
                    evictable: true
          plugins:
            deschedule:
              enabled: [RemovePodsViolatingNodeTaints]
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal bool into Go struct field LabelSelector.labelSelector.matchLabels of type string"
    effective: null
    ignored: []
    exitCode: 1

yaml-namespace-named-no:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: RemoveDuplicates
              args:
                namespaces:
                  exclude: [se, no, dk]
          plugins:
            balance:
              enabled: [RemoveDuplicates]
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal bool into Go struct field Namespaces.namespaces.exclude of type string"
    effective: null
    ignored: []
    exitCode: 1

yaml-octal-hex-underscore-exponent:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      maxNoOfPodsToEvictPerNode: 010
      maxNoOfPodsToEvictPerNamespace: 0x10
      maxNoOfPodsToEvictTotal: 1e2
      gracePeriodSeconds: 30.0
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 86_400
          plugins:
            deschedule:
              enabled: [PodLifeTime]
  expected:
    valid: true
    stage: null
    error: null
    effective:
      kind: DeschedulerPolicy
      apiVersion: descheduler/v1alpha2
      profiles:
        - name: main
          pluginConfig:
            - name: DefaultEvictor
              args: { priorityThreshold: { value: 2000000000, name: "" }, podProtections: {} }
            - { name: PodLifeTime, args: { maxPodLifeTimeSeconds: 86400 } }
          plugins:
            presort: { enabled: null, disabled: null }
            sort: { enabled: null, disabled: null }
            deschedule: { enabled: [ PodLifeTime ], disabled: null }
            balance: { enabled: null, disabled: null }
            filter: { enabled: [ DefaultEvictor ], disabled: null }
            preevictionfilter: { enabled: [ DefaultEvictor ], disabled: null }
      maxNoOfPodsToEvictPerNode: 8
      maxNoOfPodsToEvictPerNamespace: 16
      maxNoOfPodsToEvictTotal: 100
      gracePeriodSeconds: 30
    ignored: []
    exitCode: 0

yaml-sexagesimal-stays-string:
  files:
    input.yaml: |
      apiVersion: descheduler/v1alpha2
      kind: DeschedulerPolicy
      profiles:
        - name: main
          pluginConfig:
            - name: PodLifeTime
              args:
                maxPodLifeTimeSeconds: 24:00:00
          plugins:
            deschedule:
              enabled: [PodLifeTime]
  expected:
    valid: false
    stage: load
    error: "failed decoding descheduler's policy config \"policy.yaml\": json: cannot unmarshal string into Go struct field PodLifeTimeArgs.maxPodLifeTimeSeconds of type uint"
    effective: null
    ignored: []
    exitCode: 1
