import type { Release } from '../../kube/release.ts';

/** The gates that aks-engine takes out of --feature-gates, by the release that dropped them. */
const DROPPED: Record<Release, string> = {
  22: `VolumeSnapshotDataSource`,
  27: `CSIInlineVolume CSIMigration CSIMigrationAzureDisk ControllerManagerLeaderMigration DaemonSetUpdateSurge
    EphemeralContainers ExpandCSIVolumes ExpandInUsePersistentVolumes ExpandPersistentVolumes IdentifyPodOS
    LocalStorageCapacityIsolation NetworkPolicyEndPort StatefulSetMinReadySeconds`,
  28: `AdvancedAuditing CSIMigrationGCE CSIStorageCapacity DelegateFSGroupToCSIDriver DevicePlugins
    DisableAcceleratorUsageMetrics DryRun EndpointSliceTerminatingCondition KubeletCredentialProviders
    MixedProtocolLBService NetworkPolicyStatus PodHasNetworkCondition PodSecurity ServiceIPStaticSubrange
    ServiceInternalTrafficPolicy UserNamespacesStatelessPodsSupport WindowsHostProcessContainers`,
  29: `CSIMigrationvSphere CronJobTimeZone DownwardAPIHugePages GRPCContainerProbe
    JobMutableNodeSchedulingDirectives JobTrackingWithFinalizers LegacyServiceAccountTokenNoAutoGeneration
    OpenAPIV3 ProbeTerminationGracePeriod RetroactiveDefaultStorageClass SeccompDefault TopologyManager`,
  30: `APISelfSubjectReview CSIMigrationAzureFile ExpandedDNSConfig ExperimentalHostUserNamespaceDefaulting
    IPTablesOwnershipCleanup KubeletPodResources KubeletPodResourcesGetAllocatable
    LegacyServiceAccountTokenTracking MinimizeIPTablesRestore ProxyTerminatingEndpoints RemoveSelfLink
    SecurityContextDeny`,
  31: `APIPriorityAndFairness CSIMigrationRBD CSINodeExpandSecret ConsistentHTTPGetHandlers
    CustomResourceValidationExpressions DefaultHostNetworkHostPortsInPodTemplates InTreePluginRBDUnregister
    JobReadyPods ReadWriteOncePod ServiceNodePortStaticSubrange SkipReadOnlyValidationGCE`,
  32: `CloudDualStackNodeIPs DRAControlPlaneController HPAContainerMetrics KMSv2 KMSv2KDF
    LegacyServiceAccountTokenCleanUp MinDomainsInPodTopologySpread NewVolumeManagerReconstruction
    NodeOutOfServiceVolumeDetach PodHostIPs ServerSideApply ServerSideFieldValidation StableLoadBalancerNodeSet
    ValidatingAdmissionPolicy ZeroLimitedNominalConcurrencyShares`,
  33: `APIListChunking AdmissionWebhookMatchConditions AggregatedDiscoveryEndpoint AppArmor AppArmorFields
    CPUManager DisableCloudProviders DisableKubeletCloudCredentialProviders EfficientWatchResumption
    JobPodFailurePolicy KubeProxyDrainingTerminatingNodes PDBUnhealthyPodEvictionPolicy
    PersistentVolumeLastPhaseTransitionTime RemainingItemCount VolumeCapacityPriority WatchBookmark`,
  34: `DevicePluginCDIDevices PodDisruptionConditions`,
  35: `AllowServiceLBStatusOnNonLB ComponentSLIs LoadBalancerIPMode SizeMemoryBackedVolumes
    UserNamespacesPodSecurityStandards`,
};

/** The release that dropped a gate, given as `Name` or `Name=true`. */
export function droppedIn(gate: string): Release {
  const name = gate.replace(/=.*/s, '').trim();
  return Number(Object.entries(DROPPED).find(([, names]) => names.split(/\s+/).includes(name))?.[0] ?? Infinity);
}

export function gatesIn(list: string): string[] {
  return list.split(',').flatMap((gate) => gate.trim() || []);
}

export function withoutDroppedGates(list: string, release: Release): string {
  const kept = gatesIn(list).filter((gate) => droppedIn(gate) > release);
  return kept.length === gatesIn(list).length ? list : kept.join(',');
}
