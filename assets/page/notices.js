// Translates the notices that must show when the wasm cannot run. It is written for old browsers too.
(function () {
  /**
   * The catalogue of the first of these languages that the site has. English has none.
   * @param {string[]} tags
   * @returns {Promise<{ language: string, text: string }>}
   */
  function catalogue(tags) {
    var language = (tags[0] || "en").toLowerCase().split(/[^a-z]/)[0];
    if (language === "en") return Promise.resolve({ language: language, text: "" });
    var build = document.documentElement.dataset.build;
    return fetch("locales/" + language + ".txt?v=" + build).then(function (response) {
      if (!response.ok) return catalogue(tags.slice(1));
      return response.text().then(function (text) {
        return { language: language, text: text };
      });
    });
  }

  /**
   * Puts each element with a `data-message` in the reader's language. If that fails, it stays English.
   * @param {string | null | undefined} chosen It goes before the browser's languages.
   */
  function nonetTranslateNotices(chosen) {
    catalogue((chosen ? [chosen] : []).concat(navigator.languages)).then(
      function (found) {
        document.querySelectorAll("[data-message]").forEach(function (notice) {
          var id = notice.getAttribute("data-message");
          var message = new RegExp("^" + id + " = (.*)", "m").exec(found.text);
          if (!message) return;
          notice.textContent = message[1];
          notice.setAttribute("lang", found.language);
        });
      },
      function () {},
    );
  }

  Object.assign(window, { nonetTranslateNotices: nonetTranslateNotices });
})();
