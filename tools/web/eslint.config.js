import js from "@eslint/js";
import globals from "globals";

const BUILT_IN = {
  VERSION: "readonly",
  IS_ONE_FILE: "readonly",
  BOOT_OUTPUT: "readonly",
  BOOT_OUTPUT_BYTES: "readonly",
  LARGEST_SAVE: "readonly",
};
const IN_THE_WORKER = { FILES: "readonly", EDITION: "readonly" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["checks/*"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["src/*.js"], languageOptions: { globals: { ...globals.browser, ...BUILT_IN } } },
  { files: ["src/worker.js"], languageOptions: { globals: IN_THE_WORKER } },
];
