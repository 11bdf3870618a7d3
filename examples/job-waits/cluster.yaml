# Eight nodes of 8 GPUs, and two of Volcano's queues.
apiVersion: v1
kind: Node
metadata: { name: gpu-1 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-2 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-3 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-4 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-5 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-6 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-7 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-8 }
status: { allocatable: { cpu: 64, memory: 512Gi, pods: 110, nvidia.com/gpu: 8 } }
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: { name: research }
spec: { weight: 1 }
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: { name: product }
spec: { weight: 1 }
