import { edit } from "../../generated/engine";
import { controlOf, offered } from "../engine/load";
import { useLocale, useSay } from "../state/preferences";
import { withField, type Update } from "../state/state";
import { FieldError, VERBATIM, type Form } from "../widgets/FieldBox";
import { IconButton } from "../widgets/IconButton";

/** Their ends are not one point, so they start as sequences. */
const WALKS = ["quadrant", "octant"];

export function Sizes({ form, update }: { form: Form; update: Update }) {
  const [say, locale] = [useSay(), useLocale()];
  const fault = form.fault?.field === "n" ? form.fault : undefined;
  const { family = "" } = form.question;
  const names: Record<string, string | undefined> = {
    dyck: say("Dyck paths", "Dyck 路"),
    bridge: say("Bridges", "桥（可低于 0）"),
    motzkin: say("Motzkin paths", "Motzkin 路"),
    schroeder: say("Schröder paths", "Schröder 路"),
    lukasiewicz: say("Łukasiewicz paths", "Łukasiewicz 路"),
    quadrant: say("Walks in a quadrant", "象限内的游走"),
    octant: say("Walks in space", "空间中的游走"),
  };
  // Other rules name steps and points of the board before. Back returns to it.
  const choose = (name: string) => {
    const size = name
      ? { family: name, n: WALKS.includes(name) ? "0..12" : "5" }
      : { n: "8", m: "6" };
    update({ question: withField(size, "mod", form.question.mod ?? ""), nth: "", seed: "" });
  };
  const side = (field: "n" | "m") => {
    const id = `field-${field}`;
    const label = family && field === "n" ? "n" : controlOf(field).label[locale];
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
      <div class="size family">
        <label for="field-family">{controlOf("family").label[locale]}</label>
        <select
          id="field-family"
          value={family}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">{say("On a board", "棋盘上")}</option>
          {[...new Set([...offered.families, family])].filter(Boolean).map((name) => (
            <option key={name} value={name}>
              {names[name] ?? name}
            </option>
          ))}
        </select>
      </div>
      {side("n")}
      {(!family || form.question.m) && side("m")}
      <div id="size-notes" class="notes">
        {fault && <FieldError fault={fault} />}
      </div>
    </div>
  );
}
