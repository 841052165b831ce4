// Writes an assembly without its fasteners, which it knows by name, and lists what it dropped.
// Arguments: IN OUT [WORD...]
const [source, target, ...extraWords] = args;
const words = ["bolt", "screw", "nut", "washer", "rivet"].concat(extraWords);

doc.open(source);
const fasteners = doc.find("parts where " + words.map(word => `name = "*${word}*"`).join(" or "));
const counts = new Map();
for (const part of fasteners) {
    const name = doc.describe(part).name;
    counts.set(name, (counts.get(name) || 0) + 1);
}
counts.forEach((count, name) => print(`${count} x ${name}`));
doc.remove(fasteners);
doc.exportTo(target);
