import { DeleteCommand, GetCommand, PutCommand, QueryCommand, UpdateCommand } from '@aws-sdk/lib-dynamodb';
import type { Connection } from './connection.ts';
import { type Item, type Key, SCHEMA_VERSION } from './definition.ts';
import { Conflict, InvalidStoreCall, NewerSchema, retryOnConflict, StoreUnavailable } from './errors.ts';

export interface Range<T> {
  readonly pk: string;
  readonly prefix?: string;
  readonly limit?: number;
  /** Is asked of each item in turn. What it refuses does not count towards `limit`. */
  readonly keep?: (item: T, kept: readonly T[]) => boolean;
  /** Also what has expired but is still stored. */
  readonly withExpired?: boolean;
}

/** In DynamoDB's own expressions, which may use `:one`. */
export interface Update {
  readonly set: readonly string[];
  readonly condition?: string;
  readonly names?: Record<string, string>;
  readonly values: Record<string, unknown>;
}

type Attributes = Record<string, unknown>;

const IS_ABSENT = 'attribute_not_exists(pk)';
const IS_READABLE = 'schemaVersion <= :schema';
const HAS_EXPIRED = 'expiresAt <= :now';

const DRAINED_AT_ONCE = 25;

function read<T extends Item>(stored: Attributes): T {
  if (Number(stored.schemaVersion) > SCHEMA_VERSION) throw new NewerSchema();
  return stored as T;
}

/** The SDK adds `$metadata` to the error of any call that it has tried to send. */
type SdkError = NodeJS.ErrnoException & { readonly $metadata?: object };

const MALFORMED = ['ValidationException', 'SerializationException'];

function translate(cause: SdkError): Error {
  const { name, code, $metadata } = cause;
  if (name === 'ConditionalCheckFailedException') return new Conflict();
  if (name === 'AbortError') return new StoreUnavailable('deadline', { cause });
  if (!$metadata || MALFORMED.includes(name)) return new InvalidStoreCall(name, { cause });
  return new StoreUnavailable(code ?? name, { cause });
}

/**
 * The table as one request sees it: consistent reads and single-item conditional writes.
 * No SDK error gets past it untranslated.
 */
export class Table {
  constructor(
    private readonly connection: Connection,
    private readonly now: number,
    /** On the clock of `performance.now()`. */
    private readonly deadline = Number.POSITIVE_INFINITY,
    private readonly options: { readonly abortSignal?: AbortSignal } = {},
  ) {}

  /** The same table, but its calls give up after `ms` in all. For work that a request can do without. */
  within(ms: number): Table {
    return new Table(this.connection, this.now, this.deadline, { abortSignal: AbortSignal.timeout(ms) });
  }

  async get<T extends Item>({ pk, sk }: Key): Promise<T | null> {
    const { Item: stored } = await this.call(({ documents, tableName }) =>
      documents.send(
        new GetCommand({ TableName: tableName, Key: { pk, sk }, ConsistentRead: true }),
        this.options,
      ),
    );
    const item = stored && read<T>(stored);
    return item && this.isLive(item) ? item : null;
  }

  /** In sort-key order, across as many pages as it takes. */
  async query<T extends Item>({ pk, prefix, limit, keep = () => true, withExpired }: Range<T>): Promise<T[]> {
    const items: T[] = [];
    let startKey: Attributes | undefined;
    do {
      const page = await this.call(({ documents, tableName }) =>
        documents.send(
          new QueryCommand({
            TableName: tableName,
            KeyConditionExpression: prefix ? 'pk = :pk AND begins_with(sk, :prefix)' : 'pk = :pk',
            ExpressionAttributeValues: prefix ? { ':pk': pk, ':prefix': prefix } : { ':pk': pk },
            Limit: limit && limit - items.length,
            ExclusiveStartKey: startKey,
            ConsistentRead: true,
          }),
          this.options,
        ),
      );
      for (const stored of page.Items ?? []) {
        const item = read<T>(stored);
        if ((withExpired || this.isLive(item)) && keep(item, items)) items.push(item);
      }
      startKey = page.LastEvaluatedKey;
    } while (startKey && items.length !== limit);
    return items;
  }

  /** Stores `item` unless its key is taken, and returns whichever is then there. */
  createOrGet<T extends Item>(item: T): Promise<T> {
    const condition = `${IS_ABSENT} OR (${HAS_EXPIRED} AND ${IS_READABLE})`;
    return retryOnConflict(async () => {
      if (await this.put(item, condition, { ':now': Math.floor(this.now / 1000) })) return item;
      const existing = await this.get<T>(item);
      if (!existing) throw new Conflict();
      return existing;
    });
  }

