import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { FORCA } from './serve.ts';

/** The real `forca`, whose writes fail past `blocks` of 512 bytes in a file. A full disk would need root. */
export function launchWithLittleRoom(blocks, args, env = {}) {
  const script = `ulimit -f ${blocks} && exec "$@"`;
  const child = spawn('/bin/sh', ['-c', script, 'sh', process.execPath, FORCA, ...args], { env });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      printed[name] += chunk;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, stderr: printed.stderr }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { ended, stdout: () => printed.stdout };
}
