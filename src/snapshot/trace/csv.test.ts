import { describe, expect, it } from 'vitest';
import { traceOf } from '../../../test/support/trace.ts';

const CLEAN = 'name,submit,duration,replicas,cpu\na,0,90.5,2,1.5\nb,1200,9000,1,4\n';
const jobOf = (header, row) => traceOf(`${header}\n${row}`).jobs[0];

describe('a CSV trace', () => {
  it('gives each job its pods, and jobs that are alike one shape', () => {
    const { jobs, priorityClasses, ignoredColumns } = traceOf(
      `user,name,submit,duration,queue,namespace,replicas,minAvailable,priority,memory,nvidia.com/gpu
      ann,a,5,60,Research,ml,4,2,7,16GiB,8
      bob,b,6,60,Research,ml,4,2,7,16GiB,8
      bob,c,7,60,,,,,high,,0`,
    );
    expect(jobs[0]).toMatchObject({ name: 'a', submit: 5, duration: 60 });
    expect(jobs[0].shape).toMatchObject({ queue: 'research', namespace: 'ml', replicas: 4, minAvailable: 2 });
    expect(jobs[0].shape.tasks[0].template.spec).toMatchObject({
      priorityClassName: 'trace-7',
      containers: [{ resources: { requests: { memory: '16Gi', 'nvidia.com/gpu': '8' } } }],
      tolerations: [{ key: 'nvidia.com/gpu', operator: 'Exists', effect: 'NoSchedule' }],
    });
    expect(jobs[1].shape).toBe(jobs[0].shape);
    expect(jobs[2].shape).toMatchObject({
      queue: 'default',
      namespace: 'default',
      replicas: 1,
      priorityClassName: 'high',
    });
    expect([priorityClasses.map(({ value }) => value), ignoredColumns]).toEqual([[7], ['user']]);
  });

  it.each([
    ['a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['semicolons and decimal commas', 'sep=;\nname;submit;duration;replicas;cpu\na;0;90,5;2;1,5\nb;1 200;9000;1;4\n'],
    ['a title, comments and empty rows', `Jobs of "May\n\n${CLEAN.replace('\nb', '\n,,,,\n# later\nb')}\n\n`],
    [
      'quotes, capitals and spaces',
      '"Name", SUBMIT ,"Duration",Replicas,CPU\n"a", 0 ,"90.5",2.0,1.5\nb,20m,2h 30m,1,4',
    ],
    ['two files joined', CLEAN.replace('\nb', '\nname,submit,duration,replicas,cpu\nb')],
  ])('is the same with %s', (_, text) => {
    expect(traceOf(text)).toEqual(traceOf(CLEAN));
  });

  it.each(['93784', '26h3m4s', '1d2h3m4s', '26:03:04', '1-02:03:04'])('reads the duration %s', (text) => {
    expect(jobOf('name,submit,duration', `a,0,${text}`).duration).toBe(93_784);
  });

  it.each([
    '2026-02-01T10:00:00Z',
    '2026-02-01 10:00',
    '2026-02-01T06:30:00-03:30',
    '01.02.2026 10:00:00',
    '1 Feb 2026 10:00',
    '"February 1, 2026 10:00"',
  ])('counts from the first date, as in %s', (text) => {
    const { jobs, origin } = traceOf(`name,submit,duration\na,${text},1\nb,2026-02-01,1`);
    expect([jobs.map(({ submit }) => submit), origin]).toEqual([[36_000, 0], Date.UTC(2026, 1, 1)]);
  });

  it.each([
    ['b,soon,1,1,1', '3: column 2 (submit): "soon" is no time'],
    ['b,01/02/2026,1,1,1', 'does not show which is the month'],
    ['b,2026-02-30,1,1,1', 'is no time'],
    ['b,2026-02-01,1,1,1', 'is a date, unlike those above it'],
    ['b,1767225600000,1,1,1', 'is over a hundred years'],
    ['b,0,-1,1,1', '3: column 3 (duration): "-1" is negative'],
    ['b,0,"3,600",1,1', 'could be 3600 or a fraction'],
    ['b,0,,1,1', '3: column 3 (duration) is empty'],
    ['b,0,1,0,1', '3: column 4 (replicas): "0" is no number of pods'],
    ['b,0,1,1,0.5', '3: column 5 (nvidia.com/gpu): "0.5" is a fraction'],
    ['b,0,1,1', '3: column 5 (nvidia.com/gpu) is missing'],
    ['b,0,1,5,1,1', '3: column 6 has no title'],
    ['b"c,0,1,1,1', '3: column 1 has a quote'],
    ['a,0,1,1,1', 'is also the name of the job in line 2'],
    ['b,0,1,1e9,1', 'over the limit of 2,000,000 pods'],
  ])('refuses the row %s', (row, message) => {
    expect(() => traceOf(`name,submit,duration,replicas,nvidia.com/gpu\na,0,1,1,1\n${row}`)).toThrow(message);
  });

  it.each([
    ['name,submit\na,0', 'the header lacks the column duration'],
    ['name,submit,duration,gpus\na,0,1,8', 'column 4, "gpus", is not known'],
    ['name,submit,duration,replcas\na,0,1,8', 'column 4, "replcas", is not known'],
    ['name,submit,duration,cpu,CPU\na,0,1,8,8', 'column 5 is a second "CPU"'],
    ['name,submit,duration\na,46024.41,1\nb,46025.5,1', "a spreadsheet's numbers for dates"],
    ['name,submit,duration,memory\na,0,1,16', 'column 4 (memory): "16" would be less than a megabyte'],
    ['name,submit,duration,memory\na,0,1,512m', '"512m" would be less than a megabyte'],
    ['name,submit,duration\n', 'has no jobs'],
    [' \n', 'is empty'],
  ])('refuses the file %j', (text, message) => {
    expect(() => traceOf(text)).toThrow(message);
  });

  it('counts the rows before it reads any', () => {
    expect(() => traceOf(`name,submit,duration\n${'bad\n'.repeat(500_001)}`)).toThrow('over the limit of 500,000 jobs');
  });
});
