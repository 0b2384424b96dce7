import assert from 'node:assert/strict';
import fc from 'fast-check';
import { INSTALLED_GRAMMARS } from '../../../src/corpus/comments';
import { syntaxOf } from '../../../src/text/file-types';
import { share } from '../../../src/text/private/share';
import { proseOf } from '../../../src/text/prose/prose';
import { tokensOf } from '../../../src/text/scanner';
import { commentsOf } from '../../../src/text/source/comments';
import { SourceDocument } from '../../../src/text/source/document';
import { COMMENTED_LANGUAGES } from '../../../src/text/source/languages';
import { START } from '../../../src/text/tokens';
import { apply } from '../prose/cursor';

const grammarOf = (language) => INSTALLED_GRAMMARS.of(`source:${language}`);

/** Reads on, and gives the caller's copy of the view. */
function catchUp(document, view = '') {
  while (document.backlog > 0) view = apply(view, document.read() ?? { from: 0, to: 0, text: '' });
  return view;
}

function documentOf(text, grammar) {
  const document = new SourceDocument(grammar);
  document.edit({ from: 0, to: 0, text });
  return { document, view: catchUp(document) };
}

/** One test for each row, with either line end for `⏎`: is the cursor `▮` in prose? */
function itIs(expected: 'served' | 'silent', rowsByLanguage) {
  for (const [language, rows] of Object.entries<string[]>(rowsByLanguage)) {
    for (const row of rows) {
      it(`is ${expected} in ${language} at ${row}`, async () => {
        for (const text of ['\n', '\r\n'].map((end) => row.replaceAll('⏎', end))) {
          const { document } = documentOf(text.replace('▮', ''), await grammarOf(language));
          assert.equal(document.placeAt(text.indexOf('▮')) === 'prose' ? 'served' : 'silent', expected);
        }
      });
    }
  }
}

