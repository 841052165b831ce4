// Solids from sketches, against closed forms.

const isAt = (a, b) => a.every((each, i) => Math.abs(each - b[i]) < 1e-6);
const edgeAt = (part, point) =>
    doc.edges(part).find(each => isAt(doc.describe(each).center || doc.describe(each).midpoint, point));
const level = offset => doc.plane({on: "xy", offset});
const drawn = (on, ...all) => doc.sketch({on, entities: Object.assign({}, ...all)});
const circle = (center, radius, name = "c") => ({[name]: {circle: [center, radius]}});
const statuses = part => doc.features(part).map(feature => feature.status);
const namesOf = part => doc.faces(part).map(each => each.face).sort();

function chain(points, name = "l") {
    const entities = {};
    points.slice(1).forEach((point, i) => entities[name + i] = {line: [points[i], point]});
    return entities;
}
const polygon = (corners, name) => chain(corners.concat([corners[0]]), name);
const rectangle = (x0, y0, x1, y1, name) => polygon([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], name);
const square = (half, name) => rectangle(-half, -half, half, half, name);
const slot = (half, r) => ({
    low: {line: [[-half, -r], [half, -r]]}, right: {arc: [[half, 0], [half, -r], [half, r]]},
    high: {line: [[half, r], [-half, r]]}, left: {arc: [[-half, 0], [-half, r], [-half, -r]]}});
function rounded(half, r) {
    const entities = {}, c = half - r;
    [[1, 0], [0, 1], [-1, 0], [0, -1]].forEach(([x, y], i) => {
        const turn = (a, b) => [a * x - b * y, a * y + b * x];
        entities["l" + i] = {line: [turn(half, -c), turn(half, c)]};
        entities["r" + i] = {arc: [turn(c, c), turn(half, c), turn(c, half)]};
    });
    return entities;
}

// Exact where a section's area is a cubic, at most, of its height.
const prismatoid = (height, areaAt) => height * (areaAt(0) + 4 * areaAt(0.5) + areaAt(1)) / 6;
function integral(f, from, to) {
    let sum = 0;
    for (let i = 0; i < 2000; ++i)
        sum += prismatoid((to - from) / 2000, t => f(from + (to - from) * (i + t) / 2000));
    return sum;
}
const tan = degrees => Math.tan(degrees * PI / 180);

// `types` counts its faces.
function holds(part, volume, types, digits = 1e-7) {
    same(volumeOf(part), volume, digits * volume);
    same(doc.describe(part).valid, true);
    const counted = {};
    for (const each of doc.faces(part))
        counted[doc.describe(each).type] = (counted[doc.describe(each).type] || 0) + 1;
    if (types)
        same(counted, types);
}
const heightsOf = part => [2, 5].map(i => doc.describe(part).bbox[i]);
const extruded = (entities, params) => doc.create("extrude", Object.assign({sketch: drawn("xy", entities)}, params));

check("an extrusion goes either way, or both", () => {
    for (const [params, low, high] of [
        [{distance: 4}, 0, 4], [{distance: -4}, -4, 0], [{distance: 4, flip: true}, -4, 0], [{distance: 4, symmetric: true}, -2, 2],
        [{distance: 4, distance2: 1}, -1, 4], [{distance: -4, distance2: 1}, -4, 1], [{upTo: level(-7)}, -7, 0],
        [{upTo: level(7), symmetric: true}, -7, 7]]) {
        const part = extruded(Object.assign(square(5), circle([1, 1], 2)), params);
        holds(part, (100 - 4 * PI) * (high - low), {plane: 6, cylinder: 1});
        same(heightsOf(part), [low, high]);
        same(namesOf(part), ["end", "side(c)", "side(l0)", "side(l1)", "side(l2)", "side(l3)", "start"]);
    }
    same(doc.find("holes where diameter = 4").length, 8);
});

