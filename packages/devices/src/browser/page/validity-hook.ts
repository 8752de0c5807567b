/** Fired on the window with `true` as its `detail` before a script's `checkValidity`, and with `false` after it. */
export const quietCheckEvent = "tapproof-quiet-check";

/** `checkValidity` fires the same events as a form that is sent, but brings up no bubble. */
export function watchValidityChecks(): void {
  const tell = (detail: boolean): boolean => dispatchEvent(new CustomEvent(quietCheckEvent, { detail }));
  for (const { prototype } of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
    const check = prototype.checkValidity;
    prototype.checkValidity = function (this: Element): boolean {
      tell(true);
      try {
        return check.call(this);
      } finally {
        tell(false);
      }
    };
  }
}
