// The Transformer's worker.
/* global loadTract, serve */
importScripts(`envelope.js${location.search}`, `tract.js${location.search}`);

serve(async () => {
  const [rules, guess] = await loadTract(["sudoku-rules.onnx", "sudoku-guess.onnx"]);
  const transformer = new wasm_bindgen.Transformer(rules, guess);
  return (name, json) => [transformer.answer(name, json)];
});
