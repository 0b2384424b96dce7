import type { Task } from '../protocol';
import type { Connection } from './connection';
import { button } from './controls';
import { element, fill, note, row, type Content } from './dom';

export interface TaskForm {
  readonly task: Task;
  readonly verb: string;
  readonly fields: readonly Content[];
  /** Gives the report, or nothing if the task was cancelled. */
  readonly run: () => Promise<HTMLElement | undefined>;
}

const NOT_HERE =
  'This view reads files from a disk, so it does not work in a browser. Open it in VS Code on a desktop.';

/** A form that starts long work, shows its progress, lets it be cancelled, and keeps the last report. */
export function taskView(host: Connection, { task, verb, fields, run }: TaskForm): HTMLElement {
  const start = element('button', { class: 'primary' }, verb);
  const cancel = button('Cancel', () => host.call('cancel', task), { hidden: true });
  const bar = element('progress', { hidden: true, 'aria-label': 'Progress' });
  const status = element('span', { role: 'status', class: 'quiet' });
  const alert = element('p', { role: 'alert' });
  const report = element('div');
  const form = element('form', { class: 'stack' }, ...fields, row(start, cancel, bar, status), alert);
  const view = element('div', {}, form, report);

  function setBusy(busy: boolean): void {
    const [leaving, coming] = busy ? [start, cancel] : [cancel, start];
    const hadFocus = document.activeElement === leaving;
    [leaving.hidden, coming.hidden, bar.hidden, bar.value] = [true, false, !busy, 0];
    report.ariaBusy = String(busy);
    if (hadFocus) coming.focus();
  }

  async function submit(): Promise<void> {
    const began = performance.now();
    setBusy(true);
    fill(alert);
    fill(status, 'Starting…');
    try {
      const drawn = await run();
      if (drawn) fill(report, drawn);
      fill(status, drawn ? `Done in ${((performance.now() - began) / 1000).toFixed(1)} s.` : 'Cancelled.');
    } catch (error) {
      fill(status);
      fill(
        alert,
        (error as Error).message.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()),
      );
    }
    setBusy(false);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!start.hidden) void submit();
  });
  host.on('progress', ({ task: running, phase, share }) => {
    if (running !== task) return;
    bar.value = share;
    const text = `${phase[0].toUpperCase()}${phase.slice(1)}…`;
    // A screen reader is told of each phase once.
    if (status.textContent !== text) fill(status, text);
  });
  host.on('choices', ({ analyzes }) => {
    if (!analyzes) fill(view, note(NOT_HERE));
  });
  return view;
}
