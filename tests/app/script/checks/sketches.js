// Sketches and planes in the document: making and editing them, and what follows what.

const isAt = (a, b) => a.every((each, i) => Math.abs(each - b[i]) < 1e-6);
const edgeAt = (part, point) =>
    doc.edges(part).find(each => isAt(doc.describe(each).center || doc.describe(each).midpoint, point));
const facing = (part, normal) => doc.faces(part).find(each => isAt(doc.describe(each).normal || [0, 0, 0], normal));
const entityOf = (sketch, name) => doc.describeSketch(sketch).entities[name];
const disc = (on, center, radius) => doc.sketch({on, entities: {rim: {circle: [center, radius]}}});
const statusOf = part => doc.features(part).map(feature => feature.status);

function rectangle(on, width, height) {
    const corners = [[0, 0], [39, 1], [41, 29], [1, 31]], entities = {};
    const constraints = {low: ["horizontal", "l0"], high: ["horizontal", "l2"], right: ["vertical", "l1"], left: ["vertical", "l3"],
                         home: ["coincident", "l0.start", "origin"], wide: ["length", "l0", width], tall: ["length", "l1", height]};
    corners.forEach((corner, i) => {
        entities["l" + i] = {line: [corner, corners[(i + 1) % 4]]};
        constraints["joint" + i] = ["coincident", `l${i}.end`, `l${(i + 1) % 4}.start`];
    });
    return doc.sketch({on, entities, constraints});
}

check("a sketch is solved, described, edited and dragged, each in one undo step", () => {
    const id = rectangle("xz", 40, "1 in");
    has(doc.describeSketch(id), {freedoms: 0, free: [], redundant: [], looseEnds: [], status: "ok", normal: [0, -1, 0],
                                 values: {wide: 40, tall: 25.4}});
    has(doc.describeSketch(id).regions[0], {area: 1016, holes: 0, depth: 0});
    same(doc.describeSketch(id).constraints.tall, ["length", "l1", "1 in"]);
    doc.editSketch(id, {constraints: {tall: ["length", "l1", null]}});
    doc.dragSketch(id, "l1.end", [70, 30]);
    has(doc.describeSketch(id), {freedoms: 1, values: {wide: 40, tall: 30}}, 1e-4);
    doc.editSketch(id, {entities: {l2: null}});
    same(Object.keys(doc.describeSketch(id).constraints), ["home", "joint0", "joint3", "left", "low", "right", "tall", "wide"]);
    same(doc.describeSketch(id).looseEnds.length, 2);
    doc.undo();
    doc.undo();
    same(entityOf(id, "l1"), {line: [[40, 0], [40, 25.4]]});
});

check("of constraints that say the same, the one written last is needless, whatever its name", () => {
    const id = doc.sketch({entities: {a: {line: [[0, 0], [9, 1]]}}, constraints: {z: ["horizontal", "a"], b: ["parallel", "a", "xAxis"]}});
    same(doc.describeSketch(id).redundant, ["b"]);
});

