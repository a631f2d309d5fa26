import { useWindowEvent } from "@mantine/hooks";

/** Has the browser ask before the tab is closed or reloaded with work that the server does not hold. */
export function useUnloadWarning(hasWork: () => boolean): void {
  useWindowEvent("beforeunload", (event) => {
    if (hasWork()) event.preventDefault();
  });
}
