gang-that-does-not-fit@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"gang":{"minCount":3}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-2","namespace":"default","uid":"uid-g-2","creationTimestamp":"2026-01-01T01:02:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

gang-that-does-not-fit@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"gang":{"minCount":3}}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-2","namespace":"default","uid":"uid-g-2","creationTimestamp":"2026-01-01T01:02:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

gang-that-fits@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"gang":{"minCount":2}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

gang-that-fits@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"gang":{"minCount":2}}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

gang-that-is-partly-bound@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"gang":{"minCount":2}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T00:11:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

gang-that-is-partly-bound@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"gang":{"minCount":2}}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T00:11:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

gang-that-preempts-in-vain@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"gang":{"minCount":2}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"a-1","namespace":"default","uid":"uid-a-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":1,"nodeName":"a","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b-1","namespace":"default","uid":"uid-b-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":100,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

gang-that-preempts-in-vain@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"gang":{"minCount":2}},"priority":10}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"a-1","namespace":"default","uid":"uid-a-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":1,"nodeName":"a","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b-1","namespace":"default","uid":"uid-b-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":100,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

gang-that-preempts@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"gang":{"minCount":2}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"a-1","namespace":"default","uid":"uid-a-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":1,"nodeName":"a","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"a-2","namespace":"default","uid":"uid-a-2","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":2,"nodeName":"a","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b-1","namespace":"default","uid":"uid-b-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":3,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b-2","namespace":"default","uid":"uid-b-2","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":4,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

gang-that-preempts@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"gang":{"minCount":2}},"priority":10}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"a-1","namespace":"default","uid":"uid-a-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":1,"nodeName":"a","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"2"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"a-2","namespace":"default","uid":"uid-a-2","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":2,"nodeName":"a","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b-1","namespace":"default","uid":"uid-b-1","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":3,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b-2","namespace":"default","uid":"uid-b-2","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":4,"nodeName":"b","containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}]},"status":{"phase":"Running","startTime":"2026-01-01T00:00:00Z"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":10,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

gang-with-pods-to-spare@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"gang":{"minCount":2}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-2","namespace":"default","uid":"uid-g-2","creationTimestamp":"2026-01-01T01:02:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

gang-with-pods-to-spare@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"gang":{"minCount":2}}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-2","namespace":"default","uid":"uid-g-2","creationTimestamp":"2026-01-01T01:02:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

gang-with-too-few-pods@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"gang":{"minCount":3}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

gang-with-too-few-pods@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"gang":{"minCount":3}}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

group-that-is-missing@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

group-that-is-missing@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"1"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}

group-without-a-gang@1.35: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha1","kind":"Workload","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"podGroups":[{"name":"workers","policy":{"basic":{}}}]}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-2","namespace":"default","uid":"uid-g-2","creationTimestamp":"2026-01-01T01:02:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"workloadRef":{"name":"g","podGroup":"workers"}},"status":{"phase":"Pending"}}
  ]}

group-without-a-gang@1.36: |
  {"apiVersion":"v1","kind":"List","items":[
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"a","labels":{"kubernetes.io/hostname":"a"}},"spec":{},"status":{"allocatable":{"cpu":"4","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"v1","kind":"Node","metadata":{"name":"b","labels":{"kubernetes.io/hostname":"b"}},"spec":{},"status":{"allocatable":{"cpu":"5","memory":"8Gi","pods":"110"}}},
  {"apiVersion":"scheduling.k8s.io/v1alpha2","kind":"PodGroup","metadata":{"name":"g","namespace":"default","creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"schedulingPolicy":{"basic":{}}}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-0","namespace":"default","uid":"uid-g-0","creationTimestamp":"2026-01-01T01:00:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-1","namespace":"default","uid":"uid-g-1","creationTimestamp":"2026-01-01T01:01:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}},
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"g-2","namespace":"default","uid":"uid-g-2","creationTimestamp":"2026-01-01T01:02:00Z"},"spec":{"schedulerName":"default-scheduler","priority":0,"containers":[{"name":"app","image":"app:1","resources":{"requests":{"cpu":"3"}}}],"schedulingGroup":{"podGroupName":"g"}},"status":{"phase":"Pending"}}
  ]}