check("ellipses, splines and separate regions are extruded", () => {
    holds(extruded({e: {ellipse: [[1, 2], [4, 6], 2]}}, {distance: 3}), 30 * PI);
    holds(extruded({e: {ellipseArc: [[0, 0], [2, 0], 5, [2, 0], [-2, 0]]}, l: {line: [[2, 0], [-2, 0]]}}, {distance: 3}), 15 * PI);
    holds(extruded({s: {bspline: [[0, 0], [3, 8], [6, 0]], knots: [0, 0, 0, 1, 1, 1]}, l: {line: [[0, 0], [6, 0]]}}, {distance: 3}), 48);
    holds(extruded({s: {bspline: [[0, 0], [4, 0], [0, 3], [0, 0]], knots: [0, 0, 0.3, 0.6, 1, 1]}}, {distance: 2}), 12, {plane: 5});
    holds(extruded(Object.assign(square(2), circle([9, 0], 1)), {distance: 2}), 32 + 2 * PI, {plane: 8, cylinder: 1});
});

check("a taper keeps planes and cones, and sharp corners", () => {
    const d = 10 * tan(5);
    holds(extruded(Object.assign(square(8), circle([1, 0], 2)), {distance: 10, taper: 5}),
          prismatoid(10, t => (16 - 2 * d * t) ** 2 - PI * (2 + d * t) ** 2), {plane: 6, cone: 1});
    holds(extruded(slot(6, 3), {distance: -10, taper: -5}), prismatoid(10, t => 24 * (3 + d * t) + PI * (3 + d * t) ** 2), {plane: 4, cone: 2});
    holds(extruded(circle([0, 0], 5), {distance: 20, symmetric: true, taper: 5}), 2 * prismatoid(10, t => PI * (5 - d * t) ** 2), {plane: 2, cone: 2});
    holds(extruded(circle([0, 0], 5), {distance: 5, taper: 45}), 125 * PI / 3, {plane: 1, cone: 1});
    holds(extruded(rectangle(0, 0, 10, 4), {distance: 2, taper: 45}), prismatoid(2, t => (10 - 4 * t) * (4 - 4 * t)), {plane: 5});
    // A flat meets a cone along a parabola.
    const segment = (r, h) => r * r * Math.acos(h / r) - h * Math.sqrt(r * r - h * h);
    holds(extruded({a: {arc: [[0, 0], [8, 0], [-8, 0]]}, l: {line: [[-8, 0], [8, 0]]}}, {distance: 10, taper: 5}),
          integral(z => segment(8 - z * tan(5), z * tan(5)), 0, 10), {plane: 3, cone: 1}, 1e-6);
    const rim = integral(a => Math.hypot(8 * Math.sin(a), 5 * Math.cos(a)), 0, 2 * PI);
    holds(extruded({e: {ellipse: [[0, 0], [8, 0], 5]}}, {distance: 10, taper: 5}),
          prismatoid(10, t => 40 * PI - rim * d * t + PI * (d * t) ** 2), null, 1e-5);
});

check("a taper leaves behind the sides that run out, and refuses to close", () => {
    holds(extruded(rounded(10, 2), {distance: 5, taper: 45}),
          prismatoid(5, t => (20 - 10 * t) ** 2) - prismatoid(2, t => (4 - PI) * (2 - 2 * t) ** 2), {plane: 6, cone: 4});
    const apart = drawn("xy", rectangle(0, 0, 4, 4), rectangle(6, 0, 10, 4, "m")), thin = drawn("xy", square(5), square(4, "m"));
    holds(doc.create("extrude", {sketch: apart, distance: 2, taper: -45}),
          prismatoid(1, t => 2 * (4 + 2 * t) ** 2) + prismatoid(1, t => (12 + 2 * t) * (6 + 2 * t)));
    refuses(() => doc.create("extrude", {sketch: apart, distance: 3, taper: 45}), "closes the outline after 2 mm");
    refuses(() => doc.create("extrude", {sketch: thin, distance: 2, taper: 45}), "run into one another");
    refuses(() => doc.create("extrude", {sketch: thin, distance: 2, taper: 90}), "between");
});

