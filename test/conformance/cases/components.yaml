base-gcr-1.34:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true,
              "kubernetesImageBase": "registry.k8s.io/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: registry.k8s.io/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: registry.k8s.io/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/azure-cloud-controller-manager:v1.34.8
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: registry.k8s.io/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: registry.k8s.io/kube-addon-manager-amd64:v9.1.6 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: registry.k8s.io/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

base-gcr-type-only:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.24",
            "kubernetesConfig": {
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/kube-scheduler:v1.24.11 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: mcr.microsoft.com/kube-controller-manager:v1.24.11 } ]
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/kube-apiserver:v1.24.11 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/kube-addon-manager-amd64:v9.1.5 } ]
      - { name: azure-kms-provider, enabled: false }

base-gcr-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.24",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true,
              "kubernetesImageBase": "registry.k8s.io/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.24.11 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.24.11
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.24.0
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.24.11 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.5 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

base-gcr:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.24",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true,
              "kubernetesImageBase": "registry.k8s.io/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: registry.k8s.io/kube-scheduler:v1.24.11 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: registry.k8s.io/kube-controller-manager:v1.24.11 } ]
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.24.0
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: registry.k8s.io/kube-apiserver:v1.24.11 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: registry.k8s.io/kube-addon-manager-amd64:v9.1.5 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: registry.k8s.io/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

base-mirror-missing-slashes:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.33",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true,
              "kubernetesImageBase": "images.example/k8s",
              "kubernetesImageBaseType": "mcr",
              "mcrKubernetesImageBase": "images.example/ms"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/k8s/oss/v2/kubernetes/kube-scheduler:v1.33.10 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: images.example/k8s/oss/v2/kubernetes/kube-controller-manager:v1.33.10
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: images.example/msoss/v2/kubernetes/azure-cloud-controller-manager:v1.33.1
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: images.example/k8s/oss/v2/kubernetes/kube-apiserver:v1.33.10 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers:
          - { name: kube-addon-manager, image: images.example/k8s/oss/kubernetes/kube-addon-manager:v9.1.6 }
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: images.example/k8s/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

china-gcr-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "China North 2",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.22",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "kubernetesImageBase": "gcr.azk8s.cn/google_containers/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.22.17 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.22.17
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.1.14
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.22.17 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.5 } ]
      - { name: azure-kms-provider, enabled: false }

china-gcr:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "China North 2",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.22",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "kubernetesImageBase": "gcr.azk8s.cn/google_containers/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: gcr.azk8s.cn/google_containers/kube-scheduler:v1.22.17 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: gcr.azk8s.cn/google_containers/kube-controller-manager:v1.22.17
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.1.14
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: gcr.azk8s.cn/google_containers/kube-apiserver:v1.22.17 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers:
          - name: kube-addon-manager
            image: gcr.azk8s.cn/google_containers/kube-addon-manager-amd64:v9.1.5
      - { name: azure-kms-provider, enabled: false }

china-public-gcr-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "chinanorth",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.22",
            "kubernetesConfig": {
              "kubernetesImageBase": "registry.k8s.io/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: registry.k8s.io/kube-scheduler:v1.22.17 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: registry.k8s.io/kube-controller-manager:v1.22.17 } ]
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: registry.k8s.io/kube-apiserver:v1.22.17 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: registry.k8s.io/kube-addon-manager-amd64:v9.1.5 } ]
      - { name: azure-kms-provider, enabled: false }

