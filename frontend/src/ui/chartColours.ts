export const ACCENT = "var(--mantine-primary-color-filled)";
export const QUIET = "var(--mantine-color-gray-5)";