check("an extrusion adds, cuts and intersects, and finds the part behind its sketch", () => {
    for (const [params, volume] of [
        [{distance: 3}, 8000 + 12 * PI], [{distance: -3, mode: "cut"}, 8000 - 12 * PI], [{through: true, mode: "cut"}, 8000 - 40 * PI],
        [{upTo: "next", mode: "cut"}, 8000 - 40 * PI], [{through: true, mode: "intersect"}, 40 * PI],
        [{through: true, mode: "cut", taper: 45}, 8000 - 8 * PI / 3],
        [{through: true, mode: "cut", taper: -5}, 8000 - prismatoid(10, t => PI * (2 + 10 * t * tan(5)) ** 2)]]) {
        const plate = box([40, 20, 10]);
        doc.apply("extrude", plate, Object.assign({sketch: drawn(face(plate, "+z"), circle([0, 0], 2))}, params));
        holds(plate, volume);
    }
    const stepped = box([40, 20, 10]), disc = drawn(face(stepped, "+z"), circle([-10, 0], 2));
    doc.apply("pad", face(stepped, "+z"), {depth: 5, rectangle: {size: [4, 4]}});
    refuses(() => doc.apply("extrude", stepped, {sketch: disc, distance: 3, mode: "cut"}), "misses the part");
    refuses(() => doc.apply("extrude", stepped, {sketch: disc, distance: -3}), "adds nothing");
    refuses(() => doc.create("extrude", {sketch: disc, through: true}), "nothing to go through");
    doc.apply("extrude", stepped, {sketch: disc, through: true, mode: "cut"});
    holds(stepped, 8080 - 40 * PI);
});

check("an extrusion ends on a slanted face, a curved one, or the next", () => {
    const wedge = doc.create("extrude", {sketch: drawn("xz", polygon([[-2, 8], [2, 12], [-2, 20]])), distance: 2, symmetric: true});
    holds(extruded(square(5), {upTo: face(wedge, "side(l0)")}), 1000, {plane: 6});
    const ball = doc.create("sphere", {diameter: 10, position: [0, 0, 20]}), cap = PI * (3 * 5 - 1) / 3;
    holds(extruded(circle([0, 0], 3), {upTo: face(ball, "surface")}), 9 * PI * 16 - cap, {plane: 1, cylinder: 1, sphere: 1});
    const pin = drawn("xy", circle([0, 0], 3)), wide = drawn("xy", circle([0, 0], 6));
    refuses(() => doc.apply("extrude", ball, {sketch: wide, upTo: "next"}), "Not all of the profile");
    doc.apply("extrude", ball, {sketch: pin, upTo: "next"});
    holds(ball, 500 * PI / 3 + 9 * PI * 16 - cap);
    const channel = doc.create("extrude", {sketch: drawn("xz", rectangle(-9, -5, 9, 8), rectangle(-7, -3, 7, 6, "m")), distance: 10, symmetric: true});
    doc.apply("extrude", channel, {sketch: pin, upTo: "next", symmetric: true});
    holds(channel, 1080 + 81 * PI, {plane: 10, cylinder: 1});
    doc.apply("extrude", channel, {sketch: drawn(level(12), circle([5, 0], 1)), upTo: "next", mode: "cut"});
    holds(channel, 1080 + 79 * PI, {plane: 10, cylinder: 2});
});

