// The game's Korean messages, which are fetched only for those who play in Korean.

import { tell } from "./news.js";

/** @type {Promise<string | undefined> | undefined} */
let fetched;
let isHandedOver = false;

/** Starts fetching the messages. Resolves to `undefined` if that fails, and the next call then tries again. */
export function fetchKorean() {
  fetched ??= fetch("korean.ftl")
    .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
    .catch(() => (fetched = undefined));
  return fetched;
}

/** Sends the messages to the game, once. */
export async function supplyKorean() {
  const messages = await fetchKorean();
  if (messages && !isHandedOver) {
    isHandedOver = true;
    tell("korean", messages);
  }
}
