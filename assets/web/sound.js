// Browsers hold sound back until the player does something, and the game's own context must then be resumed.

if (window.AudioContext) {
  window.AudioContext = class extends window.AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["keydown", "pointerup", "touchend"]) {
        addEventListener(gesture, () => this.state === "suspended" && this.resume(), true);
      }
    }
  };
}
