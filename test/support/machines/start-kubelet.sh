#!/bin/bash
# On a machine that kubeadm has set up: containerd with the images of /shared/images, and a kubelet.
#   start-kubelet.sh KUBELET ADDRESS
set -euo pipefail
cat >/etc/containerd.toml <<END
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs", "io.containerd.snapshotter.v1.btrfs", "io.containerd.snapshotter.v1.zfs", "io.containerd.snapshotter.v1.devmapper"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "registry.k8s.io/pause:local"
disable_cgroup = true
disable_apparmor = true
disable_hugetlb_controller = true
restrict_oom_score_adj = true
END
containerd -c /etc/containerd.toml >/var/log/containerd.log 2>&1 &
until ctr version >/dev/null 2>&1; do kill -0 $! && sleep 0.2; done
for image in /shared/images/*.tar; do ctr -n k8s.io images import "$image" >/dev/null; done

# The controller manager mounts this folder, which the kubelet cannot make in a read-only /usr.
mkdir -p /run/libexec/kubernetes/kubelet-plugins/volume/exec
mount -t overlay -o ro,lowerdir=/run/libexec:/usr/libexec libexec /usr/libexec

mkdir -p /var/lib/kubelet
cat >/var/lib/kubelet/config.yaml <<END
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
featureGates: { KubeletInUserNamespace: true }
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
staticPodPath: /etc/kubernetes/manifests
address: 127.0.0.1
cgroupDriver: cgroupfs
cgroupsPerQOS: false
enforceNodeAllocatable: []
makeIPTablesUtilChains: false
failSwapOn: false
localStorageCapacityIsolation: false
evictionHard: { memory.available: "0%" }
imageGCHighThresholdPercent: 100
clusterDNS: [10.96.0.10]
clusterDomain: cluster.local
authentication: { x509: { clientCAFile: /etc/kubernetes/pki/ca.crt } }
END
"$1" --config /var/lib/kubelet/config.yaml --kubeconfig /etc/kubernetes/kubelet.conf --node-ip "$2" \
  >/var/log/kubelet.log 2>&1 &
