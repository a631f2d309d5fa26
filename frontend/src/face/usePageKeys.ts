import { type HotkeyItem, useHotkeys } from "@mantine/hooks";

const FIELDS = "input:not([type=checkbox]), textarea, select";

/** Keys of the face page. They yield to a dialog, to a field, and to a slider or a menu that has used them. */
export function usePageKeys(actions: Record<string, () => void>): void {
  useHotkeys(
    Object.entries(actions).map(([key, act]): HotkeyItem => {
      const onKey = (event: KeyboardEvent) => {
        if (event.defaultPrevented || event.repeat || document.querySelector("[aria-modal=true]")) return;
        if (event.target instanceof Element && event.target.matches(FIELDS)) return;
        event.preventDefault();
        act();
      };
      return [key, onKey, { preventDefault: false }];
    }),
    // Not INPUT, which a layer's switch is too.
    [],
  );
}
