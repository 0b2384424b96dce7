/** How long background work may hold the thread before it lets a keystroke through. */
const SLICE_MS = 4;

let slice: { readonly start: number; readonly end: Promise<void> } | undefined;

/** Lets whatever is waiting for the thread go first. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Awaited between the steps of background work. All such work shares one slice of each turn of the event loop. */
export async function pace(): Promise<void> {
  while (slice && performance.now() - slice.start >= SLICE_MS) await slice.end;
  slice ??= {
    start: performance.now(),
    end: nextTurn().then(() => (slice = undefined)),
  };
}
