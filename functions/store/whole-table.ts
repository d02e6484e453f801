import { DescribeTableCommand } from '@aws-sdk/client-dynamodb';
import { DeleteCommand, PutCommand, ScanCommand } from '@aws-sdk/lib-dynamodb';
import type { Connection } from './connection.ts';
import { type Item, type Key, SCHEMA_VERSION } from './definition.ts';
import { StoreUnavailable } from './errors.ts';

// Calls on items of any kind, for the owner's commands and the local backend. No route makes them.

/** An item as the table holds it. */
export interface StoredItem extends Item {
  readonly schemaVersion: number;
  /** The `version` that an import gave it. While the two are equal, the game has not changed it. */
  readonly imported?: number;
}

export interface Page {
  readonly items: readonly StoredItem[];
  readonly readUnits: number;
  /** Absent on the last page. */
  readonly next: Key | undefined;
}

/** Request units a second; infinite where the table sets no limit. */
export interface Throughput {
  readonly reads: number;
  readonly writes: number;
}

/** Few, so that one page takes little of the table's ceiling, or of a local server's time. */
const PAGE_ITEMS = 100;

const IS_ABSENT = 'attribute_not_exists(pk)';
const IS_READABLE = 'schemaVersion <= :schema';
const HAS_EXPIRED = 'expiresAt <= :now';
const IS_EARLIER_IMPORT = 'imported = version AND version < :version';

// AND binds before OR. Brackets would say the same, but with them dynalite writes several times slower.
const MAY_IMPORT_OVER = [
  IS_ABSENT,
  `${HAS_EXPIRED} AND ${IS_READABLE}`,
  `${IS_EARLIER_IMPORT} AND ${IS_READABLE}`,
].join(' OR ');

const valuesAt = (now: number): Record<string, number> => ({
  ':now': Math.floor(now / 1000),
  ':schema': SCHEMA_VERSION,
});

function unavailable(cause: NodeJS.ErrnoException): never {
  throw new StoreUnavailable(cause.code ?? cause.name, { cause });
}

/** Whether a conditional write was made. */
const landed = (write: Promise<unknown>): Promise<boolean> =>
  write.then(
    () => true,
    (error) => (error.name === 'ConditionalCheckFailedException' ? false : unavailable(error)),
  );

export const hasExpired = ({ expiresAt }: Item, now: number): boolean =>
  expiresAt !== undefined && expiresAt * 1000 <= now;

export async function throughputOf({ client, tableName }: Connection): Promise<Throughput> {
  const { Table: table } = await client
    .send(new DescribeTableCommand({ TableName: tableName }))
    .catch(unavailable);
  const { OnDemandThroughput: onDemand, ProvisionedThroughput: provisioned } = table ?? {};
  // DynamoDB reports a limit that is not set as -1 or 0.
  const firstSet = (...limits: (number | undefined)[]): number =>
    limits.find((limit = 0) => limit > 0) ?? Number.POSITIVE_INFINITY;
  return {
    reads: firstSet(onDemand?.MaxReadRequestUnits, provisioned?.ReadCapacityUnits),
    writes: firstSet(onDemand?.MaxWriteRequestUnits, provisioned?.WriteCapacityUnits),
  };
}

/** Expired items are among those returned. */
export async function scanPage({ documents, tableName }: Connection, after: Key | undefined): Promise<Page> {
  const page = await documents
    .send(
      new ScanCommand({
        TableName: tableName,
        ExclusiveStartKey: after,
        Limit: PAGE_ITEMS,
        ConsistentRead: true,
        ReturnConsumedCapacity: 'TOTAL',
      }),
    )
    .catch(unavailable);
  return {
    items: (page.Items ?? []) as StoredItem[],
    readUnits: page.ConsumedCapacity?.CapacityUnits ?? 0,
    next: page.LastEvaluatedKey as Key | undefined,
  };
}

/**
 * Stores an item from another table, unless this one has its own. A higher `version` alone would not
 * show which is newer: once both tables have changed an item, it only counts how often each did.
 */
export const putImported = (
  { documents, tableName }: Connection,
  item: StoredItem,
  now: number,
): Promise<boolean> =>
  landed(
    documents.send(
      new PutCommand({
        TableName: tableName,
        Item: { ...item, imported: item.version },
        ConditionExpression: MAY_IMPORT_OVER,
        ExpressionAttributeValues: { ...valuesAt(now), ':version': item.version },
      }),
    ),
  );

/** An item that was renewed since it was read stays. */
export const deleteIfExpired = (
  { documents, tableName }: Connection,
  { pk, sk }: Key,
  now: number,
): Promise<boolean> =>
  landed(
    documents.send(
      new DeleteCommand({
        TableName: tableName,
        Key: { pk, sk },
        ConditionExpression: `${HAS_EXPIRED} AND ${IS_READABLE}`,
        ExpressionAttributeValues: valuesAt(now),
      }),
    ),
  );
