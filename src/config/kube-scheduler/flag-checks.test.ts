import { expect, test } from 'vitest';
import { checkCommandLine, gatesIn } from './flag-checks.ts';

const faultsOf = (line: string, release: number) => checkCommandLine(line.split(' '), release);

test.each([
  ['--port=0', 24, 'dropped-flag', '1.23 was the last'],
  ['--scheduler-name=a', 34, 'dropped-flag', 'profiles[0].schedulerName'],
  ['--cloud-provider=aws', 34, 'unknown-flag', 'not one of its flags'],
  ['--leader-elec=true', 34, 'unknown-flag', 'Did you mean --leader-elect?'],
  ['--emulated-version=1.30', 30, 'unknown-flag', 'comes in 1.31'],
  ['--profiling=no', 34, 'invalid-flag', '--profiling=no'],
  ['--leader-elect false', 34, 'invalid-flag', 'stray argument "false"'],
  ['--bind-address=localhost', 34, 'invalid-flag', 'an IP address'],
  ['--feature-gates=SidecarContainers', 34, 'invalid-flag', 'pairs'],
  ['--feature-gates=MinDomainsInPodTopologySpread=true', 32, 'feature-gate', '1.31 was the last'],
  ['--feature-gates=GenericWorkload=true', 34, 'feature-gate', '1.35'],
  ['--feature-gates=SidecarContainers=false', 33, 'feature-gate', 'SidecarContainers'],
  ['--feature-gates=GangScheduling=true', 35, 'feature-gate', 'GenericWorkload'],
  ['--feature-gates=SidecarContainer=true', 33, 'feature-gate', 'Did you mean SidecarContainers?'],
])('%s is refused by 1.%i', (line, release, rule, words) => {
  const faults = faultsOf(line, release);
  expect(faults.map((fault) => fault.rule)).toEqual([rule]);
  expect(`${faults[0].message} ${faults[0].hint}`).toContain(words);
});

test.each([
  ['--port=0 --leader_elect -v 2', 23],
  ['--bind-address=$(POD_IP) $(EXTRA)', 34],
  ['--feature-gates=kube:SidecarContainers=true,AllAlpha=false', 33],
  ['--feature-gates=SidecarContainers=false --emulated-version=1.32', 33],
  ['--feature-gates=GangScheduling=true --feature-gates=GenericWorkload=true', 35],
])('%s is taken by 1.%i', (line, release) => {
  expect(faultsOf(line, release)).toEqual([]);
});

test('every release takes its own default gates', () => {
  for (let release = 19; release <= 38; release++) expect(faultsOf('--v=2', release)).toEqual([]);
});

test('repeated --feature-gates add up, and the last word on a gate counts', () => {
  expect(gatesIn(['--feature-gates', 'A=true,B=true', '--feature-gates=B=false'])).toEqual({ A: true, B: false });
});
