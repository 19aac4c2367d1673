/** A string where a JavaScript number would not be exact. */
export type Amount = number | string;
export type Level = "easy" | "medium" | "hard";
/** People by position from 0, alternately over and back. */
export type Crossings = number[][];

/** The keys of the puzzle file. In a twist, a letter is a position. */
export interface PuzzleKeys {
  times: Amount[];
  names?: string[];
  capacity?: number;
  torch?: Amount | null;
  unit?: "s" | "min" | "h";
  weights?: Amount[];
  load?: Amount;
  carriers?: string;
  apart?: string;
  timid?: string;
  guard?: string;
  outnumber?: string;
  /** Who starts on the far bank. */
  far?: string;
  /** Who must end on the bank where they start. */
  stay?: string;
}

/** Those keys, or a link that gives its times, such as `#times=1,2,5,10`. */
export type Puzzle = PuzzleKeys | string;

export interface Solution extends PuzzleKeys {
  total: Amount | null;
  fits: boolean;
  crossings: Crossings;
  most_across: number;
  plan: "best";
  best: Amount | null;
  partial: { total: Amount; crossings: Crossings } | null;
}

export interface Verdict {
  verdict: "best" | "slower" | "unfinished" | "illegal" | "unreadable";
  crossings: Crossings;
  total: Amount | null;
  best: Amount | null;
  fits: boolean;
  claimed: Amount | null;
  fault: { crossing: number | null; line: number | null; reason: string } | null;
  /** What an `unreadable` text was guessed to say, if anything. */
  draft?: Crossings;
}

export interface Options {
  twists?: boolean;
  level?: Level;
  people?: number;
  capacity?: number;
  total?: number;
  oneWay?: boolean;
  /** Some start on the far bank, or must end where they start. */
  bothBanks?: boolean;
  /** A puzzle with twists that has no schedule. */
  unsolvable?: boolean;
  seed?: number;
}

export interface Generated {
  link: string;
  /** `null` for an unsolvable puzzle. */
  total: Amount | null;
  crossings: Crossings;
  ways: number | null;
  story: string;
  id: string;
  level: Level | null;
  prompt: string;
}

/** The file `bridge-torch/bridge-torch.wasm`: its address, its path in Node, or its content. */
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;

/** Loads the solver, by default from beside this script. Wait for it before calling anything else. */
export default function init(source?: Source): Promise<void>;
export function solve(puzzle: Puzzle): Solution;
/** With `guess`, a draft gets a verdict too. */
export function check(puzzle: Puzzle, schedule: string, options?: { guess?: boolean }): Verdict;
/** How many schedules fit the torch, or `"infinite"`. With `alike`, people whom nothing tells apart are taken as one. */
export function count(puzzle: Puzzle, options?: { alike?: boolean }): Amount;
export function tell(puzzle: Puzzle, language?: "en" | "es" | "zh" | "de" | "fr"): string;
export function generate(options?: Options): Generated;
