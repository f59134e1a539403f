// Short messages that confirm an action, and the actions that hand text to the visitor.

import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

import { useSay } from "../state/preferences";

const SHOWN_MS = 3500;

/** A download has long begun by then. */
const KEPT_MS = 60_000;

const ToastContext = createContext<(toast: { text: string }) => void>(() => undefined);

export function Toasts({ children }: { children: ComponentChildren }) {
  const [toast, setToast] = useState<{ text: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setToast(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <ToastContext.Provider value={setToast}>
      {children}
      <div class="toasts" role="status">
        {toast && <p>{toast.text}</p>}
      </div>
    </ToastContext.Provider>
  );
}

export function useToast(): (text: string) => void {
  const setToast = useContext(ToastContext);
  return (text) => setToast({ text });
}

export function useCopy(): (text: string, confirmation?: string) => void {
  const [say, toast] = [useSay(), useToast()];
  return (text, confirmation = say("Copied", "已复制")) => {
    writeClipboard(text).then(
      () => toast(confirmation),
      () => toast(say("The browser did not allow copying.", "浏览器不允许复制。")),
    );
  };
}

async function writeClipboard(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A page from a plain http host has only the old way.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) throw new Error("the browser refused");
}

export function download(text: string, name: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEPT_MS);
}
