import { itIsIn, itReads } from './cursor';

describe('addresses in Markdown', () => {
  itIsIn('address', 'markdown', [
    'https://exa▮',
    'https:▮',
    'see (https://example.org/a_b?q=wo▮',
    'www.▮',
    'www.exa▮',
    'example.co▮',
    'ann@example.or▮',
    'ann@▮',
    'ann@example.▮',
    'src/comp▮',
    'docs/▮',
    'one/two/thr▮',
    './do▮',
    '../do▮',
    '~/Doc▮',
    '/usr/lo▮',
    'C:\\Us▮',
    'README.m▮',
    '.gitig▮',
    '@tomo▮',
    '#proj▮',
    '#työ▮',
    ':smi▮',
    'snake_ca▮',
  ]);
  itIsIn('prose', 'markdown', [
    'and/or▮',
    'he/she▮',
    'he/she/the▮',
    'input/outp▮',
    'public/private▮',
    'e.g.▮',
    'i.e. th▮',
    'the U.S.▮',
    'z.B. di▮',
    'a Ph.D▮',
    'Node.js▮',
    'at 10:30▮',
    'Note: th▮',
    'C#▮',
    'wait...wha▮',
    'see example.org ▮',
    'see example.org—th▮',
  ]);
  itReads('markdown', [
    ['see (https://a.org/b), then', 'see ( <code> ) , then'],
    ['mail ann@example.org. Then', 'mail <code> . then'],
    ['and/or', 'and / or'],
  ]);
});
