#include "model/formats/step/StepTree.h"

#include "model/formats/step/StepNames.h"
#include "model/formats/step/StepPmi.h"
#include "model/formats/step/StepReferences.h"
#include "model/formats/step/StepSpace.h"

namespace scriber {
namespace {

/// The overrides that reach one use of a product.
struct Styling {
    /// Those that apply further down: each one's index, and how many steps of its path have been taken.
    std::vector<std::pair<std::size_t, std::size_t>> pending;
    std::map<StepId, StepLook> arrived; ///< By target.

    bool operator<(const Styling& other) const
    {
        return std::tie(pending, arrived) < std::tie(other.pending, other.arrived);
    }
};

class TreeBuilder {
public:
    TreeBuilder(const StepRecords& records, const StepStructure& structure, const StepForecast& forecast,
                QString fallbackName)
        : records_(records),
          structure_(structure),
          forecast_(forecast),
          styles_(records, structure),
          pmi_(pmiIn(records)),
          externalFiles_(externalFilesOf(records)),
          fallbackName_(std::move(fallbackName))
    {
        for (std::size_t index = 0; index < styles_.overrides().size(); ++index)
            overridesFrom_[styles_.overrides()[index].path.front()].push_back(index);
    }

    StepAssembly build()
    {
        for (const std::size_t root : structure_.roots)
            if (const auto use = useOf(root, {}, pmi_.isAnywhere && pmi_.definitions.empty()))
                assembly_.structure.roots.push_back(*use);
        if (assembly_.structure.unit.isEmpty())
            assembly_.structure.unit = QStringLiteral("unknown");
        warnOfPmi();
        return std::move(assembly_);
    }

private:
    struct Content {
        std::vector<Occurrence> children;
        std::vector<StepPiece> pieces;
    };

    /// Empty for a product that has no representation and is in no other file, such as a mere entry in a list of parts.
    std::optional<Occurrence> useOf(std::size_t index, const Styling& styling, bool isUnderPmi)
    {
        const StepStructure::Product& source = structure_.products[index];
        const auto external = externalFiles_.find(source.definition.id());
        if (source.representations.empty() && source.usages.empty() && source.bareSolids.empty() &&
            external == externalFiles_.end())
            return std::nullopt;
        if (const auto known = uses_.find({index, styling}); known != uses_.end())
            return known->second;

        const bool hasPmi = isUnderPmi || pmi_.definitions.contains(source.definition.id());
        const QString name = nameOf(source);
        Content content;
        gather(index, {}, styling, hasPmi, content);
        std::vector<Occurrence> parts = parts_.partsOf(name, content.pieces, !content.children.empty());
        for (const Occurrence& part : parts) {
            assembly_.structure.products[part.product].isAssemblyGeometry = !content.children.empty();
            assembly_.structure.products[part.product].hasPmi = hasPmi;
        }
        if (parts.size() == 1 && content.children.empty())
            return remember(index, styling, parts[0], content.pieces);

        std::ranges::move(content.children, std::back_inserter(parts));
        // A product with geometry of its own may still refer to a drawing or a data sheet.
        const bool isElsewhere = parts.empty() && external != externalFiles_.end();
        Occurrence group{assembly_.add({name, std::nullopt, std::move(parts)})};
        if (isElsewhere)
            assembly_.externalFiles[group.product] = external->second;
        group.visible = source.representations.empty() || !styles_.lookOf(source.representations[0].id()).isHidden;
        return remember(index, styling, group, content.pieces);
    }

