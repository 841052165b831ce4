// Lists the diameters of a file's holes, each with the parts that have it: the drills that a job needs.
// Arguments: IN
doc.open(args[0]);
const partsByDiameter = new Map();
for (const face of doc.find("holes")) {
    const diameter = doc.describe(face).diameter;
    if (diameter === undefined) // A hole that is stored as splines has none.
        continue;
    const size = diameter.toFixed(2);
    partsByDiameter.set(size, (partsByDiameter.get(size) || new Set()).add(doc.describe(face.object).name));
}
for (const size of Array.from(partsByDiameter.keys()).sort((a, b) => a - b))
    print(`${size} mm: ${Array.from(partsByDiameter.get(size)).join(", ")}`);
