// What the page remembers on this device. Where the browser lets a file store nothing, it lasts for the visit.
const PREFIX = 'gemwright:';
/** @type {Map<string, string>} what the browser would not take */
const unsaved = new Map();

/** Whether something would be lost if the page were closed. */
export const isForgetful = () => unsaved.size > 0;

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const load = (key) => unsaved.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? null;

/**
 * @param {string} key
 * @param {string} value
 */
export function keep(key, value) {
  unsaved.set(key, value);
  withStorage((storage) => {
    storage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  });
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysFrom(start) {
  const stored = (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}
