// Decimals, amounts and dice as they are typed: see syntax/quantities.py.

const SIGN = /^\s*[-+−–]\s*/;
const DECIMAL = String.raw`(?:\d+\s+)?\d+\s*[/⁄]\s*\d+|\d*\s*[¼-¾⅐-⅞]|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+`;
const UNIT = String.raw`[^\s\d.,+*/()<>=−–¼-¾⅐-⅞-][^\s+*/()<>=]*`;
const ONE_DECIMAL = new RegExp(`^(?:${DECIMAL})$`);
const PORTION = new RegExp(String.raw`(?=(${DECIMAL}))\1\s*(${UNIT}(?:\s+${UNIT})*)\s*`, "gy");
const LONGEST = 60;
const MOST_DICE = 100;
const MOST_FACES = 1000;

/** @param {string} text */
const signOf = (text) => (/^\s*[-−–]/.test(text) ? -1n : 1n);

/** @param {string} text @returns {Ratio | undefined} */
function unsigned(text) {
  if (text.length > LONGEST || !ONE_DECIMAL.test(text)) return undefined;
  const plain = text.replace(/[¼-¾⅐-⅞]/, (sign) => ` ${sign.normalize("NFKC")}`).replaceAll(",", "");
  const [above, below = "1"] = plain.split(/[/⁄]/);
  const [numerator, whole = "0"] = above.trim().split(/\s+/).reverse();
  const [units, places = ""] = numerator.split(".");
  const bottom = BigInt(below) * 10n ** BigInt(places.length);
  return bottom ? { top: BigInt(whole) * bottom + BigInt(units + places), bottom } : undefined;
}

/** Reads `3`, `-0.5`, `1/8`, `1 1/2` or `1½`. @param {string} text @returns {Ratio | undefined} */
export function readDecimal(text) {
  const size = text.includes(",") ? undefined : unsigned(text.replace(SIGN, ""));
  return size && { top: size.top * signOf(text), bottom: size.bottom };
}

/** Reads numbers and units in turn, as in `1 gp 5 sp`. Any other text has none. @param {string} text */
export function readPortions(text) {
  const rest = text.replace(SIGN, "");
  const found = [...rest.matchAll(PORTION)];
  const portions = found.flatMap(([, number, unit]) => {
    const size = unsigned(number);
    return size ? [{ number: { top: size.top * signOf(text), bottom: size.bottom }, unit }] : [];
  });
  return portions.length === found.length && found.map(([all]) => all).join("") === rest ? portions : [];
}

/** Whether it is like `d8`, `2d6 + 3`, `2d0..7` or `4`, and within the limits. `1-6` is a range. @param {string} text */
export function isThrow(text) {
  let dice = 0;
  for (const part of text.replace(SIGN, "").split(/(?<![dD])[-+−–]/)) {
    if (/^\d{1,15}$/.test(part.trim())) continue;
    const [found, count, first, last] = /^(\d{0,9})d(-?\d{1,9})(?:\.\.(\d{1,9}))?$/i.exec(part.trim()) ?? [];
    const faces = last ? Number(last) - Number(first) + 1 : Number(first);
    if (!found || faces < 1 || faces > MOST_FACES) return false;
    dice += Number(count || 1);
  }
  return dice <= MOST_DICE && !/^[-+−–]?\d+[-−–]\d+$/.test(text);
}
