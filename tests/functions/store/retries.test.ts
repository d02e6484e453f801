import { GetCommand } from '@aws-sdk/lib-dynamodb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectLocally } from '../../../infra/local/database.ts';
import { openApi } from '../../support/api.ts';

/** One connection, as a long-lived handler has. `read` meets the given faults in turn, and then the table. */
async function openConnection() {
  const { dynamo } = await openApi();
  const { client, documents, tableName } = connectLocally(dynamo.url);
  onTestFinished(() => client.destroy());
  return async function read(...faults) {
    dynamo.intercept = () => faults.shift();
    const command = new GetCommand({ TableName: tableName, Key: { pk: 'P', sk: 'S' } });
    const { $metadata, name: error } = await documents.send(command).catch((failure) => failure);
    return { error, attempts: $metadata.attempts, delayMs: $metadata.totalRetryDelay };
  };
}

test.each(['throttle', 'fail', 'cut'])('after "%s", the longest pauses are 50 and 100 ms', async (fault) => {
  const read = await openConnection();
  vi.spyOn(Math, 'random').mockReturnValue(1);
  expect(await read(fault)).toEqual({ attempts: 2, delayMs: 50 });
  expect(await read(fault, fault)).toEqual({ attempts: 3, delayMs: 150 });
});

test("a call ends with DynamoDB's own error after three attempts, or after one if it is refused", async () => {
  const read = await openConnection();
  expect(await read('fail', 'fail', 'fail')).toMatchObject({ error: 'InternalServerError', attempts: 3 });
  expect(await read('deny')).toMatchObject({ error: 'AccessDeniedException', attempts: 1 });
});

test.each(['throttle', 'fail'])('no run of "%s" uses up the retries of later calls', async (fault) => {
  const read = await openConnection();
  vi.spyOn(Math, 'random').mockReturnValue(0);
  // The SDK's own quota ends after 50 calls that were throttled throughout, or 18 that failed.
  for (let call = 0; call < 60; call++) expect((await read(fault, fault, fault)).attempts).toBe(3);
  expect(await read(fault, fault)).toEqual({ attempts: 3, delayMs: 0 });
});
