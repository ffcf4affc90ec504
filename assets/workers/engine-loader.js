// The engine worker.
/* global serve, versioned */
importScripts(`envelope.js${location.search}`);

serve(async () => {
  // The module starts to download while its script does.
  const module = fetch(versioned("engine_bg.wasm"));
  importScripts(versioned("engine.js"));
  await wasm_bindgen({ module_or_path: module });
  return (name, json) => [wasm_bindgen.answer(name, json)];
});
