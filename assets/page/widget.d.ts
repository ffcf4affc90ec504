/** What the widget posts to its parent. `nonet` is the version: later ones only add to it. */
type NonetMessage = NonetReady | NonetResize | NonetProgress | NonetSolved;

type NonetLevel = "easy" | "medium" | "hard" | "expert" | "master" | "extreme";

/** The board can be played. */
interface NonetReady {
  nonet: 1;
  type: "ready";
  /** Null for a puzzle with a rule that Nonet cannot follow. */
  level: NonetLevel | null;
}

/** The height that the widget needs at its present width, in CSS pixels. */
interface NonetResize {
  nonet: 1;
  type: "resize";
  height: number;
}

/** The player has filled this many of the cells that were not given, rightly or not. */
interface NonetProgress {
  nonet: 1;
  type: "progress";
  filled: number;
  total: number;
}

interface NonetSolved {
  nonet: 1;
  type: "solved";
  seconds: number;
  hints: number;
}

/** `<nonet-sudoku>` turns each message into an event, which bubbles. */
interface GlobalEventHandlersEventMap {
  "nonet-ready": CustomEvent<NonetReady>;
  "nonet-resize": CustomEvent<NonetResize>;
  "nonet-progress": CustomEvent<NonetProgress>;
  "nonet-solved": CustomEvent<NonetSolved>;
}

interface HTMLElementTagNameMap {
  "nonet-sudoku": HTMLElement;
}
