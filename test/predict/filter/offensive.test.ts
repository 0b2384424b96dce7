import assert from 'node:assert/strict';
import { isOffensive } from '../../../src/predict/filter/offensive';

const filtered = (words, language?) => words.split(/\s+/).filter((word) => isOffensive(word, language));

const OFFENSIVE = {
  en: `fuck fucking motherfuckers clusterfuck fuckin' shitty bullshitting asshole's dumbass cunts bitches dick's
    niggers faggot kikes trannies retarded wankers whore`,
  de: `scheiße scheisse klugscheißer beschissenen arschlöcher verarscht gefickt hurensöhne schlampen wichser neger
    schwuchteln kanaken`,
  es: 'mierda gilipollas hijoputa cabrones joder maricón putas',
  fr: 'merde connard putain salope enculé pédé',
  pt: 'merda caralho porra foder puta viado',
  fi: 'vittu vitun vituttaa paskaa hevonpaskaa perseestä kusipäät huoran neekerit mulkku perkeleen ryssien hintti',
  ru: 'хуй нахуя охуеть пиздец блядь ёбаный ебать заебал долбоёб мудаки говно жопу суки пидорас жидов шлюхой',
};

const ORDINARY = {
  en: `sex sexual gay lesbian queer transgender jew scunthorpe penis vagina rape anal breast assess assassin class
    cocktail peacock dickens shiitake shitake snigger niggle spice raccoon cumulative title fickle trafficking mongo
    retardant homo pakistan japan therapist`,
  de: `dick dicke sex schwul lesbe penis marsch vormarsch barsch sekundarschule tischlampe schlampig vögeln kraut ass
    wanken abo minuten schwanz`,
  es: 'con negro disputa computadora cálculo pollo sexo gay bite',
  fr: 'retard député calcul concert sexe gay douche habite',
  pt: 'negro disputa computador cálculo curso sexo gay bicho',
  fi: 'sovittu tarvittu huvittunut homo lesbo seksi opaskoira perseus herkullinen brysselissä tunte muna panna',
  ru: `хлеба рубля оскорблять употреблять небо себе тебя учёба жидкость сукно страхуй психует тихую херсон мандарин
    трахея секс гей еврей педикюр команда сабля`,
};

describe('offensive words', () => {
  for (const language of Object.keys(OFFENSIVE)) {
    const words = OFFENSIVE[language];

    it(`filters slurs and obscenities in ${language}, inflected and in compounds`, () => {
      assert.deepEqual(filtered(words, language), words.split(/\s+/));
    });

    it(`leaves ordinary, identity and medical words of ${language} alone`, () => {
      assert.deepEqual(filtered(ORDINARY[language], language), []);
    });
  }

  it('filters swearing in another language', () => {
    assert.deepEqual(filtered('fuck vittu хуй', 'de'), ['fuck', 'vittu', 'хуй']);
    assert.deepEqual(filtered('fucking arschloch vittu хуй'), ['fucking', 'arschloch', 'vittu', 'хуй']);
  });

  it('leaves alone what is coarse only in another language', () => {
    assert.deepEqual(filtered('slut fick negro retard cum tit dick con bite cons polla bunda'), []);
    assert.deepEqual(filtered('mose perse spack fickle mongo transen', 'en'), []);
  });

  it('sees through an elision or a possessive', () => {
    assert.deepEqual(filtered("l'asshole bitch's isn't", 'en'), ["l'asshole", "bitch's"]);
  });
});