    /// It also names the product if the kernel had to give up on any of its pieces.
    Occurrence remember(std::size_t index, const Styling& styling, const Occurrence& use,
                        const std::vector<StepPiece>& pieces)
    {
        for (const StepPiece& piece : pieces) {
            if (const StepFinding* stop = forecast_.find(StepFinding::Stopped, piece.item.id())) {
                const bool hasRest =
                    std::ranges::any_of(pieces, [](const StepPiece& each) { return each.yield >= Yield::Faces; });
                const QString sentence =
                    hasRest ? Text::tr("A body of \"%1\" is left out. %2") : Text::tr("\"%1\" is left out. %2");
                assembly_.structure.warnings.push_back(
                    {sentence.arg(nameOf(structure_.products[index]), stop->cause), {use.product}});
                break;
            }
        }
        return uses_[{index, styling}] = use;
    }

    [[nodiscard]] QString nameOf(const StepStructure::Product& product) const
    {
        const QString name = nameOfRecord(product.definition);
        return name.isEmpty() ? fallbackName_ : name;
    }

    /// Sorts what a product holds into child products and pieces of geometry. Placed shapes that are no products count
    /// as its own geometry.
    void gather(std::size_t index, const StepPiece& above, const Styling& styling, bool hasPmi, Content& content)
    {
        for (StepPiece piece : piecesOf(index)) {
            piece.placement = above.placement;
            piece.look = piece.look.over(above.look);
            piece.overrides = styling.arrived;
            content.pieces.push_back(std::move(piece));
        }
        std::multimap<std::size_t, std::pair<std::size_t, std::size_t>> pendingByUsage;
        for (const auto& [number, depth] : styling.pending)
            pendingByUsage.insert({styles_.overrides()[number].path[depth], {number, depth}});

        for (const std::size_t number : structure_.products[index].usages) {
            const StepStructure::Usage& usage = structure_.usages[number];
            Styling within = stylingWithin(number, pendingByUsage, styling);
            StepLook look = within.arrived[0];
            within.arrived.erase(0);
            for (const StepId id : usage.styleTargets)
                look = look.over(styles_.lookOf(id));
            const StepPiece placed{.placement = above.placement * usage.placement, .look = look.over(above.look)};
            if (!structure_.products[usage.product].definition)
                gather(usage.product, placed, within, hasPmi, content);
            else if (const auto use = useOf(usage.product, within, hasPmi))
                content.children.push_back(occurrenceOf(*use, usage, placed));
        }
    }

    [[nodiscard]] Styling
    stylingWithin(std::size_t usage,
                  const std::multimap<std::size_t, std::pair<std::size_t, std::size_t>>& pendingByUsage,
                  const Styling& above) const
    {
        std::vector<std::pair<std::size_t, std::size_t>> passing;
        for (const std::size_t number : overridesFrom_.value(usage))
            passing.emplace_back(number, 0);
        for (auto [each, end] = pendingByUsage.equal_range(usage); each != end; ++each)
            passing.push_back(each->second);
        std::ranges::sort(passing);

        Styling within;
        for (const auto& [number, depth] : passing) {
            const StepStyles::Override& rule = styles_.overrides()[number];
            if (depth + 1 < rule.path.size())
                within.pending.emplace_back(number, depth + 1);
            else
                within.arrived[rule.target] = rule.look.over(within.arrived[rule.target]);
        }
        for (const auto& [target, look] : above.arrived)
            within.arrived[target] = look.over(within.arrived[target]);
        return within;
    }

    [[nodiscard]] Occurrence occurrenceOf(Occurrence use, const StepStructure::Usage& usage,
                                          const StepPiece& placed) const
    {
        use.placement = placed.placement;
        use.color = placed.look.color ? placed.look.color : use.color;
        use.opacity = placed.look.opacity.value_or(use.opacity);
        use.visible = use.visible && !placed.look.isHidden;
        // Its name, and then its reference designator.
        for (const QString& name : {stringIn(usage.occurrence[1]), stringIn(usage.occurrence[5])})
            if (use.name.isEmpty() && isTellingName(name) && name != nameOf(structure_.products[usage.product]))
                use.name = name;
        return use;
    }

