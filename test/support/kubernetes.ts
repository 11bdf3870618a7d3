import { afterAll, beforeAll, describe, it } from 'vitest';
import { ControlPlane, type ControlPlaneOptions } from './control-plane.ts';
import { MissingProgramError, program, RELEASE } from './programs.ts';
import { volcanoPath } from './real-volcano.ts';

/**
 * A suite that needs real programs, each written `name` or `name@release`, or as a function that gets some.
 * Without one of them it is skipped and says how to get it; under CI=true it fails instead.
 */
export function describeWithPrograms(title: string, programs: (string | (() => unknown))[], suite: () => void) {
  try {
    for (const needed of programs) {
      if (typeof needed === 'function') needed();
      else program(...(needed.split('@') as [string, string?]));
    }
  } catch (error) {
    if (!(error instanceof MissingProgramError)) throw error;
    if (process.env.CI === 'true') return it(`${title} has its programs`, () => Promise.reject(error));
    process.stderr.write(`Skipping "${title}": ${error.message}\n`);
    return describe.skip(title, suite);
  }
  describe(title, suite);
}

/** A suite whose tests share one control plane. It is running inside hooks and tests, not while they are declared. */
export function describeWithControlPlane(
  title: string,
  suite: (plane: ControlPlane) => void,
  { programs = [], ...options }: ControlPlaneOptions & { programs?: string[] } = {},
) {
  describeWithPrograms(title, ['etcd', `kube-apiserver@${options.release ?? RELEASE}`, ...programs], () => {
    const plane = new ControlPlane(options);
    beforeAll(() => plane.start());
    afterAll(() => plane.stop());
    suite(plane);
  });
}

/** Declares a suite for each release whose scheduler, controller and webhook are all there. */
export function describeWithVolcano(suite: (release: string) => void) {
  const programs = ['vc-scheduler', 'vc-controller-manager', 'vc-webhook-manager'];
  for (const release of ['1.15', '1.16'])
    describe.skipIf(!programs.every((name) => volcanoPath(release, name)))(`Volcano ${release}`, () => suite(release));
}
