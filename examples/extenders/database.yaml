apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  replicas: 4
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app: db }
  template:
    metadata:
      labels: { app: db, telemetry-policy: stay-cool }
    spec:
      containers:
        - name: db
          image: registry.example/db:1
          resources:
            requests: { cpu: 2, memory: 8Gi }
            limits: { telemetry/scheduling: 1 }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: local-ssd
        resources:
          requests: { storage: 35Gi }
