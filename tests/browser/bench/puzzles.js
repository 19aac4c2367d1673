import { upTo } from "../support/page.js";

const others = [..."BCDEFGHIJKLMNOP"];
const trios = others.flatMap((one, index) =>
  others
    .slice(index + 1)
    .flatMap((two, later) => others.slice(index + later + 2).map((three) => one + two + three)),
);

/** Sixteen people and 200 twists, of which two leave P no way over. */
export const IMPOSSIBLE = `#times=${upTo(16)}&carriers=A&apart=${["AP", ...trios.slice(0, 198)]}`;
