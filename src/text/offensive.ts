import type { Language } from './language';

const OFFENSIVE = /fuck|^(bull)?shit|^cunt|^nigg(er|a)|^faggot|^bitch|^asshole|^scheiß|^arschloch|^vittu|пизд|^хуй|^бляд/;

/** Whether a folded word is a slur or an obscenity, which the predictor never volunteers. */
export function isOffensive(token: string, language?: Language): boolean {
  return OFFENSIVE.test(token) || (language !== 'de' && token === 'dick');
}
