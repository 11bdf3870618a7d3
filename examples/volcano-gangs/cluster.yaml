# Eight GPUs, two queues, and in each queue a gang that needs six.
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata: { name: gpu-a }
    status: &node
      allocatable: { cpu: '32', memory: 256Gi, pods: '110', nvidia.com/gpu: '4' }
  - apiVersion: v1
    kind: Node
    metadata: { name: gpu-b }
    status: *node

  - apiVersion: scheduling.volcano.sh/v1beta1
    kind: Queue
    metadata: { name: speech }
    spec: &half
      weight: 1
      deserved: { cpu: '32', memory: 256Gi, nvidia.com/gpu: '4' }
  - apiVersion: scheduling.volcano.sh/v1beta1
    kind: Queue
    metadata: { name: vision }
    spec: *half

  - apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    metadata: { name: asr, namespace: ml, creationTimestamp: '2026-01-31T09:00:00Z' }
    spec: { queue: speech, minMember: 2 }
  - apiVersion: v1
    kind: Pod
    metadata: { name: asr-worker-0, namespace: ml, annotations: { scheduling.k8s.io/group-name: asr } }
    spec: &worker
      schedulerName: volcano
      containers:
        - name: train
          image: registry.example/train:1
          resources:
            limits: { cpu: '8', memory: 64Gi, nvidia.com/gpu: '3' }
  - apiVersion: v1
    kind: Pod
    metadata: { name: asr-worker-1, namespace: ml, annotations: { scheduling.k8s.io/group-name: asr } }
    spec: *worker

  - apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    metadata: { name: detector, namespace: ml, creationTimestamp: '2026-01-31T09:05:00Z' }
    spec: { queue: vision, minMember: 2 }
  - apiVersion: v1
    kind: Pod
    metadata: { name: detector-worker-0, namespace: ml, annotations: { scheduling.k8s.io/group-name: detector } }
    spec: *worker
  - apiVersion: v1
    kind: Pod
    metadata: { name: detector-worker-1, namespace: ml, annotations: { scheduling.k8s.io/group-name: detector } }
    spec: *worker
