/** Apart, so that browsing and zooming never push out what a kept face needs. */
export const IMAGE_CACHES = { essential: "face-images", incidental: "tiles-and-thumbnails" };
