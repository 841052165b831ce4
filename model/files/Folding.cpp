#include "model/files/Folding.h"

#include "model/document/Failures.h"
#include "model/document/NamedSolids.h"
#include "model/document/Operands.h"
#include "model/shape/Transforms.h"

#include <map>
#include <set>
#include <unordered_set>

namespace scriber {
namespace {

class Folding {
public:
    Folding(const Document& document, const ExportOptions& options, const FormatInfo& format)
        : document_(document),
          options_(options),
          format_(format),
          hiddenOperands_(operandsLeftOut(document, options.items.value_or(std::vector<Item>())))
    {
        for (const Item& item : options.items.value_or(std::vector<Item>()))
            wanted_.insert(item.host());
    }

    AssemblyData run(const QString& title)
    {
        std::vector<Occurrence> roots = childrenOf({}, {}, !options_.items);
        if (roots.size() > 1)
            roots = {{groupOf(title, roots)}};
        data_.roots = roots;
        data_.unit = options_.unit.isEmpty() ? format_.units.front() : options_.unit;
        settleColors();
        warnOfWhatIsMissing();
        return data_;
    }

private:
    /// `above` holds what the objects inherit. That includes any mirroring or scaling, which STEP cannot put on a
    /// group.
    std::vector<Occurrence> childrenOf(ObjectId parent, const Properties& above, bool takesAll)
    {
        std::vector<Occurrence> uses;
        for (const ObjectId id : document_.children(parent)) {
            const Object& object = document_.object(id);
            Properties shown = object.within(above);
            if ((options_.onlyVisible && !shown.visible) || hiddenOperands_.contains(id))
                continue;
            const bool isTaken = takesAll || wanted_.contains({id});
            if (!object.isGroup()) {
                addPart(object, shown, isTaken, uses);
                continue;
            }
            const Transform placement = isRigid(shown.placement) ? std::exchange(shown.placement, Transform::Identity())
                                                                 : Transform::Identity();
            if (const std::vector<Occurrence> held = childrenOf(id, shown, isTaken); !held.empty())
                uses.push_back(
                    {.product = groupOf(object.name, held), .placement = placement, .name = object.instanceName});
        }
        return uses;
    }

    void addPart(const Object& part, const Properties& shown, bool isTaken, std::vector<Occurrence>& uses)
    {
        if (document_.isGuide(part))
            return;
        const Body& body = *document_.bodyOf(part);
        for (const int instance : part.instances()) {
            if (!isTaken && !wanted_.contains({part.id, {}, instance}))
                continue;
            if (format_.isExact ? body.isMesh() : body.mesh().triangles().empty()) {
                const QString kind = body.isMesh() ? Text::tr("is a mesh") : Text::tr("has only curves");
                data_.warnings.push_back({Text::tr("\"%1\" %2, which %3 cannot hold, so it was left out.")
                                              .arg(part.name, kind, format_.name)});
                return;
            }
            taken_.push_back(part.id);
            const Transform placement =
                part.pattern ? shown.placement * part.pattern->placementOf(instance) : shown.placement;
            uses.push_back({productOf(part.name, document_.definitionOf(part)), placement,
                            shown.color ? shown.color : body.shape().color, shown.visible, shown.opacity,
                            part.instanceName});
        }
    }

    void warnOfWhatIsMissing()
    {
        for (const FailedFeature& failed : failuresIn(document_, taken_))
            data_.warnings.push_back({failed.sentence});
        std::set<QString> annotated;
        for (const ObjectId id : taken_)
            if (const QJsonObject& import = document_.definitionOf(document_.object(id)).features.front().params;
                import.contains(pmiKey))
                annotated.insert(import[sourceKey].toString());
        for (const QString& source : annotated)
            data_.warnings.push_back(
                {Text::tr("The dimensions, tolerances and datums (PMI) of %1 are not in this file.").arg(source)});
    }

    std::uint32_t productOf(const QString& name, const Definition& definition)
    {
        const Body& body = *definition.body();
        const auto [known, isNew] = parts_.try_emplace({&body, name}, data_.products.size());
        if (isNew) {
            data_.products.push_back(
                {.name = name, .body = std::uint32_t(data_.bodies.size()), .solids = namedSolidsOf(definition)});
            if (format_.isExact || (options_.meshesFinely && !body.isMesh()))
                data_.bodies.push_back({{.brep = body.shape().brep, .faces = body.faces()}});
            else
                data_.bodies.push_back({{.faces = body.faces(), .normals = body.shape().normals},
                                        body.mesh().vertices(),
                                        body.mesh().triangles()});
            // In a mesh format, face names become group names, which only suit a body that was a mesh.
            for (Face& face : data_.bodies.back().shape.faces)
                face.name = format_.isExact || body.isMesh() ? face.name : QString();
        }
        return known->second;
    }

    std::uint32_t groupOf(const QString& name, const std::vector<Occurrence>& children)
    {
        std::vector<double> content;
        QStringList names{name};
        for (const Occurrence& child : children) {
            names.append(child.name);
            content.insert(content.end(), {double(child.visible), child.opacity});
            content.insert(content.end(), {double(child.product), child.color ? double(child.color->rgb) : -1.0});
            content.insert(content.end(), child.placement.data(), child.placement.data() + 12);
        }
        const auto [known, isNew] = groups_.try_emplace({names, content}, data_.products.size());
        if (isNew)
            data_.products.push_back({name, std::nullopt, children});
        return known->second;
    }

    /// Gives each body the colour that most of its uses have. Only the other uses keep their own.
    void settleColors()
    {
        std::vector<Occurrence*> uses;
        for (Product& product : data_.products)
            for (Occurrence& use : product.children)
                uses.push_back(&use);
        for (Occurrence& use : data_.roots)
            uses.push_back(&use);
        std::vector<ColorShares> votes(data_.products.size());
        for (const Occurrence* use : uses)
            ++votes[use->product][use->color];
        for (Occurrence* use : uses) {
            const auto& body = data_.products[use->product].body;
            if (!body)
                continue;
            std::optional<Color>& color = data_.bodies[*body].shape.color;
            color = mainColorAmong(votes[use->product]);
            if (use->color == color)
                use->color.reset();
        }
    }

    const Document& document_;
    const ExportOptions& options_;
    const FormatInfo& format_;
    std::unordered_set<ObjectId> hiddenOperands_;
    std::unordered_set<Item> wanted_;
    std::vector<ObjectId> taken_;
    AssemblyData data_;
    std::map<std::pair<const Body*, QString>, std::uint32_t> parts_;
    std::map<std::pair<QStringList, std::vector<double>>, std::uint32_t> groups_;
};

} // namespace

AssemblyData fold(const Document& document, const ExportOptions& options, const FormatInfo& format,
                  const QString& title)
{
    return Folding(document, options, format).run(title);
}

} // namespace scriber
