// Writes one STL for each distinct part, where its first placement has it, to print or to send for a quote.
// Arguments: IN PREFIX
const [source, prefix] = args;
doc.open(source);
doc.partsList().forEach((line, index) => {
    const path = `${prefix}${index + 1} ${line.name.replace(/[\\/:*?"<>|]/g, "_")} x${line.quantity}.stl`;
    doc.exportTo(path, {items: line.items[0], fine: true});
    print(path);
});
