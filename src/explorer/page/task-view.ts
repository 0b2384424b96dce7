import type { Task } from '../protocol';
import type { Connection } from './connection';
import { button } from './controls';
import { element, fill, note, row, type Content } from './dom';

export interface TaskForm<Request> {
  readonly task: Task;
  readonly verb: string;
  readonly fields: readonly Content[];
  /** What the fields ask for. Throws if something is missing. */
  readonly request: () => Request;
  /** Gives the report, or nothing if the task was cancelled. */
  readonly run: (request: Request) => Promise<HTMLElement | undefined>;
}

const OUTDATED = 'The report below is from an earlier run.';
const NOT_HERE =
  'This view reads files from a disk, so it does not work in a browser. Open it in VS Code on a desktop.';

/** Puts back what a form's fields were set to before a reload. */
function rememberFields(host: Connection, key: string, form: HTMLFormElement): void {
  const fields = [...form.querySelectorAll<HTMLInputElement>('input, select')];
  const propertyOf = ({ type }: HTMLInputElement) => (type === 'checkbox' ? 'checked' : 'value');
  const values = host.recall<unknown[]>(key);
  if (values?.length === fields.length) {
    for (const [at, field] of fields.entries()) Object.assign(field, { [propertyOf(field)]: values[at] });
  }
  form.addEventListener('input', () =>
    host.remember(
      key,
      fields.map((field) => field[propertyOf(field)]),
    ),
  );
}

/**
 * A form that starts long work, shows its progress, lets it be cancelled, and keeps the last report. A report quotes its
 * corpus, so only its request outlasts a reload, and it is made again when the view is next seen.
 */
export function taskView<Request>(
  host: Connection,
  { task, verb, fields, request, run }: TaskForm<Request>,
): HTMLElement {
  const start = element('button', { class: 'primary' }, verb);
  const cancel = button('Cancel', () => host.call('cancel', task), { hidden: true });
  const bar = element('progress', { hidden: true, 'aria-label': 'Progress' });
  const status = element('span', { role: 'status', class: 'quiet' });
  const alert = element('p', { role: 'alert' });
  const outdated = element('p', { class: 'outdated', hidden: true }, OUTDATED);
  const report = element('div');
  const form = element('form', { class: 'stack' }, ...fields, row(start, cancel, bar, status), alert, outdated);
  const view = element('div', {}, form, report);
  const reported = `${task} request`;

  /** Cancel appears beside the button and never in its place, where a second click or Enter would hit it. */
  function setBusy(busy: boolean): void {
    if (document.activeElement === cancel) start.focus();
    [cancel.hidden, bar.hidden, bar.value] = [!busy, !busy, 0];
    start.ariaDisabled = report.ariaBusy = String(busy);
  }

  async function submit(requestOf: () => Request): Promise<void> {
    const began = performance.now();
    setBusy(true);
    fill(alert);
    fill(status, 'Starting…');
    let drawn: HTMLElement | undefined;
    try {
      const asked = requestOf();
      drawn = await run(asked);
      if (drawn) {
        fill(report, drawn);
        host.remember(reported, asked);
      }
      fill(status, drawn ? `Done in ${((performance.now() - began) / 1000).toFixed(1)} s.` : 'Cancelled.');
    } catch (error) {
      fill(status);
      fill(
        alert,
        (error as Error).message.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()),
      );
    }
    outdated.hidden = !!drawn || !report.hasChildNodes();
    setBusy(false);
  }

  rememberFields(host, `${task} fields`, form);
  new IntersectionObserver(([{ isIntersecting }], observer) => {
    if (!isIntersecting) return;
    observer.disconnect();
    const earlier = host.recall<Request>(reported);
    if (earlier) void submit(() => earlier);
  }).observe(view);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (cancel.hidden) void submit(request);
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
