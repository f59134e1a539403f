// The native program, which the page has to agree with.

import { execFileSync, spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";

/** Builds the program, and puts it on the PATH of this process and its children. */
export function buildNative(...flags: string[]): void {
  const messages = execFileSync(
    "cargo",
    ["build", "--locked", "--message-format=json-render-diagnostics", ...flags],
    { cwd: "../cli", encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] },
  );
  const [, program] = /"executable":("[^"]*")/.exec(messages) ?? [];
  if (program === undefined) throw new Error("cargo built no program");
  process.env.PATH = [dirname(String(JSON.parse(program))), process.env.PATH].join(delimiter);
}

export default () => buildNative();

/** Runs a line as someone who pastes it into bash. */
export function shell(line: string, input = "") {
  return spawnSync("bash", ["-c", line], { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export function printedBy(line: string, input = ""): string {
  const { status, stdout, stderr } = shell(line, input);
  if (status !== 0) throw new Error(`${line} failed: ${stderr}`);
  return stdout;
}
