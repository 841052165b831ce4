#include "model/formats/step/StepStructure.h"

#include "model/formats/PlacementGraph.h"
#include "model/formats/step/StepNames.h"
#include "model/formats/step/StepSpace.h"

#include <QSet>

#include <deque>

namespace scriber {
namespace {

class StructureReader {
public:
    explicit StructureReader(const StepRecords& records) : records_(records) {}

    StepStructure read()
    {
        for (const StepValue& definition :
             records_.ofType({"PRODUCT_DEFINITION", "PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS"})) {
            productOfDefinition_[definition.id()] = structure_.products.size();
            structure_.products.push_back({definition});
        }
        const std::size_t named = structure_.products.size();
        indexRepresentations();
        indexRelations();
        for (std::size_t product = 0; product < named; ++product)
            addLinkedRepresentations(product);
        for (const StepValue& occurrence : records_.ofType({"NEXT_ASSEMBLY_USAGE_OCCURRENCE"}))
            addOccurrence(occurrence);
        // The list grows meanwhile, by the placed shapes that are no products.
        for (std::size_t product = 0; product < structure_.products.size(); ++product)
            addPlacedRepresentations(product);
        for (std::size_t product = 0; product < named; ++product)
            if (!used_.contains(product))
                structure_.roots.push_back(product);
        return std::move(structure_);
    }

private:
    struct Contents {
        double millimetresPerUnit = 1;
        QSet<StepId> items;
    };

    void indexRepresentations()
    {
        for (const StepValue& link : records_.ofType({"SHAPE_DEFINITION_REPRESENTATION"})) {
            const StepValue subject = link[0][2];
            const StepValue representation = link[1];
            if (!representation)
                continue;
            if (productOfDefinition_.contains(subject.id())) {
                addRepresentation(productOfDefinition_[subject.id()], representation);
            } else if (subject.is("NEXT_ASSEMBLY_USAGE_OCCURRENCE")) {
                for (const StepValue& item : representation[1].items())
                    occurrenceOfItem_[item.id()] = subject;
                namesOfOccurrence_[subject.id()].push_back(representation.id());
            } else if (subject.is("SHAPE_ASPECT") && productOfDefinition_.contains(subject[2][2].id())) {
                structure_.products[productOfDefinition_[subject[2][2].id()]].aspects.push_back(representation);
            }
        }
    }

    void indexRelations()
    {
        QSet<StepId> placing;
        for (const StepValue& link : records_.ofType({"CONTEXT_DEPENDENT_SHAPE_REPRESENTATION"})) {
            placing.insert(link[0].id());
            if (const StepValue occurrence = link[1][2])
                linkOfOccurrence_[occurrence.id()] = link;
        }
        for (const StepValue& relation : records_.ofType({"SHAPE_REPRESENTATION_RELATIONSHIP"})) {
            const StepValue first = relation[2];
            const StepValue second = relation[3];
            if (placing.contains(relation.id()) || !first || !second)
                continue;
            if (relation[4]) {
                relationsWithin_[second.id()].push_back(relation);
            } else {
                linked_[first.id()].push_back(second);
                linked_[second.id()].push_back(first);
            }
        }
        for (auto owner = productOfRepresentation_.begin(); owner != productOfRepresentation_.end(); ++owner)
            ownRepresentations_.insert(owner.key());
    }

    void addRepresentation(std::size_t product, const StepValue& representation)
    {
        if (!representation || has(product, representation))
            return;
        memberships_.insert({product, representation.id()});
        structure_.products[product].representations.push_back(representation);
        if (!productOfRepresentation_.contains(representation.id()))
            productOfRepresentation_[representation.id()] = product;
    }

    [[nodiscard]] bool has(std::size_t product, const StepValue& representation) const
    {
        return memberships_.contains({product, representation.id()});
    }

