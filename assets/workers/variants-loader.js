// The engine worker for every size and rule but classic 9 × 9. Its code is in the documents' module.
/* global serve, versioned */
importScripts(`envelope.js${location.search}`);

serve(async () => {
  // The module starts to download while its script does.
  const module = fetch(versioned("documents_bg.wasm"));
  importScripts(versioned("documents.js"));
  await wasm_bindgen({ module_or_path: module });
  return (name, json) => [wasm_bindgen.answerVariant(name, json)];
});