check("a revolution has true surfaces, and may touch its axis", () => {
    const turned = (entities, params) => doc.create("revolve", Object.assign({sketch: drawn("xz", entities), axis: "yAxis"}, params));
    const cone = turned(polygon([[0, 0], [3, 0], [3, 2], [0, 6]]));
    holds(cone, 30 * PI, {plane: 1, cylinder: 1, cone: 1});
    same(namesOf(cone), ["side(l0)", "side(l1)", "side(l2)"]);
    holds(turned({a: {arc: [[0, 0], [0, -3], [0, 3]]}, l: {line: [[0, 3], [0, -3]]}}, {axis: "l"}), 36 * PI, {sphere: 1});
    holds(turned(Object.assign(circle([-9, 0], 3), circle([-9, 0], 2, "d"))), 90 * PI * PI, {torus: 2});
    holds(turned(circle([3, 0], 3)), 54 * PI * PI);
    holds(turned(slot(2, 1), {axis: "low"}), 2 * PI * (8 + PI));
    holds(turned({a: {arc: [[0, 9], [2, 9], [-2, 9]]}, l: {line: [[-2, 9], [2, 9]]}}, {axis: "xAxis"}),
          36 * PI * PI + 32 * PI / 3, {cylinder: 1, torus: 1});
    holds(turned(Object.assign({a: {arc: [[2, 0], [2, -5], [2, 5]]}}, chain([[2, 5], [0, 5], [0, -5], [2, -5]])), {angle: 180}),
          20 * PI + 25 * PI * PI + 250 * PI / 3, {plane: 4, torus: 1});
    for (const [params, low, high] of [[{}, 0, 2], [{flip: true}, -2, 0], [{symmetric: true}, -Math.SQRT2, Math.SQRT2]]) {
        const quarter = turned(rectangle(0, 0, 2, 5), Object.assign({angle: 90}, params));
        holds(quarter, 5 * PI, {plane: 4, cylinder: 1});
        same([1, 4].map(i => doc.describe(quarter).bbox[i]), [low, high]);
    }
});

check("a revolution takes an edge, and refuses a bad axis", () => {
    const plate = box([40, 20, 10]), notch = drawn(face(plate, "+z"), rectangle(17, -2, 20, 2)), across = drawn("xz", circle([2.999, 0], 3));
    refuses(() => doc.apply("revolve", plate, {sketch: notch, axis: edgeAt(plate, [20, 0, -5])}), "in the plane");
    refuses(() => doc.apply("revolve", plate, {sketch: notch, axis: "none"}), "no line");
    refuses(() => doc.apply("revolve", plate, {sketch: notch, axis: "l1", angle: 361}), "360");
    refuses(() => doc.create("revolve", {sketch: across, axis: "yAxis"}), "both sides");
    doc.apply("revolve", plate, {sketch: notch, axis: edgeAt(plate, [20, 0, 5]), mode: "cut"});
    holds(plate, 8000 - 9 * PI);
});

const swept = (profile, path) => doc.create("sweep", {sketch: drawn("xz", profile), path: drawn("xy", path)});
const bent = {bend: {arc: [[-10, 30], [0, 30], [-10, 40]]}, out: {line: [[-25, 40], [-10, 40]]}, run: {line: [[0, 0], [0, 30]]}};

check("a sweep follows lines and arcs in any order, with true surfaces", () => {
    const tube = swept(Object.assign(circle([0, 0], 2), circle([0, 0], 1, "d")), bent);
    holds(tube, 3 * PI * (45 + 5 * PI), {plane: 2, cylinder: 4, torus: 2});
    same(doc.describe(face(tube, "start")).centroid, [0, 0, 0]);
    holds(swept(polygon([[0, 0], [3, 0], [0, 2]]), bent), 3 * (45 + 5.5 * PI), {plane: 7, cylinder: 1, cone: 1});
    holds(swept(rectangle(-10, 0, 2, 1), bent), 12 * (45 + 3 * PI), {plane: 8, cylinder: 1});
    holds(swept({e: {ellipse: [[0, 0], [0, 5], 2]}}, bent), 10 * PI * (45 + 5 * PI), null, 1e-6);
    const middle = swept(circle([0, 0], 1), chain([[0, -5], [0, 9]]));
    same(doc.describe(middle).bbox, [-1, -5, -1, 1, 9, 1]);
});

