import { itIsIn, itReads } from './cursor';

describe('secrets with a label', () => {
  itIsIn('secret', 'markdown', ['password: ▮', 'password: Tul▮', 'My password is sunsh▮', 'PIN 1234▮']);
  itReads('markdown', [
    ['password: Tulip9x!q and then', 'password : <code> and then'],
    ['Password: sunshine', 'password : <code>'],
    ['**Password:** sunshine', 'password : <code>'],
    ['**Password**: sunshine', 'password : <code>'],
    ['<b>Password</b>: sunshine', 'password : <code>'],
    ['Password:⏎sunshine⏎⏎Next', 'password : <code> ¶ next'],
    ['Password for the router: sunshine', 'password for the router : <code>'],
    ['| password | sunshine |', 'password ¶ <code> ¶'],
    ['"password": "sun shine"', '“ password ” : <code>'],
    ['wifi-password=sunshine', 'wifi - password <code> <code>'],
    ['DB_PASSWORD=sunshine', '<code> <code> <code>'],
    ['the password on every site', 'the password on every site'],
    ['passphrase: correct horse battery staple⏎⏎Next', 'passphrase : <code> ¶ next'],
    ['my password is sunshine and', 'my password is <code> and'],
    ['my password is⏎hunter2 and', 'my password is <code> and'],
    ['API key: abcdef', 'api key : <code>'],
    ['PIN number is 47a11', 'pin number is <code>'],
    ['token: abcdef', 'token : <code>'],
    ['the secret is hunter2', 'the secret is <code>'],
    ['WLAN-Passwort: Sonnenblume', 'wlan - passwort : <code>'],
    ['Mein Kennwort lautet Sonnenblume', 'mein kennwort lautet <code>'],
    ['Salasana on kissankello', 'salasana on <code>'],
    ['Пароль: ромашка', 'пароль : <code>'],
  ]);
  itIsIn('prose', 'markdown', [
    'the token is valid▮',
    'the password is incorrect▮',
    'the password is stored▮',
    'Das Passwort ist falsch▮',
    'the secret is patience▮',
    'The secret: practice every da▮',
    'the key is th▮',
    'a password manag▮',
    'Forgot your password: click here▮',
    'the compass: north▮',
  ]);
});

describe('secrets known by their form', () => {
  itReads('markdown', [
    ['use Tulip9x!q now', 'use <code> now'],
    ['use Tu[lip9x]!q now', 'use <code> now'],
    ['use Tu*lip9x_q now', 'use <code> now'],
    ['use (P@ssw0rd) now', 'use ( <code> ) now'],
    ['use Tr0ub4dor&3 now', 'use <code> now'],
    ['use Summer2024!', 'use <code> !'],
    ['use sk-proj-abcdefghijklmnopqrstuvwx now', 'use <code> now'],
    ['use AKIAIOSFODNN7EXAMPLE now', 'use <code> now'],
    ['use wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY now', 'use <code> now'],
    ['use eyJhbGciOiJub25lIn0.eyJzdWIiOiJhIn0.c2ln now', 'use <code> now'],
    ['use X9m+Qp=2z now', 'use <code> now'],
    ['use xokbyf-9hudxa-tuxCyz now', 'use <code> now'],
    ['use $Tulip9x!q now', 'use <code> now'],
    ['use xKqPzLmWvRtYbNcD now', 'use <code> now'],
    ['use 123e4567-e89b-12d3-a456-426614174000 now', 'use <code> now'],
    ['use 4111 1111 1111 1111 now', 'use <code> now'],
    ['use GB82 WEST 1234 5698 7654 32 now', 'use <code> now'],
    ['-----BEGIN RSA PRIVATE KEY-----⏎abcd⏎⏎efgh⏎-----END RSA PRIVATE KEY-----⏎now', '<code> now'],
  ]);
  itIsIn('secret', 'markdown', ['Tulip9x!q▮', '4111-1111-1111-1111▮']);
  itIsIn('prose', 'markdown', [
    'UTF-8▮',
    'IPv6▮',
    'IPv4/IPv6▮',
    'sha256▮',
    'COVID-19▮',
    'H2O▮',
    'C6H12O6▮',
    'OAuth2▮',
    'word2vec▮',
    'x86-64▮',
    '1920x1080▮',
    'Windows10▮',
    'getElementsByTagName▮',
    '21st-century▮',
    '2024-01-15▮',
  ]);
});