config-merge-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "kube-scheduler",
                  "config": {
                    "command": "\"/opt/bin/scheduler\", \"--v=4\"",
                    "note": "kept",
                    "blank": ""
                  }
                },
                {
                  "name": "kube-apiserver",
                  "config": {
                    "command": ""
                  }
                },
                {
                  "name": "kube-controller-manager",
                  "config": {
                    "note": "kept"
                  }
                },
                {
                  "name": "kube-addon-manager",
                  "config": {
                    "command": "\"own-manager\""
                  }
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { blank: "", command: '"kube-scheduler"', note: kept }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"', note: kept }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
        config: { command: '"own-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - { name: azure-kms-provider, enabled: false }

containers-partial-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "enableEncryptionWithExternalKms": true,
              "components": [
                {
                  "name": "kube-apiserver",
                  "containers": [
                    {
                      "name": "kube-apiserver",
                      "image": "images.example/api:1",
                      "cpuRequests": "500m",
                      "memoryLimits": "4Gi"
                    }
                  ]
                },
                {
                  "name": "kube-scheduler",
                  "containers": [
                    {
                      "name": "kube-scheduler",
                      "memoryRequests": "64Mi",
                      "cpuLimits": "1"
                    }
                  ]
                },
                {
                  "name": "kube-addon-manager",
                  "containers": [
                    {
                      "name": "kube-addon-manager",
                      "image": "images.example/addons:9"
                    }
                  ]
                },
                {
                  "name": "azure-kms-provider",
                  "containers": [
                    {
                      "name": "azure-kms-provider",
                      "image": "images.example/kms:9"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-apiserver
        enabled: true
        containers:
          - name: kube-apiserver
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4
            cpuRequests: 500m
            memoryLimits: 4Gi
        config: { command: '"kube-apiserver"' }
      - name: kube-scheduler
        enabled: true
        containers:
          - name: kube-scheduler
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4
            memoryRequests: 64Mi
            cpuLimits: "1"
        config: { command: '"kube-scheduler"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }

containers-partial:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "enableEncryptionWithExternalKms": true,
              "components": [
                {
                  "name": "kube-apiserver",
                  "containers": [
                    {
                      "name": "kube-apiserver",
                      "image": "images.example/api:1",
                      "cpuRequests": "500m",
                      "memoryLimits": "4Gi"
                    }
                  ]
                },
                {
                  "name": "kube-scheduler",
                  "containers": [
                    {
                      "name": "kube-scheduler",
                      "memoryRequests": "64Mi",
                      "cpuLimits": "1"
                    }
                  ]
                },
                {
                  "name": "kube-addon-manager",
                  "containers": [
                    {
                      "name": "kube-addon-manager",
                      "image": "images.example/addons:9"
                    }
                  ]
                },
                {
                  "name": "azure-kms-provider",
                  "containers": [
                    {
                      "name": "azure-kms-provider",
                      "image": "images.example/kms:9"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: images.example/api:1, cpuRequests: 500m, memoryLimits: 4Gi } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-scheduler
        enabled: true
        containers:
          - name: kube-scheduler
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4
            memoryRequests: 64Mi
            cpuLimits: "1"
        config: { command: '"kube-scheduler"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: images.example/addons:9 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: images.example/kms:9 } ]
        config: { command: '"k8s-azure-kms"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }

containers-unnamed-or-foreign:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "kube-scheduler",
                  "containers": [
                    {
                      "image": "images.example/nameless:1"
                    }
                  ]
                },
                {
                  "name": "kube-controller-manager",
                  "containers": [
                    {
                      "name": "sidecar",
                      "image": "images.example/sidecar:1"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers:
          - { image: images.example/nameless:1 }
          - { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 }
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - { name: sidecar, image: images.example/sidecar:1 }
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-beats-container-image:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeSchedulerImage": "images.example/sched:3",
              "components": [
                {
                  "name": "kube-scheduler",
                  "containers": [
                    {
                      "name": "kube-scheduler",
                      "image": "images.example/listed:1"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/sched:3 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-ccm-not-enabled:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customCcmImage": "images.example/ccm:4"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-cloud-not-stack-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.20",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "kubernetesImageBase": "images.example/k8s/",
              "components": [
                {
                  "name": "cloud-controller-manager",
                  "enabled": false
                }
              ]
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "HarbourCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/k8s/oss/kubernetes/kube-scheduler:v1.20.15 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: images.example/k8s/oss/kubernetes/kube-controller-manager:v1.20.15
        config: { command: '"kube-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: images.example/k8s/oss/kubernetes/kube-apiserver:v1.20.15 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers:
          - { name: kube-addon-manager, image: images.example/k8s/oss/kubernetes/kube-addon-manager:v9.1.3 }
      - { name: azure-kms-provider, enabled: false }

custom-controller-manager:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeControllerManagerImage": "images.example/kcm:2"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: images.example/kcm:2 } ]
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-four-listed-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "customKubeAPIServerImage": "images.example/api:1",
              "customKubeControllerManagerImage": "images.example/kcm:2",
              "customKubeSchedulerImage": "images.example/sched:3",
              "customCcmImage": "images.example/ccm:4",
              "components": [
                {
                  "name": "kube-scheduler",
                  "containers": [
                    {
                      "name": "kube-scheduler"
                    }
                  ]
                },
                {
                  "name": "kube-controller-manager",
                  "containers": [
                    {
                      "name": "kube-controller-manager"
                    }
                  ]
                },
                {
                  "name": "cloud-controller-manager",
                  "containers": [
                    {
                      "name": "cloud-controller-manager"
                    }
                  ]
                },
                {
                  "name": "kube-apiserver",
                  "containers": [
                    {
                      "name": "kube-apiserver"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/azure-cloud-controller-manager:v1.34.8
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-four-unlisted-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "customKubeAPIServerImage": "images.example/api:1",
              "customKubeControllerManagerImage": "images.example/kcm:2",
              "customKubeSchedulerImage": "images.example/sched:3",
              "customCcmImage": "images.example/ccm:4"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/sched:3 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: images.example/kcm:2 } ]
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers: [ { name: cloud-controller-manager, image: images.example/ccm:4 } ]
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: images.example/api:1 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-hits-first-container-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeSchedulerImage": "images.example/sched:3",
              "components": [
                {
                  "name": "kube-scheduler",
                  "containers": [
                    {
                      "name": "sidecar",
                      "image": "images.example/sidecar:1"
                    },
                    {
                      "name": "kube-scheduler",
                      "cpuRequests": "50m"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers:
          - { name: sidecar, image: images.example/sched:3 }
          - name: kube-scheduler
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4
            cpuRequests: 50m
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-hits-first-container:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeSchedulerImage": "images.example/sched:3",
              "components": [
                {
                  "name": "kube-scheduler",
                  "containers": [
                    {
                      "name": "sidecar",
                      "image": "images.example/sidecar:1"
                    },
                    {
                      "name": "kube-scheduler",
                      "cpuRequests": "50m"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers:
          - { name: sidecar, image: images.example/sched:3 }
          - name: kube-scheduler
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4
            cpuRequests: 50m
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-hyperkube-ignored-1.17:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.17",
            "kubernetesConfig": {
              "customHyperkubeImage": "images.example/hyper:5"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.17.17 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.17.17
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.17.17 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

custom-hyperkube-one-listed-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.16",
            "kubernetesConfig": {
              "customHyperkubeImage": "images.example/hyper:5",
              "components": [
                {
                  "name": "kube-apiserver",
                  "containers": [
                    {
                      "name": "kube-apiserver"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/hyper:5 } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: images.example/hyper:5 } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

custom-hyperkube-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.16",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "customHyperkubeImage": "images.example/hyper:5"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/hyper:5 } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: images.example/hyper:5 } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.1.1
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: images.example/hyper:5 } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

custom-scheduler:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeSchedulerImage": "images.example/sched:3"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/sched:3 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

custom-split-fields-ignored-1.16:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.16",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "customKubeAPIServerImage": "images.example/api:1",
              "customKubeControllerManagerImage": "images.example/kcm:2",
              "customKubeSchedulerImage": "images.example/sched:3",
              "customCcmImage": "images.example/ccm:4"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers: [ { name: cloud-controller-manager, image: images.example/ccm:4 } ]
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

data-replaces-spec-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "kube-scheduler",
                  "data": "YXBpVmVyc2lvbjogdjEKa2luZDogUG9kCm1ldGFkYXRhOgogIG5hbWU6IG93bi1zY2hlZHVsZXIK",
                  "containers": [
                    {
                      "name": "kube-scheduler",
                      "image": "images.example/listed:1"
                    }
                  ],
                  "config": {
                    "command": "\"own\""
                  }
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        data: YXBpVmVyc2lvbjogdjEKa2luZDogUG9kCm1ldGFkYXRhOgogIG5hbWU6IG93bi1zY2hlZHVsZXIK
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

data-replaces-spec:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "kube-scheduler",
                  "data": "YXBpVmVyc2lvbjogdjEKa2luZDogUG9kCm1ldGFkYXRhOgogIG5hbWU6IG93bi1zY2hlZHVsZXIK",
                  "containers": [
                    {
                      "name": "kube-scheduler",
                      "image": "images.example/listed:1"
                    }
                  ],
                  "config": {
                    "command": "\"own\""
                  }
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        data: YXBpVmVyc2lvbjogdjEKa2luZDogUG9kCm1ldGFkYXRhOgogIG5hbWU6IG93bi1zY2hlZHVsZXIK
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

default-no-version:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {},
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.33.10 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.33.10
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.33.10 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

duplicate-name-first-wins:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "kube-scheduler",
                  "config": {
                    "which": "first"
                  }
                },
                {
                  "name": "kube-scheduler",
                  "enabled": false,
                  "config": {
                    "which": "second"
                  }
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"', which: first }
      - { name: kube-scheduler, enabled: false, config: { which: second } }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

enabled-overrides-switches:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "azure-kms-provider",
                  "enabled": true
                },
                {
                  "name": "cloud-controller-manager",
                  "enabled": true
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/azure-cloud-controller-manager:v1.34.8
        config: { command: '"cloud-controller-manager"' }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]

enabled-unset-follows-switches:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "azure-kms-provider",
                  "data": "YXBpVmVyc2lvbjogdjEKa2luZDogUG9kCm1ldGFkYXRhOgogIG5hbWU6IG93bi1zY2hlZHVsZXIK"
                },
                {
                  "name": "cloud-controller-manager",
                  "containers": [
                    {
                      "name": "cloud-controller-manager",
                      "image": "images.example/ccm:4"
                    }
                  ]
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - { name: azure-kms-provider, enabled: false }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]

hyperkube-1.15-ccm-base:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.15.12",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true,
              "kubernetesImageBase": "images.example/k8s/",
              "mcrKubernetesImageBase": "images.example/ms/"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/k8s/oss/kubernetes/hyperkube:v1.15.12 } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: images.example/k8s/oss/kubernetes/hyperkube:v1.15.12 } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: images.example/k8s/oss/kubernetes/cloud-controller-manager:v1.15.12
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: images.example/k8s/oss/kubernetes/hyperkube:v1.15.12 } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers:
          - { name: kube-addon-manager, image: images.example/k8s/oss/kubernetes/kube-addon-manager:v9.1.3 }
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: images.example/k8s/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

hyperkube-1.15-gcr:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.15.12",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "kubernetesImageBase": "registry.k8s.io/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: registry.k8s.io/hyperkube-amd64:v1.15.12 } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: registry.k8s.io/hyperkube-amd64:v1.15.12 } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: registry.k8s.io/cloud-controller-manager-amd64:v1.15.12
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: registry.k8s.io/hyperkube-amd64:v1.15.12 } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: registry.k8s.io/kube-addon-manager-amd64:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

hyperkube-1.16-ccm-base:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.16.15",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true,
              "kubernetesImageBase": "images.example/k8s/",
              "mcrKubernetesImageBase": "images.example/ms/"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: images.example/k8s/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: images.example/k8s/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: images.example/ms/oss/kubernetes/azure-cloud-controller-manager:v1.1.1
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: images.example/k8s/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers:
          - { name: kube-addon-manager, image: images.example/k8s/oss/kubernetes/kube-addon-manager:v9.1.3 }
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: images.example/k8s/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

hyperkube-1.16:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.16",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.1.1
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15 } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

hyperkube-1.17-prerelease:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.17.0-rc.2",
            "kubernetesConfig": {
              "useCloudControllerManager": true
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/ } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers: [ { name: kube-controller-manager, image: mcr.microsoft.com/ } ]
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.1.1
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/ } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

hyperkube-to-split-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.17",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "kube-scheduler",
                  "enabled": true,
                  "containers": [
                    {
                      "name": "kube-scheduler",
                      "image": "mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15"
                    }
                  ],
                  "config": {
                    "command": "\"/hyperkube\", \"kube-scheduler\""
                  }
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.17.17 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.17.17
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.17.17 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

panic-apiserver-data:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeAPIServerImage": "images.example/api:1",
              "components": [
                {
                  "name": "kube-apiserver",
                  "data": "YXBpVmVyc2lvbjogdjEKa2luZDogUG9kCm1ldGFkYXRhOgogIG5hbWU6IG93bi1zY2hlZHVsZXIK"
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected: { upgrade: false, panics: true }

panic-controller-manager-disabled-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeControllerManagerImage": "images.example/kcm:2",
              "components": [
                {
                  "name": "kube-controller-manager",
                  "enabled": false
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected: { upgrade: true, panics: true }

panic-hyperkube-empty-containers:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.16",
            "kubernetesConfig": {
              "customHyperkubeImage": "images.example/hyper:5",
              "components": [
                {
                  "name": "kube-scheduler",
                  "containers": []
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected: { upgrade: false, panics: true }

panic-scheduler-no-containers:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.34.4",
            "kubernetesConfig": {
              "customKubeSchedulerImage": "images.example/sched:3",
              "components": [
                {
                  "name": "kube-scheduler",
                  "config": {
                    "note": "x"
                  }
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected: { upgrade: false, panics: true }

panic-stack-ccm-disabled-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.23",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "components": [
                {
                  "name": "cloud-controller-manager",
                  "enabled": false
                }
              ],
              "customCcmImage": "images.example/ccm:4"
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected: { upgrade: true, panics: true }

release-1.28-kms:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.28",
            "kubernetesConfig": {
              "enableEncryptionWithExternalKms": true,
              "useCloudControllerManager": false
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.28.15 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.28.15
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.28.15 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

release-1.34-all-six:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/azure-cloud-controller-manager:v1.34.8
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

stack-1.16-hyperkube-azs:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.16",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15-azs } ]
        config: { command: '"/hyperkube", "kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - { name: kube-controller-manager, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15-azs }
        config: { command: '"/hyperkube", "kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.1.1-azs
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/hyperkube:v1.16.15-azs } ]
        config: { command: '"/hyperkube", "kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

stack-1.20-azs:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.20",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.20.11-azs } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.20.11-azs
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v0.7.21-azs
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.20.11-azs } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

stack-1.21-no-suffix:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.21",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.21.10 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.21.10
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.0.18
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.21.10 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

stack-base-forced:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "kubernetesImageBase": "images.example/k8s/",
              "kubernetesImageBaseType": "gcr"
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/azure-cloud-controller-manager:v1.34.8
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

stack-ccm-disabled-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.23",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "components": [
                {
                  "name": "cloud-controller-manager",
                  "enabled": false
                }
              ]
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.23.11
        config: { command: '"cloud-controller-manager"' }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.23.15 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.23.15
        config: { command: '"kube-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.23.15 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.5 } ]
      - { name: azure-kms-provider, enabled: false }

stack-ccm-disabled:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.23",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "components": [
                {
                  "name": "cloud-controller-manager",
                  "enabled": false
                }
              ]
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.23.15 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.23.15
        config: { command: '"kube-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.23.15 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.5 } ]
      - { name: azure-kms-provider, enabled: false }

stack-ccm-not-requested-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.20",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "cloud-controller-manager",
                  "enabled": true,
                  "config": {
                    "note": "kept"
                  }
                }
              ]
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v0.7.21-azs
        config: { command: '"cloud-controller-manager"', note: kept }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.20.11-azs } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.20.11-azs
        config: { command: '"kube-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.20.11-azs } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - { name: azure-kms-provider, enabled: false }

stack-ccm-settings-reset-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.33",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "customCcmImage": "images.example/ccm:7",
              "components": [
                {
                  "name": "cloud-controller-manager",
                  "data": "YXBpVmVyc2lvbjogdjEKa2luZDogUG9kCm1ldGFkYXRhOgogIG5hbWU6IG93bi1zY2hlZHVsZXIK",
                  "containers": [
                    {
                      "name": "cloud-controller-manager",
                      "cpuLimits": "2"
                    }
                  ],
                  "config": {
                    "note": "lost"
                  }
                },
                {
                  "name": "kube-scheduler",
                  "config": {
                    "note": "kept"
                  }
                }
              ]
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/azure-cloud-controller-manager:v1.33.1
        config: { command: '"cloud-controller-manager"' }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.33.10 } ]
        config: { command: '"kube-scheduler"', note: kept }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.33.10
        config: { command: '"kube-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.33.10 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

stack-retired-mcr-base:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "local",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.23",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "mcrKubernetesImageBase": "mcr.microsoft.com/k8s/core/"
            }
          },
          "customCloudProfile": {
            "portalURL": "https://portal.local.stack.example/",
            "environment": {
              "name": "AzureStackCloud",
              "resourceManagerVMDNSSuffix": "cloudapp.stack.example"
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.23.15 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.23.15
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/k8s/core/oss/kubernetes/azure-cloud-controller-manager:v1.23.11
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.23.15 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.5 } ]
      - { name: azure-kms-provider, enabled: false }

unknown-components-upgrade:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorRelease": "1.34",
            "kubernetesConfig": {
              "components": [
                {
                  "name": "cluster-init",
                  "enabled": true,
                  "data": "a2luZDogTGlzdAo="
                },
                {
                  "name": "ballast",
                  "enabled": false,
                  "containers": [
                    {
                      "name": "ballast",
                      "image": "images.example/ballast:1"
                    }
                  ],
                  "config": {
                    "size": "3"
                  }
                },
                {
                  "name": "Kube-Scheduler"
                },
                {
                  "config": {
                    "nameless": "yes"
                  }
                }
              ]
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: true
    components:
      - { name: cluster-init, enabled: true, data: a2luZDogTGlzdAo= }
      - name: ballast
        enabled: false
        containers: [ { name: ballast, image: images.example/ballast:1 } ]
        config: { size: "3" }
      - { name: Kube-Scheduler }
      - { config: { nameless: yes } }
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.34.4 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.34.4
        config: { command: '"kube-controller-manager"' }
      - { name: cloud-controller-manager, enabled: false }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.34.4 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }

version-1.17.0-first-split-images:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.17.0",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "enableEncryptionWithExternalKms": true
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/kubernetes/kube-scheduler:v1.17.0 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/kube-controller-manager:v1.17.0
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/kubernetes/azure-cloud-controller-manager:v1.1.1
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/kubernetes/kube-apiserver:v1.17.0 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.3 } ]
      - name: azure-kms-provider
        enabled: true
        containers: [ { name: azure-kms-provider, image: mcr.microsoft.com/k8s/kms/keyvault:v0.0.10 } ]
        config: { command: '"k8s-azure-kms"' }

version-1.35.0-empty-list:
  files:
    input.json: |
      {
        "apiVersion": "vlabs",
        "location": "westeurope",
        "properties": {
          "orchestratorProfile": {
            "orchestratorVersion": "1.35.0",
            "kubernetesConfig": {
              "useCloudControllerManager": true,
              "components": []
            }
          },
          "masterProfile": {
            "count": 1,
            "dnsPrefix": "demo",
            "vmSize": "Standard_D2s_v3"
          }
        }
      }
  expected:
    upgrade: false
    components:
      - name: kube-scheduler
        enabled: true
        containers: [ { name: kube-scheduler, image: mcr.microsoft.com/oss/v2/kubernetes/kube-scheduler:v1.35.0 } ]
        config: { command: '"kube-scheduler"' }
      - name: kube-controller-manager
        enabled: true
        containers:
          - name: kube-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/kube-controller-manager:v1.35.0
        config: { command: '"kube-controller-manager"' }
      - name: cloud-controller-manager
        enabled: true
        containers:
          - name: cloud-controller-manager
            image: mcr.microsoft.com/oss/v2/kubernetes/azure-cloud-controller-manager:v1.35.4
        config: { command: '"cloud-controller-manager"' }
      - name: kube-apiserver
        enabled: true
        containers: [ { name: kube-apiserver, image: mcr.microsoft.com/oss/v2/kubernetes/kube-apiserver:v1.35.0 } ]
        config: { command: '"kube-apiserver"' }
      - name: kube-addon-manager
        enabled: true
        containers: [ { name: kube-addon-manager, image: mcr.microsoft.com/oss/kubernetes/kube-addon-manager:v9.1.6 } ]
      - { name: azure-kms-provider, enabled: false }
