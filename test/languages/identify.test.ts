import assert from 'node:assert/strict';
import { languageOf } from '../../src/languages/identify';
import { stopWordsOf } from '../../src/languages/words';
import { tokensOf } from '../../src/text/scanner';
import { isWord } from '../../src/text/tokens';

const of = (text) => languageOf(tokensOf(text).filter(isWord));

const ENGLISH = 'We had been walking for most of the day, and there was still no sign of the village.';
const GERMAN = 'Ich habe das Buch noch nicht gelesen.';

describe('languageOf', () => {
  for (const [text, language] of [
    ['Thank you for', 'en'],
    ['Das ist nicht', 'de'],
    ['Tänään sataa lunta Helsingissä', 'fi'],
    ['Сегодня идёт снег', 'ru'],
    ['Nous sommes dans la maison', 'fr'],
    ['Hoy vamos a la playa con', 'es'],
    ['Oggi non ho tempo per', 'other'],
    ['Eu não tenho muito tempo', 'pt'],
    ['Avui no tinc temps per això', 'other'],
    ['Ik heb het niet gezien', 'other'],
    ['Jag har inte sett henne', 'other'],
    ['Dzisiaj nie mam czasu', 'other'],
    ['Ma ei tea, kas see on õige', 'other'],
    ['Сьогодні йде сніг і', 'other'],
    ['Това е много хубаво', 'other'],
    ['Tôi đi đường xa', 'other'],
    ['Bugün hava çok güzel', 'other'],
    ['今天下雨。明天晴。', 'other'],
    ['שלום לכולם היום', 'other'],
  ]) {
    it(`takes "${text}" for ${language}`, () => assert.equal(of(text), language));
  }

  it('cannot tell from one word or none', () => {
    for (const text of ['', 'die', 'la', 'Kubernetes', 'мир']) assert.equal(of(text), undefined, text);
  });

  it('follows a switch of language within a sentence, both ways', () => {
    assert.equal(of(`${ENGLISH.repeat(3)} ${GERMAN}`), 'de');
    assert.equal(of(`${GERMAN.repeat(8)} Thank you for all of`), 'en');
  });

  for (const aside of ['je ne sais quoi', 'Ludwig Mies van der Rohe', 'Müller et al.', 'Война и мир', 'α β γ δ ε']) {
    it(`is not drawn away from English by "${aside}"`, () => {
      assert.equal(of(`${ENGLISH} ${aside}`) ?? 'en', 'en');
    });
  }

  it('does not take a technical heading for another language', () => {
    for (const text of ['Kubernetes pod lifecycle', 'OS CI var dir config', 'Los Angeles data center', 'JSON schema']) {
      assert.equal(of(text) ?? 'en', 'en', text);
    }
  });
});

describe('stopWordsOf', () => {
  it("gives each language's own", () => {
    assert.deepEqual([stopWordsOf('en').has('the'), stopWordsOf('de').has('und')], [true, true]);
    assert.equal(stopWordsOf('fi').has('und'), false);
  });
});
