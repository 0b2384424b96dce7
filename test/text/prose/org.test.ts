import { itIsIn, itReads } from './cursor';

describe('Org', () => {
  itIsIn('code', 'org', [
    '#+BEGIN_SRC sh⏎⏎npm in▮',
    '  #+begin_example⏎  outp▮',
    ': npm in▮',
    'Use ~npm in▮',
    'Use =a ▮b= here',
  ]);
  itIsIn('markup', 'org', ['#+OPTIONS: to▮', '# a comm▮', 'SCHEDULED: <20▮', 'On <2026-05-04 Mo▮']);
  itIsIn('front matter', 'org', ['* Task⏎:PROPERTIES:⏎:ID: ab▮']);
  itIsIn('link', 'org', ['See [[fil▮']);
  itIsIn('math', 'org', ['Let $x_1 + al▮']);
  itIsIn('prose', 'org', [
    '#+begin_src⏎code⏎#+end_src⏎Then th▮',
    '#+begin_src⏎left open⏎* Then th▮',
    '#+begin_quote⏎As soo▮',
    '* Task⏎    An indented no▮',
    'if a = b then th▮',
    'about ~5 of th▮',
  ]);
  itReads('org', [
    ['#+TITLE: Notes⏎** TODO [#A] Call Ann [1/2]  :home:⏎as soon⏎as', 'notes ¶ call ann ¶ as soon as'],
    ['*one* /of the/ _very_ /best/, +old+ and/or =a b=', 'one of the very best , old and / or <code>'],
    ['in /usr/bin and src/a.ts', 'in <code> and <code>'],
    ['see [[https://a.org][the docs]] or [[file:a.org]][fn:1].', 'see the docs or <code> .'],
    ['- [X] milk⏎- tea :: green', 'milk ¶ tea : green'],
    ['| a | b |⏎|---+---|⏎| c | d', 'a ¶ b ¶ c ¶ d'],
  ]);
});
