import "./widget/widget.js";

/** Defines `<nonet-sudoku>`, from the address where the site serves a copy of the package's `widget` folder. */
export function defineElement(folder: string | URL): Promise<void>;