check("a sweep turns corners, and closes", () => {
    holds(swept(circle([0, 0], 2), chain([[0, 0], [0, 30], [24, 12]])), 240 * PI, {plane: 2, cylinder: 2});
    holds(swept(rectangle(0, 0, 2, 3), rectangle(0, 0, 20, 10)), 3 * (200 - 96), {plane: 10});
    holds(swept(circle([10, 0], 2), circle([0, 0], 10)), 80 * PI * PI, {torus: 1});
    holds(swept(Object.assign(rectangle(8, -2, 12, 2), circle([10, 0], 1)), circle([0, 0], 10)), 20 * PI * (16 - PI), {plane: 2, cylinder: 2, torus: 1});
    const segment = (r, h) => r * r * Math.acos(h / r) - h * Math.sqrt(r * r - h * h);
    const letter = {a: {arc: [[0, 0], [0, -10], [0, 10]]}, l: {line: [[0, 10], [0, -10]]}};
    holds(swept(rectangle(9, 0, 11, 3), letter), 3 * (segment(11, -1) - segment(9, 1)), {plane: 4, cylinder: 2}, 1e-6);
    holds(swept(circle([10, 0], 1), letter), integral(a => (segment(10 + Math.cos(a), -Math.cos(a)) - segment(10 - Math.cos(a), Math.cos(a))) * Math.cos(a), -PI / 2, PI / 2),
          {cylinder: 1, torus: 1}, 1e-6);
});

check("a sweep follows a spline, and edges in space", () => {
    const path = {s: {bspline: [[0, 0], [0, 20], [20, 20]], knots: [0, 0, 0, 1, 1, 1]}};
    holds(swept(square(1), path), 4 * integral(t => 40 * Math.hypot(t, 1 - t), 0, 1), null, 1e-6);
    holds(swept(circle([20, 0], 2), {e: {ellipse: [[0, 0], [20, 0], 12]}}),
          4 * PI * integral(a => Math.hypot(20 * Math.sin(a), 12 * Math.cos(a)), 0, 2 * PI), null, 1e-5);
    const plate = box([40, 20, 10]), edges = [[20, 0, 5], [-20, 10, 0], [0, 10, 5]].map(point => edgeAt(plate, point));
    const rail = doc.create("sweep", {sketch: drawn("xz", circle([20, 5], 1)), path: edges});
    holds(rail, 70 * PI, {plane: 2, cylinder: 3});
    doc.remove(rail);
    const rim = [[20, 0, 5], [-20, 0, 5], [0, 10, 5], [0, -10, 5]].map(point => edgeAt(plate, point));
    doc.apply("sweep", plate, {sketch: drawn("xz", rectangle(18, 2, 20, 5)), path: rim, mode: "cut"});
    holds(plate, 8000 - 3 * (800 - 36 * 16), {plane: 11});
});

check("a sweep names what is wrong with its path", () => {
    const sketch = drawn("xz", circle([0, 0], 2));
    for (const [entities, words] of [
        [Object.assign(chain([[0, 0], [0, 9]]), chain([[0, 10], [0, 19]], "m")), "gap"],
        [Object.assign(chain([[0, 0], [0, 9], [0, 19]]), chain([[0, 9], [9, 9]], "m")), "branches"],
        [{a: {arc: [[-1, 0], [0, 0], [-2, 0]]}}, "too tightly"], [chain([[0, 0], [0, 9], [1, 9], [1, 0]]), "too short"],
        [chain([[0, 0], [9, 0]]), "along the plane"], [{p: {point: [0, 0]}}, "no curves"],
        [chain([[0, 0], [0, 30], [20, 30], [20, 15], [-20, 15]]), "run into itself"]]) {
        const path = drawn("xy", entities);
        refuses(() => doc.create("sweep", {sketch, path}), words);
    }
});

// Each section is a height and its entities.
const lofted = (sections, params) =>
    doc.create("loft", Object.assign({sketches: sections.map(([height, ...all]) => drawn(level(height), ...all))}, params));

