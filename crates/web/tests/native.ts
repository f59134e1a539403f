// The native program, which the page has to agree with.

import { execFileSync, spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";

/** For this process and its children. */
function putOnPath(program: string): void {
  process.env.PATH = [dirname(program), process.env.PATH].join(delimiter);
}

function buildNative(...flags: string[]): void {
  const messages = execFileSync(
    "cargo",
    ["build", "--locked", "--message-format=json-render-diagnostics", ...flags],
    { cwd: "../cli", encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] },
  );
  const [, program] = /"executable":("[^"]*")/.exec(messages) ?? [];
  if (program === undefined) throw new Error("cargo built no program");
  putOnPath(String(JSON.parse(program)));
}

/** `LATPATH` may name a program that is already built. */
export function findNative(...flags: string[]): void {
  if (process.env.LATPATH) putOnPath(process.env.LATPATH);
  else buildNative(...flags);
}

export default () => findNative("--profile=test");

/** Runs a line as someone who pastes it into bash. */
export function shell(line: string, input = "") {
  return spawnSync("bash", ["-c", line], { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export function printedBy(line: string, input = ""): string {
  const { status, stdout, stderr } = shell(line, input);
  if (status !== 0) throw new Error(`${line} failed: ${stderr}`);
  return stdout;
}