    /// A product's own representation often has only axes, and is linked to others that hold its solids. Products may
    /// share those, so the search stops at another product's own representation.
    void addLinkedRepresentations(std::size_t product)
    {
        const std::vector<StepValue>& found = structure_.products[product].representations;
        const std::size_t own = found.size();
        for (std::size_t index = 0; index < found.size(); ++index) {
            if (index >= own && ownRepresentations_.contains(found[index].id()))
                continue;
            for (const StepValue& other : linked_.value(found[index].id()))
                if (index < own || !ownRepresentations_.contains(other.id()))
                    addRepresentation(product, other);
        }
    }

    const Contents& contentsOf(const StepValue& representation)
    {
        const auto [known, isNew] = contents_.try_emplace(representation.id());
        if (isNew) {
            known->second.millimetresPerUnit = millimetresPerUnitIn(representation[2]);
            for (const StepValue& item : representation[1].items())
                known->second.items.insert(item.id());
        }
        return known->second;
    }

    /// What takes `origin`, of the representation `from`, onto `target`.
    std::optional<Transform> mappingOf(const StepValue& origin, const StepValue& from, const StepValue& target,
                                       const StepValue& to)
    {
        const auto start = frameOf(origin, contentsOf(from).millimetresPerUnit);
        const auto end = frameOf(target, contentsOf(to).millimetresPerUnit);
        return start && end ? std::optional(Transform(*end * start->inverse())) : std::nullopt;
    }

    /// From a relation's first representation to its second.
    std::optional<Transform> mappingOf(const StepValue& relation)
    {
        const StepValue from = relation[2];
        const StepValue to = relation[3];
        const StepValue transformation = relation[4];
        if (relation.items().size() == 4)
            return Transform::Identity();
        if (!transformation.is("ITEM_DEFINED_TRANSFORMATION"))
            return frameOf(transformation, contentsOf(to).millimetresPerUnit);
        const StepValue first = transformation[2];
        const StepValue second = transformation[3];
        const auto belong = [&](const StepValue& origin, const StepValue& target) {
            return contentsOf(from).items.contains(origin.id()) && contentsOf(to).items.contains(target.id());
        };
        // Some programs list the two in the wrong order.
        return !belong(first, second) && belong(second, first) ? mappingOf(second, from, first, to)
                                                               : mappingOf(first, from, second, to);
    }

    void addOccurrence(const StepValue& occurrence)
    {
        if (!productOfDefinition_.contains(occurrence[3].id()) || !productOfDefinition_.contains(occurrence[4].id()))
            return;
        const std::size_t holder = productOfDefinition_[occurrence[3].id()];
        const std::size_t product = productOfDefinition_[occurrence[4].id()];
        used_.insert(product);
        const StepValue link = linkOfOccurrence_.value(occurrence.id());
        if (!link) {
            unplaced_[{holder, product}].push_back(occurrence);
            return;
        }
        // The part's representation should come first. If the occurrence says otherwise, the occurrence is right.
        const StepValue relation = link[0];
        const bool isReversed = (has(product, relation[3]) && !has(product, relation[2])) ||
                                (has(holder, relation[2]) && !has(holder, relation[3]));
        if (structure_.products[product].representations.empty()) {
            addRepresentation(product, relation[isReversed ? 3 : 2]);
            addLinkedRepresentations(product);
        }
        std::optional<Transform> placement = mappingOf(relation);
        if (placement && isReversed)
            placement = placement->inverse();
        addUsage({.holder = holder,
                  .product = product,
                  .occurrence = occurrence,
                  .styleTargets = {relation.id(), link.id()}},
                 placement);
    }

    /// Mapped items and relationships can place a product or a shape without an occurrence.
    void addPlacedRepresentations(std::size_t holder)
    {
        for (const StepValue& representation : std::vector(structure_.products[holder].representations)) {
            for (const StepValue& item : representation[1].items())
                if (item.is("MAPPED_ITEM"))
                    addPlaced(holder, item[1][1], item, mappingOf(item[1][0], item[1][1], item[2], representation));
            for (const StepValue& relation : relationsWithin_.value(representation.id()))
                addPlaced(holder, relation[2], relation, mappingOf(relation));
        }
    }

