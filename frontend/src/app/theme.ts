import { createTheme } from "@mantine/core";

import { t } from "../language";

export const theme = createTheme({
  primaryColor: "cyan",
  primaryShade: 5,
  autoContrast: true,
  defaultRadius: "sm",
  cursorType: "pointer",
  respectReducedMotion: true,
  headings: {
    fontWeight: "600",
    sizes: { h1: { fontSize: "1.5rem" }, h2: { fontSize: "1.125rem" }, h3: { fontSize: "0.875rem" } },
  },
  components: {
    Badge: { defaultProps: { variant: "light", radius: "sm", tt: "none", fw: 600, fz: "xs" } },
    // The placeholder takes the focus but is no item, which a screen reader does not expect in a menu.
    Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
    Modal: {
      defaultProps: {
        centered: true,
        transitionProps: { duration: 0 },
        closeButtonProps: { size: 44, iconSize: 22, "aria-label": t("Close") },
      },
    },
    Pagination: { defaultProps: { withControls: false, hideWithOnePage: true, mx: "auto" } },
    Paper: { defaultProps: { withBorder: true } },
    PasswordInput: { defaultProps: { visibilityToggleButtonProps: { "aria-label": t("Show or hide the password") } } },
  },
});
