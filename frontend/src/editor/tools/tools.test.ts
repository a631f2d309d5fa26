import { describe, expect, it } from "vitest";

import { changeMark } from "../document/markEdits";
import { open } from "../testing/openEditor";
import { partitionFault } from "../testing/partitionFault";
import { areas, HALVES, mapOf, rectangle, region, regionAt, ring, SIZE } from "../testing/shapes";

describe("an outline, contacts and taps", () => {
  function cutFace() {
    const session = open(mapOf());
    session.use("outline");
    session.click(...rectangle(10, 10, 90, 70), [10, 10]);
    session.use("contact");
    session.drag([40, -5], [40, 85]);
    // Lifted a little short of the first contact.
    session.drag([95, 40], [41.5, 40]);
    return session;
  }

  it("make a map, and leave no line behind", () => {
    const { use, click, map } = cutFace();
    for (const [classId, point] of ring(20, 20, 60, 20, 60, 60).entries()) {
      use("fill", classId + 1);
      click(point);
    }
    expect(areas(map())).toEqual({ 1: [1800], 2: [1500], 3: [1500] });
    expect(map().marks).toEqual([]);
  });

  it("keep the part of a line that still has to part two areas", () => {
    const { use, click, map } = cutFace();
    use("fill", 2);
    click([60, 20]);
    expect(map().marks?.map(({ points }) => points)).toEqual([ring(40, 40, 40, 70)]);
  });

  it("fill nothing outside the outline", () => {
    const { editor, use, click, map } = cutFace();
    use("fill", 1);
    click([5, 5]);
    expect(map().regions).toEqual([]);
    editor.fillRest();
    expect(areas(map())).toEqual({ 1: [4800] });
  });

  it("cut a region that is there already, and go round a pod", () => {
    const { use, click, drag, map } = open(HALVES);
    use("contact");
    drag([-5, 20], [105, 20]);
    drag(...rectangle(10, 40, 20, 50), [10, 40]);
    use("fill", 3);
    click([30, 60]);
    expect(areas(map())).toEqual({ 1: [1000, 100], 2: [4000], 3: [2900] });
  });

  it("keep a line that stops short, so that it can be finished", () => {
    const { use, click, drag, map } = open(mapOf());
    use("contact");
    drag([40, -5], [40, 60]);
    use("fill", 1);
    click([10, 10]);
    expect([areas(map()), map().marks?.length]).toEqual([{ 1: [8000] }, 1]);
  });

  it("take the floor off a draft", () => {
    const { use, drag, map } = open(HALVES);
    use("outline");
    drag(...rectangle(-5, -5, 105, 60));
    expect(areas(map())).toEqual({ 1: [3000], 2: [3000] });
  });
});

describe("painting", () => {
  it("gives a vein its width, and cuts its wall rock", () => {
    const { editor, use, drag, map } = open(HALVES);
    use("vein", 3);
    editor.changeWidth(() => 4);
    drag([-10, 40], [110, 40]);
    expect(areas(map())).toEqual({ 1: [1900, 1900], 2: [1900, 1900], 3: [400] });
  });

  it("dabs with the brush, and makes a hole with the eraser", () => {
    const { use, drag, map } = open(HALVES);
    use("brush", 3);
    drag([20, 20]);
    use("eraser");
    drag([70, 20], [80, 20]);
    expect(ring(21, 21, 75, 21, 75, 23).map((point) => regionAt(map(), point)?.class_id)).toEqual([3, undefined, 2]);
  });

  it("takes one drag for a whole freehand polygon, without its tremor", () => {
    const { use, drag, map } = open(mapOf());
    use("polygon");
    drag(...ring(10, 10, 20, 10.05, 30, 10, 30, 20, 10, 20));
    expect(map().regions.map(({ rings }) => rings[0]?.length)).toEqual([4]);
  });

  it("merges the second region tapped into the first", () => {
    const { use, click, map } = open(HALVES);
    use("merge");
    click([80, 20], [20, 20]);
    expect(areas(map())).toEqual({ 2: [8000] });
  });

  it("drags a contact that was not selected first", () => {
    const { drag, map } = open(HALVES);
    drag([50.2, 40], [60, 40]);
    expect(areas(map())).toEqual({ 1: [4400], 2: [3600] });
  });

  it("gives an outlined object the box that holds it", () => {
    const { use, drag, click, map } = open(mapOf());
    use("object");
    drag(...ring(10, 10, 40, 20, 20, 30));
    use("select");
    click([20, 20]);
    drag([40, 20], [50, 20]);
    expect(map().objects).toMatchObject([{ box: [10, 10, 50, 30], outline: { length: 3 } }]);
  });
});

describe("marks", () => {
  it("number samples onwards, and typing an id is one step to undo", () => {
    const { editor, use, click, drag, map } = open(mapOf());
    use("sample");
    click([10, 10]);
    const id = editor.state.selection?.id ?? "";
    for (const text of ["C", "CH-0", "CH-099"]) editor.edit((document) => changeMark(document, id, { text }), "id");
    use("channel");
    drag([10, 40], [90, 40]);
    expect(map().marks?.map(({ text }) => text)).toEqual(["CH-099", "CH-100"]);
    editor.undo();
    editor.undo();
    expect(map().marks?.map(({ text }) => text)).toEqual([undefined]);
  });

  it("stop at the border without turning, and are not placed off the photo", () => {
    const { use, click, drag, map } = open(mapOf());
    use("fault");
    drag([-20, 0], [20, 40]);
    use("note");
    click([-5, 10]);
    expect(map().marks?.map(({ points }) => points)).toEqual([ring(0, 20, 20, 40)]);
  });
});

it("starts from the previous face's domains, stretched to this photo, and keeps its own marks", () => {
  const { editor, use, click, map } = open(mapOf());
  const photo = { width: 50, height: 40, thumbnailUrl: "", previewUrl: "", tilesUrl: "" };
  const document = {
    ...mapOf(region("a", 2, rectangle(0, 0, 25, 40))),
    call: { destination: "ore", by: "", at: "" },
  } as const;
  editor.update({ previous: { name: "", photo, document, maskUrl: null, drafted: false, signed: true } });
  use("note");
  click([10, 10]);
  editor.startFromPrevious();
  expect(partitionFault(map(), SIZE)).toBeNull();
  expect([areas(map()), map().marks?.length, map().call, map().assisted]).toEqual([{ 2: [4000] }, 1, undefined, true]);
});
