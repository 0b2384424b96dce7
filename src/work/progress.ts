export interface Progress {
  readonly phase: string;
  /** Of the whole run, from 0 to 1. */
  readonly share: number;
}

export type Listener = (progress: Progress) => void;

/** How the caller of a long run follows it and cancels it. */
export interface Controls {
  readonly onProgress?: Listener;
  readonly signal?: AbortSignal;
}

/** Reports the share of one phase that is done, from 0 to 1. */
export type Meter = (share: number) => void;

/** Starts the next phase of a run, which is about this much of the whole work. */
export type Begin = (phase: string, work: number) => Meter;

/** Turns the progress of a run's phases into that of the whole. */
export function phases(listener: Listener, whole: number): Begin {
  let done = 0;
  return (phase, work) => {
    const start = done;
    done += work;
    let told = -Infinity;
    const meter: Meter = (share) => {
      if (share - told < 0.01) return;
      told = share;
      listener({ phase, share: Math.min(1, (start + Math.min(share, 1) * work) / whole) });
    };
    meter(0);
    return meter;
  };
}
