import { useLocalStorage } from "@mantine/hooks";

export function useLastMineId() {
  return useLocalStorage({ key: "lithoface.lastMine", defaultValue: "", getInitialValueInEffect: false, sync: false });
}
