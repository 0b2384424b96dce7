/** A name or path made safe for messages and menus, where `[a](command:b)` would be a link and `$(a)` an icon. */
export const inert = (text: string): string => text.replace(/(?<=[\]$])\(/g, '\u200b(');
