// In the place of `node:process`. Importing that reads every property of `process`, which opens the standard streams.

export const { env, versions } = process;