    const std::vector<StepPiece>& piecesOf(std::size_t index)
    {
        const auto [known, isNew] = pieces_.try_emplace(index);
        if (!isNew)
            return known->second;
        const StepStructure::Product& product = structure_.products[index];
        const StepLook ofWhole =
            product.representations.empty() ? StepLook() : styles_.lookOf(product.representations[0].id());
        QSet<StepId> taken;
        const auto take = [&](const StepValue& representation, std::vector<StepValue> items) {
            std::erase_if(items, [&](const StepValue& item) {
                return taken.contains(item.id()) || item.isAnyOf({"AXIS2_PLACEMENT_3D", "MAPPED_ITEM"});
            });
            const StepPiece common{.representation = representation.id(),
                                   .millimetresPerUnit = millimetresPerUnitIn(representation[2]),
                                   .look = styles_.lookOf(representation.id()).over(ofWhole)};
            for (const StepValue& item : items) {
                taken.insert(item.id());
                StepPiece& piece = known->second.emplace_back(common);
                piece.item = item;
                piece.yield = forecast_.yieldOf(item);
                if (piece.yield != Yield::Nothing)
                    takenBodies_.insert(item.id());
            }
            if (const StepValue unit = lengthUnitIn(representation[2]); unit && assembly_.structure.unit.isEmpty())
                assembly_.structure.unit = nameOfUnit(unit);
        };
        for (const StepValue& representation : product.representations)
            take(representation, representation[1].items());
        const auto isCopy = [this](const StepValue& item) { return isTessellated(item) || isOfABody(item); };
        for (const StepValue& aspect : product.aspects)
            if (const std::vector<StepValue> items = aspect[1].items(); std::ranges::none_of(items, isCopy))
                take(aspect, items);
        take({}, product.bareSolids);
        return known->second;
    }

    /// Whether it is a body that has been taken, or a shell, a face, an edge or a vertex of any.
    bool isOfABody(const StepValue& item)
    {
        if (!item.isAnyOf({"ADVANCED_FACE", "FACE_SURFACE"}))
            return takenBodies_.contains(item.id()) ||
                   item.isAnyOf({"CLOSED_SHELL", "OPEN_SHELL", "EDGE_CURVE", "VERTEX_POINT"});
        if (facesOfShells_.empty())
            for (const StepValue& shell : records_.ofType({"CLOSED_SHELL", "OPEN_SHELL", "CONNECTED_FACE_SET"}))
                for (const StepValue& face : shell.references())
                    facesOfShells_.insert(face.id());
        return facesOfShells_.contains(item.id()) || takenBodies_.contains(item.id());
    }

    void warnOfPmi()
    {
        if (!pmi_.isAnywhere)
            return;
        Warning warning{Text::tr("Its PMI (dimensions, tolerances, datums and notes) is left behind.")};
        for (std::uint32_t product = 0; product < assembly_.structure.products.size(); ++product)
            if (assembly_.structure.products[product].hasPmi)
                warning.products.push_back(product);
        assembly_.structure.warnings.push_back(std::move(warning));
    }

    const StepRecords& records_;
    const StepStructure& structure_;
    const StepForecast& forecast_;
    StepStyles styles_;
    StepPmi pmi_;
    std::map<StepId, QString> externalFiles_;
    QString fallbackName_;
    StepAssembly assembly_;
    StepParts parts_{forecast_, styles_, assembly_};
    QHash<std::size_t, std::vector<std::size_t>> overridesFrom_; ///< By their outermost usage.
    std::map<std::size_t, std::vector<StepPiece>> pieces_;
    QSet<StepId> takenBodies_;
    QSet<StepId> facesOfShells_; ///< Filled when first needed.
    std::map<std::pair<std::size_t, Styling>, Occurrence> uses_;
};

} // namespace

StepAssembly productTreeOf(const StepRecords& records, const StepStructure& structure, const StepForecast& forecast,
                           const QString& fallbackName)
{
    return TreeBuilder(records, structure, forecast, fallbackName).build();
}

} // namespace scriber
