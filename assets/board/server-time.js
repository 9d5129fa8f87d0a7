// The server's clock. The device's own may be wrong, or be changed in mid-game, so it is never read.

let offset = 0;

export function serverNow() {
  return performance.now() + offset;
}

/**
 * The server read its clock at some time between `askedAt` and now. An estimate that agrees with
 * that is kept, so that one slow answer does not make the clocks jump.
 * @param {import("./protocol.js").ServerTime} reading
 * @param {number} askedAt By `performance.now()`.
 */
export function learnServerTime(reading, askedAt) {
  const least = reading - performance.now();
  const most = reading - askedAt;
  if (offset < least || offset > most) offset = (least + most) / 2;
}
