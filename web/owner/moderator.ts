/** What each part of the owner's page needs in order to act. */
export interface Moderator {
  readonly key: string;
  /** Says what was done, and loads the page's data again. */
  readonly onDone: (message: string) => void;
}
