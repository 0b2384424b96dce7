import { itIsIn, itReads } from './cursor';

describe('Markdown code', () => {
  itIsIn('code', 'markdown', [
    '```⏎let x = al▮',
    '```js⏎let x▮⏎```',
    '~~~⏎a⏎⏎▮',
    '```py▮',
    '````⏎```⏎still co▮',
    '> ```⏎> quoted co▮',
    '1. Run:⏎⏎   ```⏎   npm in▮',
    '- a⏎  - b⏎⏎    ```⏎⏎    npm in▮',
    'Text⏎⏎    indented co▮',
    'Text⏎⏎\tindented co▮',
    '`half a spa▮',
    'a `whole sp▮an` b',
    'a `▮` b',
    '``a ` b▮``',
    'a `wrapped⏎sp▮an` b',
    '<pre>⏎one⏎⏎tw▮',
    '<script>⏎let a▮',
    'Press <kbd>Ctr▮',
    '{% highlight js %}⏎⏎let a▮',
    'echo $HOM▮',
  ]);
  itIsIn('prose', 'markdown', [
    '```⏎code⏎```⏎Then th▮',
    '```⏎code⏎```⏎▮',
    '> ```⏎> code⏎⏎Then th▮',
    '- item⏎⏎    its second paragr▮',
    '10. item⏎⏎    its second paragr▮',
    '- a⏎\t- b⏎\t\t- nested it▮',
    'wrapped⏎    and indented te▮',
    'a `span`▮',
    'a `span` and th▮',
    'I don`t kno▮',
    'a ` stray⏎⏎Then th▮',
    '<pre>a</pre> and th▮',
    'The <script> tag⏎⏎Then th▮',
  ]);
});

describe('Markdown math', () => {
  itIsIn('math', 'markdown', [
    '$$⏎x = al▮',
    '$$⏎x⏎⏎= al▮⏎$$',
    'Let $a + be▮$ hold',
    'Let $a + ▮$ hold',
    'Let $x_1 + al▮',
    'Let $\\alp▮',
    'Let $2x + al▮',
    'Let $ x_1 + al▮ $ hold',
    'Let \\(a + be▮',
    'so $$a + be▮',
    '\\[⏎x = al▮',
    '\\begin{align}⏎x &= al▮',
  ]);
  itIsIn('prose', 'markdown', [
    'It costs $5 and th▮',
    'It costs $5 and th▮ other $10.',
    'From $5-$10 and th▮',
    'It costs $5 and th▮ sum is $x$.',
    'It costs 5$ and th▮ other 10$.',
    'In US$ and th▮',
    'A $ sign and th▮',
    'It costs $$ and th▮',
    'Let $x$ be th▮',
    '$$⏎x⏎$$⏎where th▮',
    'As in \\[1\\] and th▮',
  ]);
});

describe('Markdown front matter', () => {
  itIsIn('front matter', 'markdown', [
    '---⏎title: My fi▮',
    '---⏎▮',
    '---⏎title: A⏎⏎tags: no▮⏎---',
    '+++⏎title = "My fi▮',
  ]);
  itIsIn('prose', 'markdown', ['---⏎title: A⏎---⏎The fi▮', 'Text⏎⏎---⏎The fi▮', '---⏎⏎The first wo▮']);
});

describe('Markdown links', () => {
  itIsIn('link', 'markdown', [
    '[link](./do▮',
    '[link](▮)',
    '[link](url "A tit▮")',
    '![alt](im▮',
    '[link][re▮',
    '[[wiki▮',
    '[[wiki pa▮]]',
    'note[^fi▮',
    '[ref]: ./do▮',
    'as shown [@smi▮',
  ]);
  itIsIn('prose', 'markdown', [
    '[read the doc▮',
    '[read the doc▮](url)',
    '![a picture of th▮',
    '[link](a_(b)) and th▮',
    '[[wiki]] and th▮',
    '[^1]: The no▮',
    '[Update]: we have no▮',
  ]);
});

describe('Markdown tags and templates', () => {
  itIsIn('markup', 'markdown', [
    '<a hr▮',
    '<a href="x" title="The fi▮">',
    '<img⏎  src="x"⏎  alt="The fi▮"⏎/>',
    'text</di▮',
    '<!-- a comm▮',
    '<!--⏎⏎a comm▮',
    '{{ page.ti▮',
    '{% include fo▮ %}',
    '{{< figure sr▮',
    '# Title {#se▮',
    '::: callout-no▮',
  ]);
  itIsIn('prose', 'markdown', [
    '<p>Some te▮',
    '<div>⏎    Some te▮⏎</div>',
    '<b>bold</b> and th▮',
    'if a < b then th▮',
    'if x<y then th▮',
    'I <3 th▮',
    '<!-- a --> and th▮',
    'a set {one, tw▮',
    '<!-->⏎⏎Then th▮',
    '<!--->⏎⏎Then th▮',
    'a <!--> and th▮',
  ]);
});

