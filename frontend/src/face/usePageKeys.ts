import { type HotkeyItem, useHotkeys } from "@mantine/hooks";

/** Keys of the face page. They yield to a dialog, and to a slider or a menu that has used them. */
export function usePageKeys(actions: Record<string, () => void>): void {
  useHotkeys(
    Object.entries(actions).map(([key, act]): HotkeyItem => {
      const onKey = (event: KeyboardEvent) => {
        if (event.defaultPrevented || event.repeat || document.querySelector("[aria-modal=true]")) return;
        event.preventDefault();
        act();
      };
      return [key, onKey, { preventDefault: false }];
    }),
    // Not INPUT, which a layer's switch is too: the page has text fields only in dialogs.
    [],
  );
}
