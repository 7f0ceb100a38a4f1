import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["editor/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/src/test/**", "samples/**"], languageOptions: { globals: globals.node } },
];
