import type BaseLayer from "ol/layer/Base";
import TileLayer from "ol/layer/Tile";
import ImageTile from "ol/source/ImageTile";
import TileGrid from "ol/tilegrid/TileGrid";

import type { Photo, Size } from "../types";
import { PHOTO_PIXELS, photoExtent } from "./coordinates";
import { Raster } from "./Raster";

/** On the canvas that the photo's layers share, so that its brightness can be set apart from the map's. */
const PHOTO_CLASS = "photo-layer";
const TILE_SIDE = 1024;
const HALVINGS = [5, 4, 3, 2, 1, 0];
const CACHED_TILES = 64;

export type PhotoUrls = Omit<Photo, keyof Size>;

/** The thumbnail at once, then the preview, and tiles once the view is closer than the preview can show. */
export class PhotoLayers {
  readonly layers: BaseLayer[];
  private readonly thumbnail: Raster;
  private readonly preview: Raster;
  private readonly tiles: TileLayer;
  private tilesUrl = "";

  constructor(
    private readonly size: Size,
    onShown: (what: "thumbnail" | "preview") => void,
    onError: () => void,
  ) {
    const shared = { smooth: true, className: PHOTO_CLASS };
    this.tiles = new TileLayer({ className: PHOTO_CLASS, visible: false, cacheSize: CACHED_TILES });
    // The preview waits its turn, so that on a slow link it does not hold up the first sight of the face.
    const fetchPreview = () => this.preview.layer.setVisible(true);
    const onLoad = () => {
      if (!this.preview.layer.getVisible()) onShown("thumbnail");
      fetchPreview();
    };
    this.thumbnail = new Raster(size, { ...shared, onLoad, onError: fetchPreview });
    this.preview = new Raster(size, {
      ...shared,
      onError,
      onLoad: ({ width }) => {
        this.thumbnail.layer.setVisible(false);
        this.tiles.setMaxResolution((devicePixelRatio * size.width) / width);
        this.tiles.setVisible(width < size.width);
        onShown("preview");
      },
    });
    this.preview.layer.setVisible(false);
    this.layers = [this.thumbnail.layer, this.preview.layer, this.tiles];
  }

  show({ thumbnailUrl, previewUrl, tilesUrl }: PhotoUrls): void {
    this.thumbnail.setUrl(thumbnailUrl);
    this.preview.setUrl(previewUrl);
    if (tilesUrl !== this.tilesUrl) this.tiles.setSource(tilesUrl ? this.tilesAt(tilesUrl) : null);
    this.tilesUrl = tilesUrl;
  }

  /** Where a tile cannot be had, as with no network, the preview shows through. */
  private tilesAt(url: string): ImageTile {
    const resolutions = HALVINGS.map((halvings) => 2 ** halvings);
    return new ImageTile({
      tileGrid: new TileGrid({ extent: photoExtent(this.size), resolutions, tileSize: TILE_SIDE }),
      projection: PHOTO_PIXELS,
      transition: 0,
      zDirection: devicePixelRatio > 1 ? -1 : 0,
      loader: async (level, column, row, { signal }) => {
        const response = await fetch(`${url}/${HALVINGS[level]}/${column}/${row}`, { signal });
        // One at the border is cut short, and would be stretched unless padded.
        return createImageBitmap(await response.blob(), 0, 0, TILE_SIDE, TILE_SIDE);
      },
    });
  }
}
