// The browser's two stores. Either may be forbidden, full, or hold something damaged.

/** @typedef {"localStorage" | "sessionStorage"} Store */

const PREFIX = "mubc-studio/";

/**
 * @param {Store} store
 * @param {string} key
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Tells whether it is kept. Null removes it.
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
export function remember(store, key, value) {
  try {
    if (value === null) window[store].removeItem(PREFIX + key);
    else window[store].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function lastingKeys(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
