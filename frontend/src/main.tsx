import "@mantine/core/styles.css";

import { MantineProvider, Title } from "@mantine/core";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root element.");

createRoot(root).render(
  <StrictMode>
    <MantineProvider forceColorScheme="dark">
      <Title>Lithoface</Title>
    </MantineProvider>
  </StrictMode>,
);
