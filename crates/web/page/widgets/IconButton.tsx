import type { ComponentProps } from "preact";

import { Icon, type IconName } from "./Icon";

type Props = ComponentProps<"button"> & { icon: IconName; label: string };

export function IconButton({ icon, label, ...rest }: Props) {
  return (
    <button class="quiet square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
