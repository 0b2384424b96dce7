import assert from 'node:assert/strict';
import { messagesOf } from '../../src/corpus/mail/mailbox';
import { mail, mbox, PARAGRAPHS, wrapped } from './fixtures';
import { learned, spelledOut } from './reading';

const typed = (type, encoding = '8bit') => `Content-Type: ${type}\nContent-Transfer-Encoding: ${encoding}`;
const multipart = (kind, ...parts) =>
  mail(`${parts.map((part) => `--b\n${part}\n`).join('')}--b--`, `Content-Type: multipart/${kind}; boundary=b`);
const TEXT = 'It’s in München';

const FORMS = {
  'quoted-printable': mail('It=E2=80=99s in M=C3=BCn=\nchen', typed('text/plain; charset=utf-8', 'quoted-printable')),
  base64: mail(Buffer.from(TEXT).toString('base64'), typed('text/plain; charset="UTF-8"', 'base64')),
  'Windows-1252': mail('It=92s in M=FCnchen', typed('text/plain; charset=windows-1252', 'quoted-printable')),
  'no declared encoding': Buffer.from(mail("It's in München", 'To: bob@example.org'), 'latin1'),
  'a byte order mark': `\ufeff${mail(TEXT)}`,
  'UTF-16': Buffer.from(`\ufeff${mail(TEXT)}`, 'utf16le'),
  'returns for line ends': mail(TEXT).replaceAll('\n', ''),
  'flowed lines': mail('It’s in \nMünchen', typed('text/plain; charset=utf-8; format=flowed')),
  'only HTML': mail('<p style="display:none">No</p><p>It&rsquo;s in <b>M&uuml;nchen</b>', typed('text/html')),
  'both text and HTML': multipart('alternative', `\n${TEXT}`, `${typed('text/html')}\n\n<p>${TEXT}</p>`),
  attachments: multipart(
    'mixed',
    `\n${TEXT}`,
    `${typed('text/plain')}\nContent-Disposition: attachment\n\nAttached words`,
    `${typed('message/rfc822')}\nContent-Disposition: inline\n\nSubject: Old\n\nForwarded words`,
  ),
  "Apple Mail's envelope": `${Buffer.byteLength(mail(TEXT))}   \n${mail(TEXT)}<plist><key>flags</key></plist>`,
};

const OUTLOOK =
  'From: Bob Lee <bob@example.org>\nSent: Monday, May 4, 2026 10:00\nTo: Ann\nSubject: Old\n\nTheir words';
const ENDINGS = [
  'On Mon, 4 May 2026 at 10:00, Bob <bob@example.org> wrote:\n\n> Their words\n>> Older',
  'On Mon, May 4, 2026 at 10:00 AM Robert Lee <\nbob@example.org> wrote:\n> Their words',
  'Am 04.05.26 um 10:00 schrieb Bob Lee:\n> Their words',
  'ma 4.5.2026 klo 10.00 Bob (bob@example.org) kirjoitti:\n> Their words',
  'Bob Lee writes:\n> Their words',
  'Le 4 mai 2026 à 10:00, Bob a écrit :\nTheir words',
  OUTLOOK,
  `-----Original Message-----\n${OUTLOOK}`,
  `________________________________\n${OUTLOOK.replace('From', 'Von')}`,
  '---------- Forwarded message ---------\nFrom: Bob\nSubject: Old\n\nTheir words',
  `Begin forwarded message:\n\n${OUTLOOK}`,
  '-- \nAnn Lee, Head of Sales',
  'Sent from my iPhone',
];

describe('mail', () => {
  for (const [form, content] of Object.entries(FORMS)) {
    it(`gives the body of a message with ${form}`, async () =>
      assert.equal(await learned('a.eml', content), "it's in münchen"));
  }

  for (const ending of ENDINGS) {
    it(`leaves out ${JSON.stringify(ending.slice(0, 45))}`, async () =>
      assert.equal(await learned('a.eml', mail(`My words.\n\n${ending}`)), 'my words .'));
  }

  it('keeps the answers between quotes, and lines that only look like the start of one', async () => {
    const own = ['Yes.', 'In 2025 she wrote:', 'From: Paris', 'To: Rome', 'Cost: low', 'From here on it is easy.'];
    const body = `On 4 May 2026, Bob wrote:\n> One?\n${own[0]}\n\n> Two?\n\n${own.slice(1).join('\n\n')}`;
    assert.equal(await learned('a.eml', mail(body)), spelledOut(own));
  });

  it('leaves out the quotes and signatures of HTML', async () => {
    const quote = '<div>On Mon, May 4, 2026 Bob wrote:</div><blockquote type="cite"><p>Their words</p></blockquote>';
    const body = `<p>Yes</p>${quote}<p>No</p><div class="gmail_signature">Sales</div><hr>${OUTLOOK.replaceAll('\n', '<br>')}`;
    assert.equal(await learned('a.eml', mail(body, typed('text/html'))), 'yes | no');
  });

  it('joins wrapped lines', async () => {
    const body = PARAGRAPHS.map((text) => wrapped(text, 72).join('\n')).join('\n\n');
    assert.equal(await learned('a.eml', mail(body)), spelledOut(PARAGRAPHS));
  });

  it('takes a subject for a heading', async () => {
    const message = mail('Bank marigold\n\nAsk Zorvath about it.').replace('Heading', 'Re: Passwords');
    assert.doesNotMatch(await learned('a.eml', message), /marigold/);
  });

  it('reads each message of a mailbox in its own encoding', async () => {
    const box = mbox([FORMS.base64, mail('>From here on\n\nFrom me to you'), FORMS['Windows-1252']]);
    assert.equal(await learned('Sent.mbox', box), "it's in münchen | from here on | from me to you | it's in münchen");
  });

  it('finds the same messages however the bytes arrive', async () => {
    const bytes = Buffer.from(mbox([mail('One'), mail('Two')]));
    for (const size of [1, 7, 60]) {
      const messages = [];
      const chunks = async function* () {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      };
      for await (const message of messagesOf(chunks())) messages.push(message.toString().trim());
      assert.deepEqual(messages, [mail('One').trim(), mail('Two').trim()]);
    }
  });

  it('does not take a memo for mail', async () =>
    assert.equal(await learned('a.txt', 'From: Ann\nTo: Bob\n\nHello'), 'from : ann | to : bob | hello'));
});