  /** Stores a changed copy of an item that was read, or throws `Conflict` if another write came first. */
  async replace<T extends Item>(changed: T): Promise<T> {
    const next = { ...changed, version: changed.version + 1 };
    if (await this.put(next, `version = :read AND ${IS_READABLE}`, { ':read': changed.version })) return next;
    throw new Conflict();
  }

  /** Brings a stored copy up to `item`'s version. It neither goes back nor revives a deleted one. */
  async refresh<T extends Item>(item: T): Promise<void> {
    await this.put(item, `version < :version AND ${IS_READABLE}`, { ':version': item.version });
  }

  /**
   * Changes an item in place, or makes it, and returns it as it then is. Unlike `replace` it needs no read,
   * so writers do not get in each other's way. Throws `Conflict` if the condition fails.
   */
  async update<T extends Item>({ pk, sk }: Key, { set, condition, names, values }: Update): Promise<T> {
    const { Attributes: stored } = await this.call(({ documents, tableName }) =>
      documents.send(
        new UpdateCommand({
          TableName: tableName,
          Key: { pk, sk },
          UpdateExpression: `SET ${[...set, 'schemaVersion = :schema'].join(', ')} ADD version :one`,
          ConditionExpression: [
            `(${IS_ABSENT} OR ${IS_READABLE})`,
            ...(condition ? [`(${condition})`] : []),
          ].join(' AND '),
          ExpressionAttributeNames: names,
          ExpressionAttributeValues: { ...values, ':one': 1, ':schema': SCHEMA_VERSION },
          ReturnValues: 'ALL_NEW',
        }),
        this.options,
      ),
    );
    return stored as T;
  }

  async delete({ pk, sk }: Key): Promise<void> {
    const deleted = await this.conditionally(({ documents, tableName }) =>
      documents.send(
        new DeleteCommand({
          TableName: tableName,
          Key: { pk, sk },
          ConditionExpression: `${IS_ABSENT} OR ${IS_READABLE}`,
          ExpressionAttributeValues: { ':schema': SCHEMA_VERSION },
        }),
        this.options,
      ),
    );
    if (!deleted) throw new NewerSchema();
  }

  /** One at a time, which leaves room under the table's ceiling for everyone else. */
  async deleteAll(keys: readonly Key[]): Promise<void> {
    for (const key of keys) await this.delete(key);
  }

  /**
   * Deletes a whole range, each item just after `tidy` has dealt with what it points to.
   * So a request that is throttled or runs out of time leaves less for the next one to read and to delete.
   */
  async drain<T extends Item>(
    range: Omit<Range<T>, 'limit' | 'withExpired'>,
    tidy?: (item: T) => Promise<unknown> | undefined,
  ): Promise<void> {
    let page: T[];
    do {
      page = await this.query({ ...range, limit: DRAINED_AT_ONCE, withExpired: true });
      for (const item of page) {
        await tidy?.(item);
        await this.delete(item);
      }
    } while (page.length === DRAINED_AT_ONCE);
  }

  /** DynamoDB removes expired items days late, so expiry is checked on every read. */
  private isLive({ expiresAt }: Item): boolean {
    return expiresAt === undefined || expiresAt * 1000 > this.now;
  }

  private put(item: Item, condition: string, values: Record<string, number>): Promise<boolean> {
    return this.conditionally(({ documents, tableName }) =>
      documents.send(
        new PutCommand({
          TableName: tableName,
          Item: { ...item, schemaVersion: SCHEMA_VERSION },
          ConditionExpression: condition,
          ExpressionAttributeValues: { ...values, ':schema': SCHEMA_VERSION },
        }),
        this.options,
      ),
    );
  }

  private async conditionally(write: (connection: Connection) => Promise<unknown>): Promise<boolean> {
    try {
      await this.call(write);
      return true;
    } catch (error) {
      if (error instanceof Conflict) return false;
      throw error;
    }
  }

  private async call<Output>(send: (connection: Connection) => Promise<Output>): Promise<Output> {
    if (performance.now() > this.deadline) throw new StoreUnavailable('deadline');
    try {
      return await send(this.connection);
    } catch (cause) {
      throw translate(cause as SdkError);
    }
  }
}
