export function isSecret(word: string): boolean {
  if (word.length < 8 || !/\d/.test(word)) return false;
  if (/^\d{13,19}$/.test(word)) return true;
  const switches = word.match(/[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return switches >= 4 || (switches >= 1 && /[A-Za-z\d][!#$%^&*?][A-Za-z\d]/.test(word));
}