check("bad sketches are refused by their cause", () => {
    const id = rectangle("xy", 40, 30), part = doc.create("cylinder", {});
    refuses(() => doc.editSketch(id, {constraints: {other: ["length", "l2", 50]}}), "cannot all hold");
    refuses(() => doc.editSketch(id, {constraints: {c: ["radius", "l0", 3]}}), "does not apply to: line");
    refuses(() => doc.editSketch(id, {constraints: {c: ["length", "l9", 3]}}), "\"l9\"");
    refuses(() => doc.editSketch(id, {constraints: {c: ["coincident", "l0.center", "origin"]}}), "\"l0.center\"");
    refuses(() => doc.editSketch(id, {constraints: {c: ["level", "l0"]}}), "must start with one of");
    refuses(() => doc.editSketch(id, {constraints: {wide: ["length", "l0"]}}), "needs a value");
    refuses(() => doc.editSketch(id, {constraints: {wide: ["length", "l0", -1]}}), "more than zero");
    refuses(() => doc.editSketch(id, {constraints: {wide: ["length", "l0", "span"]}}), "span");
    refuses(() => doc.editSketch(id, {constraints: {gone: null}}), "no \"gone\"");
    refuses(() => doc.editSketch(id, {entities: {"a.b": {point: [0, 0]}}}), "cannot be called");
    refuses(() => doc.editSketch(id, {entities: {a: {line: [[0, 0]]}}}), "points and sizes");
    refuses(() => doc.editSketch(id, {entities: {a: {circle: [[0, 0], 0]}}}), "no size");
    refuses(() => doc.editSketch(id, {entities: {a: {project: face(part, "+z")}}}), "edge or a vertex");
    refuses(() => doc.editSketch(part, {}), "not a sketch");
    refuses(() => doc.dragSketch(id, "l0", [1, 1]), "is a curve");
    refuses(() => doc.sketch({on: face(part, "wall")}), "is not flat");
    refuses(() => doc.sketch({on: "zz"}), "a flat face, a plane");
    refuses(() => doc.sketch({on: part}), "a flat face, a plane");
    refuses(() => doc.create("extrude", {sketch: doc.children()[1], distance: 1}), "must be a sketch");
    refuses(() => doc.apply("extrude", part, {sketch: id, distance: 1, mode: "new"}), "\"mode\"");
    refuses(() => doc.apply("fillet", id, {radius: 1}), "select");
    const entities = {};
    for (let i = 0; i <= 50000; ++i)
        entities["p" + i] = {point: [i, 0]};
    refuses(() => doc.sketch({entities}), "at most");
});

check("planes are offset, or turned about an edge, and follow what they stand on", () => {
    const part = box([40, 30, 10]);
    const above = doc.plane({on: face(part, "+z"), offset: 3, name: "Above"}), onAbove = disc(above, [0, 0], 1);
    const leaning = disc(doc.plane({on: "xy", about: edgeAt(part, [0, 15, 5]), angle: 30}), [0, 0], 1);
    has(doc.describe(above), {name: "Above", kind: "plane"});
    for (const height of [10, 20]) {
        doc.set(part, {size: [40, 30, height]});
        has(doc.describeSketch(onAbove), {origin: [0, 0, height / 2 + 3], normal: [0, 0, 1]});
        has(doc.describeSketch(leaning), {normal: [0, -0.5, Math.sqrt(0.75)], origin: [0, 15 - 15 * Math.sqrt(0.75), height / 2 - 7.5]});
    }
    doc.edit(doc.features(above)[0], {offset: -2});
    same(doc.describeSketch(onAbove).origin, [0, 0, 8]);
    refuses(() => doc.edit(doc.features(above)[0], {on: onAbove}), "cycle");
});

check("edges and vertices are projected exactly, from any side", () => {
    const shaft = doc.create("cylinder", {diameter: 10, height: 20, position: [3, 0, 0]}), rim = edgeAt(shaft, [3, 0, 10]);
    const projected = (on, item) => entityOf(doc.sketch({on, entities: {it: {project: item}}}), "it");
    same(projected("xy", rim).circle, [[3, 0], 5]);
    same(projected("xz", rim).line, [[-2, 10], [8, 10]]);
    same(projected(doc.plane({about: "x", angle: 60}), rim).ellipse, [[3, 10 * Math.sqrt(0.75)], [8, 10 * Math.sqrt(0.75)], 2.5]);
    const block = box([20, 20, 20], [50, 0, 0]);
    same(projected("xy", edgeAt(block, [60, 10, 0])).point, [60, 10]);
    same(projected("yz", doc.vertices(block).find(each => isAt(doc.describe(each).point, [40, -10, 10]))).point, [-10, 10]);
    doc.apply("fillet", edgeAt(block, [60, 10, 0]), {radius: 4});
    for (const z of [10, -10])
        same(projected("xy", edgeAt(block, [56, 6, z])).arc, [[56, 6], [60, 6], [56, 10]]);
    same(projected("xz", edgeAt(block, [56, 6, 10])).line, [[56, 10], [60, 10]]);

    // Where a bore crosses the shaft, their edge is a spline that looks round along the bore.
    doc.apply("extrude", shaft, {sketch: disc("xz", [3, 0], 2), through: true, symmetric: true, mode: "cut"});
    const entities = {};
    doc.edges(shaft).filter(each => doc.describe(each).type === "freeform" && doc.describe(each).midpoint[1] > 0)
        .forEach((each, i) => entities["piece" + i] = {project: each});
    same(doc.describeSketch(doc.sketch({on: "xz", entities})).regions.map(region => region.area), [4 * PI], 1e-3);
});

