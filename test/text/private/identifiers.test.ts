import assert from 'node:assert/strict';
import { Identifiers } from '../../../src/text/private/identifiers';
import { Scanner } from '../../../src/text/scanner';

function wordsOfIdentifiers(view: string) {
  const [identifiers, words] = [new Identifiers(view), []];
  for (const scanner = new Scanner(view); scanner.next();) if (identifiers.keyAt(scanner)) words.push(scanner.text);
  return words.join(' ');
}

describe('Identifiers', () => {
  for (const [view, words] of [
    ['Ask for Fluffy99 or QQ123456C there', 'Fluffy99 QQ123456C'],
    ['She lives at 42 Larkspur Lane with Zorvath', 'Larkspur Lane'],
    ['at 221B St. Anselm’s Road, Dunmere, LS1 4AP and so on', 'St Anselm’s Road Dunmere LS1'],
    ['she lives at 42 larkspur lane now', 'larkspur lane'],
    ['Sie wohnt im Lerchenweg 12a, 10115 Dunmere seit Mai', 'Lerchenweg Dunmere'],
    ['in der Dunmerer Straße 5', 'Dunmerer Straße'],
    ['in der Karl-Zorvath-Str. 5', 'Karl Zorvath Str'],
    ['Hän asuu osoitteessa Kielokuja 3 B 14', 'Kielokuja B'],
    ['Она живёт на ул. Сиреневая, д. 3, кв. 8 давно', 'ул Сиреневая д кв'],
    ['на Сиреневой улице, дом 3', 'Сиреневой улице дом'],
    ['on 3 May Zorvath took the road', ''],
    ['IPv6, H2O, mp3 and the 21st', ''],
    ['We saw 2 cars on the road to Larkspur Lane in 2024', ''],
  ]) {
    it(`finds ${words || 'none'} in ${view}`, () => assert.equal(wordsOfIdentifiers(view), words));
  }
});
