// Preloaded into the CLI. At the Nth call that alters the disk, FAULT=kill:N ends the process as a power cut would,
// and FAULT=full:N makes that call and all later ones that need space fail. Either way a write is left half done.
const fs = require('node:fs');

const [fault, count] = process.env.FAULT.split(':');
const NEEDS_SPACE = ['mkdirSync', 'writeFileSync'];
let calls = 0;

for (const name of fault === 'full' ? NEEDS_SPACE : [...NEEDS_SPACE, 'renameSync', 'unlinkSync', 'rmdirSync']) {
  const real = fs[name];
  fs[name] = (target, data, ...rest) => {
    if (++calls < Number(count)) return real(target, data, ...rest);
    if (name === 'writeFileSync') real(target, data.slice(0, data.length >> 1));
    if (fault === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  };
}
