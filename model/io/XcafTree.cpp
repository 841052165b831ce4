#include "model/io/XcafTree.h"

#include "model/kernel/Occt.h"

#include <TDF_LabelSequence.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Iterator.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_Editor.hxx>
#include <XCAFDoc_ShapeTool.hxx>

namespace scriber {
namespace {

using Shapes = XCAFDoc_ShapeTool;

TDF_LabelSequence componentsOf(const TDF_Label& label)
{
    TDF_LabelSequence components;
    Shapes::GetComponents(label, components);
    return components;
}

TDF_Label targetOf(const TDF_Label& label)
{
    TDF_Label target;
    return Shapes::GetReferredShape(label, target) ? target : label;
}

class TreeReader {
public:
    TreeReader(const Handle(TDocStd_Document) & document, const ProductIndex& index, QString fallbackName)
        : colors_(XCAFDoc_DocumentTool::ColorTool(document->Main())),
          index_(index),
          fallbackName_(std::move(fallbackName))
    {
        TDF_LabelSequence roots;
        XCAFDoc_DocumentTool::ShapeTool(document->Main())->GetFreeShapes(roots);
        Content loose;
        for (const TDF_Label& root : roots)
            gather(root, {}, loose);
        assembly_.structure.roots = std::move(loose.children);
        if (const auto part = addPart(fallbackName_, {}, loose, !assembly_.shapes.empty()))
            assembly_.structure.roots.push_back({*part});
    }

    ShapeAssembly take() { return std::move(assembly_); }

private:
    /// A shape that belongs to a product, but is no product itself.
    struct Piece {
        TDF_Label label;
        TopLoc_Location location;
        std::optional<Color> color;
    };

    struct Content {
        std::vector<Occurrence> children;
        std::vector<Piece> pieces;
    };

    std::optional<Color> colorOf(const TDF_Label& label) const
    {
        Quantity_Color color;
        if (!label.IsNull() &&
            (colors_->GetColor(label, XCAFDoc_ColorSurf, color) || colors_->GetColor(label, XCAFDoc_ColorGen, color)))
            return toColor(color);
        return std::nullopt;
    }

    /// Sorts a component or a root into uses of products and pieces of geometry, looking through what XCAF put between.
    void gather(const TDF_Label& label, const Piece& above, Content& content)
    {
        const TDF_Label target = targetOf(label);
        const bool isReference = target != label;
        const TopLoc_Location location = isReference ? above.location * Shapes::GetLocation(label) : above.location;
        const std::optional<Color> ownColor = isReference ? colorOf(label) : std::nullopt;
        const ProductIndex::Usage* usage = isReference ? index_.usages.Seek(Shapes::GetShape(label)) : nullptr;
        const QString* name =
            usage ? &usage->name : index_.products.Seek(index_.products.IsBound(target) ? target : label);
        if (name) {
            const bool visible = colors_->IsVisible(label) && colors_->IsVisible(target);
            content.children.push_back({productFor(target, *name), toTransform(location),
                                        usage && usage->color ? usage->color : ownColor, visible});
            return;
        }
        Piece piece{target, location, above.color};
        for (const auto& nearer : {colorOf(target), ownColor})
            if (nearer)
                piece.color = nearer;
        gatherWithin(piece, content);
    }

    void gatherWithin(const Piece& piece, Content& content)
    {
        if (!Shapes::IsAssembly(piece.label)) {
            content.pieces.push_back(piece);
            return;
        }
        for (const TDF_Label& component : componentsOf(piece.label))
            gather(component, piece, content);
    }

    std::uint32_t named(std::uint32_t product, const QString& name)
    {
        std::vector<Product>& products = assembly_.structure.products;
        if (products[product].name == name)
            return product;
        products.push_back({name, products[product].body, products[product].children});
        if (assembly_.externalFiles.contains(product))
            assembly_.externalFiles[products.size() - 1] = assembly_.externalFiles[product];
        return products.size() - 1;
    }

