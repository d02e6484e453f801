import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  UpdateCommand,
} from '@aws-sdk/lib-dynamodb';

// The floor: the store's document client alone, making the calls that it is handed.

const COMMANDS = { get: GetCommand, put: PutCommand, query: QueryCommand, update: UpdateCommand };
const documents = DynamoDBDocumentClient.from(new DynamoDBClient());

export async function handler(calls) {
  for (const [name, input] of calls) {
    await documents.send(new COMMANDS[name]({ ...input, TableName: process.env.TABLE_NAME }));
  }
}