check("a loft does not twist, however its outlines were drawn", () => {
    holds(lofted([[12, polygon([[5, 5], [5, -5], [-5, -5], [-5, 5]])], [0, square(10)]]), 2800, {plane: 6});
    holds(lofted([[0, circle([0, 0], 6)], [9, circle([0, 0], 3)]]), 189 * PI, {plane: 2, cone: 1});
    holds(lofted([[0, circle([0, 0], 3)], [9, circle([7, 2], 3)]]), 81 * PI, null, 1e-6);
    holds(lofted([[0, {e: {ellipse: [[0, 0], [6, 0], 3]}}], [9, {e: {ellipse: [[0, 0], [0, 6], 3]}}]]),
          prismatoid(9, t => PI * (6 - 3 * t) * (3 + 3 * t)), null, 1e-6);
    holds(lofted([[0, slot(3, 19)], [100, slot(28, 2)]]),
          prismatoid(100, t => 4 * (3 + 25 * t) * (19 - 17 * t) + PI * (19 - 17 * t) ** 2), null, 1e-6);
});

check("a loft joins outlines with different numbers of sides, points and holes", () => {
    // Each side of the square goes evenly to a quarter of the circle.
    const halfway = 4 * integral(t => {
        const a = t * PI / 4, x = (5 + 4 * Math.cos(a)) / 2, y = (5 * t + 4 * Math.sin(a)) / 2;
        return (x * (5 + PI * Math.cos(a)) / 2 + y * PI * Math.sin(a) / 2) / 2;
    }, -1, 1);
    holds(lofted([[0, circle([0, 0], 4)], [6, square(5)]]), 16 * PI + 4 * halfway + 100, null, 1e-6);
    holds(lofted([[0, square(10)], [6, rounded(10, 2)]]), prismatoid(6, t => 400 - (4 - PI) * 4 * t * t), null, 1e-6);
    holds(lofted([[0, square(3)], [7, {p: {point: [1, 9]}}]]), 84, {plane: 5});
    holds(lofted([[0, {p: {point: [0, 0]}}], [7, circle([0, 0], 3)]]), 21 * PI, {plane: 1, cone: 1});
    holds(lofted([[0, {p: {point: [5, 0]}}], [7, circle([0, 0], 3)]]), 21 * PI, null, 1e-6);
    holds(lofted([[0, square(10), circle([-4, 0], 2), circle([4, 0], 1, "d")], [3, square(10), circle([4, 0], 2), circle([-4, 0], 2, "d")]]),
          1200 - 12 * PI - 7 * PI, {plane: 6, cylinder: 1, cone: 1});
});

check("a loft through several sketches is smooth, or straight", () => {
    const waist = [[0, square(4)], [5, square(2)], [10, square(4)]];
    holds(lofted(waist), integral(z => 4 * (2 + 2 * (z / 5 - 1) ** 2) ** 2, 0, 10), null, 1e-6);
    holds(lofted(waist, {straight: true}), 2 * prismatoid(5, t => (8 - 4 * t) ** 2), {plane: 10});
    holds(lofted([0, 1, 3, 4, 8].map(z => [z, circle([0, 0], 10 - z)])), 992 * PI / 3, {plane: 2, cone: 1});
});

check("a loft names what is wrong with its sketches", () => {
    const low = drawn("xy", square(5)), high = drawn(level(9), square(5));
    for (const [sketches, words] of [
        [[low, drawn("xy", circle([20, 0], 2))], "one plane"], [[low, drawn(level(5), square(5), circle([0, 0], 1))], "holes"],
        [[low, high, drawn(level(5), square(2))], "turn back"], [[low, drawn(level(5), {p: {point: [0, 0]}}), high], "first or the last"],
        [[low, drawn(level(5), square(1), circle([9, 0], 1))], "one outline"], [[low, level(3)], "sketch"], [[low], "sketches"]])
        refuses(() => doc.create("loft", {sketches}), words);
});

