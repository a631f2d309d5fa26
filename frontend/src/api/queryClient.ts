import { MutationCache, QueryClient } from "@tanstack/react-query";

import { isOffline } from "./connection";
import { isTemporary } from "./errors";

export const queryClient = new QueryClient({
  // A mine's own network has no internet, which a browser may take for being offline.
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && isTemporary(error) && !isOffline.get(),
    },
    mutations: { networkMode: "always" },
  },
  mutationCache: new MutationCache({ onSuccess: (): Promise<void> => queryClient.invalidateQueries() }),
});

/** Fetches again what the page shows, for changes that no mutation made. */
export function refreshPage(): void {
  void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "activity" });
}

isOffline.subscribe(() => {
  if (!isOffline.get()) void queryClient.invalidateQueries();
});
