// Shows the game's text fields as HTML elements over the canvas. The game owns the text, and is told of each edit.

import { tell } from "./news.js";

/**
 * @typedef {{id: string, label: string, text: string, place: number[], fontSize: number, ink: string,
 *   isMultiline: boolean, takesFocus: boolean, shortcuts: string[]}} Field
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Editor
 */

const canvas = document.getElementById("game");
/** @type {Map<string, Editor>} */
const elements = new Map();
/** @type {Editor | undefined} */
let lastUsed;
let isComposing = false;
/** The shortcuts that work while a field has the focus, such as `Ctrl+S`. @type {string[]} */
let shortcuts = [];

/**
 * Sends the dialog's shortcuts to the game, and Enter and Esc too unless an input method is using them. Safari marks an
 * input method's keys only by the key code 229.
 */
function passOnKey(/** @type {KeyboardEvent} */ event) {
  // With a Korean or a Cyrillic layout the key has another letter, so its place on the keyboard is used instead.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const shortcut = `Ctrl+${event.shiftKey ? "Shift+" : ""}${letter}`;
  if ((event.ctrlKey || event.metaKey) && !event.altKey && shortcuts.includes(shortcut)) {
    event.preventDefault();
    if (!event.repeat) tell("shortcut", shortcut);
    return;
  }
  const kind = { Enter: "main", Escape: "back" }[event.key];
  if (!kind || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  if (!event.repeat) tell(kind);
}

/** @type {(field: Field) => Editor} */
function create({ id, label, text, isMultiline }) {
  const element = document.createElement(isMultiline ? "textarea" : "input");
  Object.assign(element, { className: "field", ariaLabel: label, value: text, spellcheck: false });
  element.autocapitalize = "off";
  element.addEventListener("input", () => tell("typed", element.value, id));
  element.addEventListener("keydown", passOnKey);
  element.addEventListener("focus", () => (lastUsed = element));
  element.addEventListener("compositionstart", () => (isComposing = true));
  element.addEventListener("compositionend", () => (isComposing = false));
  // The field goes before the canvas in the document, so that Tab moves from it to the dialog's buttons.
  canvas.before(element);
  elements.set(id, element);
  return element;
}

/** Creates, moves and removes elements to match the game's list of fields. Called after every frame. */
export function showFields(/** @type {string} */ json) {
  /** @type {Field[]} */
  const fields = JSON.parse(json);
  shortcuts = fields[0]?.shortcuts ?? [];
  for (const [id, element] of elements) {
    if (fields.some((field) => field.id === id)) continue;
    if (document.activeElement === element) canvas.focus();
    element.remove();
    elements.delete(id);
    isComposing = false;
  }
  for (const field of fields) {
    const isNew = !elements.has(field.id);
    const element = elements.get(field.id) ?? create(field);
    const [left, top, width, height] = field.place.map((pixels) => `${pixels}px`);
    Object.assign(element.style, { left, top, width, height, color: field.ink, fontSize: `${field.fontSize}px` });
    if (element.value !== field.text && !isComposing) element.value = field.text;
    if (isNew && field.takesFocus) {
      element.focus();
      // A one-line field's text is a suggestion, so it starts selected and typing replaces it.
      element.setSelectionRange(field.isMultiline ? field.text.length : 0, field.text.length);
    }
  }
}

// Clicking a blank part of the dialog moves the focus to the canvas. Typing then returns it to the last field used.
addEventListener(
  "keydown",
  (event) => {
    const isTyping = /^\S$/.test(event.key) || event.key === "Backspace" || event.keyCode === 229;
    if (event.target !== canvas || !lastUsed?.isConnected || !isTyping) return;
    event.stopPropagation();
    lastUsed.focus();
  },
  true,
);