check("a fillet survives edits of the sketch, whatever its entities are called", () => {
    const sketch = drawn("xy", rectangle(0, 0, 40, 30, "a&b~(c|d)/@>#%1 ø")), part = doc.create("extrude", {sketch, distance: 10});
    doc.apply("fillet", edgeAt(part, [40, 15, 10]), {radius: 2});
    doc.editSketch(sketch, {entities: Object.assign(rectangle(0, 0, 50, 20, "a&b~(c|d)/@>#%1 ø"), circle([9, 9], 3), circle([70, 0], 1, "apart"))});
    doc.edit(doc.features(part)[0].id, {flip: true});
    same(statuses(part), ["ok", "ok"]);
    holds(part, 10000 - 80 * PI - (4 - PI) * 20);
    same(doc.describe(doc.find("fillets")[0]).centroid, [49.27, 10, -9.27], 0.01);
});

check("a part is mirrored across its own plane, a construction plane or another part's face", () => {
    const wall = box([2, 2, 2], [-4, 0, 0]);
    for (const [plane, volume, types] of [["yz", 48, {plane: 6}], [doc.plane({on: "yz", offset: 3}), 36, {plane: 6}], [face(wall, "+x"), 48, {plane: 12}]]) {
        const part = extruded(rectangle(0, 0, 4, 3), {distance: 2});
        doc.apply("mirror", part, {plane});
        holds(part, volume, types);
    }
});

check("the halves of curved faces become one, beside a dome whose halves cannot", () => {
    const outline = Object.assign({dome: {arc: [[0, 6], [3, 6], [0, 9]]}}, chain([[0, 9], [0, 0], [5, 0], [3, 4], [3, 6]]));
    const part = doc.create("revolve", {sketch: drawn("xz", outline), axis: "yAxis", angle: 90});
    doc.apply("mirror", part, {plane: "xz"});
    holds(part, (196 / 3 + 18 + 18) * PI / 2, {plane: 2, cone: 1, cylinder: 1, sphere: 2});
});

check("features are mirrored and repeated, and so are their images", () => {
    const plate = box([40, 20, 10]), aside = doc.plane({on: "yz", offset: 50}), boss = drawn(face(plate, "+z"), circle([15, 6], 2));
    doc.apply("extrude", plate, {sketch: boss, distance: 3});
    doc.apply("hole", face(plate, "extrudeSketch1.end"), {diameter: 2});
    const both = [face(plate, "hole1.wall"), face(plate, "extrudeSketch1.side(c)")];
    doc.apply("mirror", both, {plane: "xz"});
    holds(plate, 8000 + 2 * (12 - 13) * PI);
    doc.apply("repeat", face(plate, "mirrorAcross1.image(hole1.wall)"), {count: 3, step: [-10, 0, 0]});
    holds(plate, 8000 + 4 * (12 - 13) * PI);
    doc.editSketch(boss, {entities: circle([15, 6], 3)});
    holds(plate, 8000 + 4 * (27 - 13) * PI);
    refuses(() => doc.apply("mirror", both[0], {plane: aside}), "misses");
});

check("a first feature, a revolution, a sweep and a loft are repeated", () => {
    const spoke = extruded(rectangle(0, -1, 10, 1), {distance: 2});
    doc.apply("repeat", face(spoke, "end"), {count: 4, axis: [0, 0, 1], center: [0, 0, 0]});
    holds(spoke, 2 * 76, {plane: 14});
    const arm = extruded(rectangle(0, -1, 10, 1), {distance: 2});
    doc.apply("pushPull", face(arm, "side(l1)"), {distance: 5});
    doc.apply("mirror", face(arm, "end"), {plane: "yz"});
    holds(arm, 100, {plane: 6});
    same(doc.features(arm)[2].message.includes("as it was made"), true);
    for (const [kind, params, volume] of [
        ["revolve", {sketch: drawn("xz", polygon([[-9, 5], [-7, 5], [-9, 2]])), axis: "l2"}, 4 * PI],
        ["sweep", {sketch: drawn("xz", circle([-9, 0], 1)), path: drawn("xy", chain([[-9, -20], [-9, 20]]))}, 20 * PI],
        ["loft", {sketches: [drawn(level(5), rectangle(-9, 0, -6, 2)), drawn("xy", {p: {point: [-8, 1]}})]}, 10]]) {
        const plate = box([40, 20, 10]);
        doc.apply(kind, plate, Object.assign({mode: "cut"}, params));
        doc.apply("repeat", doc.faces(plate).find(each => each.face.startsWith(kind)), {count: 3, step: [8, 0, 0]});
        holds(plate, 8000 - 3 * volume);
    }
});

