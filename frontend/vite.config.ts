import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  plugins: [
    react(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/offline",
      filename: "sw.ts",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        globPatterns: ["**/*"],
        rollupFormat: "iife",
        // The page comes from Django, whose headers forbid framing it.
        modifyURLPrefix: { "index.html": "/", "": "/static/" },
      },
    }),
  ],
  // The bundle ships inside the Python package, and Django serves it as static files.
  base: "/static/",
  // Django fills it in.
  html: { cspNonce: "{{ csp_nonce }}" },
  build: { outDir: "../platform/lithoface/web/bundle", emptyOutDir: true, chunkSizeWarningLimit: 1000 },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
});
