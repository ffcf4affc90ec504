/// A line drawing on a 24 × 24 grid, as its SVG path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct IconData(pub(super) &'static str);

pub const UNDO: IconData = IconData("M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10");
pub const REDO: IconData = IconData("M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14");
pub const NOTES: IconData = IconData("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
pub const CHECK: IconData = IconData("M4.5 12.5l5 5L19.5 7");
pub const HINT: IconData =
    IconData("M9.5 17v-1.5C9.5 14 6 12.5 6 9a6 6 0 0 1 12 0c0 3.5-3.5 5-3.5 6.5V17zM10 20.5h4");
pub const TOOLS: IconData = IconData(
    "M4 7.5h8m4 0h4M4 16.5h4m4 0h8M12 7.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 16.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
);
pub const ERASE: IconData = IconData("M9 5.5h12v13H9L3 12zM12 9.5l5 5m0-5-5 5");
pub const CORNER: IconData =
    IconData("M4 4h16v16H4zM7.5 7.5h1v1h-1zM15.5 7.5h1v1h-1zM7.5 15.5h1v1h-1z");
pub const CENTRE: IconData = IconData("M4 4h16v16H4zM9 11.5h1v1H9zM14 11.5h1v1h-1z");
pub const COLOUR: IconData =
    IconData("M12 3.5c3 3.8 6 7 6 10.7a6 6 0 0 1-12 0c0-3.7 3-6.9 6-10.7z");
pub const SELECT: IconData = IconData("M4 4h11v11H4zM18.5 9H20v11H9v-1.5");
pub const DIGIT_FIRST: IconData = IconData("M5 7.5 8.5 5v14M14 12h7m-3-3 3 3-3 3");
pub const AUTO: IconData = IconData(
    "M5.5 5.5h1v1h-1zm6 0h1v1h-1zm6 0h1v1h-1zm-12 6h1v1h-1zm6 0h1v1h-1zm6 0h1v1h-1zm-12 6h1v1h-1zm6 0h1v1h-1zm6 0h1v1h-1z",
);
pub const REVEAL: IconData = IconData(
    "M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
);
pub const RESTART: IconData = IconData("M4.5 4.5v5h5M4.8 9.5A7.7 7.7 0 1 1 4.6 14");
pub const PAUSE: IconData = IconData("M9 6v12m6-12v12");
pub const PLAY: IconData = IconData("M8 5.5v13L18.5 12z");
pub const MENU: IconData = IconData("M4 6.5h16M4 12h16M4 17.5h16");
pub const CLOSE: IconData = IconData("M6 6l12 12M18 6 6 18");
pub const GAMES: IconData = IconData("M4 4h16v16H4zM9.3 4v16m5.4-16v16M4 9.3h16M4 14.7h16");
pub const STATS: IconData = IconData("M6 20v-7m6 7V4m6 16V9");
pub const KEYS: IconData =
    IconData("M2.5 6.5h19v11h-19zM8 14h8M6.5 10.2h.1m3.6 0h.1m3.6 0h.1m3.5 0h.1");
pub const DAILY: IconData = IconData("M4 6h16v14H4zM4 10.5h16M8.5 3.5v4m7-4v4");
pub const CAMERA: IconData =
    IconData("M3 7.5h4L8.5 5h7L17 7.5h4V19H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0");
pub const PHOTO: IconData = IconData("M4 4.5h16v15H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 8.5h.1");
pub const LEARN: IconData =
    IconData("M12 7c-2-1.7-5-2-8.5-2v13c3.5 0 6.5.3 8.5 2 2-1.7 5-2 8.5-2V5C17 5 14 5.3 12 7v13");
pub const BACK: IconData = IconData("M14.5 5.5 8 12l6.5 6.5");
pub const FORWARD: IconData = IconData("M9.5 5.5 16 12l-6.5 6.5");
pub const OPEN: IconData = IconData("M9 5.5H5.5v15h13v-15H15M9 3.5h6v4H9zM9 12h6m-6 4h4");
pub const PRINT: IconData = IconData("M7 8.5V4h10v4.5M7 17H3.5V8.5h17V17H17M7 13.5h10V20H7z");
pub const SOLVE: IconData =
    IconData("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.2 15.2 20.5 20.5");
pub const LAB: IconData = IconData("M8.5 4h7M10 4v6L4.5 20h15L14 10V4M7.3 15h9.4");
pub const SHARE: IconData = IconData("M12 15V3.5M8 7l4-3.5L16 7M8 11H5v9h14v-9h-3");
pub const EMBED: IconData = IconData("M8 7l-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14");
pub const BACKUP: IconData = IconData("M3.5 4.5h17V9h-17zM5 9v10.5h14V9M10 13h4");
pub const DELETE: IconData = IconData("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13");
pub const WARNING: IconData = IconData("M12 4 21.5 20h-19zM12 10.5v4m0 2.6v.1");
pub const PIN: IconData = IconData("M8 4h8M9.5 4v6L6.5 14.5h11L14.5 10V4M12 14.5v6");
pub const PAIRS: IconData = IconData("M4 4h16v16H4zM9.5 9.5a2.5 2.5 0 1 1 4.3 1.7L9.5 16h5");
pub const PICK: IconData = IconData("M6 4l12 8.5-5.5 1-3 5zM12.5 13.5 16 20");
pub const STRONG: IconData = IconData("M4 17h3v3H4zM17 4h3v3h-3zM7 17 17 7");
pub const WEAK: IconData = IconData("M4 17h3v3H4zM17 4h3v3h-3zM9 15l1.5-1.5m3-3L15 9");
pub const BOOKMARK: IconData = IconData("M6.5 4h11v16L12 15.5 6.5 20z");
pub const RETURN: IconData = IconData("M5 5v14M12.5 7.5 8 12l4.5 4.5M8 12h12");
pub const SINGLES: IconData = IconData("M4 4h16v16H4zM10 9.5 12.5 8v8");
pub const LIST: IconData = IconData("M4.5 6.5h.1M9 6.5h11M4.5 12h.1M9 12h11M4.5 17.5h.1M9 17.5h11");
pub const MORE: IconData = IconData("M4.5 11.5h1v1h-1zm7 0h1v1h-1zm7 0h1v1h-1z");
pub const HARDER: IconData = IconData("M4 19h5.5v-5H15V9h5V4");
pub const INFO: IconData =
    IconData("M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M12 11v5.5M12 7.7v.1");
pub const ZOOM: IconData =
    IconData("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.2 15.2 20.5 20.5M8 10.5h5M10.5 8v5");