    /// XCAF takes an assembly that places its children as mapped items for a single shape.
    void splitIfAssembly(const TDF_Label& label) const
    {
        const TopoDS_Shape shape = Shapes::GetShape(label);
        if (Shapes::IsAssembly(label) || shape.IsNull() || shape.ShapeType() != TopAbs_COMPOUND)
            return;
        for (TopoDS_Iterator child(shape); child.More(); child.Next()) {
            if (index_.usages.IsBound(child.Value())) {
                XCAFDoc_Editor::Expand(label, label, false);
                return;
            }
        }
    }

    std::uint32_t productFor(const TDF_Label& label, const QString& given)
    {
        const QString name = given.isEmpty() ? fallbackName_ : given;
        if (const std::uint32_t* known = converted_.Seek(label))
            return named(*known, name);
        splitIfAssembly(label);
        Content content;
        gatherWithin({label, {}, {}}, content);

        const auto part = addPart(name, label, content, !content.children.empty());
        if (part && !content.children.empty()) {
            content.children.insert(content.children.begin(), {*part});
            assembly_.structure.products[*part].isAssemblysOwn = true;
        }
        // A product with geometry of its own may still refer to a drawing or a data sheet.
        const QString* external = !part && content.children.empty() ? index_.externalFiles.Seek(label) : nullptr;
        const std::uint32_t product =
            part && content.children.empty() ? *part : assembly_.addGroup(name, std::move(content.children));
        if (external)
            assembly_.externalFiles[product] = *external;
        converted_.Bind(label, product);
        return product;
    }

    std::optional<std::uint32_t> addPart(const QString& name, const TDF_Label& label, const Content& content,
                                         bool needsFaces)
    {
        std::vector<TopoDS_Shape> shapes;
        for (const Piece& piece : content.pieces)
            if (const TopoDS_Shape shape = Shapes::GetShape(piece.label); !shape.IsNull())
                shapes.push_back(shape.Moved(piece.location, false));
        const TopoDS_Shape whole = shapes.size() == 1 ? shapes.front() : compoundOf(shapes);
        if (!hasAny(whole, needsFaces ? TopAbs_FACE : TopAbs_EDGE))
            return std::nullopt;
        return assembly_.addPart({name, whole, colorOf(label), faceColors(whole, content.pieces)});
    }

    std::vector<std::optional<Color>> faceColors(const TopoDS_Shape& whole, const std::vector<Piece>& pieces) const
    {
        const TopTools_IndexedMapOfShape faces = subshapes(whole, TopAbs_FACE);
        std::vector<std::optional<Color>> colors(faces.Extent());
        for (const Piece& piece : pieces) {
            std::vector<std::pair<TopoDS_Shape, Color>> painted;
            if (piece.color)
                painted.emplace_back(Shapes::GetShape(piece.label), *piece.color);
            TDF_LabelSequence labels;
            Shapes::GetSubShapes(piece.label, labels);
            for (const TDF_Label& label : labels)
                if (const auto color = colorOf(label))
                    painted.emplace_back(Shapes::GetShape(label), *color);
            std::erase_if(painted, [](const auto& each) { return each.first.IsNull(); });

            // Solids, then shells, then faces, so that the finer colour is painted last.
            std::ranges::stable_sort(painted, {}, [](const auto& each) { return each.first.ShapeType(); });
            for (const auto& [shape, color] : painted)
                for (TopExp_Explorer face(shape.Moved(piece.location, false), TopAbs_FACE); face.More(); face.Next())
                    if (const int index = faces.FindIndex(face.Current()))
                        colors[index - 1] = color;
        }
        return colors;
    }

    Handle(XCAFDoc_ColorTool) colors_;
    const ProductIndex& index_;
    QString fallbackName_;
    LabelMap<std::uint32_t> converted_;
    ShapeAssembly assembly_;
};

} // namespace

ShapeAssembly productTreeOf(const Handle(TDocStd_Document) & document, const ProductIndex& index,
                            const QString& fallbackName)
{
    return TreeReader(document, index, fallbackName).take();
}

} // namespace scriber