    void addPlaced(std::size_t holder, const StepValue& representation, const StepValue& placer,
                   const std::optional<Transform>& placement)
    {
        StepValue occurrence = occurrenceOfItem_.value(placer.id());
        // This skips saved views, which map the product's own shape, and occurrences that are placed in both ways.
        if (!representation || has(holder, representation) || linkOfOccurrence_.contains(occurrence.id()))
            return;
        if (!productOfRepresentation_.contains(representation.id())) {
            structure_.products.emplace_back();
            addRepresentation(structure_.products.size() - 1, representation);
            addLinkedRepresentations(structure_.products.size() - 1);
        }
        const std::size_t product =
            productOfDefinition_.value(occurrence[4].id(), productOfRepresentation_[representation.id()]);
        // Where nothing ties an occurrence to its item, they are taken to come in the same order.
        if (std::deque<StepValue>& waiting = unplaced_[{holder, product}]; !occurrence && !waiting.empty()) {
            occurrence = waiting.front();
            waiting.pop_front();
        }
        used_.insert(product);
        addUsage({.holder = holder, .product = product, .occurrence = occurrence, .styleTargets = {placer.id()}},
                 placement);
    }

    void addUsage(StepStructure::Usage usage, const std::optional<Transform>& placement)
    {
        if (!placement) {
            structure_.damagedPlacements.push_back(usage.occurrence ? usage.occurrence.id()
                                                                    : usage.styleTargets.front());
            return;
        }
        usage.placement = *placement;
        if (usage.occurrence) {
            usage.styleTargets.push_back(usage.occurrence.id());
            std::ranges::copy(namesOfOccurrence_.value(usage.occurrence.id()), std::back_inserter(usage.styleTargets));
        }
        structure_.products[usage.holder].usages.push_back(structure_.usages.size());
        structure_.usages.push_back(std::move(usage));
    }

    const StepRecords& records_;
    StepStructure structure_;
    QHash<StepId, std::size_t> productOfDefinition_;
    QHash<StepId, std::size_t> productOfRepresentation_;
    QSet<std::pair<std::size_t, StepId>> memberships_;
    QSet<StepId> ownRepresentations_; ///< Those that a product refers to directly.
    QSet<std::size_t> used_;
    QHash<StepId, std::vector<StepValue>> linked_;
    QHash<StepId, std::vector<StepValue>> relationsWithin_;
    QHash<StepId, StepValue> linkOfOccurrence_;
    QHash<StepId, StepValue> occurrenceOfItem_;
    QHash<StepId, std::vector<StepId>> namesOfOccurrence_;
    std::map<std::pair<std::size_t, std::size_t>, std::deque<StepValue>> unplaced_; ///< By holder and product.
    std::map<StepId, Contents> contents_;
};

} // namespace

Result<StepStructure> structureOf(const StepRecords& records)
{
    StepStructure structure = StructureReader(records).read();
    PlacementGraph graph(structure.products.size());
    for (const StepStructure::Usage& usage : structure.usages)
        graph[usage.holder].push_back(usage.product);
    return checkTree(graph,
                     [&](std::uint32_t index) {
                         const StepStructure::Product& product = structure.products[index];
                         return nameOfRecord(product.definition ? product.definition : product.representations.front());
                     })
        .map([&] { return std::move(structure); });
}

StepStructure looseStructureOf(const StepRecords& records)
{
    StepStructure::Product all;
    for (const QByteArrayView type : records.types())
        if (type.endsWith("SHAPE_REPRESENTATION") && !type.startsWith("CONTEXT_DEPENDENT"))
            std::ranges::copy(records.ofType({type}), std::back_inserter(all.representations));
    std::ranges::sort(all.representations, {}, &StepValue::id);
    all.bareSolids = records.ofType({"MANIFOLD_SOLID_BREP", "BREP_WITH_VOIDS", "FACETED_BREP"});
    return {.products = {all}, .roots = {0}};
}

} // namespace scriber
