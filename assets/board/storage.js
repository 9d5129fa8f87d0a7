// Storage that may be forbidden or full, as it can be in a frame or a private window.

/** @param {() => Storage} storage */
function guarded(storage) {
  return {
    /**
     * @param {string} name
     * @returns {any} Null if nothing is stored.
     */
    get(name) {
      try {
        return JSON.parse(storage().getItem(`reversi-${name}`) ?? "null");
      } catch {
        return null;
      }
    },

    /**
     * @param {string} name
     * @param {unknown} value
     * @returns {boolean} Whether it was stored.
     */
    set(name, value) {
      try {
        storage().setItem(`reversi-${name}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const tabStorage = guarded(() => sessionStorage);
export const browserStorage = guarded(() => localStorage);