check("a lost projection is named, and nothing else is lost", () => {
    const board = box([40, 30, 10]), hole = doc.apply("hole", face(board, "+z"), {offset: [10, 0], diameter: 6});
    const ring = doc.sketch({on: face(board, "+z"), entities: {bore: {project: edgeAt(board, [10, 0, 5])}, rim: {circle: [[10, 0], 5]}}});
    const spacer = doc.create("extrude", {sketch: ring, distance: 5});
    doc.suppress(hole);
    same([doc.describeSketch(ring).status, entityOf(ring, "bore").lost, volumeOf(spacer)], ["failed", true, 80 * PI]);
    same(doc.describeSketch(ring).message.includes("\"bore\""), true);
    doc.editSketch(ring, {constraints: {size: ["diameter", "rim", 12]}});
    same(volumeOf(spacer), 135 * PI);
    doc.suppress(hole, false);
    same(doc.describeSketch(ring).status, "ok");
    doc.remove(board);
    same([doc.describeSketch(ring).status, doc.describe(spacer).position], ["failed", [10, 0, 7.5]]);
    doc.save("lost.scriber");
    doc.open("lost.scriber");
    same(doc.warnings.length, 1);
    same(volumeOf(spacer), 135 * PI);
});

check("a part keeps its last shape while its sketch cannot be used", () => {
    doc.setParameter("width", 40);
    const id = rectangle("xy", "width", 30), part = doc.create("extrude", {sketch: id, distance: 2});
    refuses(() => doc.setParameter("width", null), "is used by");
    doc.editSketch(id, {entities: {l2: null}});
    same([statusOf(part), volumeOf(part)], [["failed"], 2400]);
    doc.undo();
    doc.setParameter("width", -5);
    same([doc.describeSketch(id).status, volumeOf(part)], ["failed", 2400]);
    doc.setParameter("width", 50);
    same([doc.describeSketch(id).status, statusOf(part), volumeOf(part)], ["ok", ["ok"], 3000]);
    doc.remove(id);
    same([statusOf(part), volumeOf(part)], [["failed"], 3000]);
});

check("a sketch on a part's own face makes no cycle, and outlasts that face", () => {
    const part = box([40, 30, 10]), top = face(part, "+z");
    const later = disc(top, [10, 0], 2), lid = doc.sketch({on: top, entities: {rim: {circle: [[0, 0], 30]}}});
    doc.apply("extrude", part, {sketch: lid, distance: 1});
    has(doc.describeSketch(later), {status: "ok", origin: [0, 0, 5]});
    doc.apply("extrude", part, {sketch: later, distance: -3, mode: "cut"});
    doc.edit(doc.features(part)[0], {size: [40, 30, 20]});
    same(volumeOf(part), 24000 + 900 * PI - 12 * PI);
    same([doc.describeSketch(later).origin, statusOf(part)], [[0, 0, 10], ["ok", "ok", "ok"]]);
    const onLid = disc(facing(part, [0, 0, 1]), [0, 0], 1);
    refuses(() => doc.edit(doc.features(part)[1], {sketch: onLid}), "cycle");
});

