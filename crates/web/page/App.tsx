import { useState } from "preact/hooks";

import { BoardView } from "./board/BoardView";
import { BugView } from "./contest/BugView";
import { JudgeView } from "./contest/JudgeView";
import { hashOf } from "./state/entries";
import { useHistory } from "./state/history";
import type { Damage } from "./state/link";
import { LocaleContext, usePreferences, useSay } from "./state/preferences";
import { VIEWS, type State, type Update } from "./state/state";
import { Icon } from "./widgets/Icon";
import { IconButton } from "./widgets/IconButton";
import { Toasts, useCopy, useToast } from "./widgets/Toasts";

const PAGES = { board: BoardView, judge: JudgeView, bug: BugView };

export function App() {
  const preferences = usePreferences();
  const { state, damage, update, dismiss } = useHistory();
  const Page = PAGES[state.view];
  return (
    <LocaleContext.Provider value={preferences.locale}>
      <Toasts>
        <Header state={state} update={update} preferences={preferences} />
        {damage && <DamageNotice damage={damage} dismiss={dismiss} />}
        <Page state={state} update={update} />
        <Footer />
      </Toasts>
    </LocaleContext.Provider>
  );
}

interface HeaderProps {
  state: State;
  update: Update;
  preferences: ReturnType<typeof usePreferences>;
}

function Header({ state, update, preferences }: HeaderProps) {
  const [say, copy, toast] = [useSay(), useCopy(), useToast()];
  const isDark = preferences.theme === "dark";
  const names = {
    board: say("Board", "棋盘"),
    judge: say("Judge’s input", "题目答案"),
    bug: say("Find my bug", "帮我查错"),
  };
  const share = () => {
    const hash = hashOf(state);
    if (state.view === "judge" && state.file) {
      toast(
        say(
          "A link cannot hold a file. Paste its text to share it.",
          "链接里放不下文件。要分享，请粘贴文件的内容。",
        ),
      );
    } else if (!hash) {
      toast(say("This question is too long for a link.", "这个问题太长，放不进链接。"));
    } else if (location.protocol === "file:") {
      // The address would give away the visitor's folders, and work for nobody else.
      copy(
        `latpath.html${hash}`,
        say(
          "Copied. It opens when added to any copy of this page, from the # on.",
          "已复制。把 # 及其后的部分接在本页任一副本的地址后即可打开。",
        ),
      );
    } else {
      copy(new URL(hash, location.href).href, say("Link copied", "已复制链接"));
    }
  };
  return (
    <header class="masthead">
      <h1>
        <Icon name="logo" />
        latpath
      </h1>
      <nav aria-label={say("Views", "视图")}>
        {VIEWS.map((view) => (
          <button key={view} aria-current={view === state.view} onClick={() => update({ view })}>
            {names[view]}
          </button>
        ))}
      </nav>
      <div class="row">
        <button class="quiet" onClick={share}>
          <Icon name="link" />
          {say("Share", "分享")}
        </button>
        <button
          class="quiet"
          lang={say("zh-CN", "en")}
          onClick={() => preferences.setLocale(say("zh", "en"))}
        >
          {say("中文", "English")}
        </button>
        <IconButton
          icon={isDark ? "sun" : "moon"}
          label={isDark ? say("Light theme", "浅色主题") : say("Dark theme", "深色主题")}
          onClick={() => preferences.setTheme(isDark ? "light" : "dark")}
        />
      </div>
    </header>
  );
}

function DamageNotice({ damage, dismiss }: { damage: Damage; dismiss: () => void }) {
  const say = useSay();
  const causes = {
    damaged: say("This link is damaged or was cut short.", "这个链接已损坏或不完整。"),
    newer: say("This link was made by a newer latpath.", "这个链接来自更新版本的 latpath。"),
    "too-long": say("That question was too long for a link.", "那个问题太长，没能放进链接。"),
  };
  return (
    <div class="banner" role="alert">
      <Icon name="alert" />
      <p>
        {causes[damage]}
        {say(" Here is the pawn’s board instead.", "下面是默认的过河卒棋盘。")}
      </p>
      <IconButton icon="cross" label={say("Dismiss", "关闭")} onClick={dismiss} />
    </div>
  );
}

function Footer() {
  const say = useSay();
  const notices = document.getElementById("notices")?.textContent;
  const [isOpen, setOpen] = useState(false);
  return (
    <footer>
      {say(
        "Every count is exact, and made on this device. Nothing is sent anywhere.",
        "所有结果都是精确值，全部在本机计算，不会上传任何内容。",
      )}
      {notices && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{say("Licences", "许可证")}</summary>
          {isOpen && <pre>{JSON.parse(notices) as string}</pre>}
        </details>
      )}
    </footer>
  );
}
