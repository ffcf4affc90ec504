// Starts the widget. Where a sandbox stops that, the page's link stays, and is given the puzzle.
/* global nonetTranslateNotices */
(() => {
  const pairs = `${location.hash.slice(1)}&${location.search.slice(1)}`.split("&");
  const puzzle = pairs.filter((pair) => /^[paecnxk]=/.test(pair)).join("&");
  const link = /** @type {HTMLAnchorElement} */ (document.querySelector("#fallback a"));
  link.href = puzzle ? `#/play?${puzzle}` : "#/play";
  addEventListener("hashchange", () => location.reload());

  // `widget.js` sends the host's web fonts, which a frame from another site could not fetch.
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.nonet === 1 && data.type === "font")
      if (data.bytes instanceof ArrayBuffer)
        document.fonts.add(new FontFace(data.family, data.bytes, data.descriptors));
  });

  // Without an origin of its own, the frame may start no worker.
  if (origin === "null") return;
  const build = `?v=${document.documentElement.dataset.build}`;
  import(`./embed.js${build}`)
    .then((module) => module.default({ module_or_path: `embed_bg.wasm${build}` }))
    .catch(() => {
      const why =
        "It did not start here: check your connection, and that your browser has WebAssembly with SIMD.";
      const note = /** @type {HTMLElement | null} */ (document.querySelector("#fallback small"));
      note?.replaceChildren(why);
      note?.style.setProperty("visibility", "visible");
      note?.setAttribute("data-message", "notice-widget-failed");
      const onload = () => nonetTranslateNotices(new URLSearchParams(pairs.join("&")).get("lang"));
      const script = Object.assign(document.createElement("script"), { src: "notices.js", onload });
      document.body.append(script);
    });
})();
