import type { Report } from '../protocol';
import { accuracyReport } from './accuracy-report';
import { accuracyView } from './accuracy-view';
import { Connection } from './connection';
import { corpusReport } from './corpus-report';
import { corpusView } from './corpus-view';
import { element } from './dom';
import { Paths } from './paths';
import { tabs } from './tabs';
import { tryView } from './try-view';

function showPage(navigation: HTMLElement, ...contents: HTMLElement[]): void {
  document.body.append(
    element('header', {}, navigation, element('h1', {}, 'Foreword Model Explorer')),
    element('main', {}, ...contents),
  );
}

function showReport(report: Report): void {
  const [title, contents] =
    'stats' in report ? ['Corpus', corpusReport(report.stats)] : ['Accuracy', accuracyReport(report.evaluation)];
  document.title = `${title} · ${document.title}`;
  showPage(element('p', { class: 'title' }, title), contents);
}

async function showExplorer(): Promise<void> {
  const host = new Connection();
  const corpus = new Paths(host, 'corpus');
  const views = {
    Try: tryView(host),
    Corpus: corpusView(host, corpus),
    Accuracy: accuracyView(host, corpus),
  };
  const { list, panels, show } = tabs(views, host.recall('tab') ?? 'Try', (name) => host.remember('tab', name));
  showPage(list, ...panels);
  host.on('cursor', () => show('Try'));
  document.querySelector('textarea')!.focus();
  host.announce({ choices: await host.call('choices') });
}

const report = JSON.parse(document.getElementById('report')!.textContent) as Report | null;
if (report) showReport(report);
else void showExplorer();
