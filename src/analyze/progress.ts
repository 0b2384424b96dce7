import type { Meter } from '../train/corpus';
import type { Listener } from './requests';

/** Gives each step of a run in turn a meter, given about how much of the whole work it is. */
export function steps(listener: Listener, whole: number): (phase: string, work: number) => Meter {
  let done = 0;
  return (phase, work) => {
    const start = done;
    done += work;
    let told = -Infinity;
    const meter: Meter = (share) => {
      if (share - told >= 0.02) listener({ phase, share: Math.min(1, (start + (told = share) * work) / whole) });
    };
    meter(0);
    return meter;
  };
}
