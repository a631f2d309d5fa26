import Feature, { type FeatureLike } from "ol/Feature";
import type { Geometry } from "ol/geom";
import VectorSource from "ol/source/Vector";

/** Mirrors a list of shapes as features. Shapes never change, so only those that came or went cost anything. */
export class ShapeSource<Shape> {
  readonly source = new VectorSource();
  private readonly features = new Map<Shape, Feature>();
  private shapes: Shape[] = [];

  constructor(private readonly geometryOf: (shape: Shape) => Geometry) {}

  shapeOf(feature: FeatureLike): Shape {
    return feature.get("shape") as Shape;
  }

  show(shapes: Shape[]): void {
    if (shapes === this.shapes) return;
    this.shapes = shapes;
    const wanted = new Set(shapes);
    for (const [shape, feature] of this.features) {
      if (wanted.delete(shape)) continue;
      this.source.removeFeature(feature);
      this.features.delete(shape);
    }
    const added = [...wanted].map((shape) => {
      const feature = new Feature({ geometry: this.geometryOf(shape), shape });
      this.features.set(shape, feature);
      return feature;
    });
    this.source.addFeatures(added);
  }
}
