import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, d3: "readonly" } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // The user's text must stay text.
      "no-restricted-properties": [
        "error",
        ...["html", "innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
        })),
      ],
    },
  },
];
