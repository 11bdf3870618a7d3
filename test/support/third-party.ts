import path from 'node:path';

/** Where other projects' files are, if this checkout has them beside it. They are never committed. */
export function thirdParty(name: 'trace' | 'volcano-crds') {
  return path.resolve(import.meta.dirname, '../../../shared/third-party', name);
}