describe('An HTML block in Markdown', () => {
  itIsIn('prose', 'markdown', [
    '<div>⏎```⏎</div>⏎⏎Then th▮',
    'Text⏎<DIV class="a">one⏎~~~⏎⏎Then th▮',
    '<my-tag a="b">⏎```⏎⏎Then th▮',
    '- <div>⏎  ```⏎⏎  Then th▮',
    '> <div>⏎> ```⏎>⏎> Then th▮',
    '<?php⏎⏎```⏎?>⏎Then th▮',
  ]);
  itIsIn('code', 'markdown', [
    '<details>⏎⏎```⏎⏎let a▮',
    '<b>one</b> two⏎```⏎⏎let a▮',
    'Text⏎<br>⏎```⏎⏎let a▮',
    '> <div>⏎```⏎⏎let a▮',
    '> <div>⏎>⏎> ```⏎>⏎> let a▮',
  ]);
  itIsIn('code', 'mdx', ['<div>⏎```⏎⏎let a▮']);
});

describe('Markdown prose', () => {
  itReads('markdown', [
    ['## Getting st▮', 'getting st'],
    ['> as soon as ▮', 'as soon as'],
    ['- [ ] make su▮', 'make su'],
    ['1. [x] make su▮', 'make su'],
    ['**one of** ▮', 'one of'],
    ['_one_ ~~of~~ ==the==', 'one of the'],
    ['[read the doc▮', 'read the doc'],
    ['see [the docs](http://a.b/c "Title") for', 'see the docs for'],
    ['a note[^1] on', 'a note on'],
    ['as soon⏎as ▮', 'as soon as'],
    ['as soon⏎▮', 'as soon'],
    ['as soon⏎▮⏎⏎Next', 'as soon'],
    ['as soon⏎▮⏎- next', 'as soon'],
    ['> as soon⏎> as ▮', 'as soon as'],
    ['> as soon⏎as ▮', 'as soon as'],
    ['- as soon⏎  as ▮', 'as soon as'],
    ['as soon\\⏎as', 'as soon as'],
    ['# Thank you⏎⏎▮', 'thank you ¶'],
    ['# Title⏎▮', 'title ¶'],
    ['- milk⏎- ▮', 'milk ¶'],
    ['1. milk⏎2. ▮', 'milk ¶'],
    ['Buy⏎- ▮', 'buy ¶'],
    ['one⏎  ⏎two', 'one ¶ two'],
    ['> one⏎>⏎> two', 'one ¶ two'],
    ['one⏎> two', 'one ¶ two'],
    ['Title⏎=====⏎Text', 'title ¶ text'],
    ['one⏎***⏎two', 'one ¶ two'],
    ['in⏎1990. Then', 'in <num> . then'],
    ['| a | b |⏎|---|:-:|⏎| one of | the ▮', 'a ¶ b ¶ one of ¶ the'],
    ['a | b⏎--- | ---⏎c | `d|e`', 'a ¶ b ¶ c ¶ <code>'],
    ['> [!NOTE]⏎> Mind the', 'mind the'],
    ['use `x` or $y$ here', 'use <code> or <code> here'],
    ['one⏎```⏎code⏎```⏎two', 'one ¶ two'],
    ['<p>one <em>of</em></p>⏎<p>two</p>', 'one of ¶ two ¶'],
    ['one <!-- no --> of', 'one of'],
    ['salt &amp; pepper&nbsp;pot', 'salt & pepper pot'],
    ['a caf&eacute; near', 'a <code> near'],
    ['a \\*star\\* and [span]{.mark}', 'a star and span'],
    ['the ofﬁce ﬂoor', 'the office floor'],
    ['**src/a.ts** is', '<code> is'],
  ]);
});

describe('MDX', () => {
  itIsIn('code', 'mdx', [
    'import { Cha▮',
    "import A from './a'⏎import B fr▮",
    "export const meta = {⏎  title: 'The fi▮",
    'It is {props.na▮',
    'It is {a ? {b} : ot▮}',
  ]);
  itIsIn('markup', 'mdx', ['<Chart onClick={() => go()} ti▮', '<Chart⏎  data={[1, 2]}⏎  title="The fi▮"⏎/>']);
  itIsIn('prose', 'mdx', [
    'import duties are hi▮',
    "import A from './a'⏎⏎The fi▮",
    '<Note>⏎⏎    The fi▮',
    '<Tabs.Item a={() => 1}>The fi▮',
    'It is {year} and th▮',
  ]);
});
