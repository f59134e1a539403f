// One field of the form, with its error beside it.

import type { TargetedEvent } from "preact";

import type { Fault, Field, Question } from "../../generated/engine";
import { controlOf } from "../engine/load";
import { useLocale, useSay } from "../state/preferences";
import { ON } from "../state/state";
import { Icon } from "./Icon";

const MOST_ROWS = 6;

/** Rules are not prose. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  // Preact would set the lower-case name as a property, to which "off" is true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

export interface Form {
  question: Question;
  fault: Fault | undefined;
  set: (field: Field, text: string, gesture?: unknown) => void;
}

export function FieldBox({ field, form, hint }: { field: Field; form: Form; hint?: string }) {
  const [say, locale] = [useSay(), useLocale()];
  const { kind, label, example } = controlOf(field);
  const [id, text] = [`field-${field}`, form.question[field] ?? ""];
  const fault = form.fault?.field === field ? form.fault : undefined;
  const common = { id, "aria-invalid": !!fault, "aria-describedby": `${id}-notes` };
  const typed = {
    ...common,
    ...VERBATIM,
    value: text,
    placeholder: example && say(`e.g. ${example}`, `例如 ${example}`),
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      form.set(field, event.currentTarget.value, id),
  };
  const rows = (text || example).split("\n", MOST_ROWS).length;
  return (
    <div class={`field ${kind}`}>
      {kind === "switch" && (
        <input
          {...common}
          type="checkbox"
          checked={text !== ""}
          onChange={(event) => form.set(field, event.currentTarget.checked ? ON : "")}
        />
      )}
      <label for={id}>{label[locale]}</label>
      {kind === "word" && <input {...typed} type="text" />}
      {kind !== "word" && kind !== "switch" && <textarea {...typed} rows={rows} wrap="off" />}
      <div id={`${id}-notes`} class="notes">
        {fault && <FieldError fault={fault} />}
        {hint && <p class="note">{hint}</p>}
      </div>
    </div>
  );
}

export function FieldError({ fault }: { fault: Fault }) {
  return (
    <p class="error">
      <Icon name="alert" />
      <span>{fault.message[useLocale()]}</span>
    </p>
  );
}
