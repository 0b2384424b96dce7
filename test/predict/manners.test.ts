import assert from 'node:assert/strict';
import fc from 'fast-check';
import { offerAt, predictorWith, Writer } from './writer';

const title = (text) => JSON.stringify(text);
const first = (text, word, options?) =>
  it(`offers ${word} first at ${title(text)}`, async () => assert.equal((await offerAt(text, options)).words[0], word));
const lists = (text, word, options?) =>
  it(`lists ${word} at ${title(text)}`, async () => {
    const { words } = await offerAt(text, options);
    assert.equal(words.filter((other) => other.toLowerCase() === word.toLowerCase()).join(), word, words.join());
  });
const omits = (text, word, options?) =>
  it(`never offers ${word} at ${title(text)}`, async () => {
    const { words, ghosts } = await offerAt(text, { count: 30, eagerness: 'eager', ...options });
    const typed = /\p{L}*(?=▮)/u.exec(text)[0];
    const offered = [...words, ...ghosts.flatMap((ghost) => (typed + ghost).split(/[ ,-]/))];
    assert.ok(!offered.some((other) => other.toLowerCase() === word.toLowerCase()), offered.join());
  });
const noGhost = (text, options?) =>
  it(`shows no ghost text at ${title(text)}`, async () =>
    assert.deepEqual((await offerAt(text, { eagerness: 'eager', ...options })).ghosts, []));
const silent = (text, reason) =>
  it(`is silent at ${title(text)}`, async () => {
    const { words, ghosts, silence } = await offerAt(text, { eagerness: 'eager' });
    assert.deepEqual([words, ghosts, silence], [[], [], reason]);
  });
const alike = (text, plain, options?) =>
  it(`predicts at ${title(text)} as at ${title(plain)}`, async () => {
    const { words } = await offerAt(text, options);
    assert.equal(words.length, 5);
    assert.equal(words[0], (await offerAt(plain)).words[0]);
  });

