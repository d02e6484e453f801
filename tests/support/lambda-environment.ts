import { devNull } from 'node:os';

/** A bundle's whole environment, so that nothing of the user's can point the SDK at AWS. */
export const lambdaEnvironment = (endpoint) => ({
  AWS_ENDPOINT_URL: endpoint,
  AWS_REGION: 'sa-east-1',
  AWS_ACCESS_KEY_ID: 'local',
  AWS_SECRET_ACCESS_KEY: 'local',
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
});
