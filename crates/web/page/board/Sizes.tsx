import { edit } from "../../generated/engine";
import { controlOf } from "../engine/load";
import { useLocale, useSay } from "../state/preferences";
import type { Update } from "../state/state";
import { FieldError, VERBATIM, type Form } from "../widgets/FieldBox";
import { IconButton } from "../widgets/IconButton";

export function Sizes({ form, update }: { form: Form; update: Update }) {
  const [say, locale] = [useSay(), useLocale()];
  const fault = form.fault?.field === "n" ? form.fault : undefined;
  const side = (field: "n" | "m") => {
    const [id, label] = [`field-${field}`, controlOf(field).label[locale]];
    const stepper = (by: number, name: string) => {
      const question = edit({ question: form.question, edit: { kind: "resize", field, by } });
      return (
        <IconButton
          icon={by > 0 ? "plus" : "minus"}
          label={`${label}: ${name}`}
          disabled={!question}
          onClick={() => update({ question })}
        />
      );
    };
    return (
      <div class="size">
        <label for={id}>{label}</label>
        <div class="stepper">
          {stepper(-1, say("less", "减一"))}
          <input
            {...VERBATIM}
            id={id}
            type="text"
            value={form.question[field] ?? ""}
            aria-invalid={!!fault}
            aria-describedby="size-notes"
            onInput={(event) => form.set(field, event.currentTarget.value, id)}
          />
          {stepper(1, say("more", "加一"))}
        </div>
      </div>
    );
  };
  return (
    <div class="sizes">
      {side("n")}
      {side("m")}
      <div id="size-notes" class="notes">
        {fault && <FieldError fault={fault} />}
      </div>
    </div>
  );
}
