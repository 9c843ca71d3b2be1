/**
 * Notifications make links of `[text](command:…)`, and pickers make icons of `$(name)`. A zero-width space keeps the
 * user's names of files, columns and symbols from being either.
 */
export function plainText(text: string): string {
  return text.replace(/(?<=[\]$])\(/g, '\u200b(');
}
