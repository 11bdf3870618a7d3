apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection:
  kubeconfig: /etc/kubernetes/scheduler.conf
extenders:
  - urlPrefix: https://tas-service.telemetry-aware-scheduling.svc.cluster.local:9001
    filterVerb: scheduler/filter
    prioritizeVerb: scheduler/prioritize
    weight: 1
    ignorable: true
    enableHTTPS: true
    tlsConfig:
      certFile: /host/certs/client.crt
      keyFile: /host/certs/client.key
      caFile: /host/certs/tas-ca.crt
    managedResources:
      - { name: telemetry/scheduling, ignoredByScheduler: true }
  - urlPrefix: http://127.0.0.1:9251
    filterVerb: predicate
    prioritizeVerb: prioritize
    weight: 1
    managedResources:
      - { name: topolvm.io/capacity, ignoredByScheduler: true }
