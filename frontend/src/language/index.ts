import { IntlMessageFormat } from "intl-messageformat";

import { SPANISH } from "./spanish";

const LANGUAGES = { en: "English", es: "Español" };
export type Language = keyof typeof LANGUAGES;

/** The English words, in ICU's message format. One that has no Spanish does not compile. */
export type Message = keyof typeof SPANISH;

const STORED_AS = "language";
const isSpanish =
  typeof document !== "undefined" && (localStorage.getItem(STORED_AS) ?? navigator.language).startsWith("es");

/** Fixed while a page is open, so that constants may hold translated text. */
export const language: Language = isSpanish ? "es" : "en";

/** Each under its own name, for somebody who cannot read the page as it is. */
export const OTHER_LANGUAGES = (Object.keys(LANGUAGES) as Language[])
  .filter((code) => code !== language)
  .map((code) => ({ code, name: LANGUAGES[code] }));

/** For dates and numbers. Both write a decimal point, as the server's messages and the number fields do. */
export const locale = isSpanish ? "es-419" : "en-GB";

if (typeof document !== "undefined") {
  document.documentElement.lang = language;
  // Django reads this cookie, and words its answers to match.
  document.cookie = `django_language=${language}; path=/; samesite=lax`;
}

export function chooseLanguage(chosen: Language): void {
  localStorage.setItem(STORED_AS, chosen);
  location.reload();
}

export function t(message: Message, values?: Record<string, string | number>): string {
  const words: string = isSpanish ? SPANISH[message] : message;
  if (!values) return words;
  return String(new IntlMessageFormat(words, locale, undefined, { ignoreTag: true }).format(values));
}
