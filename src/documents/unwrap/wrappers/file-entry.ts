import { textAt } from '../../values.ts';
import type { Wrapper } from '../wrapper.ts';

/** A file to write on a node, as cloud-init, Cluster API, kOps and Ansible all describe one. */
export const FILE_ENTRY: Wrapper = {
  open({ value }) {
    const hostPath = textAt(value, ['path']) || textAt(value, ['dest']);
    return hostPath && textAt(value, ['content']) ? { title: 'file entry', hostPath } : undefined;
  },
};
