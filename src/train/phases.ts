import type { Meter } from './corpus';
import type { Progress } from './request';

export type Listener = (progress: Progress) => void;

/** Starts the next phase of a run. */
export type Begin = (phase: Progress['phase']) => Meter;

/** Turns the progress of phases, which take about these relative times, into that of the whole run. */
export function phases(listener: Listener, times: Partial<Record<Progress['phase'], number>>): Begin {
  const total = Object.values(times).reduce((sum, time) => sum + time);
  let past = 0;
  return (phase) => {
    const [start, time] = [past, times[phase]!];
    past += time;
    let told = -Infinity;
    const meter: Meter = (share) => {
      if (share - told < 0.01) return;
      told = share;
      listener({ phase, share: (start + Math.min(share, 1) * time) / total });
    };
    meter(0);
    return meter;
  };
}
