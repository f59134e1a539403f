import type { Figure } from "../../generated/engine";
import { useSay } from "../state/preferences";

/** A number, or the ends of a long one and how many digits it has. */
export function Numeral({ figure: { text, digits } }: { figure: Figure }) {
  const say = useSay();
  const length = digits?.toLocaleString("en");
  return (
    <>
      <span class="numeral">{text}</span>
      {length && <span class="digits"> {say(`(${length} digits)`, `（${length} 位）`)}</span>}
    </>
  );
}
