# Two nodes with two GPUs each, which a DRA driver publishes. One GPU of each node is taken.
apiVersion: v1
kind: Node
metadata: { name: gpu-1, labels: { kubernetes.io/hostname: gpu-1 } }
status: { allocatable: { cpu: '32', memory: 256Gi, pods: '110' } }
---
apiVersion: v1
kind: Node
metadata: { name: gpu-2, labels: { kubernetes.io/hostname: gpu-2 } }
status: { allocatable: { cpu: '32', memory: 256Gi, pods: '110' } }
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: { name: gpu.example.com }
spec:
  selectors:
    - cel: { expression: device.driver == "gpu.example.com" }
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: gpu-1 }
spec:
  driver: gpu.example.com
  nodeName: gpu-1
  pool: { name: gpu-1, generation: 1, resourceSliceCount: 1 }
  devices:
    - { name: card-0, capacity: { memory: { value: 80Gi } } }
    - { name: card-1, capacity: { memory: { value: 80Gi } } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: gpu-2 }
spec:
  driver: gpu.example.com
  nodeName: gpu-2
  pool: { name: gpu-2, generation: 1, resourceSliceCount: 1 }
  devices:
    - { name: card-0, capacity: { memory: { value: 40Gi } } }
    - { name: card-1, capacity: { memory: { value: 40Gi } } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: { name: any-gpu, namespace: ml }
spec:
  spec:
    devices:
      requests:
        - name: gpus
          exactly:
            deviceClassName: gpu.example.com
            count: 1
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: { name: two-large-gpus, namespace: ml }
spec:
  spec:
    devices:
      requests:
        - name: gpus
          exactly:
            deviceClassName: gpu.example.com
            count: 2
            selectors:
              - cel: { expression: 'device.capacity["gpu.example.com"].memory.isGreaterThan(quantity("40Gi"))' }
---
apiVersion: v1
kind: Pod
metadata:
  name: serve-0
  namespace: ml
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: serve, controller: true }]
spec:
  nodeName: gpu-1
  containers: [{ name: main, image: serve, resources: { requests: { cpu: '4' } } }]
  resourceClaims: [{ name: gpu, resourceClaimTemplateName: any-gpu }]
status:
  phase: Running
  resourceClaimStatuses: [{ name: gpu, resourceClaimName: serve-0-gpu }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  name: serve-0-gpu
  namespace: ml
  ownerReferences: [{ apiVersion: v1, kind: Pod, name: serve-0, controller: true }]
spec: { devices: { requests: [{ name: gpus, exactly: { deviceClassName: gpu.example.com } }] } }
status:
  reservedFor: [{ resource: pods, name: serve-0 }]
  allocation:
    devices: { results: [{ request: gpus, driver: gpu.example.com, pool: gpu-1, device: card-0 }] }
    nodeSelector: { nodeSelectorTerms: [{ matchFields: [{ key: metadata.name, operator: In, values: [gpu-1] }] }] }
---
apiVersion: v1
kind: Pod
metadata:
  name: serve-1
  namespace: ml
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: serve, controller: true }]
spec:
  nodeName: gpu-2
  containers: [{ name: main, image: serve, resources: { requests: { cpu: '4' } } }]
  resourceClaims: [{ name: gpu, resourceClaimTemplateName: any-gpu }]
status:
  phase: Running
  resourceClaimStatuses: [{ name: gpu, resourceClaimName: serve-1-gpu }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  name: serve-1-gpu
  namespace: ml
  ownerReferences: [{ apiVersion: v1, kind: Pod, name: serve-1, controller: true }]
spec: { devices: { requests: [{ name: gpus, exactly: { deviceClassName: gpu.example.com } }] } }
status:
  reservedFor: [{ resource: pods, name: serve-1 }]
  allocation:
    devices: { results: [{ request: gpus, driver: gpu.example.com, pool: gpu-2, device: card-0 }] }
    nodeSelector: { nodeSelectorTerms: [{ matchFields: [{ key: metadata.name, operator: In, values: [gpu-2] }] }] }
---
apiVersion: v1
kind: Pod
metadata: { name: train, namespace: ml }
spec:
  containers: [{ name: main, image: train, resources: { requests: { cpu: '8' } } }]
  resourceClaims: [{ name: gpu, resourceClaimTemplateName: two-large-gpus }]
