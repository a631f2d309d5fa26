import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";

import { SPANISH } from "./spanish";

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

const catalogues = import.meta.glob<Record<string, string>>("../*/es.json", { eager: true, import: "default" });
const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!../**/*.{test,d}.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const entries = Object.entries(catalogues).flatMap(([file, catalogue]) =>
  Object.entries(catalogue).map(([english, spanish]) => ({ file, english, spanish })),
);

function namesIn(elements: Elements): string[] {
  const PLAIN_TEXT = 0;
  return elements.flatMap((element) => [
    ...("value" in element && Number(element.type) !== PLAIN_TEXT ? [element.value] : []),
    ...("options" in element ? Object.values(element.options).flatMap(({ value }) => namesIn(value)) : []),
  ]);
}

function placeholders(message: string): Set<string> {
  return new Set(namesIn(new IntlMessageFormat(message, "es", undefined, { ignoreTag: true }).getAst()));
}

test("each Spanish message parses, and has the placeholders of its English", () => {
  for (const { english, spanish } of entries) expect(placeholders(spanish), english).toEqual(placeholders(english));
});

test("each message is used", () => {
  const code = Object.values(sources).join();
  const isUsed = (english: string) => code.includes(JSON.stringify(english)) || code.includes(`'${english}'`);
  expect(entries.filter(({ english }) => !isUsed(english))).toEqual([]);
});

test("the pages show each folder's own Spanish, so no two folders translate a message differently", () => {
  const shown: Record<string, string> = SPANISH;
  const overruled = entries.filter(({ english, spanish }) => shown[english] !== spanish);
  expect(overruled.map((entry) => ({ ...entry, shown: shown[entry.english] }))).toEqual([]);
});
