import assert from 'node:assert/strict';
import { shareableProse } from '../../../src/text/private/shareable';
import type { Syntax } from '../../../src/text/prose/view';

const HIDDEN = 'The bank has marigold for now.';

/** In each, "marigold" is private and "Zorvath" is not. */
const NOTES: Partial<Record<Syntax, string[]>> = {
  rst: [
    `Home⏎====⏎⏎Notes⏎-----⏎⏎Passwords⏎~~~~~~~~~⏎⏎Bank⏎^^^^⏎⏎${HIDDEN}⏎⏎Trip⏎~~~~⏎⏎Zorvath drives`,
    `*********⏎Passwords⏎*********⏎⏎Bank⏎====⏎⏎${HIDDEN}⏎⏎*******⏎Zorvath⏎*******`,
    ':Password: marigold⏎⏎We met Zorvath today.',
    'Password⏎   marigold⏎⏎We met Zorvath today.',
    '.. admonition:: Passwords⏎⏎   Bank marigold⏎⏎We met Zorvath today.',
    '+---------+----------+⏎| Site    | Password |⏎+=========+==========+⏎| Bank    | tulip    |⏎+---------+----------+⏎| Zorvath | marigold |⏎+---------+----------+',
    '=======  ========⏎Site     Password⏎=======  ========⏎Bank     tulip⏎Zorvath  marigold⏎=======  ========',
    '.. list-table::⏎   :header-rows: 1⏎⏎   * - Password⏎     - Site⏎   * - tulip⏎     - The bank is in town.⏎⏎   * - marigold⏎     - Zorvath',
  ],
  asciidoc: [
    `== Passwords⏎⏎=== Bank⏎⏎====⏎As before, more or less.⏎====⏎⏎${HIDDEN}⏎⏎== Zorvath`,
    `Passwords⏎~~~~~~~~~⏎${HIDDEN}⏎⏎Zorvath⏎~~~~~~~`,
    'Password:: marigold⏎⏎We met Zorvath today.',
    '.Passwords⏎* Bank marigold⏎⏎We met Zorvath today.',
    '* Passwords⏎** Bank Marigold⏎* Call Zorvath',
    '|===⏎|Site |Password⏎⏎|The bank is in town.⏎|tulip⏎⏎|Zorvath⏎|marigold⏎|===',
    '[cols="1,1"]⏎|===⏎|Site⏎|Password⏎|Zorvath⏎|marigold⏎|===',
    '|===⏎|Site |User |Password⏎⏎2+|Bank |marigold⏎|===⏎⏎We met Zorvath today.',
  ],
  org: [
    `* Passwords  :home:⏎** Bank⏎${HIDDEN}⏎* Zorvath`,
    `#+TITLE: Passwords⏎${HIDDEN}⏎* Zorvath`,
    `** Diary :crypt:⏎*** Monday⏎${HIDDEN}⏎** Zorvath`,
    '- Password :: marigold⏎⏎We met Zorvath today.',
    '| Site | Password |⏎|------+----------|⏎| Zorvath | marigold |',
    '* Zorvath⏎:PROPERTIES:⏎:KEY: marigold⏎:END:',
    'The password is /marigold/ for now.⏎⏎We met Zorvath today.',
  ],
};

for (const [syntax, notes] of Object.entries(NOTES)) {
  describe(`private text in ${syntax}`, () => {
    for (const note of notes) {
      it(`stays out of ${note.slice(0, 60)}`, () => {
        for (const lineEnd of ['\n', '\r\n']) {
          const shared = shareableProse(note.replaceAll('⏎', lineEnd), syntax as Syntax);
          assert.doesNotMatch(shared, /marigold/i);
          assert.match(shared, /Zorvath/);
        }
      });
    }
  });
}
