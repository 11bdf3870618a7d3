import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { checkOpenedFile } from '../checks/opened-file.ts';
import { checkStaticPod } from '../checks/static-pod.ts';
import { commandLineOf, flagNamed } from '../command-line.ts';
import type { HostView } from '../files.ts';
import { HOST_RULES } from '../scheduler/checks/rules.ts';
import { componentOf, hostPathOf, type StaticPod } from '../static-pod.ts';
import { namesInputFile } from './generate.ts';
import { releaseOfImage } from './skew.ts';

/** Finds what would keep a component other than the scheduler from starting. */
export function checkComponent(view: HostView, manifest: string, staticPod: StaticPod): Finding[] {
  const findings = new Findings(staticPod.document, HOST_RULES);
  checkStaticPod(view, manifest, staticPod, releaseOfImage(staticPod.container.image ?? ''), findings);
  // An init container may be what writes the files.
  if (staticPod.pod.spec.initContainers?.length) return findings.list;
  const line = commandLineOf(staticPod, componentOf(staticPod));
  for (const flag of line.flags) {
    const { name, value = '', words } = flag;
    if (flag === flagNamed(line, name) && namesInputFile(`--${name}`, value) && hostPathOf(staticPod, value)) {
      checkOpenedFile(view, staticPod, { what: `--${name}`, file: value, at: words[0].path }, findings);
    }
  }
  return findings.list;
}
