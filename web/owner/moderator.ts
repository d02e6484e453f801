/** What each part of the owner's page needs in order to act. */
export interface Moderator {
  readonly key: string;
  /** Once `work` has ended, says how, and loads the page's data again. */
  readonly act: (work: Promise<void>, success: string) => Promise<void>;
}
