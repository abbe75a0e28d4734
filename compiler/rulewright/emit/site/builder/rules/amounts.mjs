// Exact arithmetic, as in formulas/arithmetic.py. An amount keeps the largest unit of those that it came from.

const LARGEST = 10n ** 15n;

/** What a formula comes to when it cannot be worked out for this character. */
export class Unworkable extends Error {}

/** @param {bigint} number */
const size = (number) => (number < 0n ? -number : number);

/** @type {(top: bigint, bottom: bigint, unit?: Unit) => Amount} */
const reduced = (top, bottom, unit) => {
  let [shared, rest] = [size(bottom), size(top)];
  while (rest) [shared, rest] = [rest, shared % rest];
  if (bottom < 0n) shared = -shared;
  return { top: top / shared, bottom: bottom / shared, unit };
};

/** @param {number} number @returns {Amount} */
export const whole = (number) => ({ top: BigInt(number), bottom: 1n });

/** Reads `7` or `7/3`. @param {string} text @returns {Ratio} */
export function readRatio(text) {
  const [top, bottom = "1"] = text.split("/");
  return { top: BigInt(top), bottom: BigInt(bottom) };
}

/** In arithmetic a flag is 0 or 1, and a blank is 0. @param {Value} value @returns {Amount} */
export const asAmount = (value) => (typeof value === "object" && value ? value : whole(Number(value === true)));

/** Below 0, 0 or above 0, as the first is to the second. @type {(one: Ratio, other: Ratio) => number} */
export const order = (one, other) => Number(one.top * other.bottom - other.top * one.bottom);

/** @param {Amount[]} amounts */
function largestUnit(amounts) {
  /** @type {Unit | undefined} */
  let largest;
  for (const { unit } of amounts) if (unit && (!largest || order(unit.worth, largest.worth) > 0)) largest = unit;
  return largest;
}

/** @type {(amount: Amount, isProduct?: boolean) => Amount} */
const limited = (amount, isProduct) => {
  if (amount.bottom > LARGEST) throw new Unworkable("this comes to too fine a fraction");
  if (isProduct && size(amount.top) > LARGEST * amount.bottom) throw new Unworkable("this comes to too large a number");
  return amount;
};

/** @param {Amount[]} amounts */
export function add(amounts) {
  let sum = whole(0);
  for (const { top, bottom } of amounts) sum = reduced(sum.top * bottom + top * sum.bottom, sum.bottom * bottom);
  return limited({ ...sum, unit: largestUnit(amounts) });
}

/** @param {Amount} amount @returns {Amount} */
export const minus = ({ top, bottom, unit }) => ({ top: -top, bottom, unit });

/** @type {(one: Amount, other: Amount) => Amount} */
export const multiply = (one, other) => limited(reduced(one.top * other.top, one.bottom * other.bottom, one.unit ?? other.unit), true);

/** @type {(above: Amount, below: Amount) => Amount} */
export const divide = (above, below) => {
  if (!below.top) throw new Unworkable("nothing can be divided by 0");
  return limited(reduced(above.top * below.bottom, above.bottom * below.top, below.unit ? undefined : above.unit), true);
};

/** @type {(amount: Amount, rounding: "down" | "up" | "nearest") => Amount} */
export const round = ({ top, bottom }, rounding) => {
  const lifted = top + { down: 0n, up: bottom - 1n, nearest: bottom / 2n }[rounding];
  return { top: lifted / bottom - BigInt(lifted % bottom < 0n), bottom: 1n };
};

/** The least or the most, as it was typed if it was; of nothing, 0. @type {(amounts: Amount[], isLeast: boolean) => Amount} */
export const best = (amounts, isLeast) => {
  const found = amounts.reduce((kept, one) => (order(one, kept) < 0 === isLeast ? one : kept), amounts[0] ?? whole(0));
  const typed = amounts.find((one) => (one.text || one.unit || one.bottom > 1n) && order(one, found) === 0);
  return typed ?? { top: found.top, bottom: found.bottom, unit: largestUnit(amounts) };
};

/** As a decimal if that ends, and else as a fraction. @param {Amount} amount @returns {string} */
export function printed({ top, bottom, unit, text }) {
  if (text) return text;
  if (unit) return `${printed(reduced(top * unit.worth.bottom, bottom * unit.worth.top))} ${unit.name}`;
  for (let places = 0; places < bottom.toString(2).length; places++) {
    const scale = 10n ** BigInt(places);
    if (scale % bottom === 0n) {
      const digits = (size(top) * scale) / bottom;
      return `${top < 0n ? "-" : ""}${digits / scale}${places ? `.${String(digits % scale).padStart(places, "0")}` : ""}`;
    }
  }
  return `${top}/${bottom}`;
}
