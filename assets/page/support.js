// Says so at once if this browser cannot run Nonet. It is written for old browsers too.
(function () {
  /** A module whose one function has a 128-bit vector for a local. */
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
  ];
  var canRun = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD));
  if (canRun && CSS.supports("width", "round(1px, 1px)") && CSS.supports("selector(:has(a))"))
    return;
  addEventListener("DOMContentLoaded", function () {
    var notice = document.getElementById("starting");
    if (!notice) return;
    notice.style.animation = "none";
    notice.setAttribute("role", "alert");
    // The page removes the other notice when it starts.
    if (canRun) notice.id = "unsupported";
    notice.textContent = canRun
      ? "This browser is too old to draw Nonet's board. Update it. Your saved games are untouched."
      : "This browser cannot run Nonet, which needs WebAssembly with SIMD. Update the browser, or " +
        "turn off any lockdown mode for this site. Your saved games are untouched.";
  });
})();
