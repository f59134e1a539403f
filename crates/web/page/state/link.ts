// The part of the address after `#`. Links are stored data: a name here may never change its meaning.
//
// The version comes last, so that a link that was cut short is not taken for another question.

import { offered } from "../engine/load";
import { DIAGNOSED, ON, PAWN, START, VIEWS, type State } from "./state";

const VERSION = "1";

/** Stands in the address for a link that is too long for it. */
export const TOO_LONG = "too-long";

export type Damage = "damaged" | "newer" | typeof TOO_LONG;

const TEXTS = ["nth", "seed", "input"] as const;
const SETTINGS = [
  ["judge-mod", "mod"],
  ["judge-force", "force"],
] as const;

export function writeLink(state: State): string {
  const link = new URLSearchParams();
  for (const { field, kind } of offered.controls) {
    const text = state.question[field];
    const values = kind === "list" || kind === "pairs" ? text?.split("\n") : [text];
    for (const value of values ?? []) if (value !== undefined) link.append(field, value);
  }
  for (const name of ["view", "problem", "diagnosed", "checked", ...TEXTS] as const) {
    if (state[name] !== START[name]) link.append(name, String(state[name]));
  }
  for (const [name, field] of SETTINGS) {
    if (state.settings[field]) link.append(name, state.settings[field]);
  }
  for (const [input, output] of state.printed) {
    link.append("case", input);
    link.append("printed", output);
  }
  link.append("v", VERSION);
  return link.toString().replaceAll("%2C", ",");
}

export function readLink(text: string): State | Damage {
  if (text === "") return START;
  if (text === TOO_LONG) return TOO_LONG;
  const link = new URLSearchParams(text);
  if (Number(link.get("v")) > Number(VERSION)) return "newer";
  try {
    // It throws on a broken escape, which `URLSearchParams` lets pass.
    decodeURIComponent(text);
    for (const name of text.split("&").filter((part) => part !== "" && !part.includes("="))) {
      ensure(isSwitch(name));
      link.set(name, ON);
    }
    return read(link);
  } catch {
    return "damaged";
  }
}

/** A switch is on if it stands bare, as a flag does. */
function isSwitch(name: string): boolean {
  const field = SETTINGS.find(([setting]) => setting === name)?.[1] ?? name;
  return offered.controls.some((control) => control.field === field && control.kind === "switch");
}

function ensure(isSound: boolean): asserts isSound {
  if (!isSound) throw new Error("the link is damaged");
}

function read(link: URLSearchParams): State {
  const all = (name: string) => {
    const values = link.getAll(name);
    link.delete(name);
    return values;
  };
  const one = (name: string) => {
    const [value = "", ...others] = all(name);
    ensure(others.length === 0);
    return value;
  };
  const among = <T extends string>(name: string, choices: readonly T[], usual: T) => {
    const value = one(name) || usual;
    const choice = choices.find((each) => each === value);
    ensure(choice !== undefined);
    return choice;
  };

  ensure(one("v") === VERSION);
  const state: State = { ...START, question: {}, settings: {} };
  for (const { field, kind } of offered.controls) {
    const text = kind === "list" || kind === "pairs" ? all(field).join("\n") : one(field);
    ensure(kind !== "switch" || text === "" || text === ON);
    // A one-line box would hide a line end.
    ensure((kind !== "word" && kind !== "size") || !/[\r\n]/.test(text));
    if (text) state.question[field] = text;
  }
  for (const name of TEXTS) state[name] = one(name);
  for (const [name, field] of SETTINGS) {
    const text = one(name);
    if (text) state.settings[field] = text;
  }
  const problems = offered.problems.map(({ name }) => name);
  state.view = among("view", VIEWS, START.view);
  if (state.view !== "board" && Object.keys(state.question).length === 0) state.question = PAWN;
  state.problem = among("problem", problems, START.problem);
  state.diagnosed = among("diagnosed", DIAGNOSED, START.diagnosed);
  const [inputs, outputs] = [all("case"), all("printed")];
  state.printed = inputs.map((input, index) => [input, outputs[index] ?? ""]);
  state.checked = Number(one("checked"));
  ensure(inputs.length === outputs.length);
  ensure(Number.isInteger(state.checked) && state.checked >= 0 && state.checked <= inputs.length);
  ensure(link.toString() === "");
  return state;
}