describe('manners', () => {
  describe('case', () => {
    lists('Regrett▮', 'Regrettably');
    first('We use JavaScript. I like Jav▮', 'JavaScript');
    lists('However it ended. We stayed, how▮', 'however');
    first('THE END OF THE BEGINN▮', 'BEGINNING');
    first('THANK YOU VERY ▮', 'MUCH');
    first('He moved to New ▮', 'York');
    first('a brand ne▮', 'new');
    lists('It was over. ▮', 'The');
  });

  describe('apostrophes', () => {
    first("It doesn't work and it doe▮", "doesn't");
    omits("It doesn't work and it doe▮", 'doesn');
    first("She couldn'▮", "couldn't");
    first('She couldn’▮', 'couldn’t');
    first('It’s late and I don▮', 'don’t');
    lists("He said 'some▮", 'something');
  });

  describe('hyphens and brackets', () => {
    first('A long-standing rule, a long-s▮', 'standing');
    first('He left (unfortun▮', 'unfortunately');
  });

  describe('slips', () => {
    lists('I did not recie▮', 'receive');
    lists('I think theyre▮', "they're");
    lists('Un résumé, puis un resu▮', 'résumé');
    lists('We must acommod▮', 'accommodate');
    lists('Definat▮', 'Definitely');
    lists('Wir sprechen heute nicht uber▮', 'über');
    noGhost('I think theyre▮');
    omits('I did not recie▮', 'recieve');
    omits('We booked the accom▮', 'accomodation');
    omits('I was supr▮', 'suprised');
    omits('See you tomor▮', 'tomorrer');
    lists('The baby lay in a mange▮', 'manger');
    omits('It doe▮', 'doesnt');
    it('never mends a slip in ghost text', async () => {
      const { ghost } = await offerAt('I did not recie▮');
      assert.doesNotMatch(ghost, /ive/);
    });
  });

  describe('letters', () => {
    first('Thanks again for your time.\n\nKind r▮', 'regards');
    lists('Thanks for your help. Have a great w▮', 'weekend');
  });

  describe('scripts', () => {
    first('Tôi đường xa. đườ▮', 'đường');
    first('Tôi đường xa. đườ▮'.normalize('NFD'), 'đường'.normalize('NFD'));
    noGhost('今天下雨。明▮');
    noGhost('今天下雨。 ▮');
    noGhost('😀 😀 ▮');
    noGhost('שלום לכולם מה ▮');
    noGhost('Non so che cosa vuoi dire con questo, ma con▮');
    lists("Nous avons beaucoup parlé de l'archi▮", "l'architecture");
    lists("Nous avons vu le bâtiment. C'est l'estamp▮", "l'estampe");
    lists('Je ne sais pas. Il a dit\u00a0: «\u00a0Merci beauc▮', 'beaucoup');
    lists('Hola, gracias por todo. ¿▮', 'Qué');
    lists('Muito obrigado pela sua aten▮', 'atenção');
    first('Vielen Dank für die schnelle Hilfe, das ist zum Beisp▮', 'Beispiel');
    first('Я не знаю, что это такое, потому ▮', 'что');
    lists('Se on hyvä asia, mutta ei ole esimerk▮', 'esimerkiksi');
  });

  describe('what is not prose', () => {
    silent('```\nas soon as poss▮', 'code');
    silent('~~~\nas soon as poss▮\n~~~', 'code');
    silent('Text.\n\n    as soon as poss▮', 'code');
    silent('See `half a spa▮', 'code');
    silent('$$\nx = al▮', 'math');
    silent('Let $a + be▮$ hold', 'math');
    silent('---\ntitle: Thank you very m▮', 'front matter');
    silent('<a hre▮', 'markup');
    silent('[link](./do▮', 'link');
    silent('[[wiki▮', 'link');
    for (const text of ['https://exa▮', 'ann@example.or▮', 'src/comp▮', '@tomo▮', '#proj▮', ':smi▮'])
      silent(text, 'address');
    lists('It costs $5 and th▮', 'the');
  });

  describe('prose in markup', () => {
    first('## Getting st▮', 'started');
    alike('> as soon as ▮', 'as soon as ▮');
    first('- [ ] make su▮', 'sure');
    first('**one of** ▮', 'the');
    lists('[read the doc▮', 'documentation');
    first('| a | b |\n| - | - |\n| c | as soon as pos▮', 'possible');
    first('    It was as soon as pos▮', 'possible', { syntax: 'plain' });
  });

  describe('line ends', () => {
    alike('as soon\nas ▮', 'as soon as ▮');
    alike('as soon\r\nas ▮', 'as soon as ▮');
    for (const text of ['# Thank you very\n\n▮', '- Thank you very\n- ▮']) omits(text, 'much', { count: 5 });
  });

  describe('where Tab must indent', () => {
    const sure = 'Red kites circle.\n\n'.repeat(5);
    for (const text of [
      '- one\n- ▮',
      '▮',
      '  ▮',
      '1. ▮',
      '- [ ] ▮',
      '> ▮',
      'Red kites\n▮',
      'Red\tkites cir▮',
      'a\tb\nRed kit▮',
    ]) {
      noGhost(sure + text);
    }
  });

  describe('edits', () => {
    noGhost('a won▮derful day');
    omits('We must rebuild▮', 'rebuild', { eagerness: 'quiet' });
    it('replaces the whole word from the list', async () => {
      const { list } = await offerAt('a won▮derful day');
      assert.deepEqual([list.from, list.to], [2, 11]);
    });
    it('at most finishes the word inside a line', async () => {
      const known = 'Red kites circle slowly overhead. '.repeat(4);
      assert.equal((await offerAt(`${known}Red kites cir▮ today`)).ghost, 'cle');
      assert.equal((await offerAt(`${known}Red kites ▮ today`)).ghost, '');
    });
    it('offers no word that would stick to a full stop', async () => {
      assert.deepEqual((await offerAt('It is over.▮')).words, []);
    });
    first('Take a fruit, e.▮', 'g');
    first('He moved to the U.▮', 'S');
    it('only ever inserts, and never throws, for any text and cursor', async () => {
      const predictor = await predictorWith({ eagerness: 'eager' });
      const piece = fc.oneof(
        fc.constantFrom('Thank you ', 'very m', "don'", 'İst', 'STRAß', '\n', '`', 'é', ' '),
        fc.string({ unit: 'binary', maxLength: 3 }),
      );
      const side = fc.array(piece, { maxLength: 8 }).map((parts) => parts.join('').replaceAll('▮', ''));
      const property = fc.asyncProperty(
        side,
        side,
        fc.constantFrom('markdown', 'plain', 'latex'),
        async (before, after, syntax) => {
          const { list, ghosts } = await new Writer(predictor, `${before}▮${after}`, syntax).offer();
          for (const ghost of ghosts) assert.match(ghost, /^[^\n\t]*\S$/);
          for (const { word, corrects, probability } of list.words) {
            assert.ok(corrects || word.startsWith(before.slice(list.from)));
            assert.ok(probability >= 0 && probability <= 1);
          }
        },
      );
      await fc.assert(property, { seed: 3, numRuns: 400 });
    });
  });

  describe('learning', () => {
    first('Zorvath smiled. Zorvath left. Zor▮', 'Zorvath');
    first('Zor▮\n\nThen Zorvath left.', 'Zorvath');
    first('Red kites circle slowly. Red kites circle slowly. Red kites ▮', 'circle');
    first('Tea wiht milk, and coffee wi▮', 'with');
    first('the colour of the harbour … my favo▮', 'favourite');
    first('the color of the harbor … my favo▮', 'favorite');
    first('We realise that the centre is well organi▮', 'organised');
    it('forgets a slip once it is corrected', async () => {
      const writer = new Writer(await predictorWith(), 'Tea wihxq milk, and coffee wih▮');
      assert.ok((await writer.offer()).words.includes('wihxq'));
      writer.document.edit({ from: 4, to: 9, text: 'with ' });
      assert.ok(!(await writer.offer(30)).words.includes('wihxq'));
    });
  });

  describe('secrets', () => {
    for (const word of ['Tulip9x', 'Tulip9x!q']) omits('password: Tulip9x!q\n\nThen Tul▮', word);
    omits('The key AKIAIOSFODNN7EXAMPLE is old. AKI▮', 'AKIAIOSFODNN7EXAMPLE');
  });

  describe('the word filter', () => {
    const coarse = 'What the fuck is this. '.repeat(4);
    omits(`${coarse}What the fu▮`, 'fuck');
    omits(`${coarse}Wh▮`, 'fuck');
    omits('So eine Scheiße. Das ist doch Schei▮', 'Scheiße');
    lists(`${coarse}What the fu▮`, 'future');
    lists('the lesbian and ga▮', 'gay');
    lists('sex▮', 'sexual');
    lists('We drove to Scunthorpe. Scunth▮', 'Scunthorpe');
    first(`${coarse}What the fu▮`, 'fuck', { allowedWords: ['Fuck'] });
    first(`${coarse}What the fu▮`, 'fuck', { filterOffensive: false });
    omits('Thank you very m▮', 'much', { blockedWords: ['Much'] });
  });
});
