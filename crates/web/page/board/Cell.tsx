// One point of the board.

import { Component } from "preact";

import type { Mark } from "../../generated/engine";
import { Icon } from "../widgets/Icon";
import { setNumber } from "./fit";

interface Props {
  index: number;
  size: number;
  kind: Mark | "open" | "unreached";
  /** It is empty while the count is not to be seen. */
  count: string;
  /** Of all paths, those through it, and the depth of its colour. Both are in per cent. */
  share: number;
  shade: number;
  letters: string;
  label: string;
  isSelected: boolean;
  isSource: boolean;
}

export class Cell extends Component<Props> {
  /** An edit leaves most cells as they were. */
  override shouldComponentUpdate(next: Props): boolean {
    return (Object.keys(next) as (keyof Props)[]).some((key) => next[key] !== this.props[key]);
  }

  override render() {
    const { index, size, kind, count, share, shade, letters, label, isSelected, isSource } =
      this.props;
    const isOpen = kind === "open" || kind === "unreached";
    return (
      <div
        id={`cell-${index}`}
        role="gridcell"
        class={`cell ${kind}${isOpen && isSource ? " source" : ""}${letters && " has-role"}${shade > 0 ? " on-a-path" : ""}`}
        style={`--share:${share}%;--shade:${shade}%`}
        aria-selected={isSelected}
        aria-label={label}
        data-index={index}
      >
        {letters && <b class="role">{letters}</b>}
        {isOpen ? count && number(count, size) : <MarkSign mark={kind} />}
      </div>
    );
  }
}

function number(text: string, size: number) {
  const setting = setNumber(text.length, size);
  if (!setting) return <span class="unread">…</span>;
  const width = setting.digitsPerLine + 0.4;
  return <span style={`font-size:${setting.font.toFixed(1)}px;width:${width}ch`}>{text}</span>;
}

export function MarkSign({ mark }: { mark: Mark }) {
  if (mark === "outside") return null;
  return <Icon name={mark === "attacked" ? "cross" : mark} />;
}