describe('a source file', () => {
  itIs('served', {
    typescript: [
      '// The fi▮',
      'a(); // the fi▮⏎b();',
      '/* The fi▮ */ a();',
      '/**⏎ * The fi▮',
      '/**⏎ * ▮⏎ */',
      '/** @param {string} name - The fi▮ */',
      '/** @returns the fi▮ */',
      '/** @throws {Error} wh▮ */',
      '/**⏎ * @example⏎ * run it⏎ * @returns the fi▮⏎ */',
      '/**⏎ * ```⏎ * a⏎ * ```⏎ * The fi▮⏎ */',
      '/** See {@link Foo} for the fi▮ */',
      '// run() returns the fi▮',
      '// if the list (or the set) is em▮',
      '// return the fi▮',
      '// TODO: fix the fi▮',
      '// type of the fi▮',
      '// import the fi▮',
    ],
    typescriptreact: ['const a = <p>{/* the fi▮ */}</p>;'],
    python: [
      '# The fi▮',
      'def a():⏎    """The fi▮"""',
      'def a():⏎    """A.⏎⏎    The fi▮⏎    """',
      'def a():⏎    """A.⏎⏎    Args:⏎        name (str): The fi▮⏎    """',
      'def a():⏎    """A.⏎⏎    Parameters⏎    ----------⏎    a : int⏎        One.⏎⏎        The fi▮⏎    """',
      'def a():⏎    """A.⏎⏎    :param name: the fi▮⏎    """',
    ],
    go: ['// Open reads the fi▮⏎func Open() {}'],
    rust: ['/// The fi▮', '//! The fi▮', '/* a /* b */ the fi▮ */', "fn a<'a>() {} // the fi▮"],
    java: ['/**⏎ * @param name the fi▮⏎ */'],
    c: ["/* Like `this', but the fi▮ */", '#define A 1 /* the fi▮ */'],
    cpp: ['/// \\brief The fi▮'],
    csharp: ['/// <summary>The fi▮</summary>', '/// <param name="a">The fi▮</param>'],
    ruby: ['# The fi▮', '=begin⏎The fi▮⏎=end'],
    php: ['<?php // the fi▮', '<?php⏎/** @param array<string, int> $a The fi▮ */', '<!-- the fi▮ -->'],
    shellscript: ['ls # the fi▮'],
    sql: ['SELECT 1; -- the fi▮'],
    yaml: ['a: 1 # the fi▮', '# Note: the fi▮'],
    toml: ['a = 1 # the fi▮'],
    css: ['a { /* the fi▮ */ }'],
    html: ['<!-- The fi▮ -->', '<script>// the fi▮⏎</script>'],
  });

  itIs('silent', {
    typescript: [
      'expor▮',
      '// A⏎▮',
      '/* A */▮',
      'a("// no wo▮")',
      'a(`⏎// no wo▮⏎`)',
      'a(/[/]* no wo▮/)',
      '// see https://exam▮',
      '// the `co▮',
      '// const total = su▮m(a, b);',
      '// console.log("the first of the fi▮',
      '//   retu▮rn total;',
      '// eslint-disable-next-line no-co▮',
      '/// <reference pa▮',
      '/** @par▮ */',
      '/** @param {stri▮ */',
      '/** @param {string} na▮ */',
      '/**⏎ * @example⏎ * run the fi▮⏎ */',
      '/**⏎ * ```⏎ * run the fi▮⏎ */',
      '/** See {@link Fo▮ */',
    ],
    typescriptreact: ['const a = <p>// no wo▮</p>;'],
    python: [
      "a = '# no wo▮'",
      'a = """⏎no wo▮⏎"""',
      '#!/usr/bin/env pyt▮',
      'a = b  # type: ign▮',
      '# from os import pa▮',
      'def a():⏎    """A.⏎⏎    >>> a()⏎    the res▮⏎    """',
      'def a():⏎    """So::⏎⏎      run the fi▮⏎    """',
      'def a():⏎    """A.⏎⏎    Args:⏎        name (st▮⏎    """',
      'def a():⏎    """A.⏎⏎    :param na▮⏎    """',
    ],
    go: ['//go:build lin▮', '//go▮', 'var a = `⏎// no wo▮⏎`', '// Use it so:⏎//⏎//\trun fi▮'],
    rust: ['let a = r#"⏎// no wo▮⏎"#;', '#[der▮'],
    java: ['/**⏎ * <pre>⏎ * run the fi▮⏎ */', 'class A { String a = """⏎// no wo▮⏎"""; }'],
    c: ['#if 0⏎no wo▮⏎#endif', '#include <st▮'],
    cpp: ['auto a = R"(⏎// no wo▮⏎)";'],
    csharp: ['/// <param name="na▮', 'class A { string a = @"⏎// no wo▮⏎"; }'],
    ruby: ['a = <<~SQL⏎-- no wo▮⏎# no⏎SQL', 'a = <<~TEXT⏎# no wo▮⏎TEXT', '# frozen_string_literal: tr▮'],
    php: ['<p>// no wo▮</p>', '<?php $a = <<<HTML⏎<!-- no wo▮ -->⏎HTML;', '<?php⏎/** @return str▮ */', '<?php⏎#[Attr▮'],
    shellscript: ['cat <<END⏎# no wo▮⏎END', 'echo ${#na▮}', '# rm -rf bui▮', '# shellcheck disable=SC▮'],
    sql: ["SELECT '-- no wo▮'", '-- SELECT * FROM us▮'],
    yaml: ['a: |⏎  # no wo▮', 'a: no wo▮', '# debug: tr▮'],
    toml: ['a = "# no wo▮"'],
    css: ['a { color: #ff▮ }', '/* color: re▮d; */'],
    html: ['<p>No wo▮</p>'],
    matlab: ['x = no wo▮'],
  });

  for (const [language, row, expected] of [
    ['typescript', '// One two⏎// three.⏎a();⏎// Four', 'one two three . ¶ four'],
    ['typescript', '/**⏎ * One **two**⏎ * [three](http://a.b).⏎ *⏎ * - Four⏎ */', 'one two three . ¶ four'],
    ['typescript', 'a(); // One⏎bc(); // Two⏎      // three⏎// Four', 'one ¶ two three ¶ four'],
    ['typescript', '/* One */ a(/* Two */);', 'one ¶ two'],
    ['typescript', '/**⏎ * One⏎ * @param a - Two⏎ *   three⏎ */', 'one ¶ two three'],
    ['python', 'def a():⏎    """One⏎    two."""⏎    b = "Three"', 'one two .'],
    ['rust', '/// # One⏎/// Two⏎/// three', 'one ¶ two three'],
    ['csharp', '/// <summary>⏎/// One⏎/// two⏎/// </summary>⏎/// <returns>Three</returns>', 'one two ¶ three'],
  ]) {
    it(`reads ${row} as ${expected}`, async () => {
      const [text, grammar] = [row.replaceAll('⏎', '\r\n'), await grammarOf(language)];
      for (const view of [documentOf(text, grammar).view, proseOf(await commentsOf(text, grammar), 'comments')]) {
        const tokens = tokensOf(view).join(' ').replaceAll(START, '¶');
        assert.equal(tokens.replace(/(?:¶ )+/g, '¶ ').replace(/^¶ |(?: ¶)+$/g, ''), expected);
      }
    });
  }

  it('shares neither the private text of its comments nor anything of its code', async () => {
    const text = '// The staging password is walnut.\nconst pecan_tree = "hazel_nut";\n// Uses max_retries daily.\n';
    const { prose, literals } = share(await commentsOf(text, await grammarOf('typescript')), 'comments');
    assert.doesNotMatch(prose, /walnut|pecan|hazel/);
    assert.deepEqual(
      literals.map((literal) => literal.text),
      ['max_retries'],
    );
  });

  it('reads the same after any edits as when it is opened', async () => {
    const grammar = await grammarOf('typescript');
    const pieces = [
      '// one ',
      '/*',
      '*/',
      '`',
      '\n',
      '\r',
      '\r\n',
      'two_a',
      ' * ',
      '@param ',
      '```',
      'b();\n'.repeat(150),
    ];
    const edits = fc.tuple(fc.nat(), fc.nat(12), fc.array(fc.constantFrom(...pieces), { maxLength: 5 }), fc.nat(2));
    const property = fc.property(fc.array(edits, { maxLength: 10 }), (steps) => {
      const document = new SourceDocument(grammar);
      let [text, view] = ['', ''];
      for (const [at, length, inserted, slices] of steps) {
        const from = at % (text.length + 1);
        const edit = { from, to: Math.min(text.length, from + length), text: inserted.join('') };
        text = apply(text, edit);
        document.edit(edit);
        for (let slice = 0; slice < slices; slice++)
          view = apply(view, document.read() ?? { from, to: from, text: '' });
      }
      const fresh = documentOf(text, grammar);
      assert.equal(catchUp(document, view), fresh.view);
      assert.equal(document.text, text);
      assert.deepEqual(...[document, fresh.document].map(({ lines }) => lines.names.startingWith('name', 't').sort()));
    });
    fc.assert(property, { seed: 17, numRuns: 60 });
  });

  it('has a grammar for each language that is said to have one', async () => {
    for (const language of COMMENTED_LANGUAGES) assert.ok((await grammarOf(language)).tokenizer, language);
  });

  it('is not plain text even where the editor takes it for that', () => {
    assert.equal(syntaxOf('plaintext', '/a/Cargo.toml'), 'source:toml');
    assert.equal(syntaxOf('plaintext', '/a/notes.txt'), 'plain');
    assert.equal(syntaxOf('elixir'), 'source:elixir');
  });
});
