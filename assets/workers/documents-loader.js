// The document worker.
/* global reportProgress, serve, versioned */
importScripts(`envelope.js${location.search}`);

serve(async () => {
  importScripts(versioned("documents.js"));
  await wasm_bindgen({ module_or_path: versioned("documents_bg.wasm") });
  const documents = new wasm_bindgen.Documents();
  return (name, json, [file]) => {
    const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : new Uint8Array();
    return documents.answer(name, json, bytes, reportProgress);
  };
});
