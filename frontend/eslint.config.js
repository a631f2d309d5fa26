import js from "@eslint/js";
import i18next from "eslint-plugin-i18next";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** Props that hold words for the user, or elements that may. */
const WORDED_PROPS = [
  "(aria-)?label",
  ".+(Label|Message|Section)",
  ...["title", "description", "placeholder", "alt", "caption", "error", "advice", "about", "action", "summary"],
  ...["controls", "head"],
];

export default defineConfig(
  globalIgnores(["openapi.json", "src/api/schema.d.ts"]),
  js.configs.recommended,
  reactHooks.configs.flat.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    files: ["src/**/*.tsx"],
    plugins: { i18next },
    rules: {
      "i18next/no-literal-string": [
        "error",
        {
          mode: "jsx-only",
          message: "Put text that users see through t()",
          "should-validate-template": true,
          "jsx-attributes": { include: WORDED_PROPS },
          // What has no letters, and names that are the same in every language.
          words: { exclude: [/^\P{L}+$/u, "Lithoface", "IoU", "Dice", "m?AP(@0.5)?"] },
        },
      ],
    },
  },
);
