import { render } from "preact";

import { App } from "./App";
import { loadEngine } from "./engine/load";

const root = document.getElementById("app") ?? document.body;

loadEngine().then(
  () => render(<App />, root),
  (cause: unknown) =>
    render(
      <div class="card unsupported" role="alert">
        <p>latpath could not start. It needs Chrome 111, Firefox 114 or Safari 16.4, or later.</p>
        <p lang="zh">
          latpath 无法启动。它需要 Chrome 111、Firefox 114、Safari 16.4 或更新的版本。
        </p>
        <pre>{String(cause)}</pre>
      </div>,
      root,
    ),
);
