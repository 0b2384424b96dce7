import { button } from './controls';
import { element } from './dom';

/** A tab list and its panels, which follow the ARIA pattern: one stop for Tab, and the arrows to move. */
export function tabs(views: Readonly<Record<string, HTMLElement>>, first: string, shown: (name: string) => void) {
  const names = Object.keys(views);
  const heads = names.map((name) =>
    button(name, () => show(name), { role: 'tab', id: `${name}-tab`, 'aria-controls': name }),
  );
  const panels = names.map((name) =>
    element('div', { role: 'tabpanel', id: name, 'aria-labelledby': `${name}-tab` }, views[name]),
  );
  function show(chosen: string): void {
    names.forEach((name, at) => {
      heads[at].ariaSelected = String(name === chosen);
      heads[at].tabIndex = name === chosen ? 0 : -1;
      panels[at].hidden = name !== chosen;
    });
    shown(chosen);
  }
  const list = element('div', { role: 'tablist', 'aria-label': 'Views' }, ...heads);
  list.addEventListener('keydown', (event) => {
    const at = heads.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % heads.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    show(names.at(next)!);
    heads.at(next)!.focus();
  });
  show(first);
  return { list, panels, show };
}
