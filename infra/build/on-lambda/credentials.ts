import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

// In the place of the SDK's chain of credential sources, which is a quarter of the bundle. Lambda puts
// the role's credentials in the environment, and replaces an instance before they expire.

const credentials = {
  accessKeyId: process.env.AWS_ACCESS_KEY_ID ?? '',
  secretAccessKey: process.env.AWS_SECRET_ACCESS_KEY ?? '',
  sessionToken: process.env.AWS_SESSION_TOKEN,
};

export const defaultProvider = (): DynamoDBClientConfig['credentials'] => async () => credentials;
