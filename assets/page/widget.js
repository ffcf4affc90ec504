// Defines <nonet-sudoku>. docs/embedding.md lists its attributes and events.
(() => {
  if (customElements.get("nonet-sudoku")) return;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const PAGE = new URL("embed.html", script.src);
  const OPTIONS = ["level", "size", "rules", "daily", "theme", "accent", "hints", "caption"];
  const PROGRESS = ["a", "e", "c", "n", "x", "k"];
  const EVENTS = ["ready", "resize", "progress", "solved"];
  const TALLEST = 2000;

  class NonetSudoku extends HTMLElement {
    static observedAttributes = ["puzzle", "progress", ...OPTIONS];

    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;

    constructor() {
      super();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`
        :host { display: block; min-width: 280px; max-width: 480px }
        :host([hidden]) { display: none }
        iframe { display: block; width: 100%; height: 700px; border: 0; border-radius: 10px }`);
      this.#root.adoptedStyleSheets = [sheet];
    }

    connectedCallback() {
      addEventListener("message", this.#receive);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
    }

    attributeChangedCallback() {
      if (this.#frame && this.isConnected) this.#load();
    }

    #load() {
      const pairs = [
        ["p", this.getAttribute("puzzle")?.replace(/\s/g, "")],
        ...[...new URLSearchParams(this.getAttribute("progress") ?? "")].filter(([name]) =>
          PROGRESS.includes(name),
        ),
        ...OPTIONS.map((name) => [name, this.getAttribute(name)]),
      ];
      // Half of a character, as in a caption that was cut short, cannot be encoded.
      const query = pairs.flatMap(([name, value]) =>
        value == null ? [] : `${name}=${encodeURIComponent(value.replace(/\p{Surrogate}/gu, ""))}`,
      );
      const address = `${PAGE}#${query.join("&")}`;
      if (this.#frame?.src === address) return;
      // A new frame, because a new address in the old one would join the page's history.
      this.#frame = Object.assign(document.createElement("iframe"), {
        src: address,
        title: this.getAttribute("caption") || "Sudoku",
        referrerPolicy: "no-referrer",
      });
      this.#root.replaceChildren(this.#frame);
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      const frame = this.#frame;
      if (!frame || source !== frame.contentWindow || origin !== PAGE.origin) return;
      if (data?.nonet !== 1 || !EVENTS.includes(data.type)) return;
      if (data.type === "resize")
        frame.style.height = `${Math.min(Number(data.height), TALLEST)}px`;
      this.dispatchEvent(
        new CustomEvent(`nonet-${data.type}`, { detail: data, bubbles: true, composed: true }),
      );
    };
  }

  customElements.define("nonet-sudoku", NonetSudoku);
})();
