import { useSay } from "../state/preferences";
import { IconButton } from "./IconButton";
import { useCopy } from "./Toasts";

/** Laying out more would stall the page. */
const MOST_SHOWN = 20_000;

/** No line should break at a hyphen of it. */
const FLAG = /(--[a-z-]+)/;

/** Text to copy. `label` says what it is. */
export function Snippet({ text, label }: { text: string; label: string }) {
  const [say, copy] = [useSay(), useCopy()];
  const hidden = (text.length - MOST_SHOWN).toLocaleString("en");
  return (
    <div class="snippet">
      <pre tabindex={0} role="group" aria-label={label}>
        {text
          .slice(0, MOST_SHOWN)
          .split(FLAG)
          .map((part, at) => (at % 2 === 0 ? part : <span key={at}>{part}</span>))}
        {text.length > MOST_SHOWN && (
          <i>
            {say(
              `… and ${hidden} more characters, which a copy includes`,
              `……还有 ${hidden} 个字符，复制时会包含在内`,
            )}
          </i>
        )}
      </pre>
      <IconButton
        icon="copy"
        label={say(`Copy: ${label}`, `复制：${label}`)}
        onClick={() => copy(text)}
      />
    </div>
  );
}
