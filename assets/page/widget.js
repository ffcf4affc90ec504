// Defines <nonet-sudoku>. docs/embedding.md lists its attributes, methods and events. It is one
// classic script, because a module from another site would need CORS headers that a host may lack.
(() => {
  if (customElements.get("nonet-sudoku")) return;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const PAGE = new URL("embed.html", script.src);
  /** These say which puzzle it is. */
  const SOURCE = ["puzzle", "progress", "level", "size", "rules", "daily"];
  const OPTIONS = [
    "level",
    "size",
    "rules",
    "daily",
    "theme",
    "accent",
    "hints",
    "caption",
    "lang",
  ];
  const PARTS = ["clock", "check", "level-choice", "open-link"];
  /** These change the look without starting the widget again. */
  const STYLES = ["background", "color", "font"];
  const PROGRESS = ["a", "e", "c", "n", "x", "k"];
  const EVENTS = ["ready", "resize", "progress", "change", "solved"];
  const TALLEST = 2000;

  /**
   * A computed `color(srgb r g b)` as hex. Undefined if it is mostly transparent.
   * @param {string} colour
   */
  function hex(colour) {
    const [red, green, blue, alpha = 1] = (colour.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
    if (!colour.startsWith("color(srgb ") || alpha < 0.5) return undefined;
    const bytes = [red, green, blue].map((share) =>
      Math.round(255 * Math.min(Math.max(share, 0), 1)),
    );
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  }

  /**
   * The colour of the nearest background behind the element.
   * @param {Element | null} element
   * @returns {string}
   */
  function backgroundBehind(element) {
    if (!element) return "Canvas";
    const colour = getComputedStyle(element).backgroundColor;
    if (!/(^rgba.*,|\/) 0(\.[0-4]\d*)?\)$/.test(colour)) return colour;
    const root = element.getRootNode();
    return backgroundBehind(
      element.parentElement ?? (root instanceof ShadowRoot ? root.host : null),
    );
  }

  /**
   * The page's `@font-face` rules, but for those in another site's style sheet, which it may not read.
   * @returns {CSSFontFaceRule[]}
   */
  function fontRules() {
    return [...document.styleSheets].flatMap((sheet) => {
      try {
        return [...sheet.cssRules].filter((rule) => rule instanceof CSSFontFaceRule);
      } catch {
        return [];
      }
    });
  }

  /**
   * The files of the web fonts that the page would use for plain and bold text in these families.
   * @param {string} families
   */
  async function webFonts(families) {
    const loads = [400, 600].map((weight) =>
      document.fonts.load(`${weight} 1em ${families}`, "1a"),
    );
    const faces = [...new Set((await Promise.all(loads)).flat())];
    const unquoted = (/** @type {string} */ name) => name.replace(/["']/g, "");
    const files = faces.map(async ({ family, weight, unicodeRange }) => {
      const rule = fontRules().find(
        ({ style }) =>
          unquoted(style.fontFamily) === unquoted(family) &&
          (style.fontWeight || "normal") === weight &&
          (style.fontStyle || "normal") === "normal" &&
          (style.getPropertyValue("unicode-range") || "U+0-10FFFF").toUpperCase() ===
            unicodeRange.toUpperCase(),
      );
      const address = rule?.style.getPropertyValue("src").match(/url\("?([^")]+)/)?.[1];
      if (!rule || !address) return [];
      const response = await fetch(
        new URL(address, rule.parentStyleSheet?.href ?? document.baseURI),
      );
      return [
        {
          family: unquoted(family),
          descriptors: { weight, unicodeRange },
          bytes: await response.arrayBuffer(),
        },
      ];
    });
    return (await Promise.all(files)).flat();
  }

  /** The colours and the font that an element takes from its attributes and from the page around it. */
  class HostStyle {
    static RULES = `
        i {
          position: absolute;
          background-color: color-mix(in srgb, var(--nonet-background, transparent) 100%, transparent);
          color: color-mix(in srgb, var(--nonet-color, transparent) 100%, transparent);
          border-color: color-mix(in srgb, var(--nonet-accent, transparent) 100%, transparent);
          font-family: var(--nonet-font, unchosen);
          transition: background-color 1ms, color 1ms, border-color 1ms;
        }`;

    /** The browser works out the host's colours on this. Its transitions tell when they change. */
    probe = document.createElement("i");
    #host;
    #onChange;

    /**
     * @param {HTMLElement} host
     * @param {() => void} onChange Called when what `read` gives may have changed.
     */
    constructor(host, onChange) {
      this.#host = host;
      this.#onChange = onChange;
      this.probe.addEventListener("transitionend", onChange);
    }

    /**
     * Takes the page's `transitionend`, since what the host inherits may have faded to another colour.
     * @param {Event} event
     */
    handleEvent(event) {
      const { propertyName } = /** @type {TransitionEvent} */ (event);
      const inherits = STYLES.some((name) => this.#host.getAttribute(name) === "inherit");
      if (inherits && /color|font/.test(propertyName)) this.#onChange();
    }

    /** @returns {Record<string, string | undefined>} By the name of the widget's option. */
    read() {
      const [background, color, font] = STYLES.map((name) => this.#host.getAttribute(name));
      const own = getComputedStyle(this.#host);
      const { style } = this.probe;
      style.setProperty(
        "--nonet-background",
        background === "inherit" ? backgroundBehind(this.#host) : background,
      );
      style.setProperty("--nonet-color", color === "inherit" ? "currentcolor" : color);
      style.setProperty("--nonet-font", font === "inherit" ? own.fontFamily : font);
      this.probe.getAnimations().forEach((transition) => transition.finish());
      const found = getComputedStyle(this.probe);
      // What is no colour goes as it was written, so that the widget can name the fault.
      const unread = (/** @type {string | null} */ value) =>
        value && !CSS.supports("color", value) ? value : undefined;
      return {
        background: unread(background) ?? hex(found.backgroundColor),
        color: unread(color) ?? hex(found.color),
        accent: hex(found.borderTopColor),
        font: found.fontFamily === "unchosen" ? undefined : found.fontFamily,
      };
    }
  }

  class NonetSudoku extends HTMLElement {
    static observedAttributes = ["puzzle", "progress", ...OPTIONS, ...PARTS, ...STYLES];

    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    #hostStyle = new HostStyle(this, () => this.#restyle());
    /** Whether the frame can take messages yet. */
    #isListening = false;
    #lastStyle = "";
    /** @type {string | undefined} */
    #lastFont;
    /** @type {NonetPlace | undefined} As the frame last told it. */
    #place;
    #lastId = 0;
    /** @type {Map<number, { message: object, resolve: (place: NonetPlace) => void, reject: (error: Error) => void }>} */
    #requests = new Map();

    constructor() {
      super();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`
        :host { display: block; min-width: 280px; max-width: 480px }
        :host([hidden]) { display: none }
        iframe { display: block; width: 100%; height: 700px; border: 0; border-radius: 10px }
        ${HostStyle.RULES}`);
      this.#root.adoptedStyleSheets = [sheet];
    }

    connectedCallback() {
      addEventListener("message", this.#receive);
      addEventListener("transitionend", this.#hostStyle);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      removeEventListener("transitionend", this.#hostStyle);
      this.#forgetFrame();
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} now
     */
    attributeChangedCallback(name, before, now) {
      if (SOURCE.includes(name) && before !== now) this.#place = undefined;
      if (!this.#frame || !this.isConnected) return;
      this.#load();
      this.#restyle();
    }

    /** @param {NonetPosition} [position] */
    load({ puzzle, progress, total_seconds, total_hints } = {}) {
      return this.#ask({ type: "load", puzzle, progress, total_seconds, total_hints });
    }

    read() {
      return this.#ask({ type: "read" });
    }

    reset() {
      return this.#ask({ type: "reset" });
    }

    /**
     * @param {object} request
     * @returns {Promise<NonetPlace>}
     */
    #ask(request) {
      return new Promise((resolve, reject) => {
        const message = { ...request, id: ++this.#lastId };
        this.#requests.set(message.id, { message, resolve, reject });
        if (this.#isListening) this.#send(message);
      });
    }

    /** @param {object} message */
    #send(message) {
      this.#frame?.contentWindow?.postMessage({ nonet: 1, ...message }, PAGE.origin);
    }

    /** Requests that it was sent will get no answer. Any others wait for the next frame. */
    #forgetFrame() {
      if (this.#isListening) {
        this.#requests.forEach(({ reject }) => reject(new Error("The widget was started again.")));
        this.#requests.clear();
      }
      [this.#isListening, this.#lastStyle, this.#lastFont] = [false, "", undefined];
    }

    #restyle() {
      if (!this.#isListening) return;
      const options = this.#hostStyle.read();
      const pairs = Object.entries(options).flatMap(([name, value]) =>
        value ? `${name}=${encodeURIComponent(value)}` : [],
      );
      const query = pairs.join("&");
      if (query === this.#lastStyle) return;
      const isNewFont = options.font !== this.#lastFont;
      [this.#lastStyle, this.#lastFont] = [query, options.font];
      this.#send({ type: "style", style: query });
      if (options.font && isNewFont)
        webFonts(options.font).then(
          (fonts) => fonts.forEach((face) => this.#send({ type: "font", ...face })),
          // The next family in the list is used, as it is on the page.
          () => {},
        );
    }

    #load() {
      const pairs = [
        ["p", this.getAttribute("puzzle")?.replace(/\s/g, "")],
        ...[...new URLSearchParams(this.getAttribute("progress") ?? "")].filter(([name]) =>
          PROGRESS.includes(name),
        ),
        ...[...OPTIONS, ...PARTS].map((name) => [name, this.getAttribute(name)]),
      ];
      // Half of a character, as in a caption that was cut short, cannot be encoded.
      const query = pairs.flatMap(([name, value]) =>
        value == null ? [] : `${name}=${encodeURIComponent(value.replace(/\p{Surrogate}/gu, ""))}`,
      );
      const address = `${PAGE}#${query.join("&")}`;
      if (this.#frame?.src === address) return;
      this.#forgetFrame();
      // A new frame, because a new address in the old one would join the page's history.
      this.#frame = Object.assign(document.createElement("iframe"), {
        src: address,
        title: this.getAttribute("caption") || "Sudoku",
        referrerPolicy: "no-referrer",
      });
      this.#root.replaceChildren(this.#frame, this.#hostStyle.probe);
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      const frame = this.#frame;
      if (!frame || source !== frame.contentWindow || origin !== PAGE.origin) return;
      if (data?.nonet !== 1) return;
      if (!this.#isListening) {
        this.#isListening = true;
        this.#restyle();
        // Another language or other controls take a new frame, and the game goes on in it.
        if (this.#place) this.#send({ ...this.#place, type: "load", id: ++this.#lastId });
        this.#requests.forEach(({ message }) => this.#send(message));
      }
      if (data.puzzle) this.#place = data;
      if (data.type === "reply") {
        const { id, error, puzzle, progress, solved, total_seconds, total_hints } = data;
        if (error) this.#requests.get(id)?.reject(new Error(error));
        else
          this.#requests.get(id)?.resolve({ puzzle, progress, solved, total_seconds, total_hints });
        this.#requests.delete(id);
      }
      if (!EVENTS.includes(data.type)) return;
      if (data.type === "resize")
        frame.style.height = `${Math.min(Number(data.height), TALLEST)}px`;
      this.dispatchEvent(
        new CustomEvent(`nonet-${data.type}`, { detail: data, bubbles: true, composed: true }),
      );
    };
  }

  customElements.define("nonet-sudoku", NonetSudoku);
})();
