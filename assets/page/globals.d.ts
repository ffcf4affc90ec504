/** From `idle.js`. */
declare function nonetWhenIdle(): Promise<void>;
/** From `notices.js`. */
declare function nonetTranslateNotices(chosen: string | null | undefined): void;
