import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateTableCommand, DescribeTableCommand, ListTablesCommand } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { type Connection, connect } from '../../functions/store/connection.ts';
import { TABLE_DEFINITION } from '../../functions/store/definition.ts';
import { writeDataFile } from './data-folder.ts';
import { lockDataFolder, openLevel } from './data-lock.ts';
import { exitOnFullDisk } from './full-disk.ts';
import { listen, stop } from './listen.ts';

const TABLE_NAME = 'forca';

/** Where the process that holds a folder says that its table listens, for `forca admin`. */
export const endpointFile = (folder: string): string => join(folder, 'table-url');

export interface Database {
  readonly endpoint: string;
  readonly connection: Connection;
  readonly close: () => Promise<void>;
}

/** Everything that the user's AWS profile could decide is set here, so nothing reaches for AWS. */
export function connectLocally(endpoint: string): Connection {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  return connect(TABLE_NAME, {
    endpoint,
    region: 'local',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
    defaultsMode: 'standard',
    retryMode: 'standard',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  });
}

/** Resolves to false if a kill left the table half created: dynalite neither finishes nor deletes it. */
async function ensureTable({ client, tableName: TableName }: Connection): Promise<boolean> {
  const isCreating = async (): Promise<boolean> =>
    (await client.send(new DescribeTableCommand({ TableName }))).Table?.TableStatus === 'CREATING';
  const { TableNames } = await client.send(new ListTablesCommand());
  if (TableNames?.includes(TableName)) return !(await isCreating());
  const { partitionKey, sortKey } = TABLE_DEFINITION;
  await client.send(
    new CreateTableCommand({
      TableName,
      BillingMode: 'PAY_PER_REQUEST',
      AttributeDefinitions: [partitionKey, sortKey].map((AttributeName) => ({
        AttributeName,
        AttributeType: 'S',
      })),
      KeySchema: [
        { AttributeName: partitionKey, KeyType: 'HASH' },
        { AttributeName: sortKey, KeyType: 'RANGE' },
      ],
    }),
  );
  while (await isCreating()) await sleep(5);
  return true;
}

async function openTable(path: string): Promise<Database> {
  const server = dynalite({ path, createTableMs: 0 });
  const endpoint = await listen(server, '127.0.0.1', 0);
  const connection = connectLocally(endpoint);
  async function close(): Promise<void> {
    connection.client.destroy();
    await stop(server);
  }
  if (await ensureTable(connection)) return { endpoint, connection, close };
  // A table that was never active holds nothing.
  await close();
  rmSync(path, { recursive: true });
  return openTable(path);
}

/** dynalite in this process, on a loopback port, keeping its table under `folder`. */
export async function openDatabase(folder: string): Promise<Database> {
  const unlock = await lockDataFolder(folder);
  rmSync(endpointFile(folder), { force: true });
  // dynalite crashes on files that it cannot open, so they are tried first.
  await (await openLevel(folder, 'table')).close();
  const stopWatchingDisk = exitOnFullDisk(folder);
  const table = await openTable(join(folder, 'table'));
  async function close(): Promise<void> {
    rmSync(endpointFile(folder), { force: true });
    await table.close();
    stopWatchingDisk();
    await unlock();
  }
  try {
    writeDataFile(endpointFile(folder), table.endpoint);
  } catch (error) {
    await close();
    throw error;
  }
  return { ...table, close };
}
