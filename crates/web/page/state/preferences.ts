// The language and the theme, which follow the browser until the visitor chooses. No link holds them.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

import type { Locale } from "../../generated/engine";

export const LocaleContext = createContext<Locale>("en");

export function useLocale(): Locale {
  return useContext(LocaleContext);
}

/** Picks one of two wordings, which stand side by side so that neither can be missing. */
export type Say = <T>(english: T, chinese: T) => T;

export function useSay(): Say {
  const locale = useLocale();
  return (english, chinese) => (locale === "zh" ? chinese : english);
}

/** A browser may forbid storage, and the choice then lasts until a reload. */
function useChoice<T extends string>(name: string, choices: T[]) {
  const key = `latpath.1.${name}`;
  const [choice, setChoice] = useState(() => {
    try {
      return choices.find((each) => each === localStorage.getItem(key));
    } catch {
      return undefined;
    }
  });
  const choose = (next: T) => {
    setChoice(next);
    try {
      localStorage.setItem(key, next);
    } catch {
      // See above.
    }
  };
  return [choice, choose] as const;
}

export function usePreferences() {
  const [chosenLocale, setLocale] = useChoice<Locale>("language", ["en", "zh"]);
  const [chosenTheme, setTheme] = useChoice("theme", ["light", "dark"]);
  const [darkness] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isDark, setDark] = useState(darkness.matches);
  const locale = chosenLocale ?? (/^zh\b/i.test(navigator.language) ? "zh" : "en");
  const theme = chosenTheme ?? (isDark ? "dark" : "light");

  useLayoutEffect(() => {
    darkness.onchange = () => setDark(darkness.matches);
    document.documentElement.lang = locale === "zh" ? "zh-CN" : "en";
    document.documentElement.dataset.theme = theme;
    document.title = locale === "zh" ? "latpath · 格路计数" : "latpath · count lattice paths";
  }, [locale, theme]);
  return { locale, setLocale, theme, setTheme };
}