check("a loft's walls keep their names when a sketch is turned or added", () => {
    const low = drawn("xy", square(9)), high = drawn(level(20), square(5, "m")), part = doc.create("loft", {sketches: [low, high]});
    const names = ["end", "side(l0)", "side(l1)", "side(l2)", "side(l3)", "start"];
    same(namesOf(part), names);
    doc.editSketch(high, {entities: polygon([[5, -4], [4, 5], [-5, 4], [-4, -5]], "m")});
    same(namesOf(part), names);
    doc.edit(doc.features(part)[0].id, {sketches: [low, drawn(level(10), circle([0, 0], 6)), high]});
    same(namesOf(part), names);
});

check("copies of a feature with several solids meet all of them", () => {
    const part = extruded(Object.assign(circle([0, 0], 3), circle([20, 0], 3, "d")), {distance: 2});
    doc.apply("repeat", face(part, "side(c)"), {count: 2, step: [20, 0, 0]});
    holds(part, 3 * 18 * PI, {plane: 6, cylinder: 3});
});

check("of several holes, Repeat copies only the chosen places", () => {
    const plate = box([40, 20, 10]), top = face(plate, "+z");
    doc.apply("hole", top, {diameter: 2, places: [[-10, -5, 5], [0, -5, 5], [10, -5, 5]]});
    doc.apply("hole", top, {diameter: 2, at: [-15, -5, 5]});
    doc.apply("repeat", [face(plate, "hole1.wall"), face(plate, "hole2.wall")], {count: 2, step: [0, 10, 0]});
    holds(plate, 8000 - 6 * 10 * PI);
});

check("a repeated cut may part the solid, and a first feature's copies may stand clear in any order of picking", () => {
    for (const order of [[0, 1], [1, 0]]) {
        const part = extruded(square(5), {distance: 2});
        doc.apply("pad", face(part, "end"), {depth: 1, circle: {diameter: 2}});
        doc.apply("repeat", order.map(i => face(part, ["start", "pad1.top"][i])), {count: 2, step: [30, 0, 0]});
        holds(part, 2 * (200 + PI));
    }
    const bar = box([40, 2, 2]);
    doc.apply("pad", face(bar, "+z"), {depth: 1, circle: {diameter: 1}, offset: [-15, 0]});
    doc.apply("extrude", bar, {sketch: drawn(level(1), rectangle(-19, -2, -21, 2)), through: true, mode: "cut", flip: true});
    doc.apply("repeat", [face(bar, "pad1.top"), face(bar, "extrudeSketch1.side(l3)")], {count: 2, step: [20, 0, 0]});
    holds(bar, 160 - 4 - 8 + PI / 2);
});

check("a chosen region stays whole when later lines divide it, and must be given as a point", () => {
    const sketch = drawn("xy", square(9)), part = doc.create("extrude", {sketch, regions: [[7, 7]], distance: 1});
    const grid = {};
    for (const at of [-3, 3])
        Object.assign(grid, chain([[at, -9], [at, 9]], "v" + at), chain([[-9, at], [9, at]], "h" + at));
    doc.editSketch(sketch, {entities: grid});
    holds(part, 324, {plane: 6});
    for (const regions of [[1, 1], [[]], [null], [[1]]])
        refuses(() => doc.create("extrude", {sketch, regions, distance: 1}), "list of points");
});

check("a hole that touches its outline is refused", () => {
    const sketch = drawn("xy", circle([0, 0], 5), circle([0, 3], 2, "d")), regions = [[0, -3]];
    refuses(() => doc.create("extrude", {sketch, regions, distance: 2}), "touches itself");
});
