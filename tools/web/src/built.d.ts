// What build.js supplies.
declare const VERSION: string;
declare const BOOT_OUTPUT: string;
declare const BOOT_OUTPUT_BYTES: number;
declare const LARGEST_SAVE: number;
declare const IS_ONE_FILE: boolean;
declare const FILES: string[];
declare const EDITION: string;

declare module "*.bin" {
  const url: string;
  export default url;
}

declare module "*.wasm" {
  const url: string;
  export default url;
}

// As much of the interpreter as the page uses.
declare module "@micropython/micropython-webassembly-pyscript/micropython.mjs" {
  export interface Interpreter {
    runPython(code: string): void;
    globals: { get(name: string): any };
    FS: {
      mkdir(path: string): void;
      writeFile(path: string, content: Uint8Array): void;
      readFile(path: string): Uint8Array<ArrayBuffer>;
    };
  }
  export function loadMicroPython(options: { url: string; pystack: number }): Promise<Interpreter>;
}
