// Says so at once if this browser cannot run Nonet. It is written for old browsers too.
/* global nonetTranslateNotices */
(function () {
  /** A module whose one function has a 128-bit vector for a local. */
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
  ];
  var canRun = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD));
  var canDraw = CSS.supports("width", "round(1px, 1px)") && CSS.supports("selector(:has(a))");
  /** The loading notice appears a little after this. */
  var SLOW_START_MS = 2500;

  /** In the language that `src/context/language.rs` would choose. */
  function translate() {
    if (!document.querySelector("[data-message]")) return;
    var chosen = new URLSearchParams(location.search).get("lang");
    try {
      chosen = chosen || localStorage.getItem("nonet.language");
    } catch {
      // The browser blocks storage.
    }
    nonetTranslateNotices(chosen);
  }

  if (canRun && canDraw) return void setTimeout(translate, SLOW_START_MS);
  addEventListener("DOMContentLoaded", function () {
    var notice = document.getElementById("starting");
    if (!notice) return;
    notice.style.animation = "none";
    notice.setAttribute("role", "alert");
    // The page removes the other notice when it starts.
    if (canRun) notice.id = "unsupported";
    notice.dataset.message = canRun ? "notice-old-browser" : "notice-no-wasm";
    notice.textContent = canRun
      ? "This browser is too old to draw Nonet's board. Update it. Your saved games are untouched."
      : "This browser cannot run Nonet, which needs WebAssembly with SIMD. Update the browser, or " +
        "turn off any lockdown mode for this site. Your saved games are untouched.";
    translate();
  });
})();
