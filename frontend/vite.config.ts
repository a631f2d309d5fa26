import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // The bundle ships inside the Python package, and Django serves it as static files.
  base: "/static/",
  build: { outDir: "../platform/lithoface/web/bundle", emptyOutDir: true, chunkSizeWarningLimit: 900 },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
});
