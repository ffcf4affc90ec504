import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  {
    files: ["assets/workers/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.worker, wasm_bindgen: "readonly" },
    },
  },
  {
    files: ["assets/page/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["crates/npm/package/*.js"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and send functions into the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
