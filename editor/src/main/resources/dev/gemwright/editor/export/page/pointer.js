// Follows one mouse, finger or pen on the board, and passes it to the gesture in the hand.
export class Pointer {
  /** Where it went down, while it is down. */
  start = null;
  /** Where it is, while it is down or hovers. */
  now = null;
  #id = null;

  /** The hand has `gesture`, `press()`, which says whether the board takes input, `make(move)` and `drop()`. */
  constructor(canvas, stage, hand) {
    const follow = (event) => {
      this.now = { ...stage.locate(event), reversed: event.shiftKey || event.button === 2 || (event.buttons & 2) !== 0 };
      stage.redraw();
    };
    const make = (move) => {
      if (move) {
        this.lift();
        hand.make(move);
      }
    };
    canvas.onpointerdown = (event) => {
      if (!event.isPrimary || !hand.press(event.button === 2)) return;
      canvas.setPointerCapture(event.pointerId);
      follow(event);
      this.#id = event.pointerId;
      this.start = this.now;
      make(hand.gesture.drag?.(this.start, this.now));
    };
    canvas.onpointermove = (event) => {
      if (event.pointerId === this.#id) {
        follow(event);
        make(hand.gesture.drag?.(this.start, this.now));
      } else if (!this.start && event.pointerType !== 'touch') {
        follow(event);
      }
    };
    canvas.onpointerup = (event) => {
      if (event.pointerId !== this.#id) return;
      follow(event);
      const move = hand.gesture.release(this.start, this.now);
      this.lift();
      make(move);
    };
    canvas.onpointercancel = () => hand.drop();
    canvas.onpointerleave = () => {
      if (!this.start) this.now = null;
      stage.redraw();
    };
    // Else the browser takes a quick swap for a fling, and swallows the next tap to stop it.
    canvas.addEventListener('touchmove', (event) => event.touches.length === 1 && event.cancelable && event.preventDefault(), { passive: false });
    canvas.oncontextmenu = (event) => event.preventDefault();
  }

  lift() {
    this.#id = this.start = this.now = null;
  }
}
