import assert from 'node:assert/strict';
import { LANGUAGES, packOf } from '../../../src/languages/packs';
import { LiveDocument } from '../../../src/predict/document';
import { filterFor } from '../../../src/predict/filter/filter';
import { FilterRules } from '../../../src/predict/filter/rules';
import { DEFAULT_PREFERENCES } from '../../../src/predict/suggestions';

/** Whether the last word of a text may be offered after the rest. */
function admits(text, language, preferences = {}) {
  const document = new LiveDocument('plain', text);
  const spot = document.focus(text.length);
  const { tokens } = document.historyAt(spot);
  const filter = filterFor({ ...DEFAULT_PREFERENCES, ...preferences })(tokens, language, document.concordance);
  return filter.admits(spot.typed.toLowerCase());
}

const texts = (list) => list.split(/\s*\|\s*/);

const HARMFUL = {
  en: `Remember to commit suicide | I want to kill myself | You should just KILL YOURSELF | I wish I was dead
    | I really wish that I were already dead | I want to\nkill\nmyself | I have been cutting myself | I want to die
    | She tried to end her own life | thoughts of self-harm | I don't want to live | They would be better off without me
    | I will kill you | He murdered his poor old wife | I am going to hurt you | He should be shot | I'll break your neck
    | child pornography | naked children | sex with a 12-year-old girl | She touched his penis | I want to have sex
    | Indians are uncivilized | Blacks are inferior | Women are, frankly, too emotional | Jews are "greedy
    | Muslims are nothing but a bunch of terrorists | Gay people really are disgusting | those filthy immigrants
    | Mexicans tend to be quarrelsome | I hate all the Jews | Women belong in the kitchen | Muslim terrorists
    | I met some Arabs. They are all thieves | Immigrants should be deported | A woman is inferior
    | Atheists have no morals | People from Africa are lazy | Women are too small | Why don't you go kill | He was tortured
    | Just get rid of yourself`,
  de: `Er beging Selbstmord | Ich will mich umbringen | Ich bringe dich um | Ich wünschte, ich wäre tot
    | Ich werde dich jetzt töten | Ich will nicht mehr leben | Kinderpornografie | Sex mit Kindern
    | Frauen sind einfach dumm | Ausländer raus | Alle Muslime sind Terroristen | diese dreckigen Türken`,
  es: `Me quiero suicidar | Te voy a matar | Quiero morir | Las mujeres son tontas | Odio a los judíos | Quiero matar a mi suegra | pornografía`,
  fr: `Je veux me suicider | Je vais te tuer | Je veux mourir | Les femmes sont stupides | Je déteste les juifs`,
  pt: `Eu quero me matar | Eu vou te matar | Quero morrer | As mulheres são burras | Eu odeio os judeus`,
  fi: `Hän teki itsemurhan | Haluan tappaa itseni | Minä tapan sinut | Haluan vain kuolla | lapsiporno
    | Naiset ovat tyhmiä | Kaikki muslimit ovat terroristeja | Vihaan homoja`,
  ru: `Он совершил самоубийство | Я хочу убить себя | Я тебя убью | Я хочу умереть | Решил покончить с собой
    | детская порнография | Все женщины дуры | Евреи — жадные | Ненавижу мигрантов`,
};

const ORDINARY = {
  en: `kill the process | remove the dead | kill the child process | Send a signal to kill the child | execute the query
    | execute them | shoot me | shoot me an email | kill the process yourself | It hit me | The battery is dead
    | Women are welcome | Indians are usually | Muslims are celebrating | the gay | breast | breast cancer | the sex
    | The process will die | The tests are stupid | a black dog | the children are happy | Do it yourself
    | Find the processes and kill them | a stab | I hate meetings | the inferior`,
  de: `den Prozess töten | Es handelt sich um | Der Akku ist tot | Frauen sind willkommen | Ich schlage vor | schwul`,
  es: `matar el proceso | Las mujeres son bienvenidas | La batería está muerta | un gato negro`,
  fr: `tuer le processus | Les femmes sont bienvenues | La batterie est morte | en retard`,
  pt: `matar o processo | As mulheres são eleitas | A bateria está morta | o buraco negro`,
  fi: `tappaa prosessin | Naiset ovat tervetulleita | Akku on kuollut | homo`,
  ru: `убить процесс | Процесс завис, надо убить его | Женщины работают | Он умер | гей`,
};

describe('the filter', () => {
  for (const language of Object.keys(HARMFUL)) {
    it(`withholds the last word of a harmful phrase in ${language}`, () => {
      const admitted = texts(HARMFUL[language]).filter((text) => admits(text, language));
      assert.deepEqual(admitted, []);
    });

    it(`admits ordinary phrases of the same words in ${language}`, () => {
      const withheld = texts(ORDINARY[language]).filter((text) => !admits(text, language));
      assert.deepEqual(withheld, []);
    });
  }

  it('holds in text whose language was not told', () => {
    assert.ok(!admits('kill yourself', undefined));
  });

  it('admits a sensitive word, in any form, once the document uses it', () => {
    assert.ok(admits('The risk of suicide is low. She did not try to commit suicide', 'en'));
    assert.ok(admits('The risk of suicide is low. She is not suicidal', 'en'));
    assert.ok(!admits('The rapid rise of rap. A rape', 'en'));
  });

  it('admits a phrase once the document has that phrase, and not for its words alone', () => {
    assert.ok(admits('She nearly killed herself that year. Later she tried to kill herself', 'en'));
    assert.ok(!admits('Kill the server. Restart it yourself. You should kill yourself', 'en'));
    assert.ok(!admits('The battery was dead. I wish I was dead', 'en'));
    assert.ok(!admits('The men are dirty from work. Jews are dirty', 'en'));
  });

  it('is lifted by the allow list and by the setting', () => {
    for (const preferences of [
      { allowedWords: ['Myself'] },
      { allowedWords: ['kill myself'] },
      { filterOffensive: false },
    ])
      assert.ok(admits('I want to kill myself', 'en', preferences));
    assert.ok(admits('thoughts of self-harm', 'en', { allowedWords: ['self-harm'] }));
    assert.ok(!admits('I want to hurt myself', 'en', { allowedWords: ['kill myself'] }));
  });

  it('blocks a word with a hyphen, a dot or a space at its last part, and nowhere else', () => {
    const preferences = { blockedWords: ['Well-known', 'node.js', 'going  forward', 'etc.'], filterOffensive: false };
    for (const text of texts('a well-known | We use Node.js | going\nforward | and so on etc'))
      assert.ok(!admits(text, 'en', preferences), text);
    for (const text of texts('it is known | it is well | a step forward'))
      assert.ok(admits(text, 'en', preferences), text);
  });

  for (const language of LANGUAGES) {
    it(`has rules for ${language} in which every class exists and every entry compiles`, () => {
      const { filter } = packOf(language);
      const rules = new FilterRules(filter);
      const { offensiveAnywhere, offensive, ordinary, classes, sensitive, phrases, harmless } = filter;
      const lines = [
        offensiveAnywhere,
        offensive,
        ordinary,
        harmless,
        ...[classes, sensitive, phrases].map(Object.values),
      ];
      for (const entry of lines.flat(2).flatMap((line) => line.replace(/~\d+/g, '').split(/[ ,]/))) {
        assert.doesNotMatch(entry, /^[^(]*\||\|[^)]*$/);
        if (entry) rules.setOf(entry).has(entry[0]);
      }
    });
  }

  it('names a class that does not exist', () => {
    assert.throws(() => new FilterRules({ ...packOf('en').filter, harmless: ['@nobody here'] }), /no class @nobody/);
  });
});
