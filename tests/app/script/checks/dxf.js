// DXF files as sketches. "plate.dxf" names no unit. It has a 40 x 30 outline on "Cut", a hole of radius 5 on "Holes", and a text.

const areasOf = sketch => doc.describeSketch(sketch).regions.map(region => region.area).sort((a, b) => b - a);

check("importSketch adds a sketch as one step, and tells what it left out", () => {
    const sketch = doc.importSketch("plate.dxf");
    same(doc.warnings, ["It names no unit, so it was read as millimetres (mm).", "Left out: text (1)."]);
    same(doc.describe(sketch).name, "plate");
    same(areasOf(sketch), [1200 - 25 * PI, 25 * PI]);
    has(doc.describeSketch(sketch), {freedoms: 11, redundant: [], normal: [0, 0, 1]});
    doc.undo();
    same(doc.children(), []);
});

check("importSketch takes a place, a unit and layers", () => {
    const sketch = doc.importSketch("plate.dxf", {on: face(box([10, 10, 10]), "+x"), unit: "cm", layers: ["holes"], encoding: "UTF-8"});
    same(areasOf(sketch), [2500 * PI]);
    has(doc.describeSketch(sketch), {origin: [5, 0, 0], normal: [1, 0, 0]});
    same(doc.warnings, ["Left out: text (1)."]);
});

check("an imported outline is extruded, and stays closed when it is dragged", () => {
    const sketch = doc.importSketch("plate.dxf", {on: "xz"});
    const part = doc.create("extrude", {sketch, distance: 2});
    same(volumeOf(part), 2400 - 50 * PI, 1e-3);
    doc.dragSketch(sketch, "line1.end", [50, 0]);
    same(volumeOf(part), 2700 - 50 * PI, 1e-3);
});

check("open and insert take a DXF file too, whatever its name", () => {
    doc.open("plate.dxf", {unit: "cm"});
    doc.insert("plate.txt");
    same(doc.children().map(sketch => areasOf(sketch)[1]), [2500 * PI, 25 * PI]);
});

check("importSketch refuses what it cannot read", () => {
    refuses(() => doc.importSketch("absent.dxf"), "no such file");
    refuses(() => doc.importSketch("nested.step"), "not a DXF file");
    refuses(() => doc.importSketch("plate.dxf", {layers: ["Hole"]}), `Its layers are "Cut", "Holes"`);
    refuses(() => doc.importSketch("plate.dxf", {unit: "ell"}), "unit");
    refuses(() => doc.importSketch("plate.dxf", {on: "xw"}), "a flat face");
    refuses(() => doc.importSketch("plate.dxf", {layer: "Cut"}), "layer");
});
