/** Resolves on the `load` event. The editor hides a page until then, which includes its images and scripts. */
export const pageLoaded = new Promise((resolve) => addEventListener('load', resolve));

/** Resolves after the page has loaded and the next frame has been painted. */
export const waitForPaint = (): Promise<unknown> =>
  pageLoaded.then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
