// Models an angle bracket from two parameters. Saved as .scriber, it keeps them and its history.
// Arguments: WIDTH OUT
const [width, target] = args;
doc.setParameter("width", width);
doc.setParameter("wall", "6");

const bracket = doc.create("box", {name: "Bracket", size: ["width", 40, "wall"]});
const face = name => ({object: bracket, face: name});
for (const side of ["-", ""])
    doc.apply("hole", face("+z"), {diameter: 6.6, offset: [side + "(width / 2 - 12)", -8]});
doc.apply("pad", face("+z"), {depth: 30, rectangle: {size: ["width", "wall"]}, offset: [0, "20 - wall / 2"]});
doc.apply("fillet", [face("+z"), face("pad1.-y")], {radius: 4});

if (target.endsWith(".scriber"))
    doc.save(target);
else
    doc.exportTo(target);
print(`${doc.describe(bracket).volume.toFixed(0)} mm³`);
