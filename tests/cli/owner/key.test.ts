import { expect, test } from 'vitest';
import { createClient } from '../../../shared/api/client.ts';
import { openApi } from '../../support/api.ts';
import { lambdaEnvironment } from '../../support/lambda-environment.ts';
import { serve } from '../../support/serve.ts';
import { forca } from './run.ts';

const keyIn = ({ stdout }) => ({ key: stdout.trim().split('/').at(-1) });

test('each key replaces the last, and one made while the game is stopped says that its address is a guess', async () => {
  const server = await serve();
  const first = await forca(['admin', 'key', '--data', server.data]);
  await server.stop();
  const second = await forca(['admin', 'key', '--data', server.data]);
  expect(second.stdout).toMatch(/^http:\/\/127\.0\.0\.1:3000\/#\/admin\/[\w-]{23}\n$/);
  expect([first, second].map(({ stderr }) => stderr.includes('endereço padrão'))).toEqual([false, true]);

  const api = createClient({ baseUrl: (await server.startAgain()).url });
  await expect(api.listReports(keyIn(first))).rejects.toMatchObject({ status: 401 });
  expect(await api.listReports(keyIn(second))).toEqual({ entries: [], challenges: [] });
});

test('on a table with no --site, it says what to put before the link', async () => {
  const api = await openApi();
  const made = await forca(['admin', 'key', '--table', 'forca'], lambdaEnvironment(api.dynamo.url));
  expect(made).toMatchObject({
    stdout: expect.stringMatching(/^\/#\/admin\//),
    stderr: expect.stringContaining('SiteUrl'),
  });
  expect((await api.client().getUsage(keyIn(made))).days).toHaveLength(30);
});
