// Runs in a page, before the page's own script. Times are the wall clock's, which two browsers share.
globalThis.stopwatch = {
  times: {},

  /** Notes when the next such event was made, which is before it waits for the page. */
  onEvent(type) {
    this.times.event = new Promise((resolve) => {
      const note = ({ timeStamp }) => resolve(performance.timeOrigin + timeStamp);
      addEventListener(type, note, { capture: true, once: true });
    });
  },

  /** Notes when the DOM first meets the test. */
  onDom(isThere) {
    this.times.dom = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const now = performance.timeOrigin + performance.now();
        if (!isThere()) return;
        observer.disconnect();
        resolve(now);
      });
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, everything);
    });
  },

  /** Likewise, when the selector finds another element, or other words. */
  onChange(selector) {
    const before = document.querySelector(selector);
    const words = before?.textContent;
    this.onDom(() => {
      const now = document.querySelector(selector);
      return now !== null && (now !== before || now.textContent !== words);
    });
  },

  /** Likewise, when each selector finds an element with its words. */
  onShowing(signs) {
    const shows = ([selector, words]) =>
      [...document.querySelectorAll(selector)].some(({ textContent }) =>
        textContent.includes(words),
      );
    this.onDom(() => signs.every(shows));
  },
};
