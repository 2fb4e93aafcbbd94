// Sends events from the page to the game. `src/game/platform/web/mod.rs` turns each kind of event into an action.

/** @type {(kind: string, name: string, bytes: Uint8Array) => void} */
let receive = () => {};

/** @param {typeof receive} to */
export function sendNewsTo(to) {
  receive = to;
}

/** @type {(kind: string, text?: string, name?: string) => void} */
export const tell = (kind, text = "", name = "") => receive(kind, name, new TextEncoder().encode(text));

/** @type {(kind: string, name: string, bytes: Uint8Array) => void} */
export const tellBytes = (kind, name, bytes) => receive(kind, name, bytes);
