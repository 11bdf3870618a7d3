import type { Editor } from '../../documents/edit/editor.ts';
import type { Release } from '../../kube/release.ts';
import type { Draft } from '../draft.ts';
import type { HostMount, PodEditor } from '../pod-editor.ts';
import type { RuleName } from './checks/rules.ts';
import type { ManagedFields } from './managed-fields.ts';

/** Something that the user should know of an edit. It becomes a finding at the scheduler's command. */
export interface Note {
  rule: RuleName;
  message: string;
  hint: string;
}

/** An edit of the scheduler in progress: what each of its steps works on. */
export interface SchedulerEdit {
  draft: Draft;
  manifestFile: string;
  manifest: PodEditor;
  config: Editor;
  managedFields: ManagedFields;
  release: Release;
  now: Date;
  notes: Note[];
}

/** Mounts a host path, and remembers a new volume as one to take out when nothing needs it. */
export function addMount(
  { manifest, managedFields }: Pick<SchedulerEdit, 'manifest' | 'managedFields'>,
  mount: HostMount,
): void {
  const added = manifest.mount(mount);
  if (added !== undefined) managedFields.set(`volume.${added}`, '');
}

/** The user that the scheduler runs as, if its manifest says. */
export function runAsUserOf({ manifest }: Pick<SchedulerEdit, 'manifest'>): number | undefined {
  const { pod, container } = manifest.staticPod;
  return container.securityContext?.runAsUser ?? pod.spec.securityContext?.runAsUser ?? undefined;
}
