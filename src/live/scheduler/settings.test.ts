import { describe, expect, it } from 'vitest';
import { memoryLogger } from '../../../test/support/logs.ts';
import { formatFlags, parseFlagsOrThrow } from '../../kube/flags.ts';
import { IGNORED_FLAGS, SCHEDULER_FLAGS } from './flags.ts';
import { noteSharedLease, settingsOf } from './settings.ts';

const parse = (line) => parseFlagsOrThrow(line.split(' ').filter(Boolean), SCHEDULER_FLAGS);
const settings = (line = '') => settingsOf(parse(line));

describe('the settings of run scheduler', () => {
  it.each([
    ['', 'volcano-system/volcano'],
    ['--scheduler-name=batch', 'volcano-system/volcano'],
    ['--scheduler-name=batch --volcano-version=1.9', 'volcano-system/batch'],
    ['--scheduler-name=a --scheduler-name=b', 'volcano-system/volcano'],
    ['--scheduler-name=batch --leader-elect-resource-name=lock', 'volcano-system/lock'],
    ['--leader-elect-resource-namespace=new', 'new/volcano'],
    ['--leader-elect-resource-namespace=new --lock-object-namespace=old', 'old/volcano'],
    ['--leader-elect-resource-namespace=new --lock-object-namespace=', 'new/volcano'],
  ])('with "%s" the lease is %s', (line, lease) => {
    const { namespace, name } = settings(line).election;
    expect(`${namespace}/${name}`).toBe(lease);
  });

  it.each([
    ['--scheduler-name=batch', 1],
    ['', 0],
    ['--scheduler-name=batch --leader-elect-resource-name=batch', 0],
    ['--scheduler-name=batch --volcano-version=1.9', 0],
    ['--scheduler-name=batch --leader-elect=false', 0],
  ])('with "%s" says %i times that other schedulers share its lease', (line, count) => {
    const { logger, lines } = memoryLogger();
    noteSharedLease(parse(line), settings(line).election, logger);
    expect(lines).toHaveLength(count);
  });

  it('takes the flags that have no effect, and leaves them out of its help', () => {
    expect(settings('--node-worker-threads=4 --enable-pprof').flags['node-worker-threads']).toBe(4);
    expect(IGNORED_FLAGS.filter((name) => formatFlags(SCHEDULER_FLAGS).includes(`--${name}`))).toEqual([]);
  });

  it('needs no lock namespace without an election', () => {
    expect(settings('--leader-elect=false --lock-object-namespace=').election).toBeUndefined();
  });

  it.each([
    ['--leader-elect-resource-namespace=', /must not be empty/],
    ['--leader-elect-resource-lock=configmaps', /only kind of lock/],
    ['--scheduler-sharding-mode=hard', /not supported/],
    ['--scheduler-conf=a --scheduler-conf-map=b/c', /both name a conf/],
    ['--scheduler-conf-map=name', /invalid argument/],
    ['--disable-default-scheduler-config', /needs a conf/],
    ['--volcano-version=new', /invalid argument/],
  ])('refuses %s', (line, message) => {
    expect(() => settings(line)).toThrow(message);
  });

  it('passes the sampling and storage flags to the engine', () => {
    const sampling = '--minimum-feasible-nodes=1 --minimum-percentage-nodes-to-find=2 --percentage-nodes-to-find=3';
    expect(settings(`${sampling} --csi-storage --ignored-provisioners=a,b`).engine).toMatchObject({
      sampling: { minNodes: 1, minPercentage: 2, percentage: 3 },
      csiStorage: true,
      ignoredProvisioners: expect.arrayContaining(['a', 'b', 'rancher.io/local-path']),
    });
  });

  it("takes --csi-storage's default from the release", () => {
    const lines = ['', '--volcano-version=1.16', '--volcano-version=1.16 --csi-storage=false'];
    expect(lines.map((line) => settings(line).engine.csiStorage)).toEqual([false, true, false]);
  });

  it('serves TLS only with all three files', () => {
    const pair = '--tls-cert-file=cert --tls-private-key-file=key';
    expect(settings(pair).tls).toBeUndefined();
    expect(settings(`${pair} --ca-cert-file=ca`).tls).toEqual({ caFile: 'ca', certFile: 'cert', keyFile: 'key' });
  });
});
