// Everything that a visitor has asked, in all three views.

import type { Field, Question } from "../../generated/engine";

export const VIEWS = ["board", "judge", "bug"] as const;
export const DIAGNOSED = ["p1002", "hdu2067"] as const;

export interface State {
  view: (typeof VIEWS)[number];

  question: Question;
  /** The path to draw: by its rank, or else at random by a seed. */
  nth: string;
  seed: string;

  problem: string;
  input: string;
  /** It stands in for `input`. No link holds it. */
  file?: File;
  /** The judge's own modulus and limits. */
  settings: Question;

  diagnosed: (typeof DIAGNOSED)[number];
  /** Inputs, each with what the visitor's program printed. */
  printed: [string, string][];
  /** How many of the inputs on show have been handed in. */
  checked: number;
  /** What those two held for the other problem. No link holds it. */
  setAside: [string, string][];
  checkedAside: number;
}

export const PAWN: Question = { n: "8", m: "6", knight: "0,4" };

export const START: State = {
  view: "board",
  question: PAWN,
  nth: "",
  seed: "",
  problem: "p1002",
  input: "",
  settings: {},
  diagnosed: "p1002",
  printed: [],
  checked: 0,
  setAside: [],
  checkedAside: 0,
};

/** A state without what the other views hold. */
export function onShow(state: State): State {
  const { view, question, nth, seed, problem, input, file, settings } = state;
  const { diagnosed, printed, checked } = state;
  const shown = {
    board: { question, nth, seed },
    judge: { problem, input: file ? "" : input, settings },
    bug: { diagnosed, printed, checked },
  };
  return { ...START, question: {}, view, ...shown[view] };
}

/** Changes that follow each other under one `gesture`, as typing does, are one step for Back. */
export type Update = (
  change: Partial<State> | ((state: State) => Partial<State>),
  gesture?: unknown,
) => void;

/** What a switch holds when it is on. */
export const ON = "1";

export function withField(question: Question, field: Field, text: string): Question {
  const entries = Object.entries({ ...question, [field]: text });
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}
