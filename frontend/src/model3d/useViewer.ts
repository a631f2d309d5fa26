import { useCallback, useState } from "react";

import { useMine } from "../app/mine";
import { mapLoader } from "./queries";
import { Viewer } from "./scene/Viewer";

/** `mount` is the ref of the element to draw in. The viewer is undefined until then, and null without WebGL. */
export function useViewer(firstOrigin: number[]) {
  const mineId = useMine().id;
  // Any point near the mine will do, and another would shift the view.
  const [origin] = useState(firstOrigin);
  const [viewer, setViewer] = useState<Viewer | null>();
  const mount = useCallback(
    (element: HTMLDivElement | null) => {
      if (!element) return;
      if (!hasWebGL()) return setViewer(null);
      const mounted = new Viewer(element, origin, mapLoader(mineId));
      setViewer(mounted);
      return () => mounted.dispose();
    },
    [mineId, origin],
  );
  return { viewer, mount };
}

function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}
