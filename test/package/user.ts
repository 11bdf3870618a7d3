// A user's program. check.sh compiles and runs it against the installed package.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { check, InputError, parseRelease, plan, type Plan } from 'kube-stowage';

const { findings } = await check(['scheduler.yaml'], { kubeVersion: parseRelease('1.34') });
assert.deepEqual(findings, []);

const result: Plan = await plan(['scheduler.yaml'], { snapshot: ['cluster.json'] });
assert.equal(result.replayed?.after.pending, 0);

// @ts-expect-error The types are real, not `any`.
await assert.rejects(plan(['missing.yaml'], { seed: 'one' }), InputError);

const installed = 'node_modules/kube-stowage';
assert.ok(readdirSync(`${installed}/schemas`).length > 0);

// What only some commands load must be there too.
for (const chunk of readdirSync(`${installed}/dist/chunks`)) {
  const code = readFileSync(`${installed}/dist/chunks/${chunk}`, 'utf8');
  for (const [, name] of code.matchAll(/(?:^import .* from |\bimport\(|\brequire\d+\()"(?!node:)([@a-z][^"]*)"/gm))
    assert.ok(existsSync(`node_modules/${name}`) || import.meta.resolve(name).startsWith('node:'), name);
}
