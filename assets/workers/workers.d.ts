/** What can travel beside a job. */
type JobFile = Blob | ImageBitmap | ArrayBuffer;

/** A job's reply as JSON, and then its files. */
type JobAnswer = [reply: string, ...files: (Blob | Uint8Array)[]];

type JobHandler = (name: string, json: string, files: JobFile[]) => JobAnswer | Promise<JobAnswer>;

/** Defined by the script that wasm-bindgen writes for each worker. */
declare function wasm_bindgen(options: {
  module_or_path: string | Uint8Array | Promise<Response>;
}): Promise<unknown>;

/** The exports of `crates/workers/src/bin/`. Each worker has only its own. */
declare namespace wasm_bindgen {
  function answer(name: string, json: string): string;
  function answerVariant(name: string, json: string): string;
  /** The scanner has none, since its replies have no words. */
  const setLanguage: ((tag: string, source: string) => void) | undefined;

  class Documents {
    answer(
      name: string,
      json: string,
      file: Uint8Array,
      progress: (count: number) => void,
    ): JobAnswer;
  }

  interface Answer {
    reply: string;
    bytes: Uint8Array<ArrayBuffer>;
    free(): void;
  }

  function inspect(file: Uint8Array): Uint32Array;
  function pack(name: string, json: string, files: Uint8Array[]): Answer;

  class Scanner {
    constructor(cells: Uint8Array, corners: Uint8Array, marks: Uint8Array);
    answer(
      name: string,
      json: string,
      rgba: Uint8ClampedArray,
      width: number,
      boardSide: number,
    ): Answer;
  }

  class Transformer {
    constructor(rules: Uint8Array, guess: Uint8Array);
    answer(name: string, json: string): string;
  }
}
