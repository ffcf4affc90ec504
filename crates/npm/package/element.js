// `element.d.ts` documents this.
import { NonetError } from "./runtime.js";

/** @type {typeof import("./element.js").defineElement} */
export function defineElement(folder) {
  return new Promise((resolve, reject) => {
    if (customElements.get("nonet-sudoku")) return resolve();
    const src = `${String(folder).replace(/\/$/, "")}/widget.js`;
    const onerror = () => reject(new NonetError("load-failed", `${src} did not load`));
    document.head.append(
      Object.assign(document.createElement("script"), { src, onload: () => resolve(), onerror }),
    );
  });
}
