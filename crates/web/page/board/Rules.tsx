import { useLayoutEffect, useState } from "preact/hooks";

import { offered } from "../engine/load";
import { useLocale, useSay } from "../state/preferences";
import { FieldBox, type Form } from "../widgets/FieldBox";

export function Rules({ form }: { form: Form }) {
  const [say, locale] = [useSay(), useLocale()];
  const [isOpen, setOpen] = useState(false);
  // The sizes stand above the board.
  const rules = offered.controls.filter(({ kind }) => kind !== "size");
  const hidden = rules.filter(({ group }) => group !== undefined);
  const inUse = hidden.filter(({ field }) => form.question[field]).length;
  const hidesFault = hidden.some(({ field }) => field === form.fault?.field);
  useLayoutEffect(() => {
    if (hidesFault) setOpen(true);
  }, [hidesFault]);

  const boxes = (group?: number) =>
    rules
      .filter((rule) => rule.group === group)
      .map(({ field, hint }) => (
        <FieldBox key={field} field={field} form={form} hint={hint[locale]} />
      ));
  return (
    <section class="card rules" aria-labelledby="rules">
      <h2 id="rules">{say("Rules", "规则")}</h2>
      {boxes()}
      <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {say("More rules", "更多规则")}
          {inUse > 0 && <span class="badge">{say(`${inUse} in use`, `已用 ${inUse} 项`)}</span>}
        </summary>
        {offered.groups.map((title, group) => (
          <fieldset key={group}>
            <legend>{title[locale]}</legend>
            {boxes(group)}
          </fieldset>
        ))}
      </details>
    </section>
  );
}
