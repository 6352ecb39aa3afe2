/** Why a campaign folder cannot be read. The message is for the GM, and starts with the file. */
export class FolderError extends Error {
  constructor(
    readonly file: string,
    cause: string,
  ) {
    super(`${file}: ${cause}`);
    this.name = 'FolderError';
  }
}
