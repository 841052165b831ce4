#include "model/Exporting.h"

#include "model/Opening.h"
#include "model/Regeneration.h"
#include "model/Tools.h"
#include "model/io/NativeFile.h"

#include <QFileInfo>

#include <map>
#include <unordered_set>

namespace scriber {
namespace {

/// The reverse of `unfold`: objects that are alike become uses of one product.
class Folding {
public:
    Folding(const Document& document, const ExportOptions& options)
        : document_(document), options_(options), hiddenTools_(hiddenToolsIn(document))
    {
        for (const Item& item : options.items.value_or(std::vector<Item>()))
            wanted_.insert(item.host());
    }

    AssemblyData fold(const QString& title)
    {
        std::vector<Occurrence> roots = childrenOf({}, {}, !options_.items);
        if (roots.size() > 1)
            roots = {{groupOf(title, roots)}};
        data_.roots = roots;
        data_.unit = options_.unit;
        settleColors();
        return data_;
    }

private:
    /// `above` has what the objects inherit, and any mirroring or scaling, which STEP cannot put on a group.
    std::vector<Occurrence> childrenOf(ObjectId parent, const Properties& above, bool takesAll)
    {
        std::vector<Occurrence> uses;
        for (const ObjectId id : document_.children(parent)) {
            const Object& object = document_.object(id);
            Properties shown = object.within(above);
            if (options_.onlyVisible && !shown.visible)
                continue;
            const bool isTaken = (takesAll && !hiddenTools_.contains(id)) || wanted_.contains({id});
            if (!object.isGroup()) {
                addPart(object, shown, isTaken, uses);
                continue;
            }
            const Transform placement = isRigid(shown.placement) ? std::exchange(shown.placement, Transform::Identity())
                                                                 : Transform::Identity();
            if (const std::vector<Occurrence> held = childrenOf(id, shown, isTaken); !held.empty())
                uses.push_back({groupOf(object.name, held), placement});
        }
        return uses;
    }

    void addPart(const Object& part, const Properties& shown, bool isTaken, std::vector<Occurrence>& uses)
    {
        const Body& body = *document_.bodyOf(part);
        for (int instance = 0; instance < part.instanceCount(); ++instance) {
            if (!isTaken && !wanted_.contains({part.id, {}, instance}))
                continue;
            if (body.shape().brep.isEmpty()) {
                data_.warnings.append(
                    QStringLiteral("\"%1\" is a mesh, which STEP cannot hold, so it was left out.").arg(part.name));
                return;
            }
            const Transform placement =
                part.pattern ? shown.placement * part.pattern->placementOf(instance) : shown.placement;
            uses.push_back({productOf(part.name, body), placement, shown.color ? shown.color : body.shape().color});
        }
    }

    std::uint32_t productOf(const QString& name, const Body& body)
    {
        const auto [known, isNew] = parts_.try_emplace({&body, name}, data_.products.size());
        if (isNew) {
            data_.products.push_back({name, std::uint32_t(data_.bodies.size())});
            data_.bodies.push_back({{.brep = body.shape().brep, .faces = body.faces()}});
        }
        return known->second;
    }

    std::uint32_t groupOf(const QString& name, const std::vector<Occurrence>& children)
    {
        std::vector<double> content;
        for (const Occurrence& child : children) {
            content.insert(content.end(), {double(child.product), child.color ? double(child.color->rgb) : -1.0});
            content.insert(content.end(), child.placement.data(), child.placement.data() + 12);
        }
        const auto [known, isNew] = groups_.try_emplace({name, content}, data_.products.size());
        if (isNew)
            data_.products.push_back({name, std::nullopt, children});
        return known->second;
    }

    /// A part takes the colour of most of its uses, and only the others keep their own.
    void settleColors()
    {
        std::vector<Occurrence*> uses;
        for (Product& product : data_.products)
            for (Occurrence& use : product.children)
                uses.push_back(&use);
        for (Occurrence& use : data_.roots)
            uses.push_back(&use);
        std::vector<std::map<std::optional<Color>, int>> votes(data_.products.size());
        for (const Occurrence* use : uses)
            ++votes[use->product][use->color];
        for (Occurrence* use : uses) {
            const auto& body = data_.products[use->product].body;
            const auto& own = votes[use->product];
            if (!body)
                continue;
            std::optional<Color>& color = data_.bodies[*body].shape.color;
            if (!own.contains(std::nullopt))
                color = std::ranges::max_element(own, {}, [](const auto& vote) { return vote.second; })->first;
            if (use->color == color)
                use->color.reset();
        }
    }

    const Document& document_;
    const ExportOptions& options_;
    std::unordered_set<ObjectId> hiddenTools_;
    std::unordered_set<Item> wanted_;
    AssemblyData data_;
    std::map<std::pair<const Body*, QString>, std::uint32_t> parts_;
    std::map<std::pair<QString, std::vector<double>>, std::uint32_t> groups_;
};

Result<QStringList> writeStep(Kernel& kernel, Document document, const QFileInfo& file, const ExportOptions& options)
{
    if (!QStringList{"step", "stp", "p21"}.contains(file.suffix(), Qt::CaseInsensitive))
        return failure(QStringLiteral("Scriber exports STEP, so use a name that ends in .step or .stp."));
    if (const Result<> current = regenerate(kernel, document); !current)
        return failure(current.error());
    const AssemblyData assembly = Folding(document, options).fold(file.completeBaseName());
    if (assembly.roots.empty())
        return failure(QStringLiteral("There is nothing to export.") +
                       (assembly.warnings.empty() ? QString() : u' ' + assembly.warnings.front()));
    const Result<QByteArray> text = kernel.call(ExportRequest{assembly, options.schema, file.fileName()});
    kernel.stop(); // The writer's settings are the whole process's, and its memory is large.
    return text.and_then([&](const QByteArray& bytes) { return writeAtomically(file.absoluteFilePath(), bytes); })
        .map([&] { return assembly.warnings; });
}

} // namespace

void exportFile(Workspace& workspace, const QString& path, const ExportOptions& options, const Done<QStringList>& done)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    workspace.jobs().submit<QStringList>(
        QStringLiteral("Exporting ") + QFileInfo(path).fileName(),
        [document = workspace.history().current(), absolute, options](Kernel& kernel) {
            return writeStep(kernel, document, QFileInfo(absolute), options);
        },
        naming(QStringLiteral("export"), path, done));
}

} // namespace scriber
