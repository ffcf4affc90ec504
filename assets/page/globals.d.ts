/** From `idle.js`. */
declare function nonetWhenIdle(): Promise<void>;
