/** What the widget posts to its parent. `nonet` is the version: later ones only add to it. */
type NonetMessage = NonetReady | NonetResize | NonetProgress | NonetChange | NonetSolved;

type NonetLevel = "easy" | "medium" | "hard" | "expert" | "master" | "extreme";

/** Where the reader stands. Save it, and give it to `load` to go on from there. */
interface NonetPlace {
  /** As the `puzzle` attribute takes it. */
  puzzle: string;
  /** Entries, notes and colours, as the `progress` attribute takes them. */
  progress: string;
  solved: boolean;
  /** Over all visits. */
  total_seconds: number;
  total_hints: number;
}

/** Without a `puzzle`, it is a position in the one that is on the board. */
type NonetPosition = Partial<NonetPlace>;

/** Each method waits for the widget to start, and rejects with an error that says what is wrong. */
interface NonetSudokuElement extends HTMLElement {
  /** Puts a position on the board, in place of any that the reader had. */
  load(position?: NonetPosition): Promise<NonetPlace>;
  read(): Promise<NonetPlace>;
  /** Takes the puzzle back to its start, and its totals to zero. */
  reset(): Promise<NonetPlace>;
}

/** The board can be played. */
interface NonetReady extends NonetPlace {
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
interface NonetProgress extends NonetPlace {
  nonet: 1;
  type: "progress";
  filled: number;
  total: number;
}

/** A digit, a note or a colour has changed, or a hint was taken. */
interface NonetChange extends NonetPlace {
  nonet: 1;
  type: "change";
}

/** `seconds` and `hints` are this visit's. */
interface NonetSolved extends NonetPlace {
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
  "nonet-change": CustomEvent<NonetChange>;
  "nonet-solved": CustomEvent<NonetSolved>;
}

interface HTMLElementTagNameMap {
  "nonet-sudoku": NonetSudokuElement;
}
