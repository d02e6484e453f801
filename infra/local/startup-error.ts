/** A reason for not starting that the user can fix. Its message is one line, fit to print alone. */
export class StartupError extends Error {
  override readonly name = 'StartupError';

  constructor(
    readonly code: 'data-in-use' | 'data-unusable' | 'disk-full' | 'address-unusable',
    message: string,
  ) {
    super(message);
  }
}
