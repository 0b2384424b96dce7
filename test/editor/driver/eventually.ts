export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Repeats a check until it stops throwing. The time allowed is generous, since it is only spent on a failure. */
export async function eventually<Result>(check: () => Result | PromiseLike<Result>, timeout = 30_000): Promise<Result> {
  for (const deadline = Date.now() + timeout; ; await sleep(40)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
