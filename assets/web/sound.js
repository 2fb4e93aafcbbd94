// Browsers keep audio suspended until the player presses a key or touches the page. The game creates its own
// AudioContext, so that class is replaced with one that resumes itself on such input.

/** Whether a context needs resuming. iOS leaves it "interrupted" after a phone call or a locked screen. */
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
