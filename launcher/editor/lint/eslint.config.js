// scripts/lint runs this from beside the installed packages, so that its imports resolve.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["launcher/editor/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-eval": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/(inner|outer|adjacent)HTML/i], TemplateElement[value.raw=/innerHTML/i]",
          message: "What the page shows may come from an agent, and must stay text.",
        },
      ],
    },
  },
];
