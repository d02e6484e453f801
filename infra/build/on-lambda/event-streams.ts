// In the place of the SDK's codec for event streams. No DynamoDB call has one, so nothing ever asks for it.

export {};