check("a part that moves takes its sketches along, and keeps its shape", () => {
    const base = rectangle("xy", 40, 30), part = doc.create("extrude", {sketch: base, distance: 10, position: [100, 0, 0]});
    has(doc.describeSketch(base), {origin: [80, -15, -5]});
    const boss = disc(facing(part, [0, 0, 1]), [10, 10], 2);
    doc.apply("extrude", part, {sketch: boss, distance: 4});
    const twin = doc.create("extrude", {sketch: boss, distance: -1});
    doc.set(part, {position: [0, 50, 0], rotation: [90, 0, 0]});
    has(doc.describe(part), {volume: 12000 + 16 * PI, position: [0, 50, 0], size: [40, 30, 14]});
    has(doc.describeSketch(boss), {normal: [0, -1, 0]});
    same(doc.describe(twin).position, [90, -5, 4.5]);
    doc.editSketch(base, {constraints: {wide: ["length", "l0", 50]}});
    same(volumeOf(part), 15000 + 16 * PI);
});

check("a part that stands on another goes with it, and can be moved off it", () => {
    const board = box([40, 30, 10]), post = doc.create("extrude", {sketch: disc(face(board, "+z"), [10, 0], 2), distance: 6});
    doc.set(board, {position: [0, 20, 0]});
    same(doc.describe(post).position, [10, 20, 8]);
    doc.set(post, {position: [70, 0, 0]});
    has(doc.describe(post), {position: [70, 0, 0], volume: 24 * PI});
});

check("a duplicate gets sketches of its own, and a deleted part shows its sketch again", () => {
    const base = rectangle("xy", 40, 30), part = doc.create("extrude", {sketch: base, distance: 1});
    same(doc.describe(base).visible, false);
    const [copy] = doc.duplicate(part), own = doc.features(copy)[0].params.sketch.object;
    doc.editSketch(own, {constraints: {wide: ["length", "l0", 10]}});
    same([volumeOf(part), volumeOf(copy)], [1200, 300]);
    doc.remove(part);
    same(doc.describe(base).visible, true);
});

check("sketches and planes are no parts", () => {
    const part = box([10, 10, 10]), id = disc(doc.plane({offset: 50}), [0, 0], 5);
    same(doc.parts(), [whole(part)]);
    same([doc.find("parts"), doc.partsList().length, doc.clearances(null, 1000)], [[whole(part)], 1, []]);
    doc.exportTo("parts.step");
    same(doc.warnings, []);
    refuses(() => doc.create("pattern", {of: id, count: 2, step: [1, 0, 0]}), "only a part");
    refuses(() => doc.set(id, {size: [1, 1, 1]}), "cannot be resized");
});

check("a sketch that is mended catches up with its part, and takes an edge twice", () => {
    const part = box([40, 30, 10]);
    const id = doc.sketch({on: face(part, "+z"), entities: {side: {project: edgeAt(part, [20, 0, 5])}, dot: {point: [1, 1]}},
                           constraints: {long: ["length", "side", 30]}});
    doc.set(part, {size: [40, 36, 20]});
    same(doc.describeSketch(id).status, "failed");
    doc.editSketch(id, {constraints: {long: null}, entities: {twin: {project: edgeAt(part, [20, 0, 10])}}});
    has(doc.describeSketch(id), {status: "ok", origin: [0, 0, 10]});
    doc.editSketch(id, {entities: {twin: {project: edgeAt(part, [20, 0, 10]), construction: true}}});
    same(entityOf(id, "twin").line, entityOf(id, "side").line);
});

check("the pieces of a split part go on following their sketch", () => {
    const part = box([40, 30, 10]), ring = doc.sketch({on: face(part, "+z"), entities: {a: {circle: [[0, 0], 8]}, b: {circle: [[0, 0], 6]}}});
    doc.apply("extrude", part, {sketch: ring, through: true, mode: "cut"});
    doc.splitIntoBodies(part);
    doc.editSketch(ring, {constraints: {size: ["radius", "b", 5]}});
    same(doc.describeSketch(ring).status, "ok");
    same(doc.parts().map(volumeOf).sort((a, b) => a - b), [250 * PI, 12000 - 640 * PI]);
});

