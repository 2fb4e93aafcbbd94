// Browsers hold sound back until the player does something, and the game's own context must then be resumed.

/** After a call or a locked screen, iOS leaves it "interrupted". */
const isHeld = (/** @type {AudioContext} */ context) => ["suspended", "interrupted"].includes(context.state);

if (window.AudioContext) {
  window.AudioContext = class extends window.AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["keydown", "pointerup", "touchend"]) {
        addEventListener(gesture, () => isHeld(this) && this.resume(), true);
      }
    }
  };
}
