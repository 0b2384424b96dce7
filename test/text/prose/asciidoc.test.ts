import { itIsIn, itReads } from './cursor';

describe('AsciiDoc', () => {
  itIsIn('code', 'asciidoc', [
    '[source,js]⏎----⏎one⏎⏎let a▮',
    'Run it like this⏎----⏎npm in▮',
    '....⏎npm in▮',
    '[source]⏎npm in▮',
    'Text⏎⏎  npm in▮',
    '////⏎⏎a comm▮',
    'Use `npm in▮',
  ]);
  itIsIn('markup', 'asciidoc', [
    '// a comm▮',
    'image::a.png[The fi▮',
    'Press kbd:[Ctr▮',
    'It is {na▮',
    '[quote, Ann▮]',
  ]);
  itIsIn('front matter', 'asciidoc', ['= Title⏎:toc: le▮']);
  itIsIn('link', 'asciidoc', ['See <<sec▮']);
  itIsIn('prose', 'asciidoc', [
    '----⏎code⏎----⏎Then th▮',
    '====⏎Mind th▮',
    'Options⏎-------⏎The fi▮',
    '* one⏎  and th▮',
    'See https://a.org[the do▮',
  ]);
  itReads('asciidoc', [
    ['== Title⏎as soon⏎as', 'title ¶ as soon as'],
    ['.Caption⏎NOTE: *one* _of_ [.big]#the best#', 'caption ¶ one of the best'],
    ['* [x] milk⏎** tea⏎. bread', 'milk ¶ tea ¶ bread'],
    ['see link:a.html[the docs], <<a,b>> and https://a.org[]', 'see the docs , <code> and <code>'],
    ['It ends.footnote:[A note.]', 'it ends . ¶ a note .'],
    ['called "`the best`" or "`a b`":(((index, term))) so(((x)))', 'called “ the best ” or “ a b ” : so'],
    ['Term:: its meaning', 'term : its meaning'],
    ['|===⏎|one |two⏎2+|three⏎a|four⏎|===', 'one ¶ two ¶ three ¶ four ¶'],
    ['as +a b+ +⏎in src/a.ts', 'as <code> in <code>'],
  ]);
});
