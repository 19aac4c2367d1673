// A class's worth of hand-ins, made from one real one by changing its name.
import { deflateSync, inflateSync } from "node:zlib";

const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";

/** @type {(numbers: number[], from: number, to: number) => number[]} */
const regrouped = (numbers, from, to) =>
  (
    numbers
      .map((number) => number.toString(2).padStart(from, "0"))
      .join("")
      .match(new RegExp(`.{1,${to}}`, "g")) ?? []
  ).map((bits) => parseInt(bits.padEnd(to, "0"), 2));

/** The name that the real one must have. */
export const NAME = "Pupil 000";

/**
 * @param {string} link
 * @param {number} count Up to 1,000.
 */
export function copies(link, count) {
  const [start, digits] = link.split("handin=1");
  const bytes = inflateSync(
    Buffer.from(
      regrouped(
        [...digits].map((digit) => DIGITS.indexOf(digit)),
        5,
        8,
      ),
    ),
  );
  return Array.from({ length: count }, (_, pupil) => {
    const copy = Buffer.from(bytes);
    copy.write(String(pupil).padStart(3, "0"), bytes.indexOf(NAME) + "Pupil ".length);
    return `${start}handin=1${regrouped([...deflateSync(copy)], 8, 5)
      .map((digit) => DIGITS[digit])
      .join("")}`;
  });
}
