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

/** Starts a phase. `subject` is added to its name, and `portion` is how much of its usual work it has this time. */
export type Begin<Phase extends string> = (phase: Phase, details?: { subject?: string; portion?: number }) => Meter;

/** Listeners hear of a phase each time this much more of it is done. */
const LEAST_STEP = 0.01;

/**
 * Turns the progress of a run's phases into that of the whole. `work` weighs the phases against each other, and `times`
 * says how often each is run, where that is not once.
 */
export function phases<Phase extends string>(
  listener: Listener,
  work: Readonly<Record<Phase, number>>,
  times: Partial<Record<NoInfer<Phase>, number>> = {},
): Begin<Phase> {
  const whole = (Object.keys(work) as Phase[]).reduce((sum, phase) => sum + work[phase] * (times[phase] ?? 1), 0);
  let done = 0;
  return (name, { subject, portion = 1 } = {}) => {
    const phase = subject === undefined ? name : `${name} ${subject}`;
    const [start, own] = [done, work[name] * portion];
    done += own;
    let told = -Infinity;
    const meter: Meter = (share) => {
      if (share - told < LEAST_STEP) return;
      told = share;
      listener({ phase, share: Math.min(1, (start + Math.min(share, 1) * own) / whole) });
    };
    meter(0);
    return meter;
  };
}
