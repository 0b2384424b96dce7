/** A command's failure that is shown with a button, which takes the work up again. */
export class RecoverableError extends Error {
  constructor(
    message: string,
    readonly button: string,
    readonly recover: () => unknown,
  ) {
    super(message);
  }
}
