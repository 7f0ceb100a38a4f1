const LIST_EDITS = new Set(["copyWithin", "fill", "pop", "push", "reverse", "shift", "sort", "splice", "unshift"]);

/** A copy that calls `commit` after each change at any depth; a list's method is one change. */
function watched(value, commit) {
  if (!isObject(value)) return value;
  const committed = (result) => {
    commit();
    return result;
  };
  return new Proxy(value, {
    get: (_, key) =>
      Array.isArray(value) && LIST_EDITS.has(key)
        ? (...items) => committed(value[key](...items))
        : watched(value[key], commit),
    set: (_, key, member) => committed(Reflect.set(value, key, member)),
    deleteProperty: (_, key) => committed(Reflect.deleteProperty(value, key)),
  });
}

/** A plain-looking cell whose reads and writes go to the board. */
function liveCell(handle, x, y) {
  const read = () => handle.ask("cell", { x, y });
  const write = (key, value) => {
    const cell = { ...read(), [key]: value };
    // The engine has no belt without a direction, nor the reverse, so either may be set first.
    if (key === "kind" && value === "conveyor") cell.conveyor ??= "right";
    if (key === "conveyor" && (value || cell.kind === "conveyor")) cell.kind = value ? "conveyor" : "normal";
    handle.tell("setCell", { x, y, cell });
    return true;
  };
  // The target is only what a console shows.
  return new Proxy(read(), {
    get(_, key) {
      const value = read()[key] ?? (key === "layers" ? [] : undefined);
      return watched(value, () => write(key, value));
    },
    set: (_, key, value) => write(key, value),
    deleteProperty: (_, key) => write(key, undefined),
    has: (_, key) => key in read(),
    ownKeys: () => Object.keys(read()),
    getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(read(), key),
  });
}

const BLOCK_KEYS = ["special", "hitFilter", "bombTimer", "tags"];
const OVERLAY_KEYS = ["locksMove", "locksSwap", "locksMatch", "absorbsClear", "hitFilter", "spreads"];

/**
 * A value that cannot be changed at any depth, so that an attempt throws and is not lost.
 * @template T
 * @param {T} value
 * @returns {T}
 */
function frozen(value) {
  if (isObject(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/**
 * A piece as it is now, whose members can be set. Unlike a proxy, it can be cloned and sent to a worker.
 * @param {Record<string, unknown> | null} piece
 * @param {string[]} optionalKeys the members that it may lack
 * @param {(key: string, value: unknown) => void} write changes the board, or throws
 */
function writable(piece, optionalKeys, write) {
  if (piece === null) return null;
  const view = {};
  /** @param {string} key */
  const define = (key) =>
    Object.defineProperty(view, key, {
      configurable: true,
      enumerable: piece[key] !== undefined,
      get: () => frozen(piece[key]),
      set(value) {
        write(key, value);
        piece[key] = Array.isArray(value) ? [...value] : isObject(value) ? { ...value } : value;
        define(key);
      },
    });
  [...Object.keys(piece), ...optionalKeys].forEach(define);
  return view;
}
