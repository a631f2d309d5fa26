import { IntlMessageFormat } from "intl-messageformat";

import { SPANISH } from "./spanish";

export const LANGUAGES = { en: "English", es: "Español" };
export type Language = keyof typeof LANGUAGES;

/** The English words, in ICU's message format. One that has no Spanish does not compile. */
export type Message = keyof typeof SPANISH;

const STORED_AS = "language";
const isSpanish =
  typeof document !== "undefined" && (localStorage.getItem(STORED_AS) ?? navigator.language).startsWith("es");

/** Fixed while a page is open, so that constants may hold translated text. */
export const language: Language = isSpanish ? "es" : "en";

export function chooseLanguage(chosen: Language): void {
  localStorage.setItem(STORED_AS, chosen);
  location.reload();
}

export function t(message: Message, values?: Record<string, string | number>): string {
  const words: string = isSpanish ? SPANISH[message] : message;
  if (!values) return words;
  return String(new IntlMessageFormat(words, language, undefined, { ignoreTag: true }).format(values));
}
