function findOuterWindow(): Window | null | undefined {
  try {
    return frameElement?.ownerDocument.defaultView;
  } catch {
    // An editor may delete `frameElement`, or deny access to its document.
    return undefined;
  }
}

/** The editor nests a page in two frames and focuses the outer one. Falls back to `window` if that is inaccessible. */
export const outerWindow = findOuterWindow() ?? window;

/**
 * Makes `window.focus` a no-op while the outer frame is unfocused. The editor calls it from an asynchronous message,
 * and a late call would close a picker or steal keystrokes from the code editor.
 */
export function ignoreStaleFocusCalls(): void {
  // Without the outer frame a late call cannot be detected, and the editor's call is the page's only way to get the focus.
  if (outerWindow === window) return;
  const nativeFocus = window.focus.bind(window);
  window.focus = () => {
    if (outerWindow.document.hasFocus()) nativeFocus();
  };
}
