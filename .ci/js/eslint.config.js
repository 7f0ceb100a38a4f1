import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["editor/**", "samples/phaser-game/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/src/test/**", "samples/**"], languageOptions: { globals: globals.node } },
  // The type checker knows what the studio gives an adapter, from adapter.d.ts.
  { files: ["**/gamefiles/*.js", "samples/adapters/*.js"], rules: { "no-undef": "off" } },
];
