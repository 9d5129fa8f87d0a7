// The latest of what the member sees, and waiting for something to appear in it.

/** @typedef {import("./api.js").View} View */

/** Discord gives a bot three seconds to answer, and the bot may then take a few more. */
const PATIENCE = 20_000;

const changes = new EventTarget();
/** @type {View | undefined} */
let latest;

/** @param {View} view */
export function publishView(view) {
  latest = view;
  changes.dispatchEvent(new Event("change"));
}

/**
 * What `find` first finds, in the latest view or in a later one.
 * @template Found
 * @param {(view: View) => Found | false | undefined} find
 * @returns {Promise<Found | undefined>} nothing, if it takes too long
 */
export function waitForView(find) {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, PATIENCE);

    /** @param {Found} [found] */
    function finish(found) {
      clearTimeout(timer);
      changes.removeEventListener("change", look);
      resolve(found);
    }

    function look() {
      const found = latest && find(latest);
      if (found) finish(found);
    }

    changes.addEventListener("change", look);
    look();
  });
}
