// The page has an instance of the engine for quick questions, and shares its code with the workers.

import init, { catalogue, type Catalogue, type Control, type Field } from "../../generated/engine";
import { startWorkers } from "./pool";

/** What the controls offer. It is there before anything is rendered. */
export let offered: Catalogue;

export async function loadEngine(): Promise<void> {
  const text = atob(document.getElementById("engine")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  startWorkers(module);
  await init({ module_or_path: module });
  offered = catalogue(undefined);
}

export function controlOf(field: Field): Control {
  const control = offered.controls.find((each) => each.field === field);
  if (!control) throw new Error(`the engine has no field ${field}`);
  return control;
}
