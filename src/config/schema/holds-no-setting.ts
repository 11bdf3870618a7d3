import { isMapping, type Document, type Path } from '../../documents/document.ts';
import { valueAt } from '../../documents/values.ts';

const METADATA_FIELDS = ['name', 'namespace', 'labels', 'annotations'];

/** Whether an unknown key plainly holds no setting: a remark, an object's metadata, or a place for YAML anchors. */
export function holdsNoSetting({ value: root }: Document, path: Path): boolean {
  const [key, value] = [String(path.at(-1)), valueAt(root, path)];
  if (/^(_?comment|description|\$schema)$/.test(key)) return typeof value === 'string';
  if (path.length > 1) return false;
  if (key === 'metadata') return isMapping(value) && Object.keys(value).every((each) => METADATA_FIELDS.includes(each));
  return /^(x-|\.)/.test(key);
}
